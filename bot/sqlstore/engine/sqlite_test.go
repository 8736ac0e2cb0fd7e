package engine

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOneBadWriteSparesTheRestOfItsBatch(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	synctest.Test(t, func(t *testing.T) {
		store, release := open(t, path), make(chan struct{})
		results := map[string]chan error{}
		queue := func(name string, then func() error) {
			result := make(chan error, 1)
			results[name] = result
			go func() {
				result <- store.Transact(t.Context(), func(ctx context.Context, tx Querier) error {
					return errors.Join(noting(name, "", "")(ctx, tx), then())
				})
			}()
			synctest.Wait()
		}
		queue("blocking", func() error { <-release; return nil }) // so that all the others share a batch
		queue("before", func() error { return nil })
		queue("failing", func() error { return sql.ErrNoRows })
		queue("panicking", func() error { panic("dropped") })
		queue("after", func() error { return nil })
		close(release)
		for name, result := range results {
			if err := <-result; (err != nil) != (name == "failing" || name == "panicking") {
				t.Errorf("%s gave %v", name, err)
			}
		}
		stored, err := QueryAll(t.Context(), store, ScanValue[string], `SELECT id FROM notes ORDER BY id`)
		if !slices.Equal(stored, strings.Fields("after before blocking")) {
			t.Errorf("stored %v, %v", stored, err)
		}
	})
}

func TestWriterSyncsEveryCommitToAWAL(t *testing.T) {
	var settings string
	err := open(t, filepath.Join(t.TempDir(), "test.db")).Transact(t.Context(), func(ctx context.Context, tx Querier) (err error) {
		settings, err = QueryOne(ctx, tx, ScanValue[string], `SELECT journal_mode || ' ' || synchronous FROM pragma_journal_mode, pragma_synchronous`)
		return err
	})
	if settings != "wal 2" {
		t.Errorf("got %q, %v", settings, err)
	}
}

func TestDamagedFileIsRefusedAndLeftAsItIs(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	store := open(t, path)
	for i := range 50 {
		commit(t, store, noting(fmt.Sprint(i), "a", strings.Repeat("x", 300)))
	}
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for name, damaged := range map[string][]byte{
		"no database":    bytes.Repeat([]byte("some other file\n"), 100),
		"cut off":        whole[:len(whole)/2],
		"a spoiled page": append(bytes.Clone(whole[:len(whole)-4096]), bytes.Repeat([]byte{0xff}, 4096)...),
	} {
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := tryOpen(t.Context(), path)
		if after, _ := os.ReadFile(path); !errors.Is(err, ErrDamaged) || !bytes.Equal(after, damaged) {
			t.Errorf("%s: got %v; unchanged: %v", name, err, bytes.Equal(after, damaged))
		}
	}
}

// traces counts the marks of a person that a database's files hold.
func traces(t *testing.T, path string) (count int) {
	t.Helper()
	for _, file := range []string{path, path + "-wal"} {
		raw, err := os.ReadFile(file)
		if err != nil && !os.IsNotExist(err) {
			t.Fatal(err)
		}
		count += bytes.Count(raw, []byte("zebedee"))
	}
	return count
}

// strew leaves copies of zebedee's note in unused space, as SQLite does now and then when it moves a row.
func strew(ctx context.Context, tx Querier) error {
	_, err := Exec(ctx, tx, `PRAGMA secure_delete = off;
		INSERT INTO notes VALUES ('z', 'zebedee', replace(hex(zeroblob(9000)), '00', 'zebedee')), ('a', 'ann', hex(zeroblob(9000)));
		UPDATE notes SET body = '' WHERE id = 'z'; PRAGMA secure_delete = on`)
	return err
}

func forget(t *testing.T, db DB) {
	t.Helper()
	wantError(t, "erasing", db.Erase(t.Context(), running(`DELETE FROM notes WHERE owner = 'zebedee'`)), nil)
}

func wantTraces(t *testing.T, path, when string, want int) {
	t.Helper()
	if got := traces(t, path); got != want {
		t.Errorf("%s: %d traces; want %d", when, got, want)
	}
}

func TestErasingEmptiesTheLogAroundAReader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	synctest.Test(t, func(t *testing.T) {
		db := open(t, path)
		commit(t, db, noting("own", "zebedee", ""))
		commit(t, db, noting("notice", "", "zebedee resigns"))
		reader, err := Location{Kind: SQLite, Source: path}.Snapshot(t.Context(), schema())
		if err != nil {
			t.Fatal(err)
		}
		forget(t, db)
		time.Sleep(time.Second)
		commit(t, db, noting("move", "ann", ""))
		reader.Close()
		time.Sleep(time.Second)
		wantTraces(t, path, "while the notice waits", 1)
		commit(t, db, running(`DELETE FROM notes WHERE id = 'notice'`))
		time.Sleep(3 * time.Second)
		wantTraces(t, path, "after it", 0)
	})
}

func TestStartVacuumsOnceAfterAnErasureEvenIfKilled(t *testing.T) {
	path, killed := filepath.Join(t.TempDir(), "test.db"), filepath.Join(t.TempDir(), "killed.db")
	db := open(t, path)
	db.(sqlite).stopScrubbing()
	commit(t, db, strew)
	forget(t, db)
	kept, _ := QueryAll(t.Context(), db, ScanValue[string], `SELECT id || body FROM notes`)
	for _, suffix := range []string{"", "-wal"} {
		raw, err := os.ReadFile(path + suffix)
		if err := errors.Join(err, os.WriteFile(killed+suffix, raw, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	if err := db.Close(); err != nil || traces(t, path) == 0 {
		t.Fatal("secure_delete left nothing to vacuum, or", err)
	}

	db = open(t, killed)
	wantTraces(t, killed, "after the start", 0)
	wantRows(t, db, `SELECT id || body FROM notes`, kept...)
	commit(t, db, running(`DELETE FROM notes`))
	wantRows(t, open(t, killed), `SELECT freelist_count > 0 FROM pragma_freelist_count`, "1") // a VACUUM would leave none
}

func TestStatementsThatVaryAreNotKeptForEver(t *testing.T) {
	db := open(t, filepath.Join(t.TempDir(), "test.db")).(sqlite)
	wantError(t, "erasing", db.Erase(t.Context(), noting("first", "", "")), nil)
	before := len(db.committer.tx.statements)
	wantError(t, "erasing", db.Erase(t.Context(), noting("second", "", "")), nil)
	if after := len(db.committer.tx.statements); after != before {
		t.Errorf("a second erasure took the statements from %d to %d", before, after)
	}
	for i := range 2 * maxPrepared {
		wantRows(t, db, fmt.Sprint(`SELECT `, i), fmt.Sprint(i))
	}
	if kept := len(db.statements); kept > maxPrepared {
		t.Errorf("%d statements are kept", kept)
	}
}
