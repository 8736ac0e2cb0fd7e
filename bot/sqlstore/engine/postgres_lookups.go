package engine

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
)

// LookUp is QueryAll for a read by key, which is so quick that its round trip is most of its cost.
// On PostgreSQL those that are waiting share one.
func LookUp[T any](ctx context.Context, db DB, scan func(Row) (T, error), query string, args ...any) ([]T, error) {
	p, is := db.(*postgres)
	if !is {
		return QueryAll(ctx, db, scan, query, args...)
	}
	var all []T
	done := make(chan error, 1)
	if err := p.lookUps.put(ctx, lookUp{statement{query, args}, done, func(rows pgx.Rows) (err error) {
		all, err = pgx.CollectRows(rows, func(r pgx.CollectableRow) (T, error) { return scan(r) })
		return err
	}}); err != nil {
		return nil, err
	}
	select {
	case err := <-done:
		return all, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

type lookUp struct {
	statement
	done chan error
	read func(pgx.Rows) error
}

func (p *postgres) answerBatch(batch []lookUp) {
	err := p.ask(batch)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) { // the server may have dropped an idle connection
		err = p.ask(batch)
	}
	for _, l := range batch {
		l.done <- err
	}
}

func (p *postgres) ask(batch []lookUp) error {
	ctx, cancel := context.WithTimeout(p.lookUps.open, idleLimit)
	defer cancel()
	conn, err := p.Conn(ctx)
	if err != nil {
		return err
	}
	defer release(ctx, conn)
	var queries pgx.Batch
	statements := make([]statement, len(batch))
	for i, l := range batch {
		statements[i] = l.statement
		queries.Queue(l.query, l.args...).Query(l.read)
	}
	return withPgx(conn, func(c *pgx.Conn) error {
		unprepare, err := p.prepareRepeated(ctx, c, statements, idleLimit)
		defer unprepare()
		if err != nil {
			return err
		}
		return c.SendBatch(ctx, &queries).Close()
	})
}
