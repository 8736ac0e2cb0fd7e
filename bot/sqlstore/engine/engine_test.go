package engine

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/pressly/goose/v3"

	"parlor/internal/pgtest"
)

// schema has rows that grow, and the table that the engine itself writes.
func schema(more ...*goose.Migration) Migrations {
	return Migrations{Go: more, SQL: fstest.MapFS{"1_schema.sql": {Data: []byte(`-- +goose Up
CREATE TABLE receipts (id TEXT PRIMARY KEY, given_at BIGINT NOT NULL);
CREATE TABLE notes (id TEXT PRIMARY KEY, owner TEXT NOT NULL, body TEXT NOT NULL);`)}}}
}

func tryOpen(ctx context.Context, url string, more ...*goose.Migration) (DB, error) {
	at, err := Locate(url)
	if err != nil {
		return nil, err
	}
	return at.Open(ctx, schema(more...))
}

func open(t *testing.T, url string) DB {
	t.Helper()
	db, err := tryOpen(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func running(query string, args ...any) Write {
	return func(ctx context.Context, tx Querier) error { return ExecOne(ctx, tx, query, args...) }
}

func noting(id, owner, body string) Write {
	return running(`INSERT INTO notes VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET body = $3`, id, owner, body)
}

func commit(t *testing.T, db DB, write Write) {
	t.Helper()
	if err := db.Transact(t.Context(), write); err != nil {
		t.Fatal(err)
	}
}

func eachDatabase(t *testing.T, test func(t *testing.T, url string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "test.db")) })
	eachRoute(t, test)
}

func eachRoute(t *testing.T, test func(t *testing.T, url string)) {
	t.Run("postgres", func(t *testing.T) { t.Parallel(); test(t, pgtest.URL(t)) })
	t.Run("pgbouncer", func(t *testing.T) { t.Parallel(); test(t, pgtest.Pooled(t, pgtest.URL(t))) })
}

// wantRows checks the one column of a query, in any order.
func wantRows(t *testing.T, store DB, query string, want ...string) {
	t.Helper()
	got, err := QueryAll(t.Context(), store, ScanValue[string], query)
	slices.Sort(got)
	if slices.Sort(want); err != nil || !slices.Equal(got, want) {
		t.Errorf("%s gave %q, %v; want %q", query, got, err, want)
	}
}

func wantError(t *testing.T, doing string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s gave %v; want %v", doing, got, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestNewerDatabaseIsRefused(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		commit(t, open(t, url), running(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`))
		wantError(t, "opening", errorOf(tryOpen(t.Context(), url)), ErrNewer)
	})
}

// addNote is a second migration, which fails if it is applied twice.
func addNote(then error) *goose.Migration {
	return goose.NewGoMigration(2, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		return errors.Join(ExecOne(ctx, tx, `INSERT INTO notes VALUES ('migrated', '', '')`), then)
	}}, nil)
}

func TestFailedMigrationLeavesNothingAndIsTriedAgain(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		wantError(t, "the first start", errorOf(tryOpen(t.Context(), url, addNote(io.EOF))), io.EOF)
		before := open(t, url)
		wantRows(t, before, `SELECT id FROM notes`)
		db, err := tryOpen(t.Context(), url, addNote(nil))
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		wantRows(t, db, `SELECT id FROM notes`, "migrated")
	})
}
