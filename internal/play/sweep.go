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

	keepEnded    = 30 * 24 * time.Hour
	keepReceipts = 15 * time.Minute // as long as an interaction's token lasts
)

// Need is how much depends on whether people can play, and so how much a front end should do to find out.
type Need int

// The needs, from the least.
const (
	NoClockRuns Need = iota
	ClocksRun
	ClockIsDue
)

// Playable returns an Outage unless people can move, and see the answer.
type Playable func(context.Context, Need) error

// Outage is a time in which people cannot play.
type Outage struct {
	Since time.Time // the last evidence that they could, by this process's own clock
	Cause error
}

func (o Outage) Error() string { return o.Cause.Error() }

// Resume gives the shard's matches back the time for which no process swept them.
func (core *Core) Resume(ctx context.Context, shard Shard) error {
	return core.store.Pulse(ctx, shard, core.now(), sweepTolerance)
}

// Sweep makes the clock's move in every match that is due. What that has to say goes to the outbox,
// so a sweep never waits for Discord. A match that is locked, or whose move fails, is left to the next sweep.
// During an Outage it moves nothing and leaves no pulse, which stops the clocks unless another replica is well.
func (core *Core) Sweep(ctx context.Context, shard Shard) error {
	running, err := core.store.Running(ctx, shard)
	if err != nil {
		return err
	}
	if running {
		err = core.keepClocks(ctx, shard)
	} else {
		err = core.playable(ctx, NoClockRuns)
	}
	if outage, is := errors.AsType[Outage](err); is {
		return core.sitOut(ctx, shard, outage)
	}
	return cmp.Or(err, core.keepSchedules(ctx, shard))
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
	return core.store.Backdate(ctx, shard, now.Add(-time.Since(outage.Since)), now, sweepTolerance)
}

func (core *Core) keepClocks(ctx context.Context, shard Shard) (failure error) {
	tried := map[Ref]bool{}
	stuck := 0 // how many are still due after their try, and so stand before the rest
	for backlog := true; backlog; {
		if err := core.playable(ctx, ClocksRun); err != nil {
			return err
		}
		now := core.now()
		if err := core.store.Pulse(ctx, shard, now, sweepTolerance); err != nil {
			return err
		}
		limit := stuck + sweepBatch
		due, err := core.store.Due(ctx, shard, now, limit)
		if err == nil && len(due) > 0 {
			err = core.playable(ctx, ClockIsDue)
		}
		if err != nil {
			return err
		}
		backlog, stuck = len(due) == limit, 0
		var ticks errgroup.Group
		ticks.SetLimit(maxTicks)
		for _, match := range due {
			if ref := (Ref{match.Kind, match.ID, match.Revision}); tried[ref] {
				stuck++
			} else {
				tried[ref] = true
				ticks.Go(func() error { return core.tick(ctx, match, now) })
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
		ticks.Go(func() error { return core.tick(ctx, match, now) })
	}
	return errors.Join(err, ticks.Wait())
}

// repost is for a reply about a match that is lost. Any replica posts it instead, where the bot can. A turn that began
// with it is Unseen until a post has got through, since Discord may refuse that as it did the reply.
func (c *Call) repost(about Snapshot, reply chat.Reply) func(context.Context) {
	core, ref, step, beganTurn := c.core, refTo(about), about.header().stored.Step, about.header().TurnBegan.Equal(c.Now)
	return func(ctx context.Context) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), contestLimit) // the reply may have used up its time
		defer cancel()
		err := core.changeAt(ctx, ref, step, func(c *Call, s Snapshot) {
			s.header().Unseen = s.header().Unseen || beganTurn
			c.Remind(s, reply)
		})
		if err != nil {
			core.log.Warn("a lost reply was not saved for posting", "kind", ref.Kind, "match", ref.ID, "error", err)
		}
	}
}

// changeAt changes a running match, unless it has moved on from a step.
func (core *Core) changeAt(ctx context.Context, ref Ref, step int, change func(*Call, Snapshot)) error {
	_, err := core.call(ctx, chat.Request{}).run(func(c *Call) (chat.Reply, error) {
		s, err := core.read(ctx, ref)
		if s != nil && s.header().stored.Running() && s.header().stored.Step == step {
			c.Save(s)
			change(c, s)
		}
		return chat.Reply{}, err
	})
	return err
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
