package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/pressly/goose/v3"

	"parlor/internal/pgtest"
)

func TestReplicasMigrateTogether(t *testing.T) {
	eachRoute(t, func(t *testing.T, url string) {
		var replicas sync.WaitGroup
		for range 10 { // more than the pooler has sessions
			replicas.Go(func() {
				db, err := tryOpen(t.Context(), url, addNote(nil))
				if wantError(t, "opening", err, nil); err == nil {
					wantRows(t, db, `SELECT version_id FROM goose_db_version`, "0", "1", "2")
					wantError(t, "closing", db.Close(), nil)
				}
			})
		}
		replicas.Wait()
	})
}

func TestLockOfAKilledMigrationExpires(t *testing.T) {
	eachRoute(t, func(t *testing.T, url string) {
		commit(t, open(t, url), running(`UPDATE goose_lock SET locked = TRUE, locked_by = 'killed', lease_expires_at = now() + interval '1 s'`))
		db, err := tryOpen(t.Context(), url, addNote(nil))
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		wantRows(t, db, `SELECT id FROM notes`, "migrated")
	})
}

func TestServerEndsAStalledTransaction(t *testing.T) {
	eachRoute(t, func(t *testing.T, url string) {
		stalled, other := open(t, url), open(t, url)
		err := stalled.Transact(t.Context(), func(ctx context.Context, tx Querier) error {
			return errors.Join(noting("n", "a", "stalled")(ctx, tx), other.Send(ctx, noting("n", "a", "other")))
		})
		if err == nil || errors.Is(err, ErrLocked) {
			t.Errorf("the stalled transaction gave %v", err)
		}
		wantRows(t, stalled, `SELECT body FROM notes`, "other")
	})
}

func TestBatchesShareATransactionAndLeaveAPoolersSessionsClean(t *testing.T) {
	eachRoute(t, func(t *testing.T, url string) {
		db := open(t, url)
		var writes sync.WaitGroup
		for i := range 300 {
			write, fails := noting(fmt.Sprint(i), "a", ""), i%100 == 50
			if fails {
				write = running(`INSERT INTO notes VALUES (NULL, '', '')`)
			}
			writes.Go(func() {
				if err := db.Send(t.Context(), write); (err != nil) != fails {
					t.Errorf("write %d gave %v", i, err)
				}
			})
		}
		writes.Wait()
		wantRows(t, db, `SELECT COUNT(*) = 297 AND COUNT(DISTINCT CAST(xmin AS TEXT)) < 150 FROM notes`, "true")
		var reads sync.WaitGroup
		for i := range 300 {
			reads.Go(func() {
				id := fmt.Sprint(i % 50)
				if got, err := First(LookUp(t.Context(), db, ScanValue[string], `SELECT id FROM notes WHERE id = $1`, id)); got != id {
					t.Errorf("looking up %s gave %q, %v", id, got, err)
				}
			})
		}
		reads.Wait()
		kept := []string{"statements", "settings"}
		if db.(*postgres).pooled {
			kept = nil
		}
		for range 10 { // the pooler's sessions take turns
			wantRows(t, db, `SELECT 'statements' WHERE EXISTS (SELECT 1 FROM pg_prepared_statements) UNION SELECT 'settings'
				FROM pg_settings WHERE source = 'session' AND name IN ('enable_seqscan', 'lock_timeout', 'plan_cache_mode')`, kept...)
		}
	})
}

func TestReadOnlyPostgresFailsPing(t *testing.T) {
	url := pgtest.URL(t)
	wantError(t, "Ping", open(t, url).Ping(t.Context()), nil)
	db, err := openPostgres(t.Context(), url+"&default_transaction_read_only=on", schema())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if db.Ping(t.Context()) == nil {
		t.Error("Ping passed")
	}
}

func TestServerEndsAStalledMigration(t *testing.T) {
	eachRoute(t, func(t *testing.T, url string) {
		other := open(t, url)
		_, err := tryOpen(t.Context(), url, goose.NewGoMigration(2, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			return errors.Join(noting("n", "a", "stalled")(ctx, tx), other.Send(ctx, noting("n", "a", "other")))
		}}, nil))
		if err == nil || errors.Is(err, ErrLocked) {
			t.Errorf("the stalled migration gave %v", err)
		}
		wantRows(t, other, `SELECT body FROM notes`, "other")
	})
}
