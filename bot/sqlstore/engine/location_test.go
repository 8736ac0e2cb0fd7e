package engine

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"parlor/internal/pgtest"
)

func TestMistakenURLsAreRefusedWithTheForms(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	for remedy, urls := range map[string][]string{
		errForms.Error(): {
			":memory:", "file::memory:?cache=shared", "file:x?mode=memory",
			"parlor.db?cache=shared", folder + "/parlor.db?_journal=WAL", "parlor.db?", "parlor.db;Version=3",
			"~/parlor.db", "~me/parlor.db", "~",
			"$HOME/parlor.db", "${DATABASE_URL}", "$DB", "data/$(NAME).db", `%APPDATA%\parlor.db`, "${{Postgres.DATABASE_URL}}", "<your database>",
			"mysql://me:secret@127.0.0.1/db", "MySQL://127.0.0.1", "postgresql+asyncpg://me:secret@127.0.0.1/db",
			"file:parlor.db", "sqlite://parlor.db", "SQLITE3:///data/parlor.db",
			"jdbc:postgresql://127.0.0.1/db?password=secret", "jdbc:sqlite:parlor.db",
			"me:secret@127.0.0.1/db", "me@127.0.0.1/db", "localhost:5432", "localhost", "LocalHost", "127.0.0.1", "postgres:/db", "postgres:db",
			"Host=127.0.0.1;Password=secret", "DATABASE_URL=parlor.db", "Data Source=parlor.db",
			`"parlor.db"`, `'postgres://me:secret@127.0.0.1/db'`,
			"parlor.db ", " parlor.db", "parlor.db\r", "\ufeffparlor.db",
			"data/parlor.db", "data/",
			"",
			"parlor.db # comment", "parlor.db#c", "# none",
		},
		"names a folder": {".", folder, folder + "/", os.DevNull},
		"cannot be read": {
			"postgres://me:secret%zz@127.0.0.1/db", "host=127.0.0.1 password='secret", "host=127.0.0.1;password=secret", "postgres://me:1/secret@127.0.0.1/db",
			"postgres://me:secret@127.0.0.1/db # comment", "host=127.0.0.1 password=secret # comment",
		},
		"invalid port": {"postgres://me:secret@127.0.0.1:port/db"},
		"sslmode":      {"postgres://me:secret@127.0.0.1/db?sslmode=yes"},
	} {
		for _, url := range urls {
			if message := fmt.Sprint(errorOf(Locate(url))); !strings.Contains(message, remedy) || strings.Contains(message, "secret") {
				t.Errorf("%q gave %q; want %q and no password", url, message, remedy)
			}
		}
	}
}

func TestUsualNamesAreFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"parlor", "./parlor.db", "my games.db", "Spiele für 2.sqlite3", "postgres.db", "bot@home.db", "2030-01-01T12-00.db", "20300101", "./localhost"} {
		if at, err := Locate(name); err != nil || at.Kind != SQLite {
			t.Errorf("%q gave %+v, %v", name, at, err)
		}
	}
}

func TestFileThatHasAnOddNameStillOpens(t *testing.T) {
	t.Chdir(t.TempDir())
	const keywords = "host=127.0.0.1 password=secret"
	for _, name := range []string{":memory:", "100% my #1 games?.db", "parlor.db # comment", "${DB}", `"parlor.db"`, "parlor.db ", "./" + keywords} {
		db := open(t, "plain.db")
		commit(t, db, noting("n", "a", name))
		if err := errors.Join(db.Close(), os.Rename("plain.db", name)); err != nil {
			t.Fatal(err)
		}
		wantRows(t, open(t, name), `SELECT body FROM notes`, name)
	}
	if _, err := Locate(keywords); err == nil || !strings.Contains(err.Error(), "parlor transfer") {
		t.Errorf("with a file of that name, %q gave %v", keywords, err)
	}
}

func TestEverySpellingOfPostgresLeadsToOneDatabase(t *testing.T) {
	url := pgtest.URL(t)
	commit(t, open(t, url), noting("n", "a", ""))
	config, err := pgx.ParseConfig(url)
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(url, "://")
	for _, spelling := range []string{"POSTGRES://" + rest, " postgresql://" + rest + "\r\n", fmt.Sprintf(
		"dbname=%s host = %s port=%d user=%s password='%s' search_path=%s application_name='a # b'",
		config.Database, config.Host, config.Port, config.User, config.Password, config.RuntimeParams["search_path"],
	)} {
		wantRows(t, open(t, spelling), `SELECT id FROM notes`, "n")
	}
}
