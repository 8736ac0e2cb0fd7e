package engine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
)

// committer is SQLite's one writer. Whatever writes are waiting share a transaction, and so one sync;
// nothing waits for company, and each write still hears its result only once that is on disk.
type committer struct {
	conn    *sql.Conn
	tx      *prepared
	queue   chan *job
	chores  chan func()
	closing <-chan struct{}
	closed  chan struct{}
	stop    func()
}

type job struct {
	ctx    context.Context
	write  Write
	failed error // why it is left out of its batch
	done   chan error
}

const maxBatch = 256

func newCommitter(conn *sql.Conn) *committer {
	c := &committer{conn: conn, tx: &prepared{on: conn}, queue: make(chan *job), chores: make(chan func()), closed: make(chan struct{})}
	open, stop := context.WithCancel(context.Background())
	c.closing, c.stop = open.Done(), stop
	go c.run()
	return c
}

// Transact heeds ctx only until the write begins, so that its answer is never in doubt.
func (c *committer) Transact(ctx context.Context, write Write) error {
	j := &job{ctx: ctx, write: write, done: make(chan error, 1)}
	select {
	case c.queue <- j:
		return <-j.done
	case <-ctx.Done():
		return ctx.Err()
	case <-c.closing:
		return sql.ErrConnDone
	}
}

// between runs a chore while no batch is being written, so that neither has to poll for the other's lock.
func (c *committer) between(ctx context.Context, chore func() error) error {
	done := make(chan error, 1)
	select {
	case c.chores <- func() { done <- chore() }:
		return <-done
	case <-ctx.Done():
		return ctx.Err()
	case <-c.closing:
		return sql.ErrConnDone
	}
}

func (c *committer) run() {
	defer close(c.closed)
	for {
		select {
		case <-c.closing:
			return
		case chore := <-c.chores:
			chore()
		case first := <-c.queue:
			batch := gather(first, c.queue, maxBatch)
			err := c.commit(batch)
			for errors.Is(err, errSpoiled) {
				err = c.commit(batch)
			}
			for _, j := range batch {
				// A conflict may have been with a write of this batch, so it is only true if the batch was committed.
				j.done <- cmp.Or(err, j.failed)
			}
		}
	}
}

// errSpoiled means that one write failed, and the batch must be tried without it.
// That is rare enough to be cheaper than a savepoint around every write.
var errSpoiled = errors.New("a write spoiled its batch")

func (c *committer) commit(batch []*job) (err error) {
	if !slices.ContainsFunc(batch, func(j *job) bool { return j.failed == nil }) {
		return nil
	}
	ctx := context.Background()
	if _, err := c.tx.ExecContext(ctx, `BEGIN IMMEDIATE`); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_, _ = c.tx.ExecContext(ctx, `ROLLBACK`) // after some errors SQLite has already done it
		}
	}()
	for _, j := range batch {
		if j.failed = cmp.Or(j.failed, j.ctx.Err()); j.failed != nil {
			continue
		}
		if j.failed = j.run(ctx, c.tx); j.failed != nil {
			return errSpoiled
		}
	}
	_, err = c.tx.ExecContext(ctx, `COMMIT`)
	return err
}

// run turns a panic into its write's error, since no caller's recover can reach this goroutine.
func (j *job) run(ctx context.Context, tx Querier) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.write(ctx, tx)
}

func (c *committer) close() error {
	c.stop()
	<-c.closed
	return errors.Join(c.tx.close(), c.conn.Close())
}
