package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/internal/standin"
)

func TestStartWaitsOutDiscordAndShowsThatItLives(t *testing.T) {
	t.Parallel()
	d, address := standin.Start(t), freeAddress(t)
	d.Fail(standin.Fault{Route: "@me", Status: 503}, standin.Fault{Route: "@me", Status: 429, RetryAfter: "3600"})
	p := launch(t, d, t.TempDir(), []string{"METRICS_ADDR=" + address})
	p.mustLog("retry_in=1m0s")
	if get("http://"+address+"/healthz") == "" || get("http://"+address+"/readyz") != "" {
		t.Error("the bot should be alive and not ready")
	}
	if code := p.stop(syscall.SIGTERM); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestTransferKeepsARunningGame(t *testing.T) {
	t.Parallel()
	d, dir := standin.Start(t), t.TempDir()
	launch(t, d, dir, nil, "transfer", "new.db").mustFail("no Parlor database")
	p := connect(t, d, dir)
	p.mustLog(filepath.Join(dir, "parlor.db"))
	launch(t, d, dir, nil, "transfer", "new.db").mustFail("is using it")
	p.expect(start("5", 23), "23 chips left")
	p.stop(os.Kill)
	if p = launch(t, d, dir, nil, "transfer", "new.db"); p.wait() != 0 || !regexp.MustCompile(`(?m)^ +1 matches$`).MatchString(p.log()) {
		t.Errorf("got:\n%s", p.log())
	}
	launch(t, d, dir, nil, "transfer", "new.db").mustFail("already holds data")
	if p = launch(t, d, dir, nil, "transfer", "dbname=x", "password=secret"); p.wait() != 2 || strings.Contains(p.log(), "secret") {
		t.Errorf("got:\n%s", p.log())
	}
	connect(t, d, dir, "DATABASE_URL=new.db").expect(take("5", "1", 7), "16 chips left")
}

func TestStreamedBackupWorksAgainAndLeavesNothing(t *testing.T) {
	t.Parallel()
	d, dir, scratch, restored := standin.Start(t), t.TempDir(), t.TempDir(), t.TempDir()
	p := connect(t, d, dir)
	for _, move := range []standin.Interaction{start("5", 23), take("5", "1", 7)} {
		p.expect(move, "chips left")
		backup, err := command(t, dir, []string{"TMPDIR=" + scratch}, "backup", "-").Output()
		if err == nil {
			err = os.WriteFile(filepath.Join(restored, "parlor.db"), backup, 0o600)
		}
		if files, _ := os.ReadDir(scratch); err != nil || len(files) > 0 {
			t.Fatalf("%v, with %v left", err, files)
		}
	}
	p.stop(os.Kill)
	connect(t, d, restored).expect(take("5", "2", 1), "15 chips left")
}

func TestAnagramStopsAtItsFirstSignal(t *testing.T) {
	t.Parallel()
	cmd := command(t, t.TempDir(), nil, "anagram", "-max-words", "9", "the public art galleries")
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		_, err = out.Read(make([]byte, 1)) // and no more, so that it blocks on a full pipe
	}
	if err != nil {
		t.Fatal(err)
	}
	overdue := time.AfterFunc(30*time.Second, func() { _ = cmd.Process.Kill() })
	_ = cmd.Process.Signal(syscall.SIGTERM)
	if err := cmd.Wait(); !overdue.Stop() || err == nil {
		t.Errorf("want a prompt end that shows the list to be incomplete, got %v", err)
	}
}

func TestKubernetesProbesDoNotDependOnTheDatabase(t *testing.T) {
	manifest, err := os.ReadFile("../deploy/kubernetes/deployment.yaml")
	paths := regexp.MustCompile(`path: /\w+`).FindAllString(string(manifest), -1)
	if err != nil || !slices.Equal(slices.Compact(paths), []string{"path: /healthz"}) {
		t.Errorf("got %q, %v", paths, err)
	}
}
