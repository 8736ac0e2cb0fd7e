package play

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/semaphore"

	"parlor/internal/chat"
)

const (
	// An urgent batch is as many posts as Discord allows in a second.
	urgentBatch      = 40
	lowPriorityBatch = 20

	postTimeout = 10 * time.Second
	// claimLength is how long a claimed notice is hidden from other processes. If the process that claimed it dies,
	// another one delivers it after that time.
	claimLength = postTimeout + 5*time.Second
	// deleteDelay is how long a delivered notice waits for others, so that they can be deleted in one transaction.
	deleteDelay = 250 * time.Millisecond

	longestRetryWait = 30 * time.Second
	giveUpAfter      = 24 * time.Hour
)

// LongestHold is the most by which the core postpones a notice. If the Store finds a later time, it assumes
// that the system clock was set back, and ignores the delay.
const LongestHold = 2 * time.Minute

// queue is one of the outbox's two priorities, as this process delivers it.
type queue struct {
	isLowPriority bool
	batchSize     int
	inFlight      *semaphore.Weighted // It limits the notices that are claimed and not yet posted.
}

// NoticeQueued receives a value after this process has put a notice in the outbox.
func (core *Core) NoticeQueued() <-chan struct{} { return core.noticeQueued }

func (core *Core) signalNoticeQueued() {
	select {
	case core.noticeQueued <- struct{}{}:
	default:
	}
}

// Deliver posts the notices that are ready, until there are none. Any number of goroutines and processes may call it at
// once. It calls post concurrently, for different channels. When ctx ends, it still posts the notices that it has claimed.
func (core *Core) Deliver(ctx context.Context, shard Shard, post chat.Poster) error {
	for core.urgent.inFlight.Acquire(ctx, urgentBatch) == nil {
		claimed, err := core.deliverBatch(ctx, shard, core.urgent, post)
		// Only a few low-priority notices are sent at once, so that a new urgent one waits for about a second at most.
		if err == nil && claimed == 0 && core.lowPriority.inFlight.TryAcquire(lowPriorityBatch) {
			claimed, err = core.deliverBatch(ctx, shard, core.lowPriority, post)
		}
		if err != nil || claimed == 0 {
			return err
		}
	}
	return nil
}

// deliverBatch claims one batch and delivers it. The caller has acquired q.inFlight for a full batch, and this releases it.
func (core *Core) deliverBatch(ctx context.Context, shard Shard, q queue, post chat.Poster) (claimed int, err error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), claimLength)
	defer cancel()
	notices, wait, err := core.claim(ctx, shard, q)
	q.inFlight.Release(int64(q.batchSize - len(notices)))
	if err != nil {
		return 0, err
	}
	results := make(chan delivery, len(notices))
	for i, notice := range notices {
		go func() {
			defer q.inFlight.Release(1)
			time.Sleep(wait + time.Duration(i)*core.postGap)
			results <- core.deliver(ctx, notice, post)
		}()
	}
	return len(notices), core.deleteFinished(ctx, results, len(notices))
}

// delivery is the result of one try at a notice. One that has an error and is not postponed has been given up.
type delivery struct {
	QueuedNotice
	err       error
	postponed bool
}

// deleteFinished reads a number of results, and deletes the notices that need no further try. It does so as the results
// come in, because a channel's next notice is not ready until the one before it is deleted.
func (core *Core) deleteFinished(ctx context.Context, results <-chan delivery, count int) (err error) {
	var dropped, postponed []delivery
	for count > 0 {
		some := receiveSome(results, count)
		count -= len(some)
		var finished []string
		for _, result := range some {
			if result.postponed {
				postponed = append(postponed, result)
				continue
			}
			finished = append(finished, result.ID)
			if result.err != nil {
				dropped = append(dropped, result)
			}
		}
		if len(finished) > 0 {
			err = errors.Join(err, core.store.DeleteNotices(ctx, finished))
		}
	}
	core.logFailures("a notice was dropped", dropped)
	core.logFailures("a notice was not posted, and will be tried again", postponed)
	return err
}

// receiveSome waits for one result, and then for at most deleteDelay for more, up to a limit.
func receiveSome(results <-chan delivery, limit int) []delivery {
	some := []delivery{<-results}
	timeout := time.After(deleteDelay)
	for len(some) < limit {
		select {
		case result := <-results:
			some = append(some, result)
		case <-timeout:
			return some
		}
	}
	return some
}

// logFailures logs one line for a whole batch, because its failures usually have the same cause.
func (core *Core) logFailures(text string, failed []delivery) {
	if len(failed) > 0 {
		core.log.Warn(text, "channel", failed[0].Place.Channel, "error", failed[0].err, "others", len(failed)-1)
	}
}

// deliver tries a notice once. After a failure it postpones the notice or gives it up.
func (core *Core) deliver(ctx context.Context, notice QueuedNotice, post chat.Poster) delivery {
	var body noticeBody
	if err := json.Unmarshal(notice.Body, &body); err != nil {
		return delivery{QueuedNotice: notice, err: err}
	}
	err := recovering(func() error { return core.send(ctx, notice, body, post) })
	if err == nil {
		return delivery{QueuedNotice: notice}
	}
	age := core.now().Sub(notice.Made)
	if errors.Is(err, chat.ErrUndeliverable) || errors.Is(err, errBug) || age > giveUpAfter {
		markErr := core.markUndelivered(ctx, body.Reply.Turn)
		return delivery{QueuedNotice: notice, err: errors.Join(err, markErr), postponed: markErr != nil}
	}
	return delivery{QueuedNotice: notice, err: errors.Join(err, core.postpone(ctx, notice, err)), postponed: true}
}

// postpone sets when a failed notice is tried again. The older it is, the longer it waits.
func (core *Core) postpone(ctx context.Context, notice QueuedNotice, failure error) error {
	now := core.now()
	age := now.Sub(notice.Made)
	wait := min(max(age/4, time.Second), longestRetryWait)
	limit, isRateLimit := errors.AsType[*backoff.RetryAfterError](failure)
	var err error
	switch {
	case isRateLimit && errors.Is(failure, chat.ErrPaused):
		pause := min(limit.Duration, LongestPause)
		err = core.pauseAll(ctx, now, pause)
		wait += pause // Other notices go first after the pause, because the 429 may apply only to this one's API endpoint.
	case isRateLimit:
		wait = min(max(wait, limit.Duration), LongestHold-claimLength)
	}
	return errors.Join(err, core.store.Postpone(ctx, notice.ID, now.Add(wait)))
}
