package play

import (
	"context"
	"errors"
	"time"
)

// All processes share Discord's rate limit on posts. The store keeps one timestamp: the end of the last span that any
// process has reserved for posting.
// A batch reserves the span that follows that time, one PostGap for each notice, and posts when its span begins.
const (
	// No batch is claimed while the reservation ends more than maxWaitBeforeClaim from now.
	maxWaitBeforeClaim = time.Second
	// A claimed batch is given back if it would have to wait longer than maxWaitAfterClaim. That happens when many processes claim at once.
	maxWaitAfterClaim = 3 * time.Second
)

// LongestPause limits the pause of all posts that follows one 429. If the next post also gets a 429, they pause again.
const LongestPause = time.Minute

// claim takes a batch of notices if it can be posted soon, and says how long to wait before the first one.
func (core *Core) claim(ctx context.Context, shard Shard, q queue) (notices []QueuedNotice, wait time.Duration, err error) {
	now := core.now()
	if !shard.IsTerminal() {
		reserved, err := core.store.ReservedUntil(ctx, now)
		if err != nil || reserved.Sub(now) > maxWaitBeforeClaim {
			return nil, 0, err
		}
	}
	notices, err = core.store.Claim(ctx, shard, q.isLowPriority, now, now.Add(claimLength), q.batchSize)
	if len(notices) == 0 || core.postGap == 0 {
		return notices, 0, err
	}
	start, ok, err := core.reserve(ctx, time.Duration(len(notices))*core.postGap)
	if !ok {
		for _, notice := range notices {
			err = errors.Join(err, core.store.Postpone(ctx, notice.ID, core.now()))
		}
		return nil, 0, err
	}
	return notices, max(0, start.Sub(core.now())), nil
}

// reserve takes the next free span of a given length, unless that is more than maxWaitAfterClaim away.
func (core *Core) reserve(ctx context.Context, length time.Duration) (start time.Time, ok bool, err error) {
	for !ok && err == nil { // Reserve reports false if another process took the span first.
		now := core.now()
		start, err = core.store.ReservedUntil(ctx, now)
		if err != nil || start.Sub(now) > maxWaitAfterClaim {
			return time.Time{}, false, err
		}
		ok, err = core.store.Reserve(ctx, now, start, start.Add(length))
	}
	return start, ok, err
}

// pauseAll keeps every process from claiming notices for a while.
func (core *Core) pauseAll(ctx context.Context, now time.Time, pause time.Duration) error {
	until := now.Add(pause + maxWaitBeforeClaim)
	_, err := core.store.Reserve(ctx, now, until, until)
	return err
}
