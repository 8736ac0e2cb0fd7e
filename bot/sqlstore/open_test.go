package sqlstore

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"parlor/internal/pgtest"
)

func execute(tb testing.TB, store *Store, statement string, args ...any) {
	tb.Helper()
	if err := store.db.transact(tb.Context(), func(ctx context.Context, tx querier) error {
		_, err := exec(ctx, tx, statement, args...)
		return err
	}); err != nil {
		tb.Fatal(err)
	}
}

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
		commit(t, store, saving(newGame(fmt.Sprint(i), fmt.Sprint(i))))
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
