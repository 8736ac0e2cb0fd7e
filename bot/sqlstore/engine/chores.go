package engine

import (
	"context"
	"database/sql"
	"errors"
	"time"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// chores are the writes to a SQLite file that are nobody's move. They have a connection of their own,
// which syncs only at a checkpoint and soon gives way to whoever holds a lock.
type chores struct {
	db        *sql.DB
	committer *committer
}

const choreSettings = "_busy_timeout=40&_synchronous=NORMAL&" + careful

var errBusy = errors.New("another connection is holding the database")

// do runs a chore between two batches of moves. While the database is busy it lets moves pass, and tries again.
func (c chores) do(ctx context.Context, chore func(context.Context, *sql.DB) error) error {
	for {
		err := c.committer.between(ctx, func() error { return chore(context.WithoutCancel(ctx), c.db) })
		failure, is := errors.AsType[*driver.Error](err)
		if !errors.Is(err, errBusy) && (!is || failure.Code()&0xff != codes.SQLITE_BUSY) {
			return err
		}
		if !pause(ctx, 200*time.Millisecond) {
			return errBusy
		}
	}
}

// write is do for a chore that is a transaction.
func (c chores) write(ctx context.Context, write Write) error {
	return c.do(ctx, func(ctx context.Context, db *sql.DB) error {
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // does nothing after a commit
		if err := write(ctx, tx); err != nil {
			return err
		}
		return tx.Commit()
	})
}

// pause reports whether it lasted its time.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
