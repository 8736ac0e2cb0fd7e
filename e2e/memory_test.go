package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"sync"
	"testing"

	"parlor/internal/standin"
)

// BenchmarkMemory plays 500,000 interactions with the real program, and logs its resident memory along the way.
// Every game is in a new channel, so that anything kept for each interaction, game or channel would show.
func BenchmarkMemory(b *testing.B) {
	const stages, clients, gamesEach, moves = 5, 50, 100, 19
	d := standin.Start(b)
	d.Silent = true
	p := connect(b, d, b.TempDir())
	for stage := range stages {
		var players sync.WaitGroup
		for client := range clients {
			players.Go(func() {
				for step := range gamesEach * (1 + moves) {
					channel, move := fmt.Sprintf("%d%02d%03d", 1+stage, client, step/(1+moves)), step%(1+moves)
					i := start(channel, moves)
					if move > 0 {
						i = takeOne(channel, move-1)
					}
					if call, err := d.Ask(b.Context(), i, d.Dispatch); err != nil || call.Private() {
						b.Errorf("%q, %v", call.Content, err)
						return
					}
				}
			})
		}
		players.Wait()
		b.Logf("%d interactions: %d MiB", (stage+1)*clients*gamesEach*(1+moves), p.residentMiB())
	}
}

// BenchmarkIdleMemory logs the resident memory of a bot that has just started, and again after hard searches in each language.
func BenchmarkIdleMemory(b *testing.B) {
	p := connect(b, standin.Start(b), b.TempDir())
	b.Logf("idle: %d MiB", p.residentMiB())
	for round, phrase := range []string{"aeinrst aeinrst locdpmuge so", "aeinrst aeinrst aeinrst locd locd pmuge bhyfk w", "william shakespeare"} {
		for i, language := range []string{"en", "es", "fr", "de", "pt-BR"} {
			options := standin.Options{"text": phrase, "max_words": 6, "language": language}
			p.expect(standin.Interaction{From: strconv.Itoa(100 + 10*round + i), Channel: "5", Command: "anagram", Options: options}, phrase)
		}
	}
	b.Logf("after searches: %d MiB", p.residentMiB())
}

func (p *process) residentMiB() int {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	if err != nil {
		p.tb.Skipf("this reads Linux's /proc: %v", err)
	}
	kib, _ := strconv.Atoi(string(regexp.MustCompile(`VmRSS:\s+(\d+)`).FindSubmatch(status)[1]))
	return kib >> 10
}
