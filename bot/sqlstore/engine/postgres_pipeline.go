package engine

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"parlor/internal/play"
)

// pipeline commits whatever writes are waiting in one transaction of two round trips: all their statements, and COMMIT.
// Nothing waits for company. A write that fails or meets a lock is taken out, and the rest are sent again.
//
// COMMIT could go with the statements only if a conflict were an error on the server, which would log each one
// and report a batch's conflicts one try at a time. With several replicas they are common.
type pipeline struct {
	db      *sql.DB
	queue   chan *parcel
	closing <-chan struct{}
	closed  chan struct{}
	stop    func()
}

// parcel is a write in the pipeline.
type parcel struct {
	write  Write
	script script
	failed error // why it is out of its batch
	done   chan error
}

// maxParcels bounds how many games a replica that freezes can keep locked.
const maxParcels = 128

// errLeftOut means that nothing of a write was stored, and that only a transaction of its own can tell why.
var errLeftOut = errors.New("left out of its batch")

func newPipeline(db *sql.DB) *pipeline {
	open, stop := context.WithCancel(context.Background())
	p := &pipeline{db: db, queue: make(chan *parcel), closing: open.Done(), closed: make(chan struct{}), stop: stop}
	go p.run()
	return p
}

// send heeds ctx only until the write is in a batch, so that giving up spoils no other's.
func (p *pipeline) send(ctx context.Context, write Write) error {
	w := &parcel{write: write, done: make(chan error, 1)}
	if err := errors.Join(ctx.Err(), write(ctx, &w.script)); err != nil {
		return err
	}
	select {
	case p.queue <- w:
		return <-w.done
	case <-ctx.Done():
		return ctx.Err()
	case <-p.closing:
		return sql.ErrConnDone
	}
}

func (p *pipeline) run() {
	defer close(p.closed)
	for {
		select {
		case <-p.closing:
			return
		case first := <-p.queue:
			batch := gather(first, p.queue, maxParcels)
			for left := slices.Clone(batch); len(left) > 0 && !p.commit(left); {
				left = slices.DeleteFunc(left, func(w *parcel) bool { return w.failed != nil })
			}
			// The loser of a race within the batch hears only now, when it can read what the winner wrote.
			for _, w := range batch {
				w.done <- w.failed
			}
		}
	}
}

// commit reports whether a batch is stored. If not, at least one of its parcels has failed.
func (p *pipeline) commit(batch []*parcel) bool {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	conn, err := p.db.Conn(ctx)
	if err == nil {
		defer release(ctx, conn)
		err = withPgx(conn, func(c *pgx.Conn) error {
			if err := sendAll(ctx, c, batch); err != nil {
				return err
			}
			return commitOn(ctx, c)
		})
	}
	if !slices.ContainsFunc(batch, func(w *parcel) bool { return w.failed != nil }) {
		for _, w := range batch {
			w.failed = err
		}
	}
	return err == nil
}

// sendAll begins a transaction and runs a batch in it. It marks the parcels that are to blame for its failure, if any are.
func sendAll(ctx context.Context, conn *pgx.Conn, batch []*parcel) (failure error) {
	var statements pgx.Batch
	opening := begin(briefWait)
	for _, query := range opening {
		statements.Queue(query)
	}
	for _, w := range batch {
		for _, s := range w.script {
			statements.Queue(s.query, s.args...)
		}
	}
	results := conn.SendBatch(ctx, &statements)
	defer func() {
		if results.Close() != nil && failure == nil {
			failure = errLeftOut
		}
	}()
	if _, err := readAnswers(results, len(opening)); err != nil {
		return errLeftOut
	}
	for _, w := range batch {
		changed, err := readAnswers(results, len(w.script))
		if err != nil {
			if w.failed = errLeftOut; codeOf(err) == lockNotAvailable {
				w.failed = ErrLocked
			}
			return err
		}
		// A receipt may be taken only by a write of this batch that will fail, so no answer but a conflict is final.
		if w.failed = w.write(ctx, &changed); w.failed != nil {
			if failure = w.failed; !errors.Is(failure, play.ErrConflict) {
				w.failed = errLeftOut
			}
		}
	}
	return failure
}

func readAnswers(results pgx.BatchResults, statements int) (answers, error) {
	changed := make(answers, statements)
	for i := range changed {
		outcome, err := results.Exec()
		if err != nil {
			return nil, err
		}
		changed[i] = outcome.RowsAffected()
	}
	return changed, nil
}

func (p *pipeline) close() {
	p.stop()
	<-p.closed
}
