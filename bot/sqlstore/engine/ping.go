package engine

import (
	"context"
	"strings"
	"sync"
	"time"
)

// writeNothing fails on a database that is read-only.
func writeNothing(ctx context.Context, db DB) error {
	return db.Transact(ctx, func(ctx context.Context, tx Querier) error {
		_, err := Exec(ctx, tx, `DELETE FROM receipts WHERE id = ''`)
		return err
	})
}

// probe finds out whether a SQLite file takes writes by making one, since a full disk shows in no other way.
type probe struct {
	path   string
	chores chores

	mu      sync.Mutex
	expires time.Time
	verdict error
}

// check writes at most once a second, however often it is asked.
func (p *probe) check(ctx context.Context) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Now().Before(p.expires) {
		return p.verdict
	}
	// On a full disk a write may still fit in the part of the WAL that is being reused.
	if err := checkRoom(p.path); err != nil {
		return err
	}
	patience, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	verdict := p.chores.write(patience, writeBallast)
	if ctx.Err() == nil {
		p.verdict, p.expires = verdict, time.Now().Add(time.Second)
	}
	return verdict
}

// writeBallast touches about as many pages as the end of a game, so that it does not fit where a move would not.
func writeBallast(ctx context.Context, tx Querier) error {
	ballast := strings.Repeat(" ", 32<<10)
	if _, err := Exec(ctx, tx, `INSERT INTO receipts (id, made_at) VALUES ($1, 0)`, ballast); err != nil {
		return err
	}
	return ExecOne(ctx, tx, `DELETE FROM receipts WHERE id = $1`, ballast)
}

func (s sqlite) Ping(ctx context.Context) error {
	if _, err := QueryAll(ctx, s, ScanValue[string], `SELECT id FROM receipts LIMIT 1`); err != nil {
		return err
	}
	return s.probe.check(ctx)
}
