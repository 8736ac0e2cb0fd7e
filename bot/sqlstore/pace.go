package sqlstore

import (
	"context"
	"errors"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// setBack is how far in the future a booking must have been made to show that the clock was set back, which voids it.
const setBack = 5 * time.Second

// Booked implements play.Outbox.
func (s *Store) Booked(ctx context.Context, now time.Time) (time.Time, error) {
	free, err := engine.QueryOne(ctx, s.db, engine.ScanValue[int64],
		`SELECT free_at FROM pace WHERE id = 1 AND booked_at <= $1`, now.Add(setBack).UnixMicro())
	if errors.Is(err, play.ErrNotFound) {
		err = nil
	}
	return time.UnixMicro(max(free, now.UnixMicro())), err
}

// Book implements play.Outbox. It is one statement, so a process that freezes keeps no lock from the others.
func (s *Store) Book(ctx context.Context, now, from, until time.Time) (bool, error) {
	changed, err := s.write(ctx, `
		INSERT INTO pace (id, booked_at, free_at) VALUES (1, $1, $2)
		ON CONFLICT (id) DO UPDATE SET booked_at = $1, free_at = $2 WHERE pace.free_at <= $3 OR pace.booked_at > $4`,
		now.UnixMicro(), until.UnixMicro(), from.UnixMicro(), now.Add(setBack).UnixMicro())
	return changed > 0, err
}
