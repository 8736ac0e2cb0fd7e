package play

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// RateLimit counts something that a person does. If they may not, it says when they may.
type RateLimit func(person string) (next time.Time, allowed bool)

// CountStart counts the call against the rate limit on games, unless the action refuses it.
func (c *Call) CountStart() { c.starts = true }

// CountLookUp counts a public reply that changes nothing, unless the action refuses it. Past the limit the action is
// run again, and then this reports that the reply is private, and Public gives the reader's language.
func (c *Call) CountLookUp() (private bool) {
	c.looksUp = true
	return c.private
}

// RunOnce does work that cannot be staged, such as a search, if the rate limit allows. If the action is run again, it
// gets the first result, so the work must not depend on anything stored. An action has at most one such piece of work.
func RunOnce[T any](c *Call, work func() (T, error)) (result T, err error) {
	if result, done := c.worked.(T); done {
		return result, nil
	}
	if err := c.countStart(); err != nil {
		return result, err
	}
	if result, err = work(); err == nil {
		c.worked = result
	}
	return result, err
}

// applyLimits counts what an action has staged.
func (c *Call) applyLimits() error {
	if c.looksUp && !c.lookedUp && c.core.lookUps != nil {
		_, allowed := c.core.lookUps(c.From.ID)
		if c.lookedUp, c.private = true, !allowed; c.private {
			return ErrConflict // its words were for the channel
		}
	}
	if c.starts {
		return c.countStart()
	}
	return nil
}

func (c *Call) countStart() error {
	if err := c.claim(); err != nil || c.counted || c.core.limit == nil {
		return err
	}
	if next, allowed := c.core.limit(c.From.ID); !allowed {
		return c.Refuse("core.limited", locale.With{"When": chat.Relative(next)})
	}
	c.counted = true
	return nil
}

// OncePerPerson makes the action of a button that counts once for each person, however often they press it.
func OncePerPerson(action Action) Action {
	return func(c *Call) (chat.Reply, error) {
		if c.claimed {
			return action(c)
		}
		sum := sha256.Sum256([]byte(c.Message.ID + " " + c.Button + " " + c.From.ID))
		c.key = hex.EncodeToString(sum[:12])
		if err := c.claim(); err != nil {
			return chat.Reply{}, err
		}
		// The commit would stop a press that another process has answered, but only after its costly work.
		switch committed, err := c.core.store.Committed(c.ctx, c.key); {
		case err != nil:
			return chat.Reply{}, err
		case committed:
			return chat.Reply{}, ErrDuplicate
		}
		return action(c)
	}
}

// claim turns a repeat away before it costs anything. One that another process saw first is stopped by the commit.
func (c *Call) claim() error {
	if c.claimed || c.key == "" {
		return nil
	}
	at, again, _ := c.core.claimed.PeekOrAdd(c.key, c.Now)
	if again && c.Now.Sub(at) < keepKeys {
		return ErrDuplicate
	}
	c.core.claimed.Add(c.key, c.Now)
	c.claimed = true
	return nil
}

// unclaim lets a call that committed nothing be made again.
func (c *Call) unclaim() {
	if c.claimed {
		c.core.claimed.Remove(c.key)
	}
}
