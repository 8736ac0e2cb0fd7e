package e2e

import (
	"encoding/hex"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"parlor/internal/standin"
)

func TestDoctorFindsEachFaultAndChangesNothing(t *testing.T) {
	t.Parallel()
	key := "DISCORD_PUBLIC_KEY=" + hex.EncodeToString(standin.Start(t).PublicKey())
	endpoint := func(path string) func(*standin.Discord) {
		return func(d *standin.Discord) { d.Endpoint = "https://example.org" + path }
	}
	application := func(field string, value any) func(*standin.Discord) {
		return func(d *standin.Discord) { d.Application = map[string]any{field: value} }
	}
	fail := func(route string, status int) func(*standin.Discord) {
		return func(d *standin.Discord) {
			d.Fail(standin.Fault{Route: route, Status: status}, standin.Fault{Route: route, Status: status})
		}
	}
	oldCommand := func(d *standin.Discord) { d.SetCommands("", standin.Command{"name": "old"}) }
	for _, c := range []struct {
		want, settings string // a pattern for the report, and what is in the environment
		spoil          func(*standin.Discord)
	}{
		{want: `warning +database .*empty(?s:.*)warning +commands +none(?s:.*)PRIVACY_URL(?s:.*)SUPPORT_URL`},
		{want: `FAILED +token +DISCORD_TOKEN is not set`, settings: "DISCORD_TOKEN="},
		{want: `FAILED +token +DISCORD_TOKEN was refused(?s:.*)PRIVACY_URL`, settings: "DISCORD_TOKEN=secret"},
		{want: `FAILED +token +cannot reach`, spoil: fail("@me", 0)},
		{want: `FAILED +settings +RATE_LIMIT(?s:.*)FAILED +settings +LOG_LEVEL(?s:.*)ok +token`, settings: "RATE_LIMIT=x LOG_LEVEL=x"},
		{want: `FAILED +settings +DATABASE_URL_FILE(?s:.*)skipped +database`, settings: "DATABASE_URL_FILE=secret"},
		{want: `FAILED +settings .*METRICS_ADDR needs another port`, settings: key + " PORT=81 METRICS_ADDR=:81"},
		{want: `FAILED +database +DATABASE_URL(?s:.*)ok +token`, settings: "DATABASE_URL=mysql://me:secret@localhost/db"},
		{want: `FAILED +endpoint URL`, spoil: endpoint("/interactions")},
		{want: `ok +public key.*\nok +endpoint URL .*parlor http`, settings: key, spoil: endpoint("/interactions")},
		{want: `warning +endpoint URL .*/interactions`, settings: key, spoil: endpoint("/")},
		{want: `warning +endpoint URL +none`, settings: key},
		{want: `FAILED +public key`, settings: "DISCORD_PUBLIC_KEY=" + strings.Repeat("ab", 32), spoil: endpoint("/interactions")},
		{want: `FAILED +install contexts`, spoil: application("integration_types_config", map[string]struct{}{"1": {}})},
		{want: `warning +install contexts .*tick User Install.*integration_type=1.*\nok +invite .*scope=bot`, spoil: application("integration_types_config", nil)},
		{want: `warning +invite .*client_id=`, spoil: application("approximate_guild_count", 0)},
		{want: `FAILED +shards`, spoil: application("approximate_guild_count", 2501)},
		{want: `warning +database +all shards(?s:.*)ok +shards`, settings: "SHARD_COUNT=2", spoil: application("approximate_guild_count", 2501)},
		{want: `FAILED +session starts +only 50 `, spoil: func(d *standin.Discord) { d.StartsUsed = 950 }},
		{want: `warning +commands +out of date.*/old`, spoil: oldCommand},
		{want: `warning +commands +Discord did not say(?s:.*)ok +shards`, spoil: fail("/commands", 429)},
		{want: `warning +test server .*removes the global`, settings: "DISCORD_GUILD_ID=8", spoil: oldCommand},
		{want: `FAILED +test server .*invite the bot`, settings: "DISCORD_GUILD_ID=8", spoil: fail("/guilds/8", 403)},
	} {
		d, dir := standin.Start(t, c.spoil), t.TempDir()
		p := launch(t, d, dir, strings.Fields(c.settings), "doctor")
		code, report := p.wait(), p.log()
		if !regexp.MustCompile(c.want).MatchString(report) || (code == 1) != strings.Contains(c.want, "FAILED") || strings.Contains(report, "secret") {
			t.Errorf("want %s, got exit code %d and:\n%s", c.want, code, report)
		}
		if files, _ := os.ReadDir(dir); len(files) > 0 || len(d.Calls("GET ")) != len(d.Calls("")) || len(d.Identifies()) > 0 {
			t.Errorf("%s: the doctor changed something", c.want)
		}
	}
}

func TestDoctorPassesARunningBot(t *testing.T) {
	t.Parallel()
	d, dir := standin.Start(t), t.TempDir()
	links := []string{"PRIVACY_URL=https://example.org/privacy", "SUPPORT_URL=https://example.org/support"}
	running := connect(t, d, dir, links...)
	p := launch(t, d, dir, links, "doctor")
	if p.wait() != 0 || regexp.MustCompile(`warning|FAILED|skipped`).MatchString(p.log()) {
		t.Errorf("got:\n%s", p.log())
	}
	running.expect(start("5", 23), "23 chips left")
}

func TestDoctorDoesNotWaitForASilentDiscord(t *testing.T) {
	t.Parallel()
	d, release := standin.Start(t), make(chan struct{})
	defer close(release)
	d.Fail(standin.Fault{Route: "@me", Status: 200, Hold: release})
	launch(t, d, t.TempDir(), nil, "doctor").mustFail("no answer within")
}

func TestDotEnvAsAFolder(t *testing.T) {
	t.Parallel()
	d, dir := standin.Start(t), t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, ".env"), 0o700); err != nil {
		t.Fatal(err)
	}
	launch(t, d, dir, []string{"DISCORD_TOKEN="}).mustFail(".env is a folder")
	launch(t, d, dir, []string{"DISCORD_TOKEN="}, "doctor").mustFail(".env is a folder")
	if code := connect(t, d, dir).stop(syscall.SIGTERM); code != 0 {
		t.Errorf("with the settings in the environment, exit code %d", code)
	}
}
