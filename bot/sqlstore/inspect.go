package sqlstore

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var errDamaged = errors.New("the file is damaged, or is no SQLite database; move it aside and restore a backup")

// inspect refuses a SQLite file that is damaged or too new. Its connection cannot write, so the file stays as it is.
func inspect(ctx context.Context, path string) error {
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	db, err := connect(path, "mode=ro", 1)
	if err != nil {
		return err
	}
	defer db.Close()
	verdict, err := queryOne(ctx, db, scanValue[string], `PRAGMA quick_check(1)`)
	if failure, is := errors.AsType[*driver.Error](err); is {
		if code := failure.Code() & 0xff; code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB {
			verdict, err = failure.Error(), nil
		}
	}
	if err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w (%q)", errDamaged, verdict)
	}
	versioned, err := queryOne(ctx, db, scanValue[bool], `SELECT COUNT(*) FROM sqlite_schema WHERE name = $1`, goose.DefaultTablename)
	if err != nil || !versioned {
		return err
	}
	provider, err := migrator(goose.DialectSQLite3, db)
	if err != nil {
		return err
	}
	return checkVersion(ctx, provider)
}
