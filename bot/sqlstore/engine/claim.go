package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
)

// ErrInUse means that another program has the database open.
var ErrInUse = errors.New("a bot or another program is using it; stop every replica and shard, and try again")

const (
	// Each of a bot's PostgreSQL sessions holds this advisory lock in shared mode, so that a claim notices even a frozen bot.
	presenceKey = `hashtext('parlor ' || current_schema())`
	// A pooler's sessions outlive their clients, so behind one a bot shows itself by reading this often.
	presenceInterval = 500 * time.Millisecond
	// claimWait is how long a claim waits for others to leave, and then watches for them to come back.
	claimWait = 3 * presenceInterval
)

// Claim is a Snapshot of a database that nobody else has open, and that nobody can use until it is closed.
// The tables are those of an earlier Snapshot. Every lock ends with its process, so one that died is no obstacle.
func (l Location) Claim(ctx context.Context, migrations Migrations, tables []string) (*Snapshot, error) {
	if l.Kind == PostgreSQL {
		return l.claimPostgres(ctx, migrations, tables)
	}
	if !l.hasWAL() && CheckAccess(l.Source) != nil { // the lock needs write access, but a bot would have made a -wal
		return l.Snapshot(ctx, migrations)
	}
	// Every connection to a file in WAL mode holds a shared lock on it, also while it is idle.
	db, err := connect(l.Source, "mode=rw&_pragma=locking_mode(exclusive)&"+readOnlySettings, 1)
	if err != nil {
		return nil, err
	}
	s, err := beginSnapshot(ctx, SQLite, db, migrations, nil)
	if errors.Is(err, errHeld) {
		return nil, ErrInUse
	}
	return s, err
}

func (l Location) claimPostgres(ctx context.Context, migrations Migrations, tables []string) (*Snapshot, error) {
	db, err := l.dial(ctx, nil)
	if err != nil {
		return nil, err
	}
	s, err := beginSnapshot(ctx, PostgreSQL, db, migrations, func(tx *sql.Tx) error {
		// The advisory lock comes first, as waiting for it holds up no move.
		_, err := tx.ExecContext(ctx, fmt.Sprintf(`SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = %d;
			SELECT pg_advisory_xact_lock(%s); LOCK TABLE %s, %s`, // the locks keep it still, from the moment that they are granted
			claimWait.Milliseconds(), presenceKey, goose.DefaultTablename, strings.Join(tables, ", ")))
		return err
	})
	code := codeOf(err)
	if code == lockNotAvailable || code == deadlockDetected {
		return nil, ErrInUse
	}
	if err != nil {
		return nil, err
	}
	for began := time.Now(); time.Since(began) < claimWait; time.Sleep(20 * time.Millisecond) {
		if err := s.CheckAlone(ctx); err != nil {
			s.Close()
			return nil, err
		}
	}
	return s, nil
}

// CheckAlone fails with ErrInUse if another program is waiting for the claim to end. A bot that starts on PostgreSQL waits
// in that way. A bot that starts on SQLite is refused instead.
func (s *Snapshot) CheckAlone(ctx context.Context) error {
	if s.kind == SQLite {
		return nil
	}
	awaited, err := QueryOne(ctx, s, ScanValue[bool],
		`SELECT EXISTS (SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid)))`)
	if awaited {
		return ErrInUse
	}
	return err
}

// showPresence reads a table that a claim locks, until ctx ends.
func (p *postgres) showPresence(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(presenceInterval):
			_, _ = p.ExecContext(ctx, `SELECT FROM `+goose.DefaultTablename+` LIMIT 0`) // an outage is for others to report
		}
	}
}
