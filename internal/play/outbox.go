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
	// At Discord's pace a batch is a second's posts, and all that a process has in hand go out well within postLimit.
	deliveryBatch = 40
	maxInHand     = 4 * deliveryBatch
	settleWithin  = 250 * time.Millisecond

	postLimit = 10 * time.Second
	// A claim outlasts its posts. If its process dies, another posts them again, and Discord drops those that it has.
	claimLength  = postLimit + 5*time.Second
	longestRetry = 30 * time.Second
	giveUpAfter  = 24 * time.Hour
)

// LongestHold is the most that a notice is held for at a time. One held for longer shows that the clock was set back.
const LongestHold = 2 * time.Minute

// NoticeQueued receives after this process has put something in the outbox.
func (core *Core) NoticeQueued() <-chan struct{} { return core.posted }

func (core *Core) signalPosted() {
	select {
	case core.posted <- struct{}{}:
	default:
	}
}

// Deliver posts what is ready in the outbox, until nothing is. Any number of calls and processes may do so at once,
// and post is called concurrently, for different channels. When ctx ends, it finishes the notices that it has claimed.
func (core *Core) Deliver(ctx context.Context, shard Shard, post chat.Poster) error {
	for core.inHand.Acquire(ctx, deliveryBatch) == nil {
		claimed, err := core.deliverBatch(ctx, shard, post, core.inHand, false)
		// A clock's notice then waits for no more than a second's worth of others.
		if err == nil && claimed == 0 && core.unhurried.TryAcquire(deliveryBatch/2) {
			claimed, err = core.deliverBatch(ctx, shard, post, core.unhurried, true)
		}
		if err != nil || claimed == 0 {
			return err
		}
	}
	return nil
}

// deliverBatch gives back the room that its caller has taken for a batch, as the letters go.
func (core *Core) deliverBatch(ctx context.Context, shard Shard, post chat.Poster, room *semaphore.Weighted, canWait bool) (claimed int, err error) {
	size := deliveryBatch
	if canWait {
		size /= 2
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), claimLength)
	defer cancel()
	letters, wait, err := core.claim(ctx, shard, canWait, size)
	room.Release(int64(size - len(letters)))
	if err != nil {
		return 0, err
	}
	time.Sleep(wait)
	return len(letters), core.deliverAll(ctx, letters, post, room)
}

// delivery is how one try at a letter went.
type delivery struct {
	QueuedNotice
	err       error
	postponed bool
}

// deliverAll settles letters several at a time as they finish, so that a slow channel holds up no other's next.
func (core *Core) deliverAll(ctx context.Context, letters []QueuedNotice, post chat.Poster, room *semaphore.Weighted) (err error) {
	done := make(chan delivery, len(letters))
	for i, letter := range letters {
		go func() {
			defer room.Release(1)
			time.Sleep(time.Duration(i) * core.postGap)
			done <- core.deliver(ctx, letter, post)
		}()
	}
	var dropped, postponed []delivery
	for left := len(letters); left > 0; {
		var finished []string
		for _, d := range gather(done, left) {
			left--
			if d.postponed {
				postponed = append(postponed, d)
				continue
			}
			if finished = append(finished, d.ID); d.err != nil {
				dropped = append(dropped, d)
			}
		}
		if len(finished) > 0 {
			err = errors.Join(err, core.store.DeleteNotices(ctx, finished))
		}
	}
	core.warnOf("a notice was dropped", dropped)
	core.warnOf("a notice was not posted, and will be tried again", postponed)
	return err
}

// gather waits for one delivery, and then a little for as many as are left.
func gather(done <-chan delivery, left int) []delivery {
	all := []delivery{<-done}
	for enough := time.After(settleWithin); len(all) < left; {
		select {
		case d := <-done:
			all = append(all, d)
		case <-enough:
			return all
		}
	}
	return all
}

// warnOf logs one line for a batch's failures, which mostly have one cause.
func (core *Core) warnOf(what string, failed []delivery) {
	if len(failed) > 0 {
		core.log.Warn(what, "channel", failed[0].Place.Channel, "error", failed[0].err, "others", len(failed)-1)
	}
}

