package sqlstore

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"parlor/internal/pgtest"
)

func TestMistakenURLsAreRefusedWithTheirCause(t *testing.T) {
	source, folder := filepath.Join(t.TempDir(), "source.db"), t.TempDir()
	open(t, source)
	t.Chdir(folder)
	for cause, urls := range map[string][]string{
		"in memory":        {":memory:", "file::memory:?cache=shared", "file:x?mode=memory"},
		"no options":       {"parlor.db?cache=shared", folder + "/parlor.db?_journal=WAL", "parlor.db?", "parlor.db;Version=3"},
		"only a shell":     {"~/parlor.db", "~me/parlor.db", "~"},
		"variable":         {"$HOME/parlor.db", "${DATABASE_URL}", "$DB", "data/$(NAME).db", `%APPDATA%\parlor.db`, "${{Postgres.DATABASE_URL}}", "<your database>"},
		"does not support": {"mysql://me:secret@127.0.0.1/db", "MySQL://127.0.0.1", "postgresql+asyncpg://me:secret@127.0.0.1/db"},
		"remove file:":     {"file:parlor.db", "sqlite://parlor.db", "SQLITE3:///data/parlor.db"},
		"JDBC":             {"jdbc:postgresql://127.0.0.1/db?password=secret", "jdbc:sqlite:parlor.db"},
		"server's address": {"me:secret@127.0.0.1/db", "me@127.0.0.1/db", "localhost:5432", "127.0.0.1", "postgres:/db", "postgres:db"},
		"list of settings": {"Host=127.0.0.1;Password=secret", "DATABASE_URL=parlor.db", "Data Source=parlor.db"},
		"comment": {
			"parlor.db # comment", "parlor.db #1", "parlor.db#c", folder + "/parlor.db\t# or /data/x", "# none",
			"postgres://me:secret@127.0.0.1/db # comment", "host=127.0.0.1 password=secret # comment",
		},
		"quotes":         {`"parlor.db"`, `'postgres://me:secret@127.0.0.1/db'`},
		"space at one":   {"parlor.db ", " parlor.db", "parlor.db\r", "\ufeffparlor.db"},
		"names a folder": {".", folder, folder + "/", os.DevNull},
		"does not exist": {"data/parlor.db", "data/"},
		"empty":          {""},
		"cannot be read": {"postgres://me:secret%zz@127.0.0.1/db", "host=127.0.0.1 password='secret", "host=127.0.0.1;password=secret", "postgres://me:1/secret@127.0.0.1/db"},
		"sslmode":        {"postgres://me:secret@127.0.0.1/db?sslmode=yes"},
	} {
		for _, url := range urls {
			if _, err := locate(url); err == nil {
				t.Errorf("%q was accepted", url)
				continue
			}
			for _, err := range []error{
				errorOf(Open(t.Context(), url)), errorOf(Examine(t.Context(), url)), Backup(t.Context(), url, "copy.db"),
				errorOf(Transfer(t.Context(), url, "copy.db")), errorOf(Transfer(t.Context(), source, url)),
			} {
				if message := fmt.Sprint(err); !strings.Contains(message, cause) || strings.Contains(message, "secret") {
					t.Errorf("%q gave %q; want %q and no password", url, message, cause)
					break
				}
			}
		}
	}
	wantFiles(t, folder)
}

func TestUsualNamesAreFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"parlor", "./parlor.db", "my games.db", "Spiele für 2.sqlite3", "postgres.db", "bot@home.db", "2030-01-01T12:00.db", "20300101"} {
		if at, err := locate(name); err != nil || at.kind != SQLite {
			t.Errorf("%q gave %+v, %v", name, at, err)
		}
	}
}

func TestFileThatHasAnOddNameStillOpens(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{":memory:", "parlor.db?cache=shared", "parlor.db # comment", "${DB}", `"parlor.db"`, "parlor.db "} {
		playAsFirstSchema(t, firstSchema(t, name), "old")
		load(t, open(t, name), chipsKind, "old ended")
	}
	const keywords = "host=127.0.0.1 password=secret"
	playAsFirstSchema(t, firstSchema(t, "./"+keywords), "old")
	if _, err := locate(keywords); err == nil || !strings.Contains(err.Error(), "parlor transfer") {
		t.Errorf("with a file of that name, %q gave %v", keywords, err)
	}
	load(t, open(t, "./"+keywords), chipsKind, "old ended")
}

func TestEverySpellingOfPostgresLeadsToOneDatabase(t *testing.T) {
	url := pgtest.URL(t)
	commit(t, open(t, url), saving(running(chipsKind, "g", "c")))
	config, err := pgx.ParseConfig(url)
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(url, "://")
	for _, spelling := range []string{"POSTGRES://" + rest, " postgresql://" + rest + "\r\n", fmt.Sprintf(
		"dbname=%s host = %s port=%d user=%s password='%s' search_path=%s application_name='a # b'",
		config.Database, config.Host, config.Port, config.User, config.Password, config.RuntimeParams["search_path"],
	)} {
		load(t, open(t, spelling), chipsKind, "g")
		wantError(t, "a transfer between spellings", errorOf(Transfer(t.Context(), url, spelling)), errSame)
	}
}
