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

// BenchmarkIdleMemory logs the resident memory of a bot that has just started, and again after anagram searches.
func BenchmarkIdleMemory(b *testing.B) {
	p := connect(b, standin.Start(b), b.TempDir())
	b.Logf("idle: %d MiB", p.residentMiB())
	for _, phrase := range []string{"william shakespeare", "the public art galleries", "statue of liberty"} {
		p.expect(standin.Interaction{From: "1", Channel: "5", Command: "anagram", Options: standin.Options{"text": phrase}}, phrase)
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
