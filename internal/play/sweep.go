package play

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/chat"
)

const (
	// SweepInterval is how often Sweep should be called while people can reach the bot.
	SweepInterval = time.Second
	// A longer silence than this between sweeps was downtime.
	sweepTolerance = 3 * SweepInterval
	// sweepBatch bounds the work between pulses, so that a backlog is not mistaken for downtime.
	sweepBatch = 250
	// Ticks that run together share a commit. More would keep players waiting behind them.
	maxTicks = 128

	keepEnded    = 30 * 24 * time.Hour
	keepReceipts = 15 * time.Minute // as long as an interaction's token lasts
)

// Resume gives the shard's matches back the time for which no process swept them.
func (core *Core) Resume(ctx context.Context, shard Shard) error {
	return core.store.Pulse(ctx, shard, core.now(), sweepTolerance)
}

// Sweep makes the clock's move in every match that is due. What that has to say goes to the outbox,
// so a sweep never waits for Discord. A match that is locked, or whose move fails, is left to the next sweep.
func (core *Core) Sweep(ctx context.Context, shard Shard) (failure error) {
	tried := map[Ref]bool{}
	stuck := map[Kind]int{} // how many are still due after their try, and so stand before the rest
	for backlog := true; backlog; {
		now := core.now()
		if err := core.store.Pulse(ctx, shard, now, sweepTolerance); err != nil {
			return err
		}
		backlog = false
		var ticks errgroup.Group
		ticks.SetLimit(maxTicks)
		for kind, clock := range core.clocks {
			if clock.scheduled {
				continue
			}
			limit := stuck[kind] + sweepBatch
			due, err := core.store.Due(ctx, kind, shard, now, limit)
			if err != nil {
				return errors.Join(err, ticks.Wait())
			}
			backlog, stuck[kind] = backlog || len(due) == limit, 0
			for _, match := range due {
				ref := Ref{kind, match.ID, match.Revision}
				if tried[ref] {
					stuck[kind]++
					continue
				}
				tried[ref] = true
				ticks.Go(func() error { return core.tick(ctx, match, now) })
			}
		}
		failure = cmp.Or(failure, ticks.Wait())
	}
	return cmp.Or(failure, core.keepSchedules(ctx, shard))
}

// keepSchedules takes one batch a sweep, so that however many fall at once, no game's clock waits for more than that.
func (core *Core) keepSchedules(ctx context.Context, shard Shard) error {
	now := core.now()
	arrived, err := core.store.Scheduled(ctx, shard, now, sweepBatch)
	var ticks errgroup.Group
	ticks.SetLimit(maxTicks)
	for _, match := range arrived {
		ticks.Go(func() error { return core.tick(ctx, match, now) })
	}
	return errors.Join(err, ticks.Wait())
}

// tick is the clock's move in one match. It races a player's like any other.
func (core *Core) tick(ctx context.Context, match Match, now time.Time) error {
	clock, known := core.clocks[match.Kind]
	c := core.call(ctx, chat.Request{})
	c.Now, c.ticking = now, true
	if !known {
		return ignoreConflict(c.setAside(match, errors.New("its kind has no clock")))
	}
	s := clock.blank()
	if readable, err := c.open(match, s); !readable {
		return ignoreConflict(err)
	}
	c.Place = s.header().Place
	_, err := c.attempt(func(c *Call) (chat.Reply, error) {
		c.Save(s) // also if it is not due after all, which corrects the index that said so
		if at := cmp.Or(s.header().stored.Due, s.header().stored.Scheduled); at.IsZero() || now.Before(at) {
			return chat.Reply{}, nil
		}
		return chat.Reply{}, clock.fallDue(c, s)
	})
	if errors.Is(err, errPanic) { // it would panic again at every sweep
		err = c.setAside(match, err)
	}
	return ignoreConflict(err)
}

// ignoreConflict is for when a move or another process came first. If the match is still due, the next sweep finds it.
func ignoreConflict(err error) error {
	if errors.Is(err, ErrConflict) {
		return nil
	}
	return err
}

// Tidy deletes what is no longer needed, so that storage grows with players and not with play.
func (core *Core) Tidy(ctx context.Context) error {
	now := core.now()
	return core.store.Tidy(ctx, Expiry{Ended: now.Add(-keepEnded), Expires: now, Receipts: now.Add(-keepReceipts), Letters: now.Add(-giveUpAfter)})
}
