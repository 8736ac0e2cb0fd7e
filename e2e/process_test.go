// Package e2e tests and measures the built program, against a stand-in for Discord.
package e2e

import (
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/standin"
)

// parlor is the path of the built program.
var parlor string

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "8") // these tests mostly wait; -parallel still overrides it
	dir, err := os.MkdirTemp("", "parlor-e2e-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	parlor = filepath.Join(dir, "parlor.exe") // Windows needs the ending
	m.Run()
}

// build makes the program once, with the race detector if the tests have it.
var build = sync.OnceValue(func() error {
	// Listing the sources makes go test's cached result depend on them.
	if err := filepath.WalkDir("..", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	}); err != nil {
		return err
	}
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	if out, err := exec.Command("go", "build", fmt.Sprint("-race=", race), "-o", parlor, "..").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
})

func program(tb testing.TB) string {
	if err := build(); err != nil {
		tb.Fatal(err)
	}
	return parlor
}

// process is a running Parlor, which can reach nothing but its stand-in.
type process struct {
	tb      testing.TB
	discord *standin.Discord
	deliver func([]byte) error
	cmd     *exec.Cmd
	logFile string
	exited  chan struct{}
}

func command(tb testing.TB, dir string, env []string, args ...string) *exec.Cmd {
	cmd := exec.Command(program(tb), args...)
	cmd.Dir, cmd.Env = dir, append([]string{"GORACE=halt_on_error=1 atexit_sleep_ms=0"}, env...)
	return cmd
}

func launch(tb testing.TB, d *standin.Discord, dir string, env []string, args ...string) *process {
	tb.Helper()
	p := &process{tb: tb, discord: d, deliver: d.Dispatch, logFile: filepath.Join(tb.TempDir(), "log"), exited: make(chan struct{})}
	log, err := os.Create(p.logFile)
	if err != nil {
		tb.Fatal(err)
	}
	defer log.Close()
	defaults := []string{"DISCORD_TOKEN=" + standin.Token, "DISCORD_API_URL=" + d.URL, "RATE_LIMIT=0", "LOG_LEVEL=debug"}
	p.cmd = command(tb, dir, append(defaults, env...), args...)
	p.cmd.Stdout, p.cmd.Stderr = log, log
	if err := p.cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	go func() {
		_ = p.cmd.Wait() // stop reports the exit code
		close(p.exited)
	}()
	tb.Cleanup(func() {
		p.stop(os.Kill)
		for _, forbidden := range []string{standin.Token, standin.InteractionToken, "DATA RACE"} {
			if strings.Contains(p.log(), forbidden) {
				tb.Errorf("the log holds %q", forbidden)
			}
		}
		if tb.Failed() {
			tb.Log(p.log())
		}
	})
	return p
}

// connect launches a gateway bot and waits until it can be asked.
func connect(tb testing.TB, d *standin.Discord, dir string, env ...string) *process {
	tb.Helper()
	d.Drop(1001)
	p := launch(tb, d, dir, env)
	standin.Await(tb, time.Minute, "the gateway", d.Connected)
	return p
}

func (p *process) log() string {
	raw, _ := os.ReadFile(p.logFile)
	return string(raw)
}

func (p *process) stop(signal os.Signal) int {
	_ = p.cmd.Process.Signal(signal) // it may have ended already
	return p.wait()
}

func (p *process) wait() int {
	select {
	case <-p.exited:
	case <-time.After(time.Minute):
		p.tb.Fatal("the program did not end")
	}
	return p.cmd.ProcessState.ExitCode()
}

// expect sends an interaction and requires a phrase in its answer.
func (p *process) expect(i standin.Interaction, phrase string) standin.Call {
	p.tb.Helper()
	call, err := p.discord.Ask(p.tb.Context(), i, p.deliver)
	if err != nil || !strings.Contains(fmt.Sprint(call.Content, call.Embeds, call.Attachments), phrase) {
		p.tb.Fatalf("%+v: want %q, got %q, %v", i, phrase, call.Content, err)
	}
	return call
}

func (p *process) mustLog(phrase string) {
	p.tb.Helper()
	standin.Await(p.tb, time.Minute, phrase+" in the log", func() bool { return strings.Contains(p.log(), phrase) })
}

func (p *process) mustFail(phrase string) {
	p.tb.Helper()
	if code := p.wait(); code != 1 || !strings.Contains(p.log(), phrase) {
		p.tb.Errorf("want exit code 1 and %q, got %d", phrase, code)
	}
}

// start is user 1's challenge to user 2.
func start(channel string, pile int) standin.Interaction {
	return standin.Interaction{From: "1", Channel: channel, Command: "chips start",
		Options: standin.Options{"player1": standin.User("1"), "player2": standin.User("2"), "chips": pile}}
}

func take(channel, from string, count int) standin.Interaction {
	return standin.Interaction{From: from, Channel: channel, Command: "chips take", Options: standin.Options{"count": count}}
}
