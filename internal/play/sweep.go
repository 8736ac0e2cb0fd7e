package play

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/chat"
)

const (
	// SweepInterval is how often Sweep should be called.
	SweepInterval = time.Second
	// A longer silence than this between sweeps was downtime.
	sweepTolerance = 3 * SweepInterval
	// outagePause lets the pulses of every replica that has met an outage grow older than sweepTolerance.
	outagePause = sweepTolerance + 2*SweepInterval
	// sweepBatch bounds the work between pulses, so that a backlog is not mistaken for downtime.
	sweepBatch = 250
	// Ticks that run together share a commit. More would keep players waiting behind them.
	maxTicks = 128

	keepEnded = 30 * 24 * time.Hour
	keepKeys  = 15 * time.Minute // as long as an interaction's token lasts
)

// Resume gives the shard's matches back the time for which no process swept them.
func (core *Core) Resume(ctx context.Context, shard Shard) error {
	return core.store.Heartbeat(ctx, shard, core.now(), sweepTolerance)
}

// Sweep makes the clock's move in every match that is due. What that has to say goes to the outbox,
// so a sweep never waits for Discord. A match that is locked, or whose move fails, is left to the next sweep.
// During an Outage it moves no clock and leaves no pulse, which stops the clocks unless another replica is well.
func (core *Core) Sweep(ctx context.Context, shard Shard) error {
	urgency, err := core.store.Urgency(ctx, shard, core.now())
	if err != nil {
		return err
	}
	if urgency == NoClocks {
		_ = core.health.CheckInbound(urgency) // No clock depends on it, but the check has to notice the end of an outage.
		return core.keepSchedules(ctx, shard)
	}
	clocksErr := core.keepClocks(ctx, shard, urgency)
	schedulesErr := core.keepSchedules(ctx, shard)
	if outage, is := errors.AsType[Outage](clocksErr); is {
		clocksErr = core.sitOut(ctx, shard, outage)
	}
	return errors.Join(clocksErr, schedulesErr)
}

// sitOut stores when an outage began, so that whichever process next finds all well gives the whole of it back.
func (core *Core) sitOut(ctx context.Context, shard Shard, outage Outage) error {
	if ctx.Err() != nil || time.Since(outage.Since) < sweepTolerance {
		return nil //nolint:nilerr // a shutdown is no outage
	}
	core.log.Warn("people cannot play, so this process lets no clock run", "cause", outage.Cause, "for", time.Since(outage.Since).Round(time.Second))
	select {
	case <-time.After(outagePause):
	case <-ctx.Done():
		return nil
	}
	now := core.now()
	return core.store.RewindHeartbeat(ctx, shard, now.Add(-time.Since(outage.Since)), now, sweepTolerance)
}

func (core *Core) keepClocks(ctx context.Context, shard Shard, urgency Urgency) (failure error) {
	tried := map[Ref]bool{}
	stuck := 0 // how many are still due after their try, and so stand before the rest
	for backlog := true; backlog; {
		if err := core.health.CheckInbound(urgency); err != nil && !errors.Is(err, ErrChecking) {
			return err
		}
		now := core.now()
		if err := core.store.Heartbeat(ctx, shard, now, sweepTolerance); err != nil {
			return err
		}
		limit := stuck + sweepBatch
		due, err := core.store.Due(ctx, shard, now, limit)
		if err == nil && len(due) > 0 {
			err = core.health.CheckInbound(ClockIsDue)
		}
		if errors.Is(err, ErrChecking) {
			return failure
		}
		if err != nil {
			return err
		}
		backlog, stuck = len(due) == limit, 0
		checkAPI := sync.OnceValue(core.health.CheckAPI)
		var ticks errgroup.Group
		ticks.SetLimit(maxTicks)
		for _, match := range due {
			if ref := (Ref{match.Kind, match.ID, match.Revision}); tried[ref] {
				stuck++
			} else {
				tried[ref] = true
				ticks.Go(func() error { return core.tick(ctx, match, now, checkAPI) })
			}
		}
		failure = cmp.Or(failure, ticks.Wait())
	}
	return failure
}

// keepSchedules takes one batch a sweep, so that however many fall at once, no game's clock waits for more than that.
func (core *Core) keepSchedules(ctx context.Context, shard Shard) error {
	now := core.now()
	arrived, err := core.store.Scheduled(ctx, shard, now, sweepBatch)
	var ticks errgroup.Group
	ticks.SetLimit(maxTicks)
	for _, match := range arrived {
		ticks.Go(func() error { return core.tick(ctx, match, now, core.health.CheckAPI) })
	}
	return errors.Join(err, ticks.Wait())
}

// tick is the clock's move in one match. It races a player's like any other.
// Before a clock runs out, checkAPI has to show that Discord answers. If it does not, the turn starts again, as not shown.
func (core *Core) tick(ctx context.Context, match Row, now time.Time, checkAPI func() error) error {
	clock, known := core.clocks[match.Kind]
	c := core.call(ctx, chat.Request{})
	c.Now, c.ticking = now, true
	if !known {
		return ignoreConflict(c.quarantine(match, errors.New("its kind has no clock")))
	}
	s := clock.blank()
	if readable, err := c.open(match, s); !readable {
		return ignoreConflict(err)
	}
	h := s.header()
	c.Place = h.Place
	var apiErr error
	if h.stored.Running() && !now.Before(h.TurnBegan.Add(h.stored.TurnTime)) {
		apiErr = checkAPI()
	}
	if errors.Is(apiErr, ErrChecking) {
		return nil
	}
	_, err := c.attempt(func(c *Call) (chat.Reply, error) {
		c.Save(s) // also if it is not due after all, which corrects the index that said so
		if at := cmp.Or(h.stored.Due, h.stored.Scheduled); at.IsZero() || now.Before(at) {
			return chat.Reply{}, nil
		}
		if apiErr != nil {
			h.TurnBegan = now
			h.Showing = NotShown
			return chat.Reply{}, nil
		}
		return chat.Reply{}, clock.fallDue(c, s)
	})
	if errors.Is(err, errPanic) { // it would panic again at every sweep
		err = c.quarantine(match, err)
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

// DeleteExpired deletes what is no longer needed, so that storage grows with players and not with play.
func (core *Core) DeleteExpired(ctx context.Context) error {
	now := core.now()
	return core.store.DeleteExpired(ctx, Expiry{Ended: now.Add(-keepEnded), Expires: now, IdempotencyKeys: now.Add(-keepKeys), Notices: now.Add(-giveUpAfter)})
}
