package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"time"

	"parlor/bot/discord"
	"parlor/bot/sqlstore/engine"
	"parlor/bot/sqlstore/upkeep"
	"parlor/commands"
	"parlor/internal/checkup"
	"parlor/internal/play"
)

// Doctor checks all that the bot needs to serve, and prints a line for each finding. It changes nothing.
// Unlike New, it goes on after a bad setting. It fails if the bot could not serve.
func Doctor(ctx context.Context, environment []string, out io.Writer) error {
	report := checkup.Report{Out: out}
	if isFolder(dotEnv) {
		report.Add(checkup.Warning.On("settings", folderWarning))
	}
	values, err := readVariables(environment, dotEnv)
	if err != nil {
		report.Add(checkup.Failed.On("settings", "%v", err))
		return errors.New("the other checks need the settings")
	}
	s, wrong := parseSettings(values)
	d := diagnosis{s, wrong}
	for _, examine := range []func(context.Context) []checkup.Finding{d.examineSettings, d.examineDatabase, d.examineDiscord, d.examineLinks} {
		findings := examine(ctx)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		report.Add(findings...)
	}
	if report.Failures > 0 {
		return fmt.Errorf("the bot could not serve; failed checks: %d", report.Failures)
	}
	_, err = fmt.Fprintln(out, "\nThe bot can serve.")
	return err
}

// diagnosis holds the settings that could be read. A check that needs an unreadable setting is skipped, so that it does not
// test a default.
type diagnosis struct {
	settings
	wrong mistakes
}

func (d diagnosis) examineSettings(context.Context) (findings []checkup.Finding) {
	for _, m := range d.wrong {
		findings = append(findings, checkup.Failed.On("settings", "%s", m.text))
	}
	listeners := []struct {
		setting string
		at      address
		used    bool
	}{{"HTTP_ADDR", d.HTTPAddr, d.PublicKey != nil}, {"METRICS_ADDR", d.MetricsAddr, d.MetricsAddr != ""}}
	for _, l := range listeners {
		if !l.used || d.wrong.about(l.setting) {
			continue
		}
		if err := checkHost(l.at); err != nil {
			findings = append(findings, checkup.Failed.On("settings", "%s: choose an address of this machine: %v", l.setting, err))
		}
	}
	if d.PublicKey != nil && d.HTTPAddr == d.MetricsAddr {
		findings = append(findings, checkup.Failed.On("settings", "`parlor http` listens on %s, so METRICS_ADDR needs another port", d.HTTPAddr))
	}
	if findings == nil {
		return []checkup.Finding{checkup.OK.On("settings", "every value is well formed")}
	}
	return findings
}

// checkHost listens on a spare port, since a running bot may hold the real one.
func checkHost(at address) error {
	host, _, err := net.SplitHostPort(string(at))
	if err != nil || host == "" {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, "0"))
	if err != nil {
		return err
	}
	return listener.Close()
}

func (d diagnosis) examineDatabase(ctx context.Context) []checkup.Finding {
	const subject = "database"
	if d.wrong.about("DATABASE_URL") {
		return []checkup.Finding{checkup.Skipped.On(subject, "correct DATABASE_URL first")}
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute) // a large SQLite file is read whole
	defer cancel()
	db, err := upkeep.Examine(ctx, cmp.Or(string(d.Database), defaultDatabase))
	var finding checkup.Finding
	switch {
	case err != nil:
		finding = checkup.Failed.On(subject, "DATABASE_URL: %v", err)
	case !db.Exists:
		finding = checkup.Warning.On(subject, "%s, %s: the first start sets it up empty; if you expected games there, "+
			"check DATABASE_URL and the working folder", db.Kind, db.Name)
	case db.Format < db.LatestFormat:
		finding = checkup.Warning.On(subject, "%s, %s: the next start migrates it from format %d to format %d, so back it up first",
			db.Kind, db.Name, db.Format, db.LatestFormat)
	default:
		finding = checkup.OK.On(subject, "%s, %s: up to date and writable, with %d rows", db.Kind, db.Name, total(db.Counts))
	}
	if d.ShardCount > 1 && db.Kind == engine.SQLite {
		return []checkup.Finding{finding, checkup.Warning.On(subject, "all shards must share one database: move to PostgreSQL with `parlor transfer`")}
	}
	return []checkup.Finding{finding}
}

func (d diagnosis) examineDiscord(ctx context.Context) []checkup.Finding {
	switch {
	case d.wrong.about("DISCORD_TOKEN", "DISCORD_API_URL"):
		return []checkup.Finding{checkup.Skipped.On("token", "correct the settings first")}
	case d.Token == "":
		return []checkup.Finding{checkup.Failed.On("token", "%v", missingToken(dotEnv))}
	}
	core := play.New(play.Options{}, commands.Features(d.links())...)
	options := d.discordOptions(slog.New(slog.DiscardHandler), unobserved{})
	return discord.Examine(ctx, options, core, ed25519.PublicKey(d.PublicKey), max(1, int(d.ShardCount)))
}

type unobserved struct{}

func (unobserved) Reconnecting()  {}
func (unobserved) CallFailed(int) {}

func (d diagnosis) examineLinks(context.Context) []checkup.Finding {
	examine := func(subject, setting string, l link, remedy string) checkup.Finding {
		switch {
		case d.wrong.about(setting):
			return checkup.Skipped.On(subject, "correct %s first", setting)
		case l == "":
			return checkup.Warning.On(subject, "%s is not set, and Discord's Developer Terms ask for %s", setting, remedy)
		}
		return checkup.OK.On(subject, "/help links to %s", l)
	}
	return []checkup.Finding{
		examine("privacy policy", "PRIVACY_URL", d.Privacy, "a policy: publish yours, from docs/privacy.md, and link to it"),
		examine("support", "SUPPORT_URL", d.Support, "a way to report problems: link to a page or a server where people reach you"),
	}
}
