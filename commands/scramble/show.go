package scramble

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
)

// shown is what the channel has seen. Where the bot cannot post, it lags behind the clock until someone presses or guesses.
type shown struct {
	Revealed int    `json:"revealed,omitempty"` // how many rounds' words
	Recap    int    `json:"recap,omitempty"`    // how many of those were revealed before the latest message
	Hint     bool   `json:"hint,omitempty"`     // of the latest round
	Outdated string `json:"outdated,omitempty"` // the race's Message before the latest was sent
}

func (r *race) owesWord() bool { return r.Shown.Revealed < r.closed() }

func (r *race) owesHint() bool { return r.Hinted && !r.Shown.Hint }

// messageKnown reports whether the race's Message is the open round's. A crash just after a reply leaves an earlier one's.
func (r *race) messageKnown() bool { return r.Message != r.Shown.Outdated }

// announce words a new message: the words not yet revealed, then the open round or the end.
// A round's clock starts when its letters are first seen.
func (r *race) announce(now time.Time) chat.Reply {
	r.Shown = shown{Revealed: r.closed(), Recap: r.Shown.Revealed, Outdated: r.Message}
	if r.over() {
		return ending(r)
	}
	r.TurnBegan, r.Hinted = now, false
	return board(r)
}

// hint words the board with its first letter, to replace the round's message or to follow it.
func (r *race) hint(inPlace bool) chat.Reply {
	r.Shown.Hint = true
	if !inPlace {
		r.Shown.Recap = r.Shown.Revealed
	}
	return board(r)
}

// rename notes what the call's sender is called.
func (r *race) rename(c *play.Call) {
	for i, past := range r.Rounds {
		if past.Taker.ID == c.From.ID {
			r.Rounds[i].Taker = c.From
		}
	}
}

// show saves the race, and announces it in the call's reply.
func show(c *play.Call, r *race) chat.Reply {
	r.rename(c)
	if r.over() {
		c.Save(r)
	} else {
		c.Track(r)
	}
	reply := r.announce(c.Now)
	reply.Edit = c.SeenOnlyAsEdit()
	return reply
}

// showHint saves the race, and gives in the call's reply the hint that the clock could not post.
func showHint(c *play.Call, r *race) chat.Reply {
	r.rename(c)
	c.Save(r)
	inPlace := r.messageKnown() && c.Message.ID == r.Message || c.SeenOnlyAsEdit()
	reply := r.hint(inPlace)
	reply.Edit = inPlace
	return reply
}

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
	if r.CanPost { // otherwise the word is still owed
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
