package engine

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

func TestPingFailsWhileTheFilesCannotGrow(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	synctest.Test(t, func(t *testing.T) {
		store := open(t, path)
		wantError(t, "with room, Ping", store.Ping(t.Context()), nil)
		time.Sleep(time.Second)
		var usual syscall.Rlimit
		if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
			t.Fatal(err)
		}
		// The limit is the whole process's, so it is lifted before anything is reported.
		limited := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 8 << 10, Max: usual.Max})
		pinged, moved := store.Ping(t.Context()), store.Send(t.Context(), noting("n", "a", ""))
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil || limited != nil {
			t.Fatal(limited, err)
		}
		if pinged == nil || moved == nil {
			t.Errorf("without room, Ping gave %v and a move %v", pinged, moved)
		}
		time.Sleep(time.Second)
		wantError(t, "with room again, Ping", store.Ping(t.Context()), nil)
		commit(t, store, noting("n", "a", ""))
		wantRows(t, store, `SELECT id FROM receipts`)

		before, _ := os.Stat(path + "-wal")
		for range 100 {
			wantError(t, "Ping", store.Ping(t.Context()), nil)
		}
		if after, _ := os.Stat(path + "-wal"); after.Size() != before.Size() {
			t.Error("every Ping writes")
		}
	})
}
