package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"math"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// Migrations are a schema's history. Each must serve both kinds of database, and is applied whole or not at all.
type Migrations struct {
	SQL fs.FS // goose's files, at the top
	Go  []*goose.Migration
	// Partial lists the migrations that make a format only together with the next one.
	// Every other migration completes a new format.
	Partial []int64
}

// Format returns the last format that is complete once the migrations up to a version have run.
// Messages to an operator name formats, and never the versions of migrations.
func (m Migrations) Format(version int64) int64 {
	format := version
	for _, partial := range m.Partial {
		if partial <= version {
			format--
		}
	}
	return format
}

// ErrNewer means that a later release has migrated the database.
var ErrNewer = errors.New("the database is newer than this program; upgrade Parlor, or restore a backup from before the upgrade")

// refuseNewer does not name the stored format, because only a later release knows which migrations make it.
func (m Migrations) refuseNewer(stored, known int64) error {
	if stored > known {
		return fmt.Errorf("%w (this program reads formats up to %d)", ErrNewer, m.Format(known))
	}
	return nil
}

func (m Migrations) provider(kind Kind, db *sql.DB) (*goose.Provider, error) {
	if kind == SQLite {
		return goose.NewProvider(goose.DialectSQLite3, db, m.SQL, goose.WithGoMigrations(m.Go...))
	}
	// The lock is a row, since a pooler would hand a session's lock on to others. Processes that start together take
	// turns, for up to ten minutes, and one that is killed holds the rest up until its lease ends.
	locker, err := lock.NewPostgresTableLocker(
		lock.WithTableLeaseDuration(idleLimit), lock.WithTableHeartbeatInterval(time.Second),
		lock.WithTableLockTimeout(time.Second/4, 2400), lock.WithTableLogger(slog.Default()))
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, db, m.SQL, goose.WithGoMigrations(m.Go...), goose.WithLocker(locker))
}

// UpTo brings a database up to a version.
func (m Migrations) UpTo(ctx context.Context, kind Kind, db *sql.DB, version int64) error {
	provider, err := m.provider(kind, db)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if err := m.refuseNewer(stored, known); err != nil {
		return err
	}
	_, err = provider.UpTo(ctx, version)
	if failure, ok := errors.AsType[*goose.PartialError](err); ok { // Its own text names the migration's version.
		reached := m.Format(failure.Failed.Source.Version - 1)
		return fmt.Errorf("cannot migrate to format %d: %w", reached+1, failure.Err)
	}
	return err
}

func migratePostgres(ctx context.Context, url string, migrations Migrations) error {
	db, err := Location{Kind: PostgreSQL, Source: url}.dial(ctx, idleLimiter{})
	if err != nil {
		return err
	}
	return errors.Join(migrations.UpTo(ctx, PostgreSQL, db, Latest), db.Close())
}

// idleLimiter gives idleLimit to the transactions that goose begins, so that a frozen replica cannot keep its locks.
type idleLimiter struct{}

func (idleLimiter) TraceQueryStart(ctx context.Context, conn *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	if conn.PgConn().TxStatus() == 'T' { // if this fails, so does the statement that follows
		_ = conn.PgConn().Exec(ctx, fmt.Sprint(`SET LOCAL idle_in_transaction_session_timeout = `, idleLimit.Milliseconds())).Close()
	}
	return ctx
}

func (idleLimiter) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}

// Latest is the version that comes after all others.
const Latest = math.MaxInt64

// tables lists what the migrations up to a version make, those with a foreign key last. It runs them to find out,
// so no list can fall behind. It also returns the last version that there is.
func (m Migrations) tables(ctx context.Context, version int64) (names []string, latest int64, err error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, 0, err
	}
	defer db.Close()
	db.SetMaxOpenConns(1) // Each connection would have its own in-memory database.
	provider, err := m.provider(SQLite, db)
	if err != nil {
		return nil, 0, err
	}
	if version > 0 {
		if _, err := provider.UpTo(ctx, version); err != nil {
			return nil, 0, err
		}
	}
	names, err = QueryAll(ctx, db, ScanValue[string], selectSQLiteTables+` AND name <> $1
		ORDER BY EXISTS (SELECT 1 FROM pragma_foreign_key_list(name)), rowid`, goose.DefaultTablename)
	known := provider.ListSources()
	return names, known[len(known)-1].Version, err
}
