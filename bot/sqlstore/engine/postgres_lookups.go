package engine

import (
	"context"
	"database/sql"
	"errors"
	"sync"

	"github.com/jackc/pgx/v5"
)

// LookUp is QueryAll for a read by key, which is so quick that its round trip is most of its cost.
// On PostgreSQL those that are waiting share one.
func LookUp[T any](ctx context.Context, db DB, scan func(Row) (T, error), query string, args ...any) ([]T, error) {
	p, is := db.(postgres)
	if !is {
		return QueryAll(ctx, db, scan, query, args...)
	}
	var all []T
	err := p.errands.run(ctx, statementToSend{query, args}, func(rows pgx.Rows) (err error) {
		all, err = pgx.CollectRows(rows, func(r pgx.CollectableRow) (T, error) { return scan(r) })
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

// errands sends look-ups in batches. Nothing waits for company.
type errands struct {
	db      *sql.DB
	queue   chan errand
	open    context.Context
	stop    func()
	runners sync.WaitGroup
}

type errand struct {
	statementToSend
	read func(pgx.Rows) error
	done chan error
}

// maxRunners lets look-ups go on beside a connection that has stalled.
const maxRunners = 2

func newErrands(db *sql.DB) *errands {
	e := &errands{db: db, queue: make(chan errand)}
	e.open, e.stop = context.WithCancel(context.Background())
	for range maxRunners {
		e.runners.Go(e.serve)
	}
	return e
}

// run may return an error while read is still at work.
func (e *errands) run(ctx context.Context, s statementToSend, read func(pgx.Rows) error) error {
	done := make(chan error, 1)
	for queue := e.queue; ; queue = nil {
		select {
		case queue <- errand{s, read, done}:
		case err := <-done:
			return err
		case <-ctx.Done():
			return ctx.Err()
		case <-e.open.Done():
			return sql.ErrConnDone
		}
	}
}

func (e *errands) serve() {
	for {
		select {
		case <-e.open.Done():
			return
		case first := <-e.queue:
			batch := gather(first, e.queue, maxParcels)
			err := e.send(batch)
			if err != nil && !errors.Is(err, context.DeadlineExceeded) { // the server may have dropped an idle connection
				err = e.send(batch)
			}
			for _, errand := range batch {
				errand.done <- err
			}
		}
	}
}

func (e *errands) send(batch []errand) error {
	ctx, cancel := context.WithTimeout(e.open, idleLimit)
	defer cancel()
	conn, err := e.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer release(ctx, conn)
	var queries pgx.Batch
	for _, errand := range batch {
		queries.Queue(errand.query, errand.args...).Query(errand.read)
	}
	return withPgx(conn, func(c *pgx.Conn) error { return c.SendBatch(ctx, &queries).Close() })
}

func (e *errands) close() {
	e.stop()
	e.runners.Wait()
}
