package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// Snapshot is a database at one moment, read without changing or migrating it.
type Snapshot struct {
	*sql.Tx
	db              *sql.DB
	Tables          []string // all that it has, Parlor's or not
	Version, Latest int64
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

// ConnectToRead leaves a SQLite file, and the files beside it, as they are.
func (l Location) ConnectToRead() (*sql.DB, error) {
	if _, err := os.Stat(l.Source + "-wal"); err == nil {
		return connect(l.Source, "mode=ro", 1)
	}
	if CheckAccess(l.Source) != nil {
		return connect(l.Source, "mode=ro&immutable=1", 1)
	}
	// Any reader makes a -wal and a -shm, but only one that could write takes them away again.
	return connect(l.Source, "mode=rw&_query_only=on", 1)
}

// dial connects to PostgreSQL for one long job. It prepares no statement, so that PgBouncer may stand between.
func (l Location) dial(ctx context.Context) (*sql.DB, error) {
	config, err := pgx.ParseConfig(l.Source)
	if err != nil {
		return nil, err
	}
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	db := stdlib.OpenDB(*config)
	reaching, cancel := context.WithTimeout(ctx, 8*time.Second)
	defer cancel()
	if err := db.PingContext(reaching); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func (s *Snapshot) survey(ctx context.Context, kind Kind, migrations Migrations) (err error) {
	dialect, listing := goose.DialectPostgres, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	if kind == SQLite {
		dialect, listing = goose.DialectSQLite3, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`
		if err := checkPages(ctx, s); err != nil {
			return err
		}
	}
	provider, err := migrations.provider(dialect, s.db)
	if err != nil {
		return err
	}
	known := provider.ListSources()
	s.Latest = known[len(known)-1].Version
	if s.Tables, err = QueryAll(ctx, s, ScanValue[string], listing); !slices.Contains(s.Tables, goose.DefaultTablename) {
		return err
	}
	// Asked for the version, goose would want a connection outside the snapshot.
	s.Version, err = QueryOne(ctx, s, ScanValue[int64], `SELECT COALESCE(MAX(version_id), 0) FROM `+goose.DefaultTablename)
	if s.Version > s.Latest {
		return fmt.Errorf("%w (its schema is version %d, and this program's %d)", ErrNewer, s.Version, s.Latest)
	}
	return err
}

func (s *Snapshot) Close() {
	_ = s.Rollback() // nothing was written, so nothing can be lost
	_ = s.db.Close()
}

// Connect is for one long job of writing. It migrates nothing.
func (l Location) Connect(ctx context.Context) (*sql.DB, error) {
	if l.Kind == PostgreSQL {
		return l.dial(ctx)
	}
	return connect(l.Source, writing, 1)
}
