package sqlstore

import (
	"context"
	"errors"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// voidAfter is the latest that a reservation can end. One that ends later was made before the clock was set back, and is void.
func voidAfter(now time.Time) int64 { return now.Add(play.LongestPause + 5*time.Second).UnixMicro() }

// ReservedUntil implements play.Outbox.
func (s *Store) ReservedUntil(ctx context.Context, now time.Time) (time.Time, error) {
	free, err := engine.QueryOne(ctx, s.db, engine.ScanValue[int64], `SELECT free_at FROM pace WHERE id = 1 AND free_at <= $1`, voidAfter(now))
	if errors.Is(err, play.ErrNotFound) {
		err = nil
	}
	return time.UnixMicro(max(free, now.UnixMicro())), err
}

// Reserve implements play.Outbox. It is one statement, so a process that freezes keeps no lock from the others.
func (s *Store) Reserve(ctx context.Context, now, from, until time.Time) (bool, error) {
	changed, err := s.write(ctx, `
		INSERT INTO pace (id, booked_at, free_at) VALUES (1, $1, $2)
		ON CONFLICT (id) DO UPDATE SET booked_at = $1, free_at = $2 WHERE pace.free_at <= $3 OR pace.free_at > $4`,
		now.UnixMicro(), until.UnixMicro(), from.UnixMicro(), voidAfter(now))
	return changed > 0, err
}
