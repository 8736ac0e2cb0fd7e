// Package sqlstore keeps Parlor's data in a SQL database, and holds all of its SQL.
// What the rows mean is decided in internal/play and the features.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
)

// Store is an open database. It is safe for concurrent use, also by several processes.
type Store struct{ db engine }

// engine is what differs between databases. The SQL itself is shared.
type engine interface {
	querier
	// transact runs write in a transaction and returns when that is on disk. It may run write more than once.
	// A race that the database itself decides against it is play.ErrConflict.
	transact(ctx context.Context, write writeFunc) error
	Close() error
}

type writeFunc func(context.Context, querier) error

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Open opens PostgreSQL, named by a postgres:// URL or as host=… dbname=…, or a SQLite file that it creates if need be,
// and brings the schema up to date. It refuses, and leaves as it is, a database that is damaged or newer than the program.
func Open(ctx context.Context, url string) (*Store, error) {
	at, err := locate(url)
	if err != nil {
		return nil, err
	}
	return at.open(ctx)
}

func (l location) open(ctx context.Context) (*Store, error) {
	open := openSQLite
	if l.kind == PostgreSQL {
		open = openPostgres
	}
	db, err := open(ctx, l.source)
	if err != nil {
		return nil, l.explain(err)
	}
	// A database that can only be read should fail now, and not at the first move.
	if err := writeNothing(ctx, db); err != nil {
		return nil, l.explain(errors.Join(err, db.Close()))
	}
	return &Store{db}, nil
}

// CountRunning counts the running matches of all kinds and shards.
func (s *Store) CountRunning(ctx context.Context) (int, error) {
	return queryOne(ctx, s.db, scanValue[int], `
		SELECT (SELECT COUNT(*) FROM games WHERE due_at IS NOT NULL) + (SELECT COUNT(*) FROM matches WHERE due_at IS NOT NULL)`)
}

// Close releases the database. No call may be in progress.
func (s *Store) Close() error { return s.db.Close() }
