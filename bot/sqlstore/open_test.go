package sqlstore

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"parlor/internal/pgtest"
	"parlor/internal/play"
)

func TestNewerDatabaseIsRefused(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		execute(t, store, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
		if _, err := Open(t.Context(), url); !errors.Is(err, errNewer) {
			t.Errorf("got %v", err)
		}
	})
}

func TestDamagedFileIsRefusedAndLeftAsItIs(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	store := open(t, path)
	for i := range 50 {
		commit(t, store, saving(running(chipsKind, fmt.Sprint(i), fmt.Sprint(i))))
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
		_, err := Open(t.Context(), path)
		if after, _ := os.ReadFile(path); !errors.Is(err, errDamaged) || !bytes.Equal(after, damaged) {
			t.Errorf("%s: got %v; unchanged: %v", name, err, bytes.Equal(after, damaged))
		}
	}
}

func TestBadURLsKeepTheirPassword(t *testing.T) {
	for _, url := range []string{"mysql://me:secret@127.0.0.1/db", "postgres://me:secret@127.0.0.1:port/db", "postgres://me:secret%zz@127.0.0.1:port/db"} {
		if _, err := Open(t.Context(), url); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: got %v", url, err)
		}
	}
}

func TestProcessesMayStartTogetherOnPostgres(t *testing.T) {
	url := pgtest.URL(t)
	var together sync.WaitGroup
	for range 4 {
		together.Go(func() {
			store, err := Open(t.Context(), url)
			if err != nil {
				t.Error(err)
				return
			}
			_ = store.Close()
		})
	}
	together.Wait()
}

func TestBackupOfADatabaseInUseOpensWhole(t *testing.T) {
	path, backup := filepath.Join(t.TempDir(), "test.db"), filepath.Join(t.TempDir(), "backup.db")
	commit(t, open(t, path), play.Change{
		Matches: []play.Match{running(chipsKind, "g", "c"), running(duelKind, "d", "c")}, Letters: []play.Letter{letter("l", "c", 0)},
	})
	if err := Backup(t.Context(), path, backup); err != nil {
		t.Fatal(err)
	}
	restored := open(t, backup)
	if count, err := restored.CountRunning(t.Context()); count != 2 {
		t.Errorf("%d matches run, %v; want 2", count, err)
	}
	wantClaim(t, restored, 0, "l")
}
