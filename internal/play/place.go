package play

import (
	"slices"

	"parlor/internal/chat"
)

// updatePlace copies into a running match what a request says about its channel, and reports whether that is a change.
// A server can install or remove the bot, or change its permissions, and only the next request shows that.
func (c *Call) updatePlace(doc Document) (changed bool) {
	h := doc.header()
	if c.From.ID == "" || !h.stored.Running() || h.Place.Channel != c.Place.Channel {
		return false
	}
	changed = h.Place != c.Place || h.CanPost != c.CanPost
	h.Place = c.Place
	h.CanPost = c.CanPost
	return changed
}

// savePlaces stores the changes of updatePlace that the call did not commit, for example because it was refused.
func (c *Call) savePlaces(committed bool) {
	for _, row := range c.placeChanged {
		wasSaved := slices.ContainsFunc(c.saves, func(doc Document) bool { return doc.Kind() == row.Kind && doc.header().ID == row.ID })
		if committed && wasSaved {
			continue
		}
		if err := ignoreConflict(c.savePlace(row)); err != nil {
			c.core.log.Warn("a channel's permissions were not saved", "kind", row.Kind, "match", row.ID, "error", err)
		}
	}
}

// savePlace decodes the row again in a call of its own, because the action may have made other changes to the match,
// and those must not be saved.
func (c *Call) savePlace(row Row) error {
	second := c.core.newCall(c.ctx, c.Request)
	second.idempotencyKey = ""
	_, err := second.attempt(func(second *Call) (chat.Reply, error) {
		match := c.core.clocks[row.Kind].newDocument()
		readable, err := second.decode(row, match)
		if readable {
			second.Save(match)
		}
		return chat.Reply{}, err
	})
	return err
}

// RequireAudience returns a Refusal if only the sender would see the reply. Actions call it before they involve other people.
func (c *Call) RequireAudience() error {
	if c.PrivateOnly {
		return c.Refuse("core.private_only")
	}
	return nil
}

// RequireVisibleMove returns a Refusal if the other players would not see the sender's move, not even as an edit.
func (c *Call) RequireVisibleMove() error {
	if c.PrivateOnly && !c.SeenOnlyAsEdit() {
		return c.Refuse("core.private_only_move")
	}
	return nil
}
