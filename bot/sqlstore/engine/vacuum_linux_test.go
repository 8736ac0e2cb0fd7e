package engine

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/pressly/goose/v3"
)

func wantSmallWAL(t *testing.T, path string) {
	t.Helper()
	info, err := os.Stat(path + "-wal")
	if err != nil {
		t.Fatal(err)
	}
	if info.Size() > 50_000 {
		t.Errorf("the WAL holds %d bytes", info.Size())
	}
}

const insertLargeNote = `INSERT INTO notes VALUES ('large', 'ann', hex(zeroblob(400000)))`

func TestFailedVacuumGivesItsRoomBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	db := open(t, path)
	commit(t, db, running(insertLargeNote))
	commit(t, db, noting("own", "zebedee", ""))
	forget(t, db)
	wantError(t, "closing", db.Close(), nil)

	var usual syscall.Rlimit
	wantError(t, "reading the limit", syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual), nil)
	wantError(t, "limiting files", syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 400_000, Max: usual.Max}), nil)
	defer func() { wantError(t, "lifting the limit", syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual), nil) }()

	db = open(t, path)
	wantSmallWAL(t, path)
	wantRows(t, db, `PRAGMA user_version`, "1") // the VACUUM is still owed
	commit(t, db, noting("move", "ann", ""))
}

func TestUpgradeGivesItsRoomBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	db, err := tryOpen(t.Context(), path, goose.NewGoMigration(2, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		return running(insertLargeNote)(ctx, tx)
	}}, nil))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	wantSmallWAL(t, path)
}
