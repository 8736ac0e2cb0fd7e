package e2e

import (
	"encoding/hex"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/internal/pgtest"
	"parlor/internal/standin"
)

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// get returns the body of a page that answers 200, and otherwise "".
func get(url string) string {
	response, err := http.Get(url)
	if err != nil {
		return ""
	}
	defer response.Body.Close()
	if body, err := io.ReadAll(response.Body); err == nil && response.StatusCode == http.StatusOK {
		return string(body)
	}
	return ""
}

// serveHTTP starts processes in HTTP mode at the same moment, and waits until all are ready.
func serveHTTP(t *testing.T, d *standin.Discord, count int, env ...string) (all []*process) {
	var addresses []string
	for range count {
		address := freeAddress(t)
		p := launch(t, d, t.TempDir(), append(env, "HTTP_ADDR="+address, "DISCORD_PUBLIC_KEY="+hex.EncodeToString(d.PublicKey())), "http")
		p.deliver = d.PostTo("http://" + address + "/interactions")
		all, addresses = append(all, p), append(addresses, address)
	}
	for _, address := range addresses {
		standin.Await(t, time.Minute, "readiness", func() bool { return get("http://"+address+"/readyz") != "" })
	}
	return all
}

func TestHTTPMode(t *testing.T) {
	t.Parallel()
	d := standin.Start(t)
	launch(t, d, t.TempDir(), nil, "http").mustFail("DISCORD_PUBLIC_KEY")
	p := serveHTTP(t, d, 1)[0]
	p.expect(start("5", 23), "23 chips left")
	if code := p.stop(syscall.SIGTERM); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestReplicasShareGamesAndRemindOnce(t *testing.T) {
	t.Parallel()
	d := standin.Start(t)
	replicas := serveHTTP(t, d, 3, "DATABASE_URL="+pgtest.URL(t))
	challenge := start("5", 23)
	challenge.Options["clock"] = 10 // shorter than Discord's client offers
	board := replicas[0].expect(challenge, "23 chips left")
	replicas[1].expect(standin.Interaction{From: "1", Channel: "5", Button: board.Button("2")}, "21 chips left")
	replicas[2].expect(take("5", "2", 1), "20 chips left")
	replicas[2].stop(os.Kill)
	standin.Await(t, time.Minute, "the timeout", func() bool {
		posts := d.Calls("POST /channels/")
		return len(posts) > 0 && strings.Contains(posts[len(posts)-1].Content, "<@2> wins")
	})
	replicas[0].expect(standin.Interaction{From: "2", Command: "stats"}, "**1 win**")
	replicas[0].stop(syscall.SIGTERM)
	replicas[1].stop(syscall.SIGTERM)
	if posts := d.Calls("POST /channels/"); len(posts) != 2 {
		t.Errorf("%d posts, want a reminder and a timeout", len(posts))
	}
}

func TestRateLimitAndMetrics(t *testing.T) {
	t.Parallel()
	d, address := standin.Start(t), freeAddress(t)
	p := connect(t, d, t.TempDir(), "RATE_LIMIT=2", "METRICS_ADDR="+address)
	p.expect(start("5", 22), "odd") // a refusal starts nothing
	p.expect(start("5", 23), "23 chips left")
	p.expect(standin.Interaction{From: "1", Command: "anagram", Options: standin.Options{"text": "listen"}}, "silent")
	p.expect(standin.Interaction{From: "1", Command: "dice"}, "too many")
	p.expect(standin.Interaction{From: "2", Command: "dice"}, "Round 5")
	d.Fail(standin.Fault{Route: "/callback", Status: 502})
	p.expect(take("5", "1", 7), "16 chips left")
	standin.Await(t, time.Minute, "readiness", func() bool { return get("http://"+address+"/readyz") != "" })
	d.Drop(4009)
	for _, line := range []string{
		`parlor_gateway_reconnects_total 1`,
		`parlor_interactions_total{command="dice",outcome="refused"} 1`,
		`parlor_interaction_duration_seconds_count{command="chips start"} 2`,
		`parlor_live_games 1`,
		`parlor_discord_errors_total{status="502"} 1`,
	} {
		standin.Await(t, time.Minute, line, func() bool { return strings.Contains(get("http://"+address+"/metrics"), line+"\n") })
	}
	if get("http://"+address+"/readyz") != "" && !d.Connected() || get("http://"+address+"/healthz") == "" {
		t.Error("without the gateway, the bot should be alive and not ready")
	}
	launch(t, standin.Start(t), t.TempDir(), []string{"METRICS_ADDR=" + address}).mustFail("METRICS_ADDR")
}

func TestBackupWhileRunning(t *testing.T) {
	t.Parallel()
	d, dir, restored := standin.Start(t), t.TempDir(), t.TempDir()
	backup := func() error { return command(t, dir, nil, "backup", filepath.Join(restored, "parlor.db")).Run() }
	if backup() == nil {
		t.Error("a database that does not exist was backed up")
	}
	p := connect(t, d, dir)
	p.expect(start("5", 23), "23 chips left")
	if first, second := backup(), backup(); first != nil || second == nil {
		t.Errorf("want one backup and no overwriting, got %v and %v", first, second)
	}
	p.stop(os.Kill)
	connect(t, d, restored).expect(take("5", "1", 7), "16 chips left")
}
