package sqlstore

import (
	"database/sql"
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/bot/sqlstore/migrations"
	"parlor/internal/pgtest"
	"parlor/internal/play"
)

// oldFormat makes a database of a released format, and leaves it open, as a replica of that age would.
// In it, a and b have finished a game that s started and begun another, and a has searched.
func oldFormat(t *testing.T, url string, format int64, more ...string) *sql.DB {
	at, err := engine.Locate(url)
	if err != nil {
		t.Fatal(err)
	}
	db, err := at.Connect(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	if err := migrations.All().UpTo(t.Context(), at.Kind, db, format); err != nil {
		t.Fatal(err)
	}
	for _, statement := range append([]string{
		`INSERT INTO games (id, channel, shard_key, revision, turn_began, due_at, ended_at, reviewable, format, snapshot) VALUES
			('ended', 'c', 0, 5, 1, NULL, 9, TRUE, 1, '{"takes":"1 2"}'),
			('running', 'c', 0, 2, 1, 9, NULL, FALSE, 1, '{"name":"\"muted\":true"}'),
			('muted', 'd', 0, 2, 1, 10, NULL, FALSE, 1, '{"muted":true}'),
			('garbled', 'e', 0, 2, 1, 11, NULL, FALSE, 1, 'no JSON')`,
		`INSERT INTO game_people VALUES ('ended', 'a', TRUE), ('ended', 's', FALSE), ('running', 'b', TRUE), ('running', 's', FALSE)`,
		`INSERT INTO solos (id, kind, player, revision, expires_at, format, snapshot) VALUES ('found', 'search', 'a', 3, 7, 1, '{}')`,
		`INSERT INTO records (player, guild, contest, name, wins, losses, ties, rating) VALUES
			('a', '1', 'chips', 'Ann', 1, 0, 0, 1016), ('b', '1', 'chips', 'Bob', 0, 1, 0, 984), ('a', '1', 'dice', 'Ann', 1, 2, 3, 1000)`,
	}, more...) {
		if _, err := db.ExecContext(t.Context(), statement); err != nil {
			t.Fatal(statement, err)
		}
	}
	return db
}

func TestEachReleasedFormatMigratesWhole(t *testing.T) {
	for format := range int64(2) {
		t.Run(fmt.Sprint("format ", format+1), func(t *testing.T) {
			eachDatabase(t, func(t *testing.T, url string) {
				oldFormat(t, url, format+1)
				store, ctx := open(t, url), t.Context()
				wantRows(t, store, `SELECT concat_ws(' ', kind, id, revision, owner, due_at, ended_at, expires_at, document) FROM matches`,
					`chips ended 5 9 {"takes":"1 2"}`, `chips running 2 9 {"can_post":true,"name":"\"muted\":true"}`,
					`chips muted 2 10 {"muted":true}`, `chips garbled 2 11 no JSON`, `search found 3 a 7 {}`)
				wantRows(t, store, `SELECT concat_ws(' ', id, player) FROM match_people`, "ended a", "running b", "running s")
				holder, _ := store.RunningIn(ctx, chipsKind, "c")
				last, _ := store.LastEndedIn(ctx, chipsKind, "c", 0)
				if holder.ID != "running" || last.ID != "ended" || !load(t, store, searchKind, "found").TurnBegan.IsZero() {
					t.Errorf("%q holds the channel, and %q ended last", holder.ID, last.ID)
				}
				if found, err := store.Records(ctx, "1", "a"); found.Records["dice"].Games() != 6 || found.Records["chips"].Rating != 1016 {
					t.Errorf("got %+v, %v", found, err)
				}
				wantAbove(t, store, "chips", 984, 1)
				wantAbove(t, store, "dice", 0, 1)
			})
		})
	}
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		old := oldFormat(t, url, 2, `CREATE TABLE rungs (in_the_way TEXT)`)
		if _, err := Open(t.Context(), url); err == nil {
			t.Fatal("it opened")
		}
		got, err := engine.QueryAll(t.Context(), old, engine.ScanValue[int], `SELECT COUNT(*) FROM games UNION ALL SELECT COUNT(*) FROM matches`)
		if !slices.Equal(got, []int{4, 0}) {
			t.Errorf("games and matches: %v, %v", got, err)
		}
	})
}

