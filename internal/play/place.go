package play

import (
	"errors"
	"slices"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// locate tells a running match how the request found its channel, and reports whether that is news.
// It changes when a server installs or removes the bot, which only a request shows.
func (c *Call) locate(s Document) (changed bool) {
	h := s.header()
	if c.From.ID == "" || !h.stored.Running() || h.Place.Channel != c.Place.Channel {
		return false
	}
	changed = h.Place != c.Place || h.CanPost != c.CanPost
	h.Place, h.CanPost = c.Place, c.CanPost
	return changed
}

// keepLocations stores what locate changed in matches that the action then did not save, as after a refusal.
func (c *Call) keepLocations(committed bool) {
	for _, match := range c.relocated {
		if committed && slices.ContainsFunc(c.saves, func(s Document) bool { return s.Kind() == match.Kind && s.header().ID == match.ID }) {
			continue
		}
		aside := c.core.call(c.ctx, c.Request)
		aside.key = ""
		_, err := aside.attempt(func(aside *Call) (chat.Reply, error) {
			s := c.core.clocks[match.Kind].blank() // afresh, since the action may have changed its copy
			readable, err := aside.open(match, s)
			if readable {
				aside.Save(s)
			}
			return chat.Reply{}, err
		})
		if err := ignoreConflict(err); err != nil {
			c.core.log.Warn("a channel's permissions were not saved", "kind", match.Kind, "match", match.ID, "error", err)
		}
	}
}

// NeedAudience refuses what is pointless unless others see the reply, where the server would hide it from them.
func (c *Call) NeedAudience() error {
	if c.PrivateOnly {
		return c.Refuse("core.hushed")
	}
	return nil
}

// NeedSeenMove refuses a move that the server would hide from the other players, whose clock it starts.
func (c *Call) NeedSeenMove() error {
	if c.PrivateOnly && !c.SeenOnlyAsEdit() {
		return c.Refuse("core.hushed_move")
	}
	return nil
}

// StartInThread ends an action: it opens a public thread, moves a new match there and posts its board. A thread cannot
// be taken back, so nothing may refuse the request after this. The private reply is a message with the placeholder Thread.
func (c *Call) StartInThread(match Document, name string, board func() chat.Reply, done locale.Message) (chat.Reply, error) {
	channel, err := RunOnce(c, func() (string, error) { return c.openThread(name) })
	if err != nil {
		return chat.Reply{}, err
	}
	h := match.header()
	h.Place, h.CanPost = chat.Place{Guild: c.Place.Guild, Channel: channel}, true
	c.Post(match, board())
	return chat.Reply{Text: c.Reader.Say(done, locale.With{"Thread": h.Place.Link()}), Private: true}, nil
}

// openThread commits a receipt first, which turns away the same press on any other replica.
func (c *Call) openThread(name string) (channel string, err error) {
	if c.OpenThread == nil {
		return "", c.Refuse("core.thread_refused")
	}
	receipt := "thread " + c.key
	if err := c.core.store.Commit(c.ctx, Change{IdempotencyKey: receipt, At: c.Now}); err != nil {
		return "", err
	}
	if channel, err = c.OpenThread(c.ctx, name); err != nil {
		err = errors.Join(err, c.core.store.Commit(c.ctx, Change{ReleaseKey: receipt}))
		c.core.log.Warn("a thread was not opened", "channel", c.Place.Channel, "error", err)
		return "", c.Refuse("core.thread_refused")
	}
	return channel, nil
}
