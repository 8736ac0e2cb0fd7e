//go:build unix

package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/internal/standin"
)

// TestImage needs a buildah container of the image, which .ci/check-image makes.
func TestImage(t *testing.T) {
	container := os.Getenv("TEST_CONTAINER")
	if container == "" {
		t.Skip("TEST_CONTAINER is not set")
	}
	d, restored := standin.Start(t), t.TempDir()
	inImage := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "buildah", append([]string{"run",
			"--env", "DISCORD_TOKEN=" + standin.Token, "--env", "DISCORD_API_URL=" + d.URL, container, "/parlor"}, args...)...)
		cmd.Stderr = t.Output()
		cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
		cmd.WaitDelay = 30 * time.Second
		return cmd
	}
	if report, err := inImage("doctor").Output(); err != nil || !regexp.MustCompile(`ok +token`).Match(report) {
		t.Fatalf("doctor: %v\n%s", err, report)
	}

	bot := inImage()
	if err := bot.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bot.Wait() }) // the test's end has stopped it
	standin.Await(t, time.Minute, "the gateway", d.Connected)
	p := &process{tb: t, discord: d, deliver: d.Dispatch}
	p.expect(start("5", 23), "23 chips left")
	p.expect(take("5", "1", 7), "16 chips left")

	backup, err := inImage("backup", "-").Output()
	if err == nil {
		err = os.WriteFile(filepath.Join(restored, "parlor.db"), backup, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	connect(t, standin.Start(t), restored).expect(take("5", "2", 1), "15 chips left")
}

func TestDocumentedBackupLeavesAWholeFileOrNone(t *testing.T) {
	t.Parallel()
	recipe := regexp.MustCompile(`(?m)^.*docker compose .* backup - (.*&&\n)*.*`).Find(read(t, "../docs/operating.md"))
	for docker, want := range map[string]int{"echo whole": 1, "return 1": 0, "echo half; return 1": 0} {
		cmd := exec.Command("sh", "-c", "docker() { "+docker+"; }\n"+string(recipe))
		cmd.Dir = t.TempDir()
		err := cmd.Run()
		backups, _ := filepath.Glob(filepath.Join(cmd.Dir, "*.db"))
		if len(backups) != want || (err == nil) != (want == 1) {
			t.Errorf("%s: got %q, %v", docker, backups, err)
		}
		for _, backup := range backups {
			if info, err := os.Stat(backup); err != nil || info.Size() == 0 || info.Mode() != 0o600 {
				t.Errorf("want a private copy, got %v, %v", info, err)
			}
		}
	}
}

func TestLicencesCoverNewDataAndEveryModule(t *testing.T) {
	t.Parallel()
	source, to := t.TempDir(), t.TempDir()
	added := []string{"games/new/words.LICENSE", "games/new/data/deep down/words.LICENSE"}
	files := map[string][]byte{
		"go.mod": read(t, "../go.mod"), "go.sum": read(t, "../go.sum"), "licenses.sh": read(t, "../deploy/licenses.sh"),
		"main.go": []byte(`package main; import _ "github.com/bwmarrin/discordgo"`),
		added[0]:  []byte("one"), added[1]: []byte("another"),
	}
	if err := os.MkdirAll(filepath.Join(source, filepath.Dir(added[1])), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(source, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("bash", "licenses.sh", to)
	cmd.Dir = source
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for _, name := range added {
		if got := read(t, filepath.Join(to, name)); !bytes.Equal(got, files[name]) {
			t.Errorf("%s holds %q", name, got)
		}
	}
	if !bytes.Contains(read(t, filepath.Join(to, "go-fonts.LICENSE")), []byte("Bigelow & Holmes")) {
		t.Error("the font's licence is missing")
	}
	modules := string(read(t, filepath.Join(to, "modules.txt")))
	for _, module := range []string{"go", "github.com/bwmarrin/discordgo", "github.com/gorilla/websocket"} {
		if !strings.Contains(modules, "==== "+module+" ====\n\nCopyright") {
			t.Errorf("the licence of %s is missing", module)
		}
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}
