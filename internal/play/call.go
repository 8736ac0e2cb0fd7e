package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/cenkalti/backoff/v5"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Call is what an action works with: the request, and the changes that the action has staged so far.
// When a clock runs out, the core makes a call too. Its Request has only a Place.
type Call struct {
	chat.Request
	Press  chat.Press // Press is Request.Button, split into its parts.
	Now    time.Time
	Random *rand.Rand

	core *Core
	ctx  context.Context

	staged // It is emptied before each attempt. The fields below last for the whole call.

	attempts       int
	fromClock      bool
	idempotencyKey string
	keyClaimed     bool // The call has put its idempotency key in core.claimedKeys.
	startCounted   bool // The call has been counted against the limit on starts.
	lookUpCounted  bool // The call has been counted against the limit on look-ups.
	forcedPrivate  bool // The sender is over the limit on look-ups, so only they see the reply.
	publicLanguage locale.Language
	runOnceResult  any
}

// staged is what one attempt at an action has asked for.
type staged struct {
	saves   []Document
	records map[member]*loadedRecords
	notices []stagedNotice
	reset   *Reset
	forget  string // the ID of a person to erase

	tracked    Document // The reply becomes this document's Message.
	trackedRef *Ref     // tracked, at the revision that was committed

	isStart  bool
	isLookUp bool

	placeChanged []Row // the stored form of the matches that updatePlace changed

	mayUseCache bool
	fromCache   Document
}

func (core *Core) newCall(ctx context.Context, r chat.Request) *Call {
	return &Call{Request: r, Now: core.now(), Random: core.random, core: core, ctx: ctx, idempotencyKey: r.ID}
}

// Context is cancelled when the request has run out of time.
func (c *Call) Context() context.Context { return c.ctx }

// Save stages a document. The commit stores the state that it has when the action returns, and fails if someone else has
// changed it since it was loaded. So saving an unchanged document makes sure that it is still current.
func (c *Call) Save(doc Document) {
	if !slices.Contains(c.saves, doc) {
		c.saves = append(c.saves, doc)
	}
}

// TrackMessage saves a document, and stores the ID of the call's reply as its Message, if the reply is public.
// The ID is known only once the reply has been sent, so this costs a second write.
func (c *Call) TrackMessage(doc Document) {
	c.Save(doc)
	c.tracked = doc
}

// errRunAgain means that an attempt was based on a wrong assumption, and that the action has to run once more.
var errRunAgain = errors.New("the action has to run again")

// conflictTimeout is how long a call goes on trying when other requests keep changing its data.
const conflictTimeout = 6 * time.Second

// run attempts an action until its changes are committed, or until it fails.
func (c *Call) run(action Action) (chat.Reply, error) {
	reply, err := c.attempt(action)
	if errors.Is(err, ErrConflict) {
		reply, err = c.retry(action)
	}
	if err != nil && !errors.Is(err, ErrDuplicate) {
		c.releaseKey()
	}
	return reply, err
}

// retry attempts an action again after a conflict. Calls that retry take turns within their channel. So however many
// people press at once, each needs about one more attempt, unless another process changes the same data first.
func (c *Call) retry(action Action) (chat.Reply, error) {
	unlock, err := c.core.channelLocks.lock(c.ctx, c.Place.Channel)
	if err != nil {
		return chat.Reply{}, err
	}
	defer unlock()
	pauses := &backoff.ExponentialBackOff{
		InitialInterval:     time.Millisecond,
		MaxInterval:         20 * time.Millisecond,
		Multiplier:          backoff.DefaultMultiplier,
		RandomizationFactor: 1,
	}
	return backoff.Retry(c.ctx, func() (chat.Reply, error) {
		c.Now = c.core.now()
		reply, err := c.attempt(action)
		if errors.Is(err, ErrConflict) {
			return reply, err
		}
		return reply, backoff.Permanent(err)
	}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(conflictTimeout))
}

// attempt runs an action and commits what it staged. It turns a panic into an error.
func (c *Call) attempt(action Action) (chat.Reply, error) {
	var reply chat.Reply
	err := errRunAgain
	for errors.Is(err, errRunAgain) { // Each cause of this error can occur only once in a call.
		err = recovering(func() (err error) {
			reply, err = c.stageAndCommit(action)
			return err
		})
	}
	return reply, err
}

func (c *Call) stageAndCommit(action Action) (chat.Reply, error) {
	c.staged = staged{}
	c.attempts++
	reply, err := action(c)
	if c.reliesOnUncheckedCache(err) {
		return chat.Reply{}, errRunAgain
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if err := c.applyLimits(); err != nil {
		return chat.Reply{}, err
	}
	if err := c.commit(); err != nil {
		return chat.Reply{}, err
	}
	return reply, nil
}

// update runs a change that no request asked for, and commits it.
func (core *Core) update(ctx context.Context, change func(*Call) error) error {
	_, err := core.newCall(ctx, chat.Request{}).run(func(c *Call) (chat.Reply, error) {
		return chat.Reply{}, change(c)
	})
	return err
}
