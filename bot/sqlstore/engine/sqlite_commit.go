package engine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
)

// committer is SQLite's one writer. All waiting writes share a transaction, and so one sync. No write is delayed to make a
// batch larger, and each gets its result only when the transaction is on disk.
type committer struct {
	conn  *sql.Conn
	tx    *prepared
	queue *queue[*job]
	turn  sync.Mutex // held for a batch or a maintenance task, so that neither has to poll for the other's lock
}

// job is a write that waits for a shared commit.
type job struct {
	ctx    context.Context
	write  Write
	failed error // why it is left out of its batch
	done   chan error
}

func newCommitter(conn *sql.Conn) *committer {
	c := &committer{conn: conn, tx: &prepared{on: conn}}
	c.queue = newQueue(1, 256, c.work)
	return c
}

// transact obeys ctx only until the write begins, so that the caller always learns whether it was committed.
func (c *committer) transact(ctx context.Context, write Write) error {
	j := &job{ctx: ctx, write: write, done: make(chan error, 1)}
	if err := c.queue.put(ctx, j); err != nil {
		return err
	}
	return <-j.done
}

func (c *committer) work(batch []*job) {
	c.turn.Lock()
	defer c.turn.Unlock()
	err := c.commit(batch)
	for errors.Is(err, errWriteFailed) {
		err = c.commit(batch)
	}
	for _, j := range batch {
		// A conflict may have been with a write of this batch, so it is only true if the batch was committed.
		j.done <- cmp.Or(err, j.failed)
	}
}

// errWriteFailed means that one write failed, and the batch must be tried without it.
// That is rare enough to be cheaper than a savepoint around every write.
var errWriteFailed = errors.New("a write spoiled its batch")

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
		j.failed = cmp.Or(j.failed, j.ctx.Err())
		if j.failed != nil {
			continue
		}
		j.failed = j.run(ctx, c.tx)
		if j.failed != nil {
			return errWriteFailed
		}
	}
	_, err = c.tx.ExecContext(ctx, `COMMIT`)
	return err
}

// run turns a panic into its write's error, since no caller's recover can reach this goroutine.
func (j *job) run(ctx context.Context, tx Querier) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.write(ctx, tx)
}

func (c *committer) close() error {
	c.queue.close()
	return errors.Join(c.tx.close(), c.conn.Close())
}

// prepared is a querier that parses each statement once, which pgx does by itself and SQLite's driver does not.
// It ignores cancellation: these statements are short, and watching a context costs the driver a goroutine for each.
type prepared struct {
	on interface {
		Querier
		PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	}
	mu         sync.Mutex
	statements map[string]*sql.Stmt
}

// maxPrepared is several times as many statements as the program has. It bounds the memory if one comes to vary.
const maxPrepared = 256

// statement returns nil for a query that is not to be kept. A PRAGMA takes no parameters, so its text varies with its value.
func (p *prepared) statement(query string) (*sql.Stmt, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	statement := p.statements[query]
	if statement != nil {
		return statement, nil
	}
	if len(p.statements) >= maxPrepared || strings.HasPrefix(query, "PRAGMA") {
		return nil, nil
	}
	statement, err := p.on.PrepareContext(context.Background(), query)
	if err == nil {
		if p.statements == nil {
			p.statements = map[string]*sql.Stmt{}
		}
		p.statements[query] = statement
	}
	return statement, err
}

func (p *prepared) ExecContext(_ context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := p.statement(query)
	if err != nil {
		return nil, err
	}
	if statement == nil {
		return p.on.ExecContext(context.Background(), query, args...)
	}
	return statement.Exec(args...)
}

func (p *prepared) QueryContext(_ context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(query)
	if err != nil {
		return nil, err
	}
	if statement == nil {
		return p.on.QueryContext(context.Background(), query, args...)
	}
	return statement.Query(args...)
}

func (p *prepared) close() (err error) {
	for _, statement := range p.statements {
		err = errors.Join(err, statement.Close())
	}
	return err
}
