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
	// A gap between two heartbeats that is longer than heartbeatTolerance was downtime.
	heartbeatTolerance = 3 * SweepInterval
	// A sweep handles at most sweepBatch matches between two heartbeats, so that a long one is not mistaken for downtime.
	sweepBatch = 250
	// maxConcurrentClocks is how many matches are handled at once. They share a commit, and more would keep players waiting.
	maxConcurrentClocks = 128

	// keepEnded is how long a finished match is kept.
	keepEnded = 30 * 24 * time.Hour
)

// CompensateDowntime gives the shard's matches back the time for which the bot was down. The program calls it before it serves.
func (core *Core) CompensateDowntime(ctx context.Context, shard Shard) error {
	return core.store.Heartbeat(ctx, shard, core.now(), heartbeatTolerance)
}

// Sweep runs the Clock of every document whose time has come. It posts nothing itself, but leaves notices in the outbox.
// A document that is locked, or whose Clock fails, is left to the next sweep.
//
// Each sweep also stores a heartbeat. During an Outage it does not, so the matches get that time back as downtime.
func (core *Core) Sweep(ctx context.Context, shard Shard) error {
	urgency, err := core.store.Urgency(ctx, shard, core.now())
	if err != nil {
		return err
	}
	if urgency == NoClocks {
		_ = core.health.CheckInbound(urgency) // No clock depends on the result, but the check has to notice when an outage ends.
		return core.sweepSchedules(ctx, shard)
	}
	clocksErr := core.sweepClocks(ctx, shard, urgency)
	schedulesErr := core.sweepSchedules(ctx, shard)
	if outage, ok := errors.AsType[Outage](clocksErr); ok {
		clocksErr = core.recordOutage(ctx, shard, outage)
	}
	return errors.Join(clocksErr, schedulesErr)
}

// sweepClocks handles all the matches that are due, in batches.
func (core *Core) sweepClocks(ctx context.Context, shard Shard, urgency Urgency) (firstErr error) {
	tried := map[Ref]bool{}
	limit := sweepBatch
	for {
		now := core.now()
		due, err := core.heartbeatAndFindDue(ctx, shard, urgency, now, limit)
		if err != nil {
			return err
		}
		var untried []Row
		for _, row := range due {
			ref := Ref{row.Kind, row.ID, row.Revision}
			if !tried[ref] {
				untried = append(untried, row)
			}
			tried[ref] = true
		}
		firstErr = cmp.Or(firstErr, core.tickAll(ctx, untried, now))
		if len(due) < limit {
			return firstErr
		}
		// Failed matches are still due, so the next query returns them again. The limit leaves room for a full batch of new ones.
		limit = sweepBatch + len(due) - len(untried)
	}
}

// heartbeatAndFindDue returns the matches that are due. It returns none while it is not known whether people can play.
func (core *Core) heartbeatAndFindDue(ctx context.Context, shard Shard, urgency Urgency, now time.Time, limit int) ([]Row, error) {
	if outage, ok := errors.AsType[Outage](core.health.CheckInbound(urgency)); ok {
		return nil, outage
	}
	if err := core.store.Heartbeat(ctx, shard, now, heartbeatTolerance); err != nil {
		return nil, err
	}
	due, err := core.store.Due(ctx, shard, now, limit)
	if len(due) == 0 {
		return nil, err
	}
	err = core.health.CheckInbound(ClockIsDue)
	if errors.Is(err, ErrChecking) {
		return nil, nil
	}
	return due, err
}

// sweepSchedules handles only one batch, so that thousands of schedules with the same time do not delay the games.
func (core *Core) sweepSchedules(ctx context.Context, shard Shard) error {
	now := core.now()
	due, err := core.store.Scheduled(ctx, shard, now, sweepBatch)
	if err != nil {
		return err
	}
	return core.tickAll(ctx, due, now)
}

// recordOutage rewinds the heartbeat to the start of an outage, which is usually noticed some seconds late.
func (core *Core) recordOutage(ctx context.Context, shard Shard, outage Outage) error {
	length := time.Since(outage.Since)
	if ctx.Err() != nil || length < heartbeatTolerance {
		return nil //nolint:nilerr // A shutdown is not an outage.
	}
	core.log.Warn("people cannot play, so this process lets no clock run", "cause", outage.Cause, "for", length.Round(time.Second))
	// After this wait, a recent heartbeat can only be from a replica that has no outage.
	select {
	case <-time.After(heartbeatTolerance + 2*SweepInterval):
	case <-ctx.Done():
		return nil
	}
	now := core.now()
	start := now.Add(-time.Since(outage.Since))
	return core.store.RewindHeartbeat(ctx, shard, start, now, heartbeatTolerance)
}

func (core *Core) tickAll(ctx context.Context, rows []Row, now time.Time) error {
	checkAPI := sync.OnceValue(core.health.CheckAPI)
	var group errgroup.Group
	group.SetLimit(maxConcurrentClocks)
	for _, row := range rows {
		// A conflict means that a player or another process came first. If the row is still due, the next sweep finds it.
		group.Go(func() error { return ignoreConflict(core.tick(ctx, row, now, checkAPI)) })
	}
	return group.Wait()
}

// tick runs the Clock of one document.
func (core *Core) tick(ctx context.Context, row Row, now time.Time, checkAPI func() error) error {
	c := core.newCall(ctx, chat.Request{})
	c.Now = now
	c.fromClock = true
	clock, ok := core.clocks[row.Kind]
	if !ok {
		return c.quarantine(row, errors.New("its kind has no clock"))
	}
	doc := clock.newDocument()
	readable, err := c.decode(row, doc)
	if !readable {
		return err
	}
	c.Place = doc.header().Place
	_, err = c.attempt(func(c *Call) (chat.Reply, error) {
		return chat.Reply{}, clock.run(c, doc, checkAPI)
	})
	switch {
	case errors.Is(err, ErrChecking):
		return nil
	case errors.Is(err, errBug): // It would fail again at every sweep.
		return c.quarantine(row, err)
	}
	return err
}

// run calls onDue. Before a match's time runs out, Discord's API has to answer. If it does not, the turn starts again.
func (clock Clock) run(c *Call, doc Document, checkAPI func() error) error {
	h := doc.header()
	c.Save(doc)
	due := cmp.Or(h.stored.Due, h.stored.Scheduled)
	if due.IsZero() || c.Now.Before(due) {
		return nil // The row's indexed time was wrong, and saving it corrects that.
	}
	isReminder := c.Now.Before(h.TurnBegan.Add(h.stored.TurnTime))
	if clock.isSchedule || isReminder {
		return clock.onDue(c, doc)
	}
	err := checkAPI()
	switch {
	case errors.Is(err, ErrChecking):
		return err
	case err != nil:
		h.TurnBegan = c.Now
		h.TurnVisibility = NotShown
		return nil //nolint:nilerr // The failure has been logged, and is dealt with here.
	}
	return clock.onDue(c, doc)
}

func ignoreConflict(err error) error {
	if errors.Is(err, ErrConflict) {
		return nil
	}
	return err
}

// DeleteExpired deletes what is no longer needed, so that the database grows with the players and not with their games.
func (core *Core) DeleteExpired(ctx context.Context) error {
	now := core.now()
	return core.store.DeleteExpired(ctx, Expiry{
		Ended:           now.Add(-keepEnded),
		Expires:         now,
		IdempotencyKeys: now.Add(-keepKeys),
		Notices:         now.Add(-giveUpAfter),
	})
}
