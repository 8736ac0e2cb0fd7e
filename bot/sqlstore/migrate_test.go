package sqlstore

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// firstSchema makes a database that has had only the first migration, and leaves it open, as a replica of that age would.
func firstSchema(t *testing.T, url string) *sql.DB {
	at, err := engine.Locate(url)
	if err != nil {
		t.Fatal(err)
	}
	dialect := goose.DialectSQLite3
	if at.Kind == engine.PostgreSQL {
		dialect = goose.DialectPostgres
	}
	db, err := at.Connect(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	provider, err := goose.NewProvider(dialect, db, Migrations().SQL)
	if err == nil {
		_, err = provider.UpTo(t.Context(), 1)
	}
	if err != nil {
		t.Fatal(err)
	}
	return db
}

// playAsFirstSchema has a and b finish a game that s started, begin another, and search, by the writes of that schema's program.
func playAsFirstSchema(t *testing.T, db *sql.DB, name string) {
	write := func(statement string, args ...any) {
		if err := engine.ExecOne(t.Context(), db, statement, args...); err != nil {
			t.Fatal(statement, err)
		}
	}
	start := func(id string) {
		write(`INSERT INTO receipts (id, made_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, 0)
		write(`INSERT INTO games (id, channel, shard_key, revision, turn_began, due_at, format, snapshot)
			VALUES ($1, $2, $3, 1, $4, $5, $6, $7) ON CONFLICT DO NOTHING`, id, name, 0, 0, 9, 1, "{}")
		for player, seated := range map[string]bool{"a": true, "b": true, "s": false} {
			write(`INSERT INTO game_people (game, player, seated) VALUES ($1, $2, $3)`, id, player, seated)
		}
		write(`UPDATE games SET revision = revision + 1, turn_began = $3, due_at = $4, format = $5, snapshot = $6
			WHERE id = $1 AND revision = $2`, id, 1, noon().UnixMicro(), second(15).UnixMicro(), 1, "{}")
	}
	start(name + " ended")
	write(`UPDATE games SET due_at = NULL, ended_at = $2, reviewable = $3 WHERE id = $1`, name+" ended", 9, true)
	write(`INSERT INTO records (player, guild, contest, name, wins, losses, ties, rating) VALUES ($1, $2, $3, '', 0, 0, 0, $4)
		ON CONFLICT (player, guild, contest) DO UPDATE SET name = records.name`, "a", name, "chips", 1000)
	write(`UPDATE records SET name = $4, wins = $5, losses = $6, ties = $7, rating = $8
		WHERE player = $1 AND guild = $2 AND contest = $3`, "a", name, "chips", "Ann", 1, 0, 0, 1016)
	write(`INSERT INTO ladder (guild, rating, players) VALUES ($1, $2, $3)
		ON CONFLICT (guild, rating) DO UPDATE SET players = ladder.players + excluded.players`, name, 1016, 1)
	start(name + " running")
	write(`INSERT INTO solos (id, kind, player, revision, expires_at, format, snapshot)
		VALUES ($1, $2, $3, 1, $4, $5, $6) ON CONFLICT DO NOTHING`, name, "search", "a", 0, 1, "{}")
	write(`UPDATE solos SET revision = revision + 1, expires_at = $3, format = $4, snapshot = $5 WHERE id = $1 AND revision = $2`,
		name, 1, noon().UnixMicro(), 1, "{}")
}

func TestReplicaOfTheFirstSchemaPlaysOnBesideTheMigration(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		old, ctx := firstSchema(t, url), t.Context()
		playAsFirstSchema(t, old, "before")
		db := open(t, url)
		store := db
		playAsFirstSchema(t, old, "after")
		wantRows(t, db, `SELECT game FROM game_people WHERE player = 's'`, "before running", "after ended", "after running")

		farewell := play.Change{Forget: "s"}
		for _, name := range []string{"before", "after"} {
			holder, holderErr := store.Holder(ctx, chipsKind, name)
			last, lastErr := store.Last(ctx, chipsKind, name, true)
			leaders, leadersErr := store.Leaders(ctx, name, ladderContest, noon(), 9)
			search := load(t, store, searchKind, name)
			if err := errors.Join(holderErr, lastErr, leadersErr); err != nil || holder.Revision != 2 || holder.Language != "en" ||
				last.ID != name+" ended" || len(leaders) != 1 || search.Owner != "a" || !search.Expires.Equal(noon()) {
				t.Errorf("%s: %+v, %q, %+v, %+v, %v", name, holder.Header, last.ID, leaders, search.Header, err)
			}
			holder.Facts = running(chipsKind, holder.ID, name).Facts
			farewell.Matches = append(farewell.Matches, holder)
		}
		commit(t, store, farewell)
		wantRows(t, db, selectEveryone, "a", "b")

		commit(t, store, saving(running(duelKind, "new", "after"), typical(drawKind, "table")))
		wantError(t, "setting aside", store.SetAside(ctx, load(t, store, chipsKind, "after running"), noon()), nil)
		for condition, want := range map[string]string{
			`due_at IS NOT NULL OR ended_at IS NULL`:    "[before running]",
			`id = 'after running' OR channel = 'after'`: "[after ended]",
		} {
			if got, err := engine.QueryAll(ctx, old, engine.ScanValue[string], `SELECT id FROM games WHERE `+condition); err != nil || fmt.Sprint(got) != want {
				t.Errorf("where %s, the old replica sees %q, %v; want %s", condition, got, err, want)
			}
		}
		wantRows(t, db, `SELECT kind FROM solos WHERE id = 'table'`, "table")
	})
}

func TestDatabaseOfTheFirstReleaseMigratesWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	fixture, err := os.ReadFile("../../commands/testdata/format1.db")
	if err = errors.Join(err, os.WriteFile(path, fixture, 0o600)); err != nil {
		t.Fatal(err)
	}
	old, before := firstSchema(t, path), map[string][]string{}
	const selectMatches = `SELECT concat_ws('|', 'chips', id, revision, snapshot) FROM games
		UNION ALL SELECT concat_ws('|', kind, id, revision, snapshot) FROM solos`
	for _, query := range []string{
		selectMatches,
		`SELECT concat_ws('|', id, channel, shard_key, turn_began, due_at, ended_at, reviewable, format) FROM games`,
		`SELECT concat_ws('|', id, player, expires_at, format) FROM solos`,
		`SELECT concat_ws('|', game, player, seated) FROM game_people JOIN games ON id = game WHERE seated OR ended_at IS NULL`,
		`SELECT concat_ws('|', player, guild, contest, name, wins, losses, ties, rating) FROM records`,
		`SELECT concat_ws('|', guild, rating, players) FROM ladder`,
	} {
		if before[query], err = engine.QueryAll(t.Context(), old, engine.ScanValue[string], query); len(before[query]) == 0 {
			t.Fatalf("%s found nothing in the fixture, %v", query, err)
		}
	}
	db := open(t, path)
	for query, want := range before {
		wantRows(t, db, query, want...)
	}
	for _, row := range before[selectMatches] {
		columns := strings.SplitN(row, "|", 3)
		m := load(t, db, play.Kind(columns[0]), columns[1])
		if got := fmt.Sprintf("%d|%s", m.Revision, m.Snapshot); got != columns[2] || m.Format != play.Format {
			t.Errorf("%s was read as %s, in format %d", row, got, m.Format)
		}
	}
}
