package play

import (
	"slices"

	"parlor/internal/chat"
)

// heldChannel is the key of the match that this process saved last for a channel.
type heldChannel struct {
	kind    Kind
	channel string
}

// Quick spares a move its read: the first attempt may start from the match that this process saved last in the channel.
// That is only a guess, since another process or the clock may have changed it. So it stands only if the action saves
// the match, which checks the revision; otherwise the action is run again on the stored one.
func Quick(action Action) Action {
	return func(c *Call) (chat.Reply, error) {
		c.mayGuess = c.attempts == 1
		return action(c)
	}
}

// guessHolder takes a match out of the cache, so that no other call shares it.
func (c *Call) guessHolder(kind Kind, wanted func(id string) bool) (Document, bool) {
	if !c.mayGuess || c.guess != nil {
		return nil, false
	}
	c.core.recentMu.Lock()
	defer c.core.recentMu.Unlock()
	key := heldChannel{kind, c.Place.Channel}
	s, known := c.core.recent.Peek(key)
	if !known || !wanted(s.header().ID) {
		return nil, false
	}
	c.core.recent.Remove(key)
	c.guess = s
	c.locate(s)
	return s, true
}

// guessUnchecked reports whether an action's outcome rests on a guess that no commit will check.
func (c *Call) guessUnchecked(err error) bool {
	return c.guess != nil && (err != nil || !slices.Contains(c.saves, c.guess))
}

// remember caches the committed matches that hold a channel. The call must not touch them afterwards.
func (c *Call) remember() {
	for _, s := range c.saves {
		facts := s.header().stored
		if !facts.OnePerChannel {
			continue
		}
		c.core.recentMu.Lock()
		if key := (heldChannel{s.Kind(), s.header().Place.Channel}); facts.Running() {
			c.core.recent.Add(key, s)
		} else {
			c.core.recent.Remove(key)
		}
		c.core.recentMu.Unlock()
	}
}

// rememberMessage keeps a cached match's Message as the store has it, since tracking changes no revision.
func (core *Core) rememberMessage(of Ref, channel, message string) {
	core.recentMu.Lock()
	defer core.recentMu.Unlock()
	if s, known := core.recent.Peek(heldChannel{of.Kind, channel}); known && refTo(s) == of {
		s.header().Message = message
	}
}
