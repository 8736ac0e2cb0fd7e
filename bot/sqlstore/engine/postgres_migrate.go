package engine

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
	"github.com/pressly/goose/v3/lock"

	"parlor/internal/play"
)

// migrate does goose's work in one transaction. Goose's own way holds its lock in a session, which a pooler hands on
// to others, and would let a replica that freezes half-way keep every table locked.
// Processes that start together take turns, for up to five minutes.
func (p postgres) migrate(ctx context.Context, migrations Migrations) error {
	provider, err := migrations.provider(goose.DialectPostgres, p.DB)
	if err != nil {
		return err
	}
	_, err = backoff.Retry(ctx, func() (struct{}, error) {
		err := p.try(ctx, longWait, func(ctx context.Context, tx Querier) error {
			return applyMigrations(ctx, tx.(*sql.Conn), migrations, provider.ListSources())
		})
		// Goose, in a replica of the first release, makes its table of versions before it takes the lock.
		raced := errors.Is(err, play.ErrConflict) || codeOf(err) == duplicateTable || codeOf(err) == duplicateObject
		if !raced && !errors.Is(err, ErrLocked) {
			err = backoff.Permanent(err)
		}
		return struct{}{}, err
	}, backoff.WithBackOff(backoff.NewConstantBackOff(time.Second/2)), backoff.WithMaxElapsedTime(5*time.Minute))
	return err
}

func applyMigrations(ctx context.Context, tx *sql.Conn, migrations Migrations, sources []*goose.Source) error {
	versions, err := database.NewStore(database.DialectPostgres, goose.DefaultTablename)
	if err != nil {
		return err
	}
	if _, err := Exec(ctx, tx, `SELECT pg_advisory_xact_lock($1)`, lock.DefaultLockID); err != nil {
		return err
	}
	stored, err := versionOrZero(ctx, tx, versions)
	if err != nil {
		return err
	}
	for _, source := range sources {
		if source.Version <= stored {
			continue
		}
		statements, err := fs.ReadFile(migrations.SQL, source.Path) // none has a way down
		if err != nil {
			return err
		}
		if _, err := Exec(ctx, tx, string(statements)); err != nil {
			return err
		}
		if err := versions.Insert(ctx, tx, database.InsertRequest{Version: source.Version}); err != nil {
			return err
		}
	}
	return refuseNewer(stored, sources[len(sources)-1].Version)
}

// versionOrZero reads the schema's version, and starts the count in an empty database.
func versionOrZero(ctx context.Context, tx *sql.Conn, versions database.Store) (int64, error) {
	counted, err := QueryOne(ctx, tx, ScanValue[bool],
		`SELECT EXISTS (SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = $1)`, versions.Tablename())
	if err != nil {
		return 0, err
	}
	if counted {
		return versions.GetLatestVersion(ctx, tx)
	}
	if err := versions.CreateVersionTable(ctx, tx); err != nil {
		return 0, err
	}
	return 0, versions.Insert(ctx, tx, database.InsertRequest{})
}
