package sqlstore

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies a SQLite database, which may be in use, to a new file. The file appears only when it is complete.
func Backup(ctx context.Context, url, to string) error {
	if postgresURL.MatchString(url) {
		return errors.New("it is PostgreSQL, which pg_dump backs up")
	}
	if _, err := os.Stat(url); err != nil {
		return err
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s already exists; choose a new name", to)
	}
	if err := inspect(ctx, url); err != nil {
		return err
	}
	db, err := connect(url, "mode=ro&_synchronous=FULL", 1)
	if err != nil {
		return err
	}
	defer db.Close()
	partial, err := os.CreateTemp(filepath.Dir(to), ".parlor-backup-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, partial.Name())
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), to)
}
