package upkeep

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"parlor/bot/sqlstore"
	"parlor/bot/sqlstore/engine"
)

// Backup copies a SQLite database, which may be in use, to a new file. The file appears only when it is complete.
func Backup(ctx context.Context, url, to string) error {
	from, err := engine.Locate(url)
	if err != nil {
		return err
	}
	if from.Kind == engine.PostgreSQL {
		return errors.New("it is PostgreSQL, which pg_dump backs up")
	}
	if _, err := os.Stat(from.Source); err != nil {
		return err
	}
	if err := from.Inspect(ctx, sqlstore.Migrations()); err != nil {
		return err
	}
	db, err := from.ConnectToRead()
	if err != nil {
		return err
	}
	defer db.Close()
	return createWhole(to, func(partial string) error {
		_, err := db.ExecContext(ctx, `PRAGMA query_only = off; VACUUM INTO $1`, partial) // query_only forbids even the copy
		return err
	})
}

// createWhole has fill write a database under another name, and gives it its own once it is complete and on disk.
func createWhole(path string, fill func(partial string) error) error {
	if err := checkFree(path); err != nil {
		return err
	}
	partial, err := os.CreateTemp(filepath.Dir(path), ".parlor-partial-*")
	if err != nil {
		return err
	}
	defer func() {
		for _, suffix := range []string{"", "-wal", "-shm", "-journal"} {
			_ = os.Remove(partial.Name() + suffix)
		}
	}()
	if err := errors.Join(fill(partial.Name()), partial.Sync(), partial.Close(), checkFree(path)); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), path); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(path))
	if err == nil {
		_ = folder.Sync() // not every system can sync a folder
		_ = folder.Close()
	}
	return nil
}

// checkFree also minds a WAL that has lost its database, which SQLite would apply to the new one.
func checkFree(path string) error {
	for _, name := range []string{path, path + "-wal"} {
		if _, err := os.Lstat(name); err == nil {
			return fmt.Errorf("%s already exists; choose a new name", name)
		}
	}
	return nil
}
