package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"parlor/internal/play"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// postgres runs transactions side by side, at READ COMMITTED; revisions and row locks keep them apart.
type postgres struct {
	*sql.DB
	pooled  bool
	writes  *queue[*scripted]
	lookUps *queue[lookUp]
	waiting chan struct{} // a place for each transaction that is waiting for a lock
	leave   func()
}

// maxConnections lets nine processes fit in PostgreSQL's default of 100.
const maxConnections = 10

func openPostgres(ctx context.Context, url string, migrations Migrations) (DB, error) {
	if err := migratePostgres(ctx, url, migrations); err != nil {
		return nil, err
	}
	db, pooled, err := connectPostgres(ctx, url)
	if err != nil {
		return nil, err
	}
	p := &postgres{DB: db, pooled: pooled, waiting: make(chan struct{}, maxWaiting)}
	p.writes = newQueue(1, maxBatch, p.commitBatch)
	p.lookUps = newQueue(2, maxBatch, p.answerBatch) // one goes on if the other's connection stalls
	present, leave := context.WithCancel(context.Background())
	p.leave = leave
	if pooled {
		go p.showPresence(present)
	}
	return p, nil
}

// connectPostgres reaches a server, directly or through a pooler, and changes nothing in it.
func connectPostgres(ctx context.Context, url string) (db *sql.DB, pooled bool, err error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, false, err
	}
	ctx, cancel := context.WithTimeout(ctx, 8*time.Second)
	defer cancel()
	pooled, err = isPooled(ctx, config)
	if err != nil {
		return nil, false, err
	}
	var options []stdlib.OptionOpenDB
	if !pooled {
		options = append(options, stdlib.OptionAfterConnect(tuneSession))
	} else if config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		// Each transaction may get another session, so nothing can be left in one, not even a prepared statement.
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	db = stdlib.OpenDB(*config, options...)
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	return db, pooled, nil
}

// isPooled relies on a pooler greeting its clients with a made-up process ID, as it must to route their cancellations.
func isPooled(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	var server uint32
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&server)
	return server != conn.PgConn().PID(), errors.Join(err, conn.Close(ctx))
}

// tuneSession discourages table scans. Without that, a plan that was prepared while a table was empty, as the outbox mostly
// is, would go on scanning it. It also turns off the JIT compiler, which the high cost of scans would trigger. Keep-alives
// detect a host that vanishes while it is sending, which idleLimit does not cover.
func tuneSession(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `SET enable_seqscan = off; SET jit = off;
		SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 5; SET tcp_user_timeout = 10000;
		SELECT pg_advisory_lock_shared(`+presenceKey+`)`)
	return err
}

func (p *postgres) Close() error {
	p.leave()
	p.lookUps.close()
	p.writes.close()
	return p.DB.Close()
}

func (p *postgres) Send(ctx context.Context, write Write) error {
	if err := p.sendInBatch(ctx, write); !errors.Is(err, errLeftOut) && !errors.Is(err, ErrLocked) {
		return err
	}
	return p.Transact(ctx, write)
}

func (p *postgres) SendUnlessLocked(ctx context.Context, write Write) error {
	if err := p.sendInBatch(ctx, write); !errors.Is(err, errLeftOut) {
		return err
	}
	return p.try(ctx, briefWait, write)
}

func (p *postgres) Erase(ctx context.Context, write Write) error { return p.Transact(ctx, write) }
func (p *postgres) Ping(ctx context.Context) error               { return writeNothing(ctx, p) }
func (*postgres) SkipLocked() string                             { return ` FOR UPDATE SKIP LOCKED` }

const (
	// maxWaiting limits the transactions that wait for a lock, so that most connections stay free for the others.
	maxWaiting = 3

	// idleLimit is when the server rolls back the transaction of a replica that has frozen or vanished.
	idleLimit = 5 * time.Second
	// lockTimeout is how long a write goes on trying for a lock. It outlasts such a transaction.
	lockTimeout = idleLimit + 3*time.Second
	// A first try waits briefly for a lock. Later ones wait longer, and then let another have their place.
	briefWait, longWait = 20 * time.Millisecond, 200 * time.Millisecond
)

// ErrLocked means that a write gave up waiting, and stored nothing.
var ErrLocked = errors.New("another transaction keeps a row locked")

// begin is the statements that open a transaction. Its limits end with it, so a pooler passes them on to nobody.
func (p *postgres) begin(lockWait time.Duration) []string {
	opening := []string{
		`BEGIN`,
		fmt.Sprint(`SET LOCAL idle_in_transaction_session_timeout = `, idleLimit.Milliseconds()),
		fmt.Sprint(`SET LOCAL lock_timeout = `, lockWait.Milliseconds()),
	}
	if p.pooled { // in place of tuneSession
		opening = append(opening, `SET LOCAL enable_seqscan = off`, `SET LOCAL jit = off`)
	}
	return opening
}

// Transact fails with ErrLocked after lockTimeout.
func (p *postgres) Transact(ctx context.Context, write Write) error {
	began := time.Now()
	err := p.try(ctx, briefWait, write)
	for errors.Is(err, ErrLocked) && time.Since(began) < lockTimeout {
		select {
		case p.waiting <- struct{}{}:
		case <-ctx.Done():
			return errors.Join(err, ctx.Err())
		}
		err = p.try(ctx, longWait, write)
		<-p.waiting
	}
	return err
}

// try runs write once, in a transaction of its own.
func (p *postgres) try(ctx context.Context, lockWait time.Duration, write Write) error {
	conn, err := p.Conn(ctx)
	if err != nil {
		return err
	}
	defer release(ctx, conn)
	if _, err := conn.ExecContext(ctx, strings.Join(p.begin(lockWait), ";")); err != nil {
		return err
	}
	if err := write(ctx, conn); err != nil {
		return meaningOf(err)
	}
	return meaningOf(withPgx(conn, func(c *pgx.Conn) error { return commitOn(ctx, c) }))
}

func withPgx(conn *sql.Conn, use func(*pgx.Conn) error) error {
	return conn.Raw(func(driver any) error { return use(driver.(*stdlib.Conn).Conn()) })
}

func commitOn(ctx context.Context, conn *pgx.Conn) error {
	outcome, err := conn.Exec(ctx, `COMMIT`)
	if err == nil && outcome.String() != "COMMIT" {
		return pgx.ErrTxCommitRollback
	}
	return err
}

// release rolls back what was not committed, and gives the connection back. If that fails, pgx has closed it.
func release(ctx context.Context, conn *sql.Conn) {
	_ = withPgx(conn, func(c *pgx.Conn) error {
		if c.PgConn().TxStatus() == 'I' {
			return nil
		}
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		_, err := c.Exec(ctx, `ROLLBACK`)
		return err
	})
	_ = conn.Close()
}

// The SQLSTATE codes of races.
const (
	foreignKeyViolation  = "23503"
	uniqueViolation      = "23505"
	serializationFailure = "40001"
	deadlockDetected     = "40P01"
	lockNotAvailable     = "55P03"
)

func codeOf(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code
	}
	return ""
}

func meaningOf(err error) error {
	switch codeOf(err) {
	case foreignKeyViolation, uniqueViolation, serializationFailure, deadlockDetected:
		return play.ErrConflict
	case lockNotAvailable:
		return ErrLocked
	}
	return err
}
