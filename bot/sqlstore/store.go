// Package sqlstore keeps Parlor's data in a SQL database, and holds all of its SQL.
// What the rows mean is decided in commands.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"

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

var (
	postgresURL = regexp.MustCompile(`^postgres(ql)?://`)
	otherURL    = regexp.MustCompile(`(?i)://|^(file|sqlite3?):`)
)

// Open opens a postgres:// URL, or a SQLite file that it creates if need be, and brings the schema up to date.
// It refuses, and leaves as it is, a database that is damaged or newer than the program.
func Open(ctx context.Context, url string) (*Store, error) {
	open, remedy := openSQLite, "name a file in a folder that Parlor may write to"
	switch {
	case postgresURL.MatchString(url):
		open, remedy = openPostgres, "check that PostgreSQL is running, and that the URL's user may write to it"
	case otherURL.MatchString(url):
		return nil, errors.New("give the plain path of a SQLite file, or a URL that starts with postgres://")
	}
	db, err := open(ctx, url)
	if errors.Is(err, errDamaged) || errors.Is(err, errNewer) {
		return nil, err
	}
	if err == nil {
		// A database that can only be read should fail now, and not at the first move.
		if err = db.transact(ctx, func(ctx context.Context, tx querier) error {
			_, err := exec(ctx, tx, `DELETE FROM receipts WHERE id = ''`)
			return err
		}); err == nil {
			return &Store{db}, nil
		}
		err = errors.Join(err, db.Close())
	}
	return nil, fmt.Errorf("cannot use the database; %s: %w", remedy, err)
}

// Ping reports whether the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	_, err := queryAll(ctx, s.db, scanValue[int64], `SELECT beat_at FROM pulses LIMIT 1`)
	return err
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
