package engine

import (
	"context"
	"errors"
	"fmt"
	"os"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var ErrDamaged = errors.New("the file is damaged, or is no SQLite database; move it aside and restore a backup")

// Inspect refuses a SQLite file that is damaged or too new, and leaves it as it is.
func (file Location) Inspect(ctx context.Context, migrations Migrations) error {
	if file.Missing() {
		return nil
	}
	s, err := file.Snapshot(ctx, migrations)
	if err == nil {
		s.Close()
	}
	return err
}

// Missing reports whether this is a SQLite file that is yet to be made.
func (l Location) Missing() bool {
	if l.Kind != SQLite {
		return false
	}
	_, err := os.Stat(l.Source)
	return errors.Is(err, os.ErrNotExist)
}

func checkPages(ctx context.Context, q Querier) error {
	verdict, err := QueryOne(ctx, q, ScanValue[string], `PRAGMA quick_check(1)`)
	if err == nil && verdict != "ok" {
		return fmt.Errorf("%w (%q)", ErrDamaged, verdict)
	}
	return asDamage(err)
}

// asDamage turns SQLite's complaints about a file's content into ErrDamaged.
func asDamage(err error) error {
	if failure, is := errors.AsType[*driver.Error](err); is {
		if code := failure.Code() & 0xff; code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB {
			return fmt.Errorf("%w (%q)", ErrDamaged, failure.Error())
		}
	}
	return err
}
