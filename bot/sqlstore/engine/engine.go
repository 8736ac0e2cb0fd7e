// Package engine holds what differs between SQLite and PostgreSQL: finding and opening a database, migrating it,
// and letting writes share a commit. The queries and the migrations are the caller's,
// but for one table that it writes to see whether it can: receipts (id, given_at).
package engine

import (
	"context"
	"database/sql"
	"errors"
)

// DB is an open database. It is safe for concurrent use, also by several processes. As a Querier it only reads.
type DB interface {
	Querier
	// Transact runs write in a transaction and returns when that is on disk. It may run write more than once.
	// If the database aborts the transaction because of a concurrent one, the error is play.ErrConflict.
	Transact(ctx context.Context, write Write) error
	// Send is like Transact, for a write that reads no rows. The write may use the number of changed rows only to decide whether
	// to fail. On PostgreSQL such writes share their round trips and their sync.
	Send(ctx context.Context, write Write) error
	// SendUnlessLocked is Send that fails with ErrLocked rather than wait for a row.
	SendUnlessLocked(ctx context.Context, write Write) error
	// Erase is Transact for a write whose deleted rows must also leave the database's files.
	Erase(ctx context.Context, write Write) error
	// SkipLocked returns a clause for the end of a SELECT. It locks the selected rows, and skips those that are locked already.
	SkipLocked() string
	// Ping reports whether the database can be read and written. It syncs nothing, and leaves nothing behind.
	Ping(ctx context.Context) error
	Close() error
}

// Write is the statements of one transaction.
type Write func(context.Context, Querier) error

// Querier is a database or a transaction.
type Querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Open creates a SQLite file if need be, and brings the schema up to date.
// It refuses, and leaves as it is, a database that is damaged or newer than the migrations.
func (l Location) Open(ctx context.Context, migrations Migrations) (DB, error) {
	open := openSQLite
	if l.Kind == PostgreSQL {
		open = openPostgres
	}
	db, err := open(ctx, l.Source, migrations)
	if err != nil {
		return nil, l.Explain(err)
	}
	// A database that can only be read should fail now, and not at the first move.
	if err := writeNothing(ctx, db); err != nil {
		return nil, l.Explain(errors.Join(err, db.Close()))
	}
	return db, nil
}

// writeNothing fails on a database that is read-only.
func writeNothing(ctx context.Context, db DB) error {
	return db.Transact(ctx, func(ctx context.Context, tx Querier) error {
		_, err := Exec(ctx, tx, `DELETE FROM receipts WHERE id = ''`)
		return err
	})
}
