package upkeep

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/bot/sqlstore"
	"parlor/bot/sqlstore/engine"
	"parlor/bot/sqlstore/migrations"
	"parlor/internal/pgtest"
)

func check[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func wantError(t *testing.T, doing string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s gave %v; want %v", doing, got, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

// eachDatabase runs a test on an empty database of every kind. It may open the URL as often as it likes.
func eachDatabase(t *testing.T, test func(t *testing.T, url string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "my games.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, pgtest.URL(t)) })
	t.Run("pgbouncer", func(t *testing.T) { test(t, pgtest.Pooled(t, pgtest.URL(t))) })
}

func wantFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, %v; want %q", got, err, want)
	}
}

func eachPair(t *testing.T, test func(t *testing.T, from, to string)) {
	for _, source := range []engine.Kind{engine.SQLite, engine.PostgreSQL} {
		t.Run(string(source)+" to", func(t *testing.T) {
			eachDatabase(t, func(t *testing.T, to string) {
				from := filepath.Join(t.TempDir(), "source.db")
				if source == engine.PostgreSQL {
					from = pgtest.URL(t)
				}
				test(t, from, to)
			})
		})
	}
}

func snapshot(t *testing.T, url string) *engine.Snapshot {
	return check(check(engine.Locate(url))(t).Snapshot(t.Context(), migrations.All()))(t)
}

// release fills a new database with what a released program stored, in that program's format.
func release(t *testing.T, format int, url string) {
	fixture := filepath.Join(t.TempDir(), "fixture.db")
	check(0, os.WriteFile(fixture, check(os.ReadFile(fmt.Sprintf("../../../commands/testdata/format%d.db", format)))(t), 0o600))(t)
	source := snapshot(t, fixture)
	defer source.Close()
	check(fill(t.Context(), check(engine.Locate(url))(t), source, source))(t)
}

// start migrates a database, and keeps it open until the test ends.
func start(t *testing.T, url string) *sqlstore.Store {
	store := check(sqlstore.Open(t.Context(), url))(t)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func execute(t *testing.T, url, statement string) {
	db := check(check(engine.Locate(url))(t).Connect(t.Context()))(t)
	defer db.Close()
	check(db.Exec(statement))(t)
}

// dump is every row of every table that the database itself lists.
func dump(t *testing.T, url string) map[string][]string {
	s, all := snapshot(t, url), map[string][]string{}
	defer s.Close()
	listing := `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	if filepath.IsAbs(url) {
		listing = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'sqlite_sequence'`
	}
	for _, table := range check(engine.QueryAll(t.Context(), s, engine.ScanValue[string], listing))(t) {
		if !strings.HasPrefix(table, "goose_") {
			all[table] = check(engine.QueryAll(t.Context(), s, scanText, `SELECT * FROM `+table))(t)
			slices.Sort(all[table])
		}
	}
	return all
}

// scanText spells a row alike for both kinds of database.
func scanText(row engine.Row) (string, error) {
	names, _ := row.(*sql.Rows).Columns()
	values := make([]any, len(names))
	for i := range values {
		values[i] = &values[i]
	}
	err := row.Scan(slices.Clone(values)...)
	return strings.NewReplacer("true", "1", "false", "0").Replace(fmt.Sprintln(values...)), err
}

func wantCounts(t *testing.T, counts []Count, tables map[string][]string) {
	t.Helper()
	for table, rows := range tables {
		if !slices.Contains(counts, Count{table, int64(len(rows))}) {
			t.Errorf("%s has %d rows; counted %v", table, len(rows), counts)
		}
	}
}

func TestTransferCopiesEveryFormatWhole(t *testing.T) {
	for name, format := range map[string]int{"format 1": 1, "format 2": 2, "current": 2} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachPair(t, func(t *testing.T, from, to string) {
				release(t, format, from)
				if name == "current" {
					check(0, start(t, from).Close())(t)
				}
				execute(t, from, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 120)
					INSERT INTO receipts SELECT 'Ann \ ''🎲' || i, i FROM n`) // more than one INSERT's worth
				before := dump(t, from)
				counts := check(Transfer(t.Context(), from, to))(t)
				if !reflect.DeepEqual(dump(t, from), before) {
					t.Error("the source changed")
				}
				wantError(t, "a second transfer", errorOf(Transfer(t.Context(), from, to)), errOccupied)
				if running := check(start(t, from).CountRunning(t.Context()))(t); running == 0 {
					t.Error("the source has no running game")
				}
				want := dump(t, from)
				if diff := cmp.Diff(want, dump(t, to)); diff != "" {
					t.Errorf("the copy differs from the source migrated in place:\n%s", diff)
				}
				wantCounts(t, counts, want)
			})
		})
	}
}

func TestTransferRefusesTheSameDatabaseAndAMissingOne(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		folder := t.TempDir()
		wantError(t, "no source", errorOf(Transfer(t.Context(), url, filepath.Join(folder, "new.db"))), errNoSource)
		wantFiles(t, folder)
		if report, err := Examine(t.Context(), url); report.Exists || err != nil {
			t.Errorf("the source is %+v, %v", report, err)
		}
		start(t, url)
		wantError(t, "the same twice", errorOf(Transfer(t.Context(), url, url)), errSame)
	})
}

func TestFailedTransferLeavesNothing(t *testing.T) {
	for name, damage := range map[string]string{
		"a spoiled row":   `INSERT INTO receipts VALUES ('spoiled', 'spoiled')`,
		"a missing table": `DROP TABLE receipts`,
	} {
		t.Run(name, func(t *testing.T) {
			eachDatabase(t, func(t *testing.T, to string) {
				from, whole := filepath.Join(t.TempDir(), "source.db"), filepath.Join(t.TempDir(), "whole.db")
				release(t, 2, whole)
				check(Transfer(t.Context(), whole, from))(t)
				execute(t, from, damage)
				if _, err := Transfer(t.Context(), from, to); err == nil {
					t.Fatal("it went through")
				}
				if filepath.IsAbs(to) {
					wantFiles(t, filepath.Dir(to))
				}
				wantError(t, "the next try", errorOf(Transfer(t.Context(), whole, to)), nil)
			})
		})
	}
}

func TestExamineCountsAnOldFormatAndMigratesNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		if report, err := Examine(t.Context(), url); err != nil || report.Exists || report.Name == "" {
			t.Errorf("a new database: %+v, %v", report, err)
		}
		release(t, 1, url)
		for range 2 {
			report := check(Examine(t.Context(), url))(t)
			if !report.Exists || report.Format != 1 || report.LatestFormat < 3 {
				t.Errorf("format 1: %+v", report)
			}
			wantCounts(t, report.Counts, dump(t, url))
		}
		execute(t, url, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
		wantError(t, "a newer schema", errorOf(Examine(t.Context(), url)), engine.ErrNewer)
	})
}

func TestReadOnlyPostgresFailsExamine(t *testing.T) {
	url := pgtest.URL(t)
	start(t, url)
	if report, err := Examine(t.Context(), url+"&default_transaction_read_only=on"); err == nil || !report.Exists {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestBackupOfADatabaseInUseIsWhole(t *testing.T) {
	path, backup := filepath.Join(t.TempDir(), "test.db"), filepath.Join(t.TempDir(), "backup.db")
	release(t, 2, path)
	start(t, path)
	execute(t, path, `INSERT INTO receipts VALUES ('only in the WAL', 0)`)
	check(0, Backup(t.Context(), path, backup))(t)
	if diff := cmp.Diff(dump(t, path), dump(t, backup)); diff != "" {
		t.Error(diff)
	}
}

func TestReadingAFileLeavesItsFolderAsItIs(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "test.db")
	wantError(t, "a missing file", errorOf(Examine(t.Context(), path)), nil)
	wantFiles(t, folder)
	release(t, 1, path)
	before, _ := os.ReadFile(path)
	wantError(t, "Examine", errorOf(Examine(t.Context(), path)), nil)
	wantError(t, "Backup", Backup(t.Context(), path, filepath.Join(t.TempDir(), "copy.db")), nil)
	wantError(t, "Transfer", errorOf(Transfer(t.Context(), path, filepath.Join(t.TempDir(), "copy.db"))), nil)
	if after, _ := os.ReadFile(path); !bytes.Equal(after, before) {
		t.Error("the file changed")
	}
	wantFiles(t, folder, "test.db")
	if err := os.WriteFile(path, before[:len(before)/2], 0o600); err != nil {
		t.Fatal(err)
	}
	wantError(t, "half a file", errorOf(Examine(t.Context(), path)), engine.ErrDamaged)
	wantFiles(t, folder, "test.db")
}