func TestAnOldReplicaCommitsBeforeTheMigrationOrNotAtAll(t *testing.T) {
	url, ctx := pgtest.URL(t), t.Context()
	old := oldFormat(t, url, 2)
	move, err := old.BeginTx(ctx, nil)
	if err == nil {
		_, err = move.ExecContext(ctx, `UPDATE games SET revision = 3 WHERE id = 'running'`)
	}
	if err != nil {
		t.Fatal(err)
	}
	committed := make(chan error)
	go func() {
		deadline := time.Now().Add(time.Minute)
		for waiting := false; !waiting && ctx.Err() == nil; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Error("the migration did not wait for the lock within a minute")
				break
			}
			waiting, _ = engine.QueryOne(ctx, old, engine.ScanValue[bool],
				`SELECT EXISTS (SELECT 1 FROM pg_locks WHERE relation = 'games'::regclass AND NOT granted)`)
		}
		committed <- move.Commit()
	}()
	store := open(t, url)
	if err, match := <-committed, load(t, store, chipsKind, "running"); err != nil || match.Revision != 3 {
		t.Errorf("the move gave %v, and left revision %d", err, match.Revision)
	}
	for _, statement := range []string{
		`INSERT INTO receipts (id, made_at) VALUES ('r', 0)`, `UPDATE games SET revision = 4`, `UPDATE solos SET revision = 4`,
		`UPDATE records SET wins = 2 WHERE guild = '1'`, `UPDATE outbox SET ready_at = 1`,
	} {
		if _, err := old.ExecContext(ctx, statement); err == nil {
			t.Errorf("%s still works", statement)
		}
	}
	commit(t, store, play.Change{IdempotencyKey: "r"})
}

func TestAHistoryKeepsItsEndedPuzzlesAndScoresThem(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		oldFormat(t, url, 2, `
			INSERT INTO matches (kind, id, channel, shard_key, holds_channel, owner, revision, language, turn_began, reviewable, format, snapshot)
			VALUES ('daily', 'a', '', 0, FALSE, 'a', 1, '', 0, FALSE, 1, '{"sheets":[
				{"day":1462,"chips":{"wrong":[1],"solved":true},"dice":{"wrong":"AQID"},"word":{"solved":true},"language":"en"},
				{"day":1463,"chips":{"solved":true},"dice":{"wrong":"Bw=="},"marked":3,"word":{"wrong":["nettik"]},"language":"en"}],
				"settled":{"days":4,"best":9,"last":1461},"communities":["1"]}')`,
			`INSERT INTO records (player, guild, contest, name, wins, losses, ties, rating) VALUES ('a', '1', 'daily', 'Ann', 0, 0, 1, 5)`)
		store := open(t, url)
		wantRows(t, store, `SELECT document FROM matches WHERE kind = 'daily'`, `{"communities":["1"],"settled":{"days":4,"best":9,"last":1461},"sheets":[`+
			`{"day":1462,"language":"en","row":{"lost":3},"stars":{"lost":1,"solved":true},"word":{"solved":true}},`+
			`{"day":1463,"language":"en","stars":{"solved":true},"word":{"wrong":["nettik"],"lost":1}}]}`)
		wantRows(t, store, `SELECT concat_ws(' ', contest, wins, ties, rating) FROM records WHERE contest LIKE '%daily%'`,
			"lasting:daily 0 0 5", "lasting:daily-1462 5 0 5000000000", "lasting:daily-1463 3 0 -1", "lasting:daily-2030-01 8 0 8")
		wantAbove(t, store, "lasting:daily-2030-01", 7, 1)
	})
}

func TestFormatThreeKeepsItsTitlesCrownsAndEndedPuzzles(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		old := oldFormat(t, url, 2)
		at, _ := engine.Locate(url)
		wantError(t, "reaching format 3", migrations.All().UpTo(t.Context(), at.Kind, old, 4), nil)
		for _, statement := range []string{
			`INSERT INTO seasons (community, season) VALUES ('2', 1)`,
			`INSERT INTO records (player, community, season, contest, name, wins, losses, ties, rating) VALUES
				('a', 'titles-2', 0, 'titles', '', 2, 0, 0, 1000),
				('a', '2', 0, 'daily-month-crowns', 'Erased by the reset', 7, 0, 0, 1000),
				('a', '2', 1, 'daily-crowns', 'Ann', 3, 0, 0, 1000)`,
			`INSERT INTO matches (kind, id, channel, shard_key, holds_channel, owner, revision, language, turn_began, reviewable, format, snapshot)
			VALUES ('daily', 'a', '', 0, FALSE, 'a', 1, '', 0, FALSE, 1,
				'{"sheets":[{"day":1,"ending":{"lost":3}},{"day":2,"ending":{"lost":2,"takes":[1]}}]}'),
				('daily-practice', 'a', '', 0, FALSE, 'a', 1, '', 0, FALSE, 1, '{"sheet":{"day":3,"ending":{"solved":true},"row":{"lost":1}}}')`,
		} {
			_, err := old.ExecContext(t.Context(), statement)
			wantError(t, statement, err, nil)
		}
		store := open(t, url)
		wantRows(t, store, `SELECT document FROM matches WHERE kind = 'daily'`, `{"sheets":[{"day":1,"stars":{"lost":3}},{"day":2}]}`)
		wantRows(t, store, `SELECT document FROM matches WHERE kind = 'daily-practice'`, `{"sheet":{"day":3,"row":{"lost":1},"stars":{"solved":true}}}`)
		found, err := store.Records(t.Context(), "2", "a")
		if len(found.Records) != 2 || found.Records[play.Titles].Wins != 2 || found.Records["lasting:daily-crowns"].Wins != 3 {
			t.Errorf("got %+v, %v", found, err)
		}
	})
}
