package e2e

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/games/daily"
	"parlor/internal/pgtest"
	"parlor/internal/standin"

	_ "github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite"
)

func openDatabase(tb testing.TB, driver, source string) *sql.DB {
	db, err := sql.Open(driver, source)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = db.Close() })
	return db
}

// BenchmarkTimeouts has 5,000 rated games in one server run out of time at once, and reports how late the last is posted.
func BenchmarkTimeouts(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) {
		path := filepath.Join(b.TempDir(), "parlor.db")
		timeOutTogether(b, openDatabase(b, "sqlite", path+"?_busy_timeout=5000"), "DATABASE_URL="+path)
	})
	b.Run("postgres", func(b *testing.B) {
		url := pgtest.URL(b)
		timeOutTogether(b, openDatabase(b, "pgx", url), "DATABASE_URL="+url)
	})
	b.Run("pgbouncer", func(b *testing.B) {
		url := pgtest.URL(b)
		timeOutTogether(b, openDatabase(b, "pgx", url), "DATABASE_URL="+pgtest.Pooled(b, url))
	})
}

func timeOutTogether(b *testing.B, db *sql.DB, env ...string) {
	const games, clients = 5000, 50
	d := standin.Start(b)
	p := connect(b, d, b.TempDir(), append(env, "LOG_LEVEL=info")...)
	var players sync.WaitGroup
	for client := range clients {
		players.Go(func() {
			for game := client; game < games; game += clients {
				channel, first, second := fmt.Sprint(1_000_000+game), fmt.Sprint(2_000_000+game), fmt.Sprint(3_000_000+game)
				challenge := standin.Interaction{From: first, Channel: channel, Command: "chips start",
					Options: standin.Options{"player1": standin.User(first), "player2": standin.User(second)}}
				for _, i := range []standin.Interaction{challenge, take(channel, first, 1), take(channel, second, 1)} {
					if call, err := d.Ask(b.Context(), i, p.deliver); err != nil || call.Private() {
						b.Errorf("%+v: %q, %v", i, call.Content, err)
						return
					}
				}
			}
		})
	}
	players.Wait()

	deadline := time.Now().Add(3 * time.Second)
	if _, err := db.Exec(`UPDATE matches SET revision = revision + 1, turn_began = $1, due_at = $2`,
		deadline.Add(-10*time.Minute).UnixMicro(), deadline.UnixMicro()); err != nil {
		b.Fatal(err)
	}
	standin.Await(b, 2*time.Minute, "every game to end, and the outbox to empty", func() (done bool) {
		time.Sleep(250 * time.Millisecond)
		err := db.QueryRow(`SELECT NOT EXISTS (SELECT 1 FROM matches WHERE due_at IS NOT NULL) AND NOT EXISTS (SELECT 1 FROM outbox)`).Scan(&done)
		return err == nil && done
	})
	posts := d.Calls("POST /channels/")
	if len(posts) != games {
		b.Fatalf("%d posts for %d games", len(posts), games)
	}
	b.ReportMetric(posts[games-1].At.Sub(deadline).Seconds(), "s-late")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkMorning has 10,000 servers' posts fall due at once, and reports how late the timeouts among them are.
func BenchmarkMorning(b *testing.B) {
	const servers, games = 10_000, 40
	path := filepath.Join(b.TempDir(), "parlor.db")
	d := standin.Start(b)
	p := connect(b, d, b.TempDir(), "DATABASE_URL="+path, "LOG_LEVEL=info")
	for game := range games {
		challenge := standin.Interaction{From: "21", Channel: fmt.Sprint(game + 1), Command: "chips start",
			Options: standin.Options{"player1": standin.User("21"), "player2": standin.User(fmt.Sprint(100 + game))}}
		if _, err := d.Ask(b.Context(), challenge, p.deliver); err != nil {
			b.Fatal(err)
		}
	}
	db := openDatabase(b, "sqlite", path+"?_busy_timeout=5000")
	standin.Await(b, time.Minute, "a heartbeat, so that the age of the turns does not count as downtime", func() bool {
		return db.QueryRow(`SELECT 1 FROM pulses`).Scan(new(int)) == nil
	})
	morning := time.Now().Add(5 * time.Second)
	fill := strings.NewReplacer("{at}", fmt.Sprint(morning.UnixMicro()), "{next}", morning.Format(time.RFC3339Nano),
		"{yesterday}", fmt.Sprint(daily.On(morning.UTC())-1), "{last}", fmt.Sprint(1_000_000+servers))
	if _, err := db.Exec(fill.Replace(`
		UPDATE matches SET revision = revision + 1, due_at = {at} + channel * 1000000, turn_began = {at} + (channel - 600) * 1000000 WHERE kind = 'chips';
		WITH RECURSIVE n(i) AS (SELECT 1000001 UNION ALL SELECT i + 1 FROM n WHERE i < {last})
		INSERT INTO matches (kind, id, channel, shard_key, holds_channel, revision, language, turn_began, scheduled_at, reviewable, format, document)
		SELECT 'daily-server', i, i, 0, FALSE, 1, 'en', 0, {at}, FALSE, 1, json_object('place', json_object('guild', '' || i, 'channel', '' || i),
			'can_post', json('true'), 'posting', json('true'), 'crown', json('true'), 'next', '{next}', 'played', {yesterday}, 'posted', {yesterday}) FROM n;
		INSERT INTO records (player, community, season, contest, name, wins, losses, ties, rating)
		SELECT value, matches.id, 2147483647, 'lasting:daily-{yesterday}', 'somebody', value, 0, 0, value * 1000000000
		FROM matches, json_each('[5, 6, 7, 8, 9]') WHERE kind = 'daily-server';
		INSERT INTO rungs SELECT community, season, contest, 9223372036854775807, rating, 1 FROM records`)); err != nil {
		b.Fatal(err)
	}
	standin.Await(b, 6*time.Minute, "every post and role", func() bool {
		time.Sleep(time.Second)
		return len(d.Calls("POST /channels/")) >= servers+games && len(d.Calls("PUT /guilds/")) >= servers
	})
	var latest time.Duration
	for game := range games {
		deadline := morning.Add(time.Duration(game+1) * time.Second)
		latest = max(latest, d.Calls(fmt.Sprintf("POST /channels/%d/", game+1))[0].At.Sub(deadline))
	}
	b.ReportMetric(latest.Seconds(), "s-late")
	b.ReportMetric(time.Since(morning).Seconds(), "s-in-all")
	b.ReportMetric(0, "ns/op")
}
