package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// Migrations are a schema's history. Each must serve both kinds of database.
type Migrations struct {
	SQL fs.FS // goose's files, at the top
	Go  []*goose.Migration
}

func (migrations Migrations) provider(dialect goose.Dialect, db *sql.DB, options ...goose.ProviderOption) (*goose.Provider, error) {
	return goose.NewProvider(dialect, db, migrations.SQL, append(options, goose.WithGoMigrations(migrations.Go...))...)
}

func (migrations Migrations) apply(ctx context.Context, dialect goose.Dialect, db *sql.DB, options ...goose.ProviderOption) error {
	provider, err := migrations.provider(dialect, db, options...)
	if err != nil {
		return err
	}
	if err := checkVersion(ctx, provider); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

var ErrNewer = errors.New("the database is newer than this program; upgrade Parlor, or restore a backup from before the upgrade")

func checkVersion(ctx context.Context, provider *goose.Provider) error {
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	return refuseNewer(stored, known)
}

func refuseNewer(stored, known int64) error {
	if stored > known {
		return fmt.Errorf("%w (its schema is version %d, and this program's %d)", ErrNewer, stored, known)
	}
	return nil
}
