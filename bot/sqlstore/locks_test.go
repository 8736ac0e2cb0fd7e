package sqlstore

import (
	"database/sql"
	"fmt"
	"sync"
	"testing"
	"time"

	"parlor/internal/pgtest"
	"parlor/internal/play"
)

// eachRoute runs a test on an empty PostgreSQL, with a URL that leads there directly or through PgBouncer.
func eachRoute(t *testing.T, test func(t *testing.T, url string, direct *sql.DB)) {
	t.Parallel()
	for _, route := range []string{"direct", "pgbouncer"} {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			url := pgtest.URL(t)
			direct, err := sql.Open("pgx", url)
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = direct.Close() })
			if route == "pgbouncer" {
				url = pgtest.Pooled(t, url)
			}
			test(t, url, direct)
		})
	}
}

// hold locks rows with no limit, as a frozen replica would if the server let it.
func hold(t *testing.T, db *sql.DB, queries ...string) (release func()) {
	tx, err := db.BeginTx(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, query := range queries {
		if _, err := tx.ExecContext(t.Context(), query+` FOR UPDATE`); err != nil {
			t.Fatal(err)
		}
	}
	return func() { _ = tx.Rollback() }
}

func TestAConflictOrALockTouchesNoOtherMove(t *testing.T) {
	eachRoute(t, func(t *testing.T, url string, direct *sql.DB) {
		const games = 120
		db := open(t, url)
		store := db
		game := func(i int) play.Row { return running(chipsKind, fmt.Sprint(i), fmt.Sprint(i)) }
		for i := range games {
			commit(t, store, play.Change{IdempotencyKey: fmt.Sprint("start ", i), Rows: []play.Row{game(i)}})
		}
		release := hold(t, direct, `SELECT 1 FROM matches WHERE CAST(id AS INTEGER) % 6 < 2`)
		var waiting, others sync.WaitGroup
		for i := range games {
			move := play.Change{IdempotencyKey: fmt.Sprint("move ", i), Rows: []play.Row{saved(game(i))}, Notices: []play.QueuedNotice{notice(fmt.Sprint(i), "c", i)}}
			group, want := &others, error(nil)
			switch i % 6 {
			case 0:
				group = &waiting
			case 1:
				move.NoWait, want = true, play.ErrConflict
			case 2:
				move.Rows[0].Revision, want = 9, play.ErrConflict
			case 3:
				move.IdempotencyKey, want = fmt.Sprint("start ", i), play.ErrDuplicate
			}
			group.Go(func() { wantError(t, move.IdempotencyKey, store.Commit(t.Context(), move), want) })
		}
		others.Wait()
		release()
		waiting.Wait()
		wantRows(t, db, `SELECT concat(kind, ':', COUNT(*)) FROM (
			SELECT CAST(id AS INTEGER) % 6 AS kind FROM matches WHERE revision = 2 UNION ALL SELECT CAST(id AS INTEGER) % 6 FROM outbox
			UNION ALL SELECT CAST(substr(id, 6) AS INTEGER) % 6 FROM receipts WHERE id LIKE 'move %') AS written GROUP BY kind`, "0:60", "4:60", "5:60")
	})
}

func TestWaitingMovesShareATransaction(t *testing.T) {
	eachRoute(t, func(t *testing.T, url string, _ *sql.DB) {
		db := open(t, url)
		var moves sync.WaitGroup
		for i := range 100 {
			moves.Go(func() {
				wantError(t, "saving", db.Commit(t.Context(), saving(document(profileKind, fmt.Sprint(i), "a"))), nil)
			})
		}
		moves.Wait()
		wantRows(t, db, `SELECT COUNT(*) = 100 AND COUNT(DISTINCT CAST(xmin AS TEXT)) < 50 FROM matches`, "true")
	})
}

func TestClockAndOutboxGoOnAroundLocks(t *testing.T) {
	eachRoute(t, func(t *testing.T, url string, direct *sql.DB) {
		store := open(t, url)
		heartbeat := func(at int) {
			wantError(t, "a heartbeat", store.Heartbeat(t.Context(), play.Shard{Count: 1}, second(at), 3*time.Second), nil)
		}
		commit(t, store, play.Change{
			Rows:    []play.Row{running(chipsKind, "locked", "c"), running(chipsKind, "free", "d")},
			Notices: []play.QueuedNotice{notice("locked", "c", 0), notice("free", "d", 1)},
		})
		heartbeat(0)
		defer hold(t, direct, `SELECT 1 FROM pulses`, `SELECT 1 FROM matches WHERE id = 'locked'`, `SELECT 1 FROM outbox WHERE id = 'locked'`)()
		wantClaim(t, store, 0, "free")
		for at := range 10 {
			heartbeat(at)
		}
		wantTurn(t, store, chipsKind, "free", 0) // the clock ran, so there is nothing to give back
		heartbeat(109)
		wantTurn(t, store, chipsKind, "free", 100)
	})
}
