// Package sqlstore keeps Parlor's data in a SQL database, and holds all of its SQL.
// What the rows mean is decided in commands.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"

	"parlor/commands"
)

// Store implements commands.Store. It is safe for concurrent use, also by several processes.
type Store struct{ db engine }

// engine is what differs between databases. The SQL itself is shared.
type engine interface {
	querier
	// transact runs write in a transaction and returns when that is on disk. It may run write more than once.
	transact(ctx context.Context, write writeFunc) error
	Close() error
}

type writeFunc func(context.Context, querier) error

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Open opens a SQLite file, creating it if need be, and brings its schema up to date.
func Open(ctx context.Context, url string) (*Store, error) {
	db, err := openSQLite(ctx, url)
	if err != nil {
		return nil, err
	}
	return &Store{db}, nil
}

// Close releases the database. No call may be in progress.
func (s *Store) Close() error { return s.db.Close() }

// Commit stores all of a change or none of it.
func (s *Store) Commit(ctx context.Context, change commands.Change) error {
	return s.db.transact(ctx, func(ctx context.Context, tx querier) error {
		err := saveReceipt(ctx, tx, change)
		for i := 0; err == nil && i < len(change.Games); i++ {
			err = saveGame(ctx, tx, change.Games[i])
		}
		if err == nil && change.Table != nil {
			err = saveSolo(ctx, tx, tableKind, change.Table.Solo, change.Table)
		}
		if err == nil && change.Search != nil {
			err = saveSolo(ctx, tx, searchKind, change.Search.Solo, change.Search)
		}
		for i := 0; err == nil && i < len(change.Results); i++ {
			err = saveResult(ctx, tx, change.Results[i])
		}
		if err == nil && change.Forget != "" {
			err = forget(ctx, tx, change.Forget)
		}
		return err
	})
}

func saveReceipt(ctx context.Context, tx querier, change commands.Change) error {
	if change.Receipt == "" {
		return nil
	}
	err := execOne(ctx, tx, `INSERT INTO receipts (id, made_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		change.Receipt, change.At.UnixMicro())
	if errors.Is(err, commands.ErrConflict) {
		return commands.ErrRepeated
	}
	return err
}
