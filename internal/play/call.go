package play

import (
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/cenkalti/backoff/v5"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Call is one request, or one move of the clock, with the change that it is staging. The clock's Request has only a Place.
// What an action stages takes effect only once it has returned, so the order of its calls does not matter.
type Call struct {
	chat.Request
	Press  chat.Press // the parts of Request.Button
	Now    time.Time
	Random *rand.Rand

	core *Core
	ctx  context.Context

	staged // begun afresh at each attempt

	ticking  bool // it is the clock's
	attempts int
	key      string
	claimed  bool // the receipt is in core.claimed for this call
	counted  bool // against the rate limit
	lookedUp bool // and against that on look-ups
	private  bool // because it was past that
	public   locale.Language
	worked   any // the result of Costly
}

type staged struct {
	saves   []Document
	records map[member]*loadedRecords
	notices []stagedNotice
	forget  string
	clear   *Reset
	tracked Document

	trackedRef *Ref // tracked, as it was committed

	starts, looksUp bool
	relocated       []Row // as they were read, before locate changed them

	mayGuess bool
	guess    Document
}

func (core *Core) call(ctx context.Context, r chat.Request) *Call {
	return &Call{Request: r, Now: core.now(), Random: core.random, core: core, ctx: ctx, key: r.ID}
}

// Context ends when the call has to give up.
func (c *Call) Context() context.Context { return c.ctx }

// Save stages a match, as it will be when the action returns. The commit fails if it has changed since it was read,
// so saving one unchanged makes sure that it still stands.
func (c *Call) Save(s Document) {
	if !slices.Contains(c.saves, s) {
		c.saves = append(c.saves, s)
	}
}

// TrackMessage saves a match and makes the call's reply, if public, its Message. That costs a second write, after the reply is sent.
func (c *Call) TrackMessage(s Document) {
	c.Save(s)
	c.tracked = s
}

// contestLimit is how long a call that keeps losing races goes on trying.
const contestLimit = 6 * time.Second

// run attempts an action until it commits or fails. Losers of a race queue up by channel, so that however many
// press at once, each needs about one more attempt; only other processes can beat them again.
func (c *Call) run(action Action) (reply chat.Reply, err error) {
	defer func() {
		if err != nil && !errors.Is(err, ErrDuplicate) { // what another process has done stays claimed
			c.unclaim()
		}
	}()
	if reply, err = c.attempt(action); !errors.Is(err, ErrConflict) {
		return reply, err
	}
	leave, err := c.core.queues.join(c.ctx, c.Place.Channel)
	if err != nil {
		return chat.Reply{}, err
	}
	defer leave()
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.MaxInterval, pauses.RandomizationFactor = time.Millisecond, 20*time.Millisecond, 1
	return backoff.Retry(c.ctx, func() (chat.Reply, error) {
		c.Now = c.core.now()
		reply, err := c.attempt(action)
		if !errors.Is(err, ErrConflict) {
			err = backoff.Permanent(err)
		}
		return reply, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(contestLimit))
}

func (c *Call) attempt(action Action) (reply chat.Reply, err error) {
	c.staged = staged{}
	c.attempts++
	err = safely(func() (err error) {
		reply, err = action(c)
		switch {
		case c.guessUnchecked(err):
			return ErrConflict
		case err != nil:
			return err
		}
		if err := c.applyLimits(); err != nil {
			return err
		}
		return c.commit()
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if !c.CanPost || reply.Edit {
		reply.Replaces = nil
	}
	if c.tracked != nil {
		c.trackedRef = new(refTo(c.tracked))
	}
	c.remember()
	return reply, nil
}

// commit stores all that is staged, at most once for each receipt.
func (c *Call) commit() error {
	entries := c.changedEntries()
	if len(c.saves) == 0 && len(entries) == 0 && len(c.notices) == 0 && c.forget == "" && c.clear == nil && !c.claimed {
		return nil
	}
	change := Change{IdempotencyKey: c.key, At: c.Now, Records: entries, Forget: c.forget, Reset: c.clear, NoWait: c.ticking}
	// New matches come last, since an old one may be freeing their channel.
	slices.SortStableFunc(c.saves, func(a, b Document) int { return cmp.Compare(min(b.header().Revision, 1), min(a.header().Revision, 1)) })
	for _, s := range c.saves {
		match, err := Encode(s)
		if err != nil {
			return err
		}
		change.Rows = append(change.Rows, match)
	}
	for i, d := range c.notices {
		change.Notices = append(change.Notices, c.letter(d, c.Now.Add(time.Duration(i)*time.Microsecond)))
	}
	if err := c.core.store.Commit(c.ctx, change); err != nil {
		return err
	}
	for i, s := range c.saves {
		h := s.header()
		h.Revision++
		h.noteStored(change.Rows[i].Metadata)
	}
	if len(change.Notices) > 0 {
		c.core.signalPosted()
	}
	return nil
}

// queues are a fixed number of locks, which channels share by their hash.
type queues struct {
	seed  maphash.Seed
	locks []chan struct{}
}

func newQueues() queues {
	q := queues{maphash.MakeSeed(), make([]chan struct{}, 256)}
	for i := range q.locks {
		q.locks[i] = make(chan struct{}, 1)
	}
	return q
}

func (q queues) join(ctx context.Context, channel string) (leave func(), err error) {
	lock := q.locks[maphash.String(q.seed, channel)%uint64(len(q.locks))]
	select {
	case lock <- struct{}{}:
		return func() { <-lock }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
