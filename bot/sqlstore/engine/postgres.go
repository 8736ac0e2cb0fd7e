package engine

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// postgres runs transactions side by side, at READ COMMITTED; revisions and row locks keep them apart.
type postgres struct {
	*sql.DB
	pipeline *pipeline
	errands  *errands
	waiting  chan struct{} // a place for each transaction that is waiting for a lock
}

// maxConnections lets nine processes fit in PostgreSQL's default of 100.
const maxConnections = 10

func openPostgres(ctx context.Context, url string, migrations Migrations) (DB, error) {
	db, err := connectPostgres(ctx, url)
	if err != nil {
		return nil, err
	}
	p := postgres{db, newPipeline(db), newErrands(db), make(chan struct{}, maxWaiting)}
	if err := p.migrate(ctx, migrations); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

// connectPostgres reaches a server, directly or through a pooler, and changes nothing in it.
func connectPostgres(ctx context.Context, url string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, 8*time.Second)
	defer cancel()
	pooled, err := isPooled(ctx, config)
	if err != nil {
		return nil, err
	}
	var options []stdlib.OptionOpenDB
	if !pooled {
		options = append(options, stdlib.OptionAfterConnect(tuneSession))
	} else if config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		// Each transaction may get another session, so nothing can be left in one, not even a prepared statement.
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	db := stdlib.OpenDB(*config, options...)
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	return db, nil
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

// tuneSession keeps a prepared plan from scanning a table that was empty when it was made, as the outbox mostly is.
// The price that this puts on scans would set off the JIT compiler.
// Keep-alives find a host that vanishes half-way through sending, which idleLimit does not cover.
func tuneSession(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `SET enable_seqscan = off; SET jit = off;
		SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 5; SET tcp_user_timeout = 10000`)
	return err
}

func (p postgres) Close() error {
	p.errands.close()
	p.pipeline.close()
	return p.DB.Close()
}

func (p postgres) Send(ctx context.Context, write Write) error {
	if err := p.pipeline.send(ctx, write); !errors.Is(err, errLeftOut) && !errors.Is(err, ErrLocked) {
		return err
	}
	return p.Transact(ctx, write)
}

func (p postgres) SendUnlessLocked(ctx context.Context, write Write) error {
	if err := p.pipeline.send(ctx, write); !errors.Is(err, errLeftOut) {
		return err
	}
	return p.try(ctx, briefWait, write)
}

func (p postgres) Erase(ctx context.Context, write Write) error { return p.Transact(ctx, write) }
func (p postgres) Ping(ctx context.Context) error               { return writeNothing(ctx, p) }
func (postgres) SkipLocked() string                             { return ` FOR UPDATE SKIP LOCKED` }
