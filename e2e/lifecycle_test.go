package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/internal/standin"
)

func TestGameOutlivesAKill(t *testing.T) {
	t.Parallel()
	d, dir := standin.Start(t), t.TempDir()
	p := connect(t, d, dir)
	p.expect(start("5", 23), "23 chips left")
	board := p.expect(take("5", "1", 7), "<@2> to move")
	p.stop(os.Kill)

	p = connect(t, d, dir)
	dialog := p.expect(standin.Interaction{From: "2", Channel: "5", Button: board.Button("Other…")}, "")
	p.expect(standin.Interaction{From: "2", Channel: "5", Button: dialog.CustomID, Answer: "11"}, "5 chips left")
	p.expect(take("5", "1", 5), "<@1> wins")
	if !strings.Contains(p.log(), "client_id="+standin.BotID) || d.Identifies()[0].Intents != 0 {
		t.Errorf("want an invite link and no intents, got %+v", d.Identifies())
	}
}

func TestSIGTERMFinishesRepliesInFlight(t *testing.T) { finishesReplies(t, syscall.SIGTERM) }
func TestSIGHUPFinishesRepliesInFlight(t *testing.T) {
	finishesReplies(t, syscall.SIGHUP, syscall.SIGHUP)
}

func finishesReplies(t *testing.T, signals ...syscall.Signal) {
	t.Parallel()
	d, release := standin.Start(t), make(chan struct{})
	p := connect(t, d, t.TempDir())
	d.Fail(standin.Fault{Route: "/callback", Status: 200, Hold: release})
	if err := d.Dispatch(d.Encode(start("5", 23))); err != nil {
		t.Fatal(err)
	}
	standin.Await(t, time.Minute, "the reply to be under way", func() bool { return d.PendingFaults() == 0 })
	for _, signal := range signals {
		_ = p.cmd.Process.Signal(signal)
		select {
		case <-p.exited:
			t.Error("the program ended with a reply in flight")
		case <-time.After(2 * time.Second / time.Duration(len(signals))):
		}
	}
	close(release)
	if code := p.wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestBadSettingsEndTheProgram(t *testing.T) {
	t.Parallel()
	for _, setting := range []string{"DISCORD_TOKEN=", "DISCORD_TOKEN=wrong", "DATABASE_URL=no/such/folder.db", "LOG_LEVEL=loud"} {
		name, _, _ := strings.Cut(setting, "=")
		launch(t, standin.Start(t), t.TempDir(), []string{setting}).mustFail(name)
	}
}

func TestWarnsOfADivertingEndpoint(t *testing.T) {
	t.Parallel()
	d := standin.Start(t, func(d *standin.Discord) { d.Endpoint = d.URL + "/elsewhere" })
	if p := connect(t, d, t.TempDir()); !strings.Contains(p.log(), "interactions endpoint URL") {
		t.Error("no warning")
	}
}

func TestPlaygroundKeepsItsGames(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var shown []byte
	for _, input := range []string{"\ufeff/chips start @alice @bob 23\r\n7\r\n", "11\n5"} {
		cmd := command(t, dir, nil, "play")
		cmd.Stdin = strings.NewReader(input)
		var err error
		if shown, err = cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, shown)
		}
	}
	if !strings.Contains(string(shown), "alice wins") {
		t.Errorf("the second run showed:\n%s", shown)
	}
}

func TestSIGTERMDuringStartUpIsNoFailure(t *testing.T) {
	t.Parallel()
	d, release := standin.Start(t), make(chan struct{})
	defer close(release)
	d.Fail(standin.Fault{Route: "PUT", Status: 200, Hold: release})
	p := launch(t, d, t.TempDir(), nil)
	standin.Await(t, time.Minute, "the registration", func() bool { return d.PendingFaults() == 0 })
	if code := p.stop(syscall.SIGTERM); code != 0 {
		t.Errorf("exit code %d", code)
	}
}
