package scramble

import (
	"time"

	"parlor/internal/play"
)

const (
	untilHint   = 30 * time.Second
	untilReveal = 60 * time.Second
)

func (r *race) deadline() time.Time { return r.TurnBegan.Add(untilReveal) }

// due is when the clock next has something to do in a running race.
func (r *race) due() time.Time {
	if r.Hinted {
		return r.deadline()
	}
	return r.TurnBegan.Add(untilHint)
}

// fallDue gives the hint, or closes a round that nobody took.
func fallDue(c *play.Call, r *race) error {
	if c.Now.Before(r.deadline()) {
		postHint(c, r)
		return nil
	}
	r.closeRound(c.Now, c.Random)
	if r.CanPost {
		c.Post(r, r.announce(c.Now))
	}
	return nil
}

func postHint(c *play.Call, r *race) {
	r.Hinted = true
	switch {
	case !r.CanPost:
	case r.messageKnown():
		c.Amend(r, r.hint(true))
	default:
		c.Remind(r, r.hint(false))
	}
}
