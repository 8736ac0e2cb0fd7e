package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// Snapshot is a database at one moment, read without changing or migrating it.
type Snapshot struct {
	*sql.Tx
	db   *sql.DB
	kind Kind
	// Version is the number of the last migration that has run, or 0 if none has. Latest is the last one that the program has.
	// Use Migrations.Format before showing either to an operator.
	Version, Latest int64
	// Tables are those that the migrations up to Version make, each after those that it refers to.
	Tables []string
	// Foreign says that it has other tables too.
	Foreign bool
}

// Snapshot refuses a database that is damaged or newer than the program.
func (l Location) Snapshot(ctx context.Context, migrations Migrations) (*Snapshot, error) {
	connect := l.ConnectToRead
	if l.Kind == PostgreSQL {
		connect = func() (*sql.DB, error) { return l.dial(ctx, nil) }
	}
	db, err := connect()
	if err != nil {
		return nil, err
	}
	return beginSnapshot(ctx, l.Kind, db, migrations, nil)
}

// beginSnapshot takes ownership of db. If the function first is not nil, it is called before anything is read.
func beginSnapshot(ctx context.Context, kind Kind, db *sql.DB, migrations Migrations, first func(*sql.Tx) error) (_ *Snapshot, err error) {
	s := &Snapshot{db: db, kind: kind}
	if s.Tx, err = db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}); err != nil {
		return nil, errors.Join(diagnose(err), db.Close())
	}
	if first != nil {
		err = first(s.Tx)
	}
	if err == nil {
		err = s.survey(ctx, migrations)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

const selectSQLiteTables = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`

func (s *Snapshot) survey(ctx context.Context, migrations Migrations) error {
	listing := `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	if s.kind == SQLite {
		listing = selectSQLiteTables
		if err := checkPages(ctx, s); err != nil {
			return err
		}
	}
	present, err := QueryAll(ctx, s, ScanValue[string], listing)
	if slices.Contains(present, goose.DefaultTablename) {
		// Asked for the version, goose would want a connection outside the snapshot.
		s.Version, err = QueryOne(ctx, s, ScanValue[int64], `SELECT COALESCE(MAX(version_id), 0) FROM `+goose.DefaultTablename)
	}
	if err != nil {
		return err
	}
	if s.Tables, s.Latest, err = migrations.tables(ctx, s.Version); err != nil {
		return err
	}
	s.Foreign = slices.ContainsFunc(present, func(table string) bool {
		return table != goose.DefaultTablename && table != lock.DefaultLockTableName && !slices.Contains(s.Tables, table)
	})
	return migrations.refuseNewer(s.Version, s.Latest)
}

// Close ends the snapshot.
func (s *Snapshot) Close() {
	_ = s.Rollback() // nothing was written, so nothing can be lost
	_ = s.db.Close()
}

// ErrDamaged means that a file cannot be read as a SQLite database.
var ErrDamaged = errors.New("the file is damaged, or is no SQLite database; move it aside and restore a backup")

// Inspect refuses a SQLite file that is damaged or too new, and leaves it as it is.
func (l Location) Inspect(ctx context.Context, migrations Migrations) error {
	if l.Missing() {
		return nil
	}
	s, err := l.Snapshot(ctx, migrations)
	if err == nil {
		s.Close()
	}
	return err
}

func checkPages(ctx context.Context, q Querier) error {
	result, err := QueryOne(ctx, q, ScanValue[string], `PRAGMA quick_check(1)`)
	if err == nil && result != "ok" {
		return fmt.Errorf("%w (%q)", ErrDamaged, result)
	}
	return diagnose(err)
}

var errHeld = errors.New("another program, such as `parlor transfer`, holds the whole file; when that has ended, check that DATABASE_URL still names the right database")

// diagnose turns SQLite's complaints about a first read into ErrDamaged or errHeld.
func diagnose(err error) error {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		switch failure.Code() & 0xff {
		case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
			return fmt.Errorf("%w (%q)", ErrDamaged, failure.Error())
		case codes.SQLITE_BUSY:
			return errHeld
		}
	}
	return err
}
