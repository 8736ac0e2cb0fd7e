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
	db *sql.DB
	// Version is that of the stored schema, or 0 if there is none. Latest is that of the last migration.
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
		connect = func() (*sql.DB, error) { return l.dial(ctx) }
	}
	db, err := connect()
	if err != nil {
		return nil, err
	}
	s := &Snapshot{db: db}
	if s.Tx, err = db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}); err != nil {
		return nil, errors.Join(asDamage(err), db.Close())
	}
	if err := s.survey(ctx, l.Kind, migrations); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

const selectSQLiteTables = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`

func (s *Snapshot) survey(ctx context.Context, kind Kind, migrations Migrations) error {
	listing := `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	if kind == SQLite {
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
	return refuseNewer(s.Version, s.Latest)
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