func (core *Core) deliver(ctx context.Context, letter QueuedNotice, post chat.Poster) delivery {
	var b noticeBody
	if err := json.Unmarshal(letter.Body, &b); err != nil {
		return delivery{QueuedNotice: letter, err: err}
	}
	err := safely(func() error { return core.send(ctx, letter, b, post) })
	if err == nil {
		return delivery{QueuedNotice: letter}
	}
	now := core.now()
	age := now.Sub(letter.Made)
	if errors.Is(err, chat.ErrUndeliverable) || errors.Is(err, errPanic) || age > giveUpAfter {
		markErr := core.markRefused(ctx, b.Reply.Turn)
		return delivery{QueuedNotice: letter, err: errors.Join(err, markErr), postponed: markErr != nil}
	}
	wait := min(max(age/4, time.Second), longestRetry)
	limited, isLimited := errors.AsType[*backoff.RetryAfterError](err)
	switch {
	case isLimited && errors.Is(err, chat.ErrPaused):
		pause := min(limited.Duration, LongestPause)
		err = errors.Join(err, core.pauseAll(ctx, now, pause))
		wait += pause // The others go first afterwards, because a ban may cover only this letter's route.
	case isLimited:
		wait = min(max(wait, limited.Duration), LongestHold-claimLength)
	}
	return delivery{letter, errors.Join(err, core.store.Postpone(ctx, letter.ID, now.Add(wait))), true}
}

func (core *Core) send(ctx context.Context, letter QueuedNotice, b noticeBody, post chat.Poster) error {
	notice := chat.Notice{ID: letter.ID, Channel: letter.Place.Channel, Reply: b.Reply}
	if b.Purpose == strip {
		notice = chat.Notice{ID: letter.ID, Channel: letter.Place.Channel, Edits: b.Reply.Replaces[0], OnlyEdit: true, RemovesButtons: true}
	} else if b.Purpose != news {
		s, err := core.read(ctx, b.About)
		if s == nil || !s.header().stored.Ended.IsZero() || s.header().stored.Step != b.Step {
			return err
		}
		if b.Purpose == amendment || b.Purpose == refresh {
			notice.Edits, notice.OnlyEdit = s.header().Message, b.Purpose == refresh
		}
		if b.Purpose == live || b.Purpose == refresh {
			notice.Reply, err = s.(Live).Render(core.call(ctx, chat.Request{Place: s.header().Place, Message: chat.Message{ID: notice.Edits}}))
			if err != nil || notice.Reply.Text == "" || notice.OnlyEdit && notice.Edits == "" {
				return err
			}
		}
	}
	posting, cancel := context.WithTimeout(ctx, postLimit)
	defer cancel()
	message, err := post(posting, notice)
	if err == nil && message != "" && message != notice.Edits {
		tracked := &b.About
		if !b.Running {
			tracked = nil
		}
		core.shown(ctx, tracked, letter.Place, notice.Reply, message)
	}
	if err == nil {
		return core.markShown(ctx, b.Reply.Turn) // After an error the letter is tried again, and Discord drops the repeat.
	}
	if errors.Is(err, chat.ErrChannelGone) {
		if err := core.reportGone(ctx, b.About, letter.Place.Channel); err != nil {
			return err // so that the letter is tried again
		}
	}
	return err
}

// reportGone tells a schedule that its channel is no more, unless it has moved to another.
func (core *Core) reportGone(ctx context.Context, ref Ref, channel string) error {
	clock := core.clocks[ref.Kind]
	if clock.channelGone == nil {
		return nil
	}
	_, err := core.call(ctx, chat.Request{}).run(func(c *Call) (chat.Reply, error) {
		s, err := core.read(ctx, ref)
		if s == nil || s.header().Place.Channel != channel {
			return chat.Reply{}, err
		}
		c.Save(s)
		return chat.Reply{}, clock.channelGone(c, s)
	})
	return err
}

// read gives nil for a match that is gone or unreadable.
func (core *Core) read(ctx context.Context, ref Ref) (Document, error) {
	match, err := core.store.Document(ctx, ref.Kind, ref.ID)
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	if s := core.clocks[ref.Kind].blank(); err == nil && match.Decode(s) == nil {
		return s, nil
	}
	return nil, err
}
