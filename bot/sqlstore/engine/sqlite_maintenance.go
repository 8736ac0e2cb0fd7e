package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// maintenance runs the writes to a SQLite file that no request asked for. It has a connection of its own,
// which syncs only at a checkpoint and soon gives way to whoever holds a lock.
type maintenance struct {
	db   *sql.DB
	turn *sync.Mutex // the committer's
}

const maintenanceSettings = "_busy_timeout=40&_synchronous=NORMAL&" + careful

var errBusy = errors.New("another connection is holding the database")

// do runs a maintenance task between two batches of moves. While the database is busy it lets moves pass, and tries again.
func (c maintenance) do(ctx context.Context, task func(context.Context, *sql.DB) error) error {
	for {
		c.turn.Lock()
		err := task(context.WithoutCancel(ctx), c.db)
		c.turn.Unlock()
		if !isBusy(err) {
			return err
		}
		select {
		case <-time.After(200 * time.Millisecond):
		case <-ctx.Done():
			return errBusy
		}
	}
}

// isBusy reports whether err means that another connection holds the database.
func isBusy(err error) bool {
	if failure, ok := errors.AsType[*driver.Error](err); ok && failure.Code()&0xff == codes.SQLITE_BUSY {
		return true
	}
	return errors.Is(err, errBusy)
}

// write runs a task in a transaction, in the same way as do.
func (c maintenance) write(ctx context.Context, write Write) error {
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

// secure_delete zeroes a row where it lies, but older copies remain in the WAL, and in the unused parts of pages that
// the row was once moved out of. scrub empties the first, and vacuum rids the file of the second.

// scrub empties the WAL after each erasure, and then at growing intervals, because a notice that was waiting may name
// the person too.
func (c maintenance) scrub(ctx context.Context, erased <-chan struct{}) {
	const soonest, rarest = 500 * time.Millisecond, time.Minute
	for pause := rarest; ; {
		select {
		case <-ctx.Done():
			return
		case <-erased:
			pause = soonest
		case <-time.After(pause):
			pause = min(2*pause, rarest)
		}
		if err := c.do(ctx, emptyWAL); err != nil && ctx.Err() == nil {
			slog.Warn("cannot empty the database's log, which may hold deleted data", "error", err)
		}
	}
}

// emptyWAL cannot finish while someone reads an older state of the database, as a backup does.
func emptyWAL(ctx context.Context, db *sql.DB) error {
	var busy bool
	var frames, moved int
	err := db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved)
	if err != nil || !busy {
		return err
	}
	return errBusy
}

// The file's user_version counts the erasures since its last VACUUM. It changes in their transactions, so no crash loses one.
func countErasures(ctx context.Context, tx Querier, more int) error {
	count, err := QueryOne(ctx, tx, ScanValue[int], `PRAGMA user_version`)
	if err == nil {
		_, err = Exec(ctx, tx, fmt.Sprint(`PRAGMA user_version = `, max(count+more, 0)))
	}
	return err
}

// vacuum rewrites the file if anything was erased. That would hold up every move, so it is for the start.
func (c maintenance) vacuum(ctx context.Context) error {
	erasures, err := QueryOne(ctx, c.db, ScanValue[int], `PRAGMA user_version`)
	if erasures == 0 {
		return err
	}
	// A VACUUM that runs out of room leaves the WAL as large as the disk allowed, so that is emptied in any case.
	_, err = Exec(ctx, c.db, `VACUUM`)
	if err := errors.Join(err, emptyWAL(ctx, c.db)); err != nil {
		return err
	}
	return c.write(ctx, func(ctx context.Context, tx Querier) error { return countErasures(ctx, tx, -erasures) })
}

// probe finds out whether a SQLite file takes writes by making one, since a full disk shows in no other way.
type probe struct {
	path        string
	maintenance maintenance

	mu      sync.Mutex
	expires time.Time
	result  error
}

// check writes at most once a second, however often it is asked.
func (p *probe) check(ctx context.Context) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Now().Before(p.expires) {
		return p.result
	}
	// On a full disk a write may still fit in the part of the WAL that is being reused.
	if err := checkRoom(p.path); err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	result := p.maintenance.write(limited, writeTestRow)
	if ctx.Err() == nil {
		p.result, p.expires = result, time.Now().Add(time.Second)
	}
	return result
}

// writeTestRow writes a large row and deletes it again. That touches about as many pages as the end of a game,
// so it fails on a disk that is too full for a move.
func writeTestRow(ctx context.Context, tx Querier) error {
	padding := strings.Repeat(" ", 32<<10)
	if _, err := Exec(ctx, tx, `INSERT INTO receipts (id, given_at) VALUES ($1, 0)`, padding); err != nil {
		return err
	}
	return ExecOne(ctx, tx, `DELETE FROM receipts WHERE id = $1`, padding)
}
