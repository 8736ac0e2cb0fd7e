package engine

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/play"
)

// Writes that wait at the same time share one transaction. Under load, PostgreSQL reached 0.82 of the rate of SQLite
// with these batches, and 0.37 without them.

// maxBatch bounds how many games a replica that freezes can keep locked.
const maxBatch = 128

// scripted is a write that waits for its batch.
type scripted struct {
	write  Write
	script script
	failed error // why it is out of its batch
	done   chan error
}

// errLeftOut means that nothing of a write was stored, and that only a transaction of its own can tell why.
var errLeftOut = errors.New("left out of its batch")

// sendInBatch obeys ctx only until the write is in a batch, so that one cancellation cannot fail the other writes.
func (p *postgres) sendInBatch(ctx context.Context, write Write) error {
	w := &scripted{write: write, done: make(chan error, 1)}
	if err := errors.Join(ctx.Err(), write(ctx, &w.script)); err != nil {
		return err
	}
	if err := p.writes.put(ctx, w); err != nil {
		return err
	}
	return <-w.done
}

// commitBatch stores writes in one transaction of two round trips: all their statements, and COMMIT.
// A write that fails or meets a lock is taken out, and the rest are sent again.
//
// COMMIT could go with the statements only if a conflict were an error on the server, which would log each one
// and report a batch's conflicts one try at a time. With several replicas they are common.
func (p *postgres) commitBatch(batch []*scripted) {
	for left := slices.Clone(batch); len(left) > 0 && !p.tryBatch(left); {
		left = slices.DeleteFunc(left, func(w *scripted) bool { return w.failed != nil })
	}
	// A write that conflicts with another in the batch gets its error only now, when it can read what the other wrote.
	for _, w := range batch {
		w.done <- w.failed
	}
}

// tryBatch reports whether a batch is stored. If not, at least one of its writes has failed.
func (p *postgres) tryBatch(batch []*scripted) bool {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	conn, err := p.Conn(ctx)
	if err == nil {
		defer release(ctx, conn)
		err = withPgx(conn, func(c *pgx.Conn) error {
			if err := p.sendAll(ctx, c, batch); err != nil {
				return err
			}
			return commitOn(ctx, c)
		})
	}
	if !slices.ContainsFunc(batch, func(w *scripted) bool { return w.failed != nil }) {
		for _, w := range batch {
			w.failed = err
		}
	}
	return err == nil
}

// sendAll begins a transaction and runs a batch in it. It marks the writes that are to blame for its failure, if any are.
func (p *postgres) sendAll(ctx context.Context, conn *pgx.Conn, batch []*scripted) (failure error) {
	var statements []statement
	for _, w := range batch {
		statements = append(statements, w.script...)
	}
	unprepare, err := p.prepareRepeated(ctx, conn, statements, briefWait)
	defer unprepare()
	if err != nil {
		return errLeftOut
	}
	var opening []string
	if conn.PgConn().TxStatus() == 'I' {
		opening = p.begin(briefWait)
	}
	var queries pgx.Batch
	for _, query := range opening {
		queries.Queue(query)
	}
	for _, s := range statements {
		queries.Queue(s.query, s.args...)
	}
	results := conn.SendBatch(ctx, &queries)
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
			w.failed = errLeftOut
			if codeOf(err) == lockNotAvailable {
				w.failed = ErrLocked
			}
			return err
		}
		// An idempotency key may look used only because of another write in this batch, which will be rolled back.
		// So a conflict is final, but a write with any other error is tried again.
		w.failed = w.write(ctx, &changed)
		if w.failed != nil {
			failure = w.failed
			if !errors.Is(failure, play.ErrConflict) {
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

// script is a querier with no database, which lets one Write serve both engines. The write runs twice. The first run records
// its statements, as though each changed one row. The second run comes after they were sent. It gets the real numbers of
// changed rows, and so fails where a direct run would have failed.
type script []statement

type statement struct {
	query string
	args  []any
}

var errOffScript = errors.New("a write that is sent ahead cannot depend on the database's answers")

func (s *script) ExecContext(_ context.Context, query string, args ...any) (sql.Result, error) {
	*s = append(*s, statement{query, args})
	return driver.RowsAffected(1), nil
}

func (*script) QueryContext(context.Context, string, ...any) (*sql.Rows, error) {
	return nil, errOffScript
}

// answers is the querier of the second run: how many rows each remaining statement changed.
type answers []int64

func (a *answers) ExecContext(context.Context, string, ...any) (sql.Result, error) {
	if len(*a) == 0 {
		return nil, errOffScript
	}
	changed := (*a)[0]
	*a = (*a)[1:]
	return driver.RowsAffected(changed), nil
}

func (*answers) QueryContext(context.Context, string, ...any) (*sql.Rows, error) {
	return nil, errOffScript
}

// prepareRepeated saves planning behind a pooler, where planning a statement costs more than running it. If a batch repeats
// statements often enough, it begins the transaction, which keeps one session, and prepares them. The caller must call
// unprepare before the transaction ends, also after an error.
func (p *postgres) prepareRepeated(ctx context.Context, conn *pgx.Conn, batch []statement, lockWait time.Duration) (unprepare func(), err error) {
	const often = 16
	var prepared []string
	unprepare = func() {
		for _, query := range prepared {
			if conn.Deallocate(ctx, query) != nil {
				_ = conn.Close(ctx) // in mid-transaction, so that the pooler drops the session
			}
		}
	}
	if !p.pooled {
		return unprepare, nil
	}
	uses := map[string]int{}
	for _, s := range batch {
		uses[s.query]++
		if uses[s.query] != often {
			continue
		}
		if prepared == nil {
			if _, err := conn.Exec(ctx, strings.Join(p.begin(lockWait), ";")+`; SET LOCAL plan_cache_mode = force_generic_plan`); err != nil {
				return unprepare, err
			}
		}
		prepared = append(prepared, s.query)
		if _, err := conn.Prepare(ctx, s.query, s.query); err != nil {
			return unprepare, err
		}
	}
	return unprepare, nil
}
