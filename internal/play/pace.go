package play

import (
	"context"
	"errors"
	"time"
)

// A batch books its time in Discord's rate limit, which all processes share, and posts when that time has come.
const (
	claimAhead = time.Second     // nothing is claimed while more than this is booked
	bookAhead  = 3 * time.Second // batches that were claimed at once may wait this long, which a claim outlasts
)

// claim takes letters only when they can go soon, and says how long the first has to wait.
func (core *Core) claim(ctx context.Context, shard Shard, canWait bool, size int) (letters []QueuedNotice, wait time.Duration, err error) {
	now := core.now()
	if shard != (Shard{}) { // the terminal has no limit
		if free, err := core.store.ReservedUntil(ctx, now); err != nil || free.Sub(now) > claimAhead {
			return nil, 0, err
		}
	}
	letters, err = core.store.Claim(ctx, shard, canWait, now, now.Add(claimLength), size)
	if len(letters) == 0 || core.postGap == 0 {
		return letters, 0, err
	}
	for {
		now = core.now()
		free, err := core.store.ReservedUntil(ctx, now)
		if err != nil || free.Sub(now) > bookAhead {
			for _, letter := range letters {
				err = errors.Join(err, core.store.Postpone(ctx, letter.ID, now))
			}
			return nil, 0, err
		}
		switch booked, err := core.store.Reserve(ctx, now, free, free.Add(time.Duration(len(letters))*core.postGap)); {
		case err != nil:
			return nil, 0, err
		case booked:
			return letters, max(0, free.Sub(core.now())), nil
		}
	}
}

// LongestPause is the most that one 429 pauses all posts for. If the limit lasts, the next post meets it and pauses them again.
const LongestPause = time.Minute

// pauseAll keeps every process from claiming letters for a while.
func (core *Core) pauseAll(ctx context.Context, now time.Time, pause time.Duration) error {
	free := now.Add(pause + claimAhead)
	_, err := core.store.Reserve(ctx, now, free, free)
	return err
}
