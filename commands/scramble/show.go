package scramble

import (
	"cmp"
	"slices"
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

// owesHint reports whether a call's reply must give the hint. A private reply never does, since the channel would not see it.
func (r *race) owesHint(c *play.Call) bool {
	return r.Hinted && !r.Shown.Hint && c.RequireVisibleMove() == nil
}

// messageKnown reports whether the race's Message is the open round's. A crash just after a reply leaves an earlier one's.
func (r *race) messageKnown() bool { return r.Message != r.Shown.Outdated }

// announce words a new message: the words not yet revealed, then the open round or the end.
// A round's clock starts when its letters are first seen.
func (r *race) announce(now time.Time) chat.Reply {
	r.Shown = shown{Revealed: r.closed(), Recap: r.Shown.Revealed, Outdated: r.Message}
	if r.over() {
		return r.following(ending(r))
	}
	r.TurnBegan = now
	r.Hinted = false
	return r.following(board(r))
}

// following makes a new message replace the race's last one, which loses its buttons.
func (r *race) following(reply chat.Reply) chat.Reply {
	if r.Message != "" {
		reply.Replaces = []string{r.Message}
	}
	return reply
}

// settlePressed adds the race's public message that was pressed to those that a reply replaces, since its ID may never
// have been stored. One that the reply edits is spared instead.
func settlePressed(c *play.Call, r *race, reply chat.Reply, edit bool) chat.Reply {
	reply.Edit = edit
	reply.Replaces = slices.DeleteFunc(reply.Replaces, func(id string) bool { return id == c.Message.ID })
	if !edit && c.Press.Key == r.ID && c.Message.ID != "" && !c.Message.Private {
		reply.Replaces = append(reply.Replaces, c.Message.ID)
	}
	return reply
}

// hint words the board with its first letter, to replace the round's message or to follow it.
func (r *race) hint(inPlace bool) chat.Reply {
	r.Shown.Hint = true
	if inPlace {
		return board(r)
	}
	r.Shown.Recap = r.Shown.Revealed
	return r.following(board(r))
}

// rename notes what the call's sender is called.
func (r *race) rename(c *play.Call) {
	for i, past := range r.Rounds {
		if past.Taker.ID == c.From.ID {
			r.Rounds[i].Taker = c.From
		}
	}
	i := placeOf(r.PartyScores, c.From.ID)
	if i >= 0 {
		r.PartyScores[i].Player = c.From
	}
}

// show saves the race, and announces it in the call's reply.
func show(c *play.Call, r *race) chat.Reply {
	r.rename(c)
	r.CanEmbed = c.CanEmbed
	if r.over() {
		c.Save(r)
	} else {
		c.TrackMessage(r)
	}
	return settlePressed(c, r, r.announce(c.Now), c.SeenOnlyAsEdit())
}

// showHint saves the race, and gives in the call's reply the hint that the clock could not post.
func showHint(c *play.Call, r *race) chat.Reply {
	r.rename(c)
	r.CanEmbed = c.CanEmbed
	c.Save(r)
	inPlace := r.messageKnown() && c.Message.ID == r.Message || c.SeenOnlyAsEdit()
	if !inPlace {
		c.TrackMessage(r)
	}
	return settlePressed(c, r, r.hint(inPlace), inPlace)
}

// roundTime is how long a round lasts at most. Its hint comes halfway.
func (r *race) roundTime() time.Duration {
	if r.Party {
		return 30 * time.Second
	}
	return time.Minute
}

func (r *race) deadline() time.Time {
	return r.TurnBegan.Add(cmp.Or(r.latest().Shortened, r.roundTime()))
}

// due is when the clock next has something to do in a running race.
func (r *race) due() time.Time {
	halfway := r.TurnBegan.Add(r.roundTime() / 2)
	if r.Hinted || r.deadline().Before(halfway) {
		return r.deadline()
	}
	return halfway
}

// fallDue gives the hint, or closes a round whose time is up.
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
	if r.latest().Solved > 0 { // an edit of the count may be on its way, worded without the hint
		c.Refresh(r, countDelay)
	}
}
