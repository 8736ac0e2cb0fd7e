package upkeep

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"parlor/bot/sqlstore"
	"parlor/bot/sqlstore/engine"
	"parlor/bot/sqlstore/migrations"
)

func TestReleasedFormatsKeepTheirNumbers(t *testing.T) {
	// Migration 3 alone does not complete format 3.
	for version, want := range []int64{0, 1, 2, 2, 3} {
		got := migrations.All().Format(int64(version))
		if got != want {
			t.Errorf("migration %d gives format %d, want %d", version, got, want)
		}
	}
}

// formatTwo makes a SQLite file of format 2, runs a statement in it, and returns its path.
func formatTwo(t *testing.T, statement string) string {
	path := filepath.Join(t.TempDir(), "parlor.db")
	at, err := engine.Locate(path)
	if err != nil {
		t.Fatal(err)
	}
	db, err := at.Connect(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := migrations.All().UpTo(t.Context(), at.Kind, db, 2); err != nil {
		t.Fatal(err)
	}
	if _, err := db.ExecContext(t.Context(), statement); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOperatorsSeeFormatsAndNoMigrationVersions(t *testing.T) {
	ctx := t.Context()
	path := formatTwo(t, `CREATE TABLE rungs (in_the_way TEXT)`)
	old := snapshot(t, path)
	old.Close()
	latest := migrations.All().Format(old.Latest)
	report := check(Examine(ctx, path))(t)
	if report.Format != 2 || report.LatestFormat != latest {
		t.Errorf("got %+v, want formats 2 and %d", report, latest)
	}

	wantMessage := func(err error, want string) {
		t.Helper()
		message := strings.ReplaceAll(fmt.Sprint(err), path, "")
		if !strings.Contains(message, want) || strings.Contains(message, "version") || strings.Contains(message, "9999") {
			t.Errorf("got %q, want %q and no migration version", message, want)
		}
	}
	wantMessage(errorOf(sqlstore.Open(ctx, path)), "cannot migrate to format 3")

	path = formatTwo(t, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
	newer := fmt.Sprintf("reads formats up to %d)", latest)
	wantMessage(errorOf(sqlstore.Open(ctx, path)), newer)
	wantMessage(errorOf(Examine(ctx, path)), newer)
}
