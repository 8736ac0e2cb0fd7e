package play

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// RateLimit counts one use by a person, and reports whether it is allowed. If not, next is when it will be.
type RateLimit func(person string) (next time.Time, allowed bool)

// CountStart counts the call against the limit on starting games and searches. It does not count if the action fails.
func (c *Call) CountStart() { c.isStart = true }

// CountLookUp counts the call against the limit on public replies that change nothing. It does not count if the action
// fails. If the sender is over the limit, the action runs a second time, and then CountLookUp reports that the reply
// will be private.
func (c *Call) CountLookUp() (private bool) {
	c.isLookUp = true
	return c.forcedPrivate
}

// RunOnce does work that is slow or cannot be undone, such as a search, and counts it against the limit on starts.
// If the action runs again, it gets the first result. So the work must not depend on stored data, and an action may
// call RunOnce for only one piece of work.
func RunOnce[T any](c *Call, work func() (T, error)) (result T, err error) {
	if result, ok := c.runOnceResult.(T); ok {
		return result, nil
	}
	if err := c.applyStartLimit(); err != nil {
		return result, err
	}
	result, err = work()
	if err == nil {
		c.runOnceResult = result
	}
	return result, err
}

// applyLimits does the counting that the action asked for.
func (c *Call) applyLimits() error {
	if c.isLookUp {
		if err := c.applyLookUpLimit(); err != nil {
			return err
		}
	}
	if c.isStart {
		return c.applyStartLimit()
	}
	return nil
}

func (c *Call) applyLookUpLimit() error {
	if c.lookUpCounted || c.core.lookUpLimit == nil {
		return nil
	}
	c.lookUpCounted = true
	_, allowed := c.core.lookUpLimit(c.From.ID)
	if allowed {
		return nil
	}
	c.forcedPrivate = true
	return errRunAgain // The reply was written in the channel's language, and now needs the sender's.
}

func (c *Call) applyStartLimit() error {
	if err := c.claimKey(); err != nil { // A duplicate must not use up the sender's allowance.
		return err
	}
	if c.startCounted || c.core.startLimit == nil {
		return nil
	}
	next, allowed := c.core.startLimit(c.From.ID)
	if !allowed {
		return c.Refuse("core.limited", locale.With{"When": chat.Relative(next)})
	}
	c.startCounted = true
	return nil
}
