package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"parlor/internal/play"
)

const (
	// maxWaiting leaves most connections to those whom no lock holds up.
	maxWaiting = 3

	// idleLimit is when the server rolls back the transaction of a replica that has frozen or vanished.
	idleLimit = 5 * time.Second
	// lockPatience is how long a write goes on trying for a lock. It outlasts such a transaction.
	lockPatience = idleLimit + 3*time.Second
	// A first try waits briefly for a lock. Later ones wait longer, and then let another have their place.
	briefWait, longWait = 20 * time.Millisecond, 200 * time.Millisecond
)

var ErrLocked = errors.New("another transaction keeps a row locked")

// begin is the statements that open a transaction. Its limits end with it, so a pooler passes them on to nobody.
func begin(lockWait time.Duration) []string {
	return []string{
		`BEGIN`,
		fmt.Sprint(`SET LOCAL idle_in_transaction_session_timeout = `, idleLimit.Milliseconds()),
		fmt.Sprint(`SET LOCAL lock_timeout = `, lockWait.Milliseconds()),
	}
}

// Transact fails with ErrLocked after lockPatience.
func (p postgres) Transact(ctx context.Context, write Write) error {
	began := time.Now()
	err := p.try(ctx, briefWait, write)
	for errors.Is(err, ErrLocked) && time.Since(began) < lockPatience {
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
func (p postgres) try(ctx context.Context, lockWait time.Duration, write Write) error {
	conn, err := p.Conn(ctx)
	if err != nil {
		return err
	}
	defer release(ctx, conn)
	if _, err := conn.ExecContext(ctx, strings.Join(begin(lockWait), ";")); err != nil {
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
	duplicateTable       = "42P07"
	duplicateObject      = "42710"
	lockNotAvailable     = "55P03"
)

func codeOf(err error) string {
	if failure, is := errors.AsType[*pgconn.PgError](err); is {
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
