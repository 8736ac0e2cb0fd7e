package play

import "errors"

// Load finds a match by its ID. One that has lapsed or is unreadable is ErrNotFound, here and below.
func Load[T any, P pointer[T]](c *Call, id string) (P, error) {
	s, err := LoadOrNew[T, P](c, id)
	if err == nil && s.header().blank {
		return nil, ErrNotFound
	}
	return s, err
}

// LoadOrNew is Load for something kept under an ID of the feature's choosing. If there is none, it gives a blank to save.
func LoadOrNew[T any, P pointer[T]](c *Call, id string) (P, error) {
	kind := P(nil).Kind()
	for _, s := range c.saves {
		if s.Kind() == kind && s.header().ID == id {
			return s.(P), nil
		}
	}
	if s, guessed := c.guessHolder(kind, func(held string) bool { return held == id }); guessed {
		return s.(P), nil
	}
	s, err := find[T, P](c, func(kind Kind) (Match, error) { return c.core.store.Match(c.ctx, kind, id) })
	blank := P(new(T))
	switch {
	case errors.Is(err, ErrNotFound):
		*blank.header() = Header{ID: id, blank: true}
	case err != nil:
		return nil, err
	case s.header().lapsed(c.Now): // its row is written over
		*blank.header() = Header{ID: id, Revision: s.header().Revision, stored: s.header().stored, blank: true}
	default:
		return s, nil
	}
	return blank, nil
}

// Holder finds the running match that holds the call's channel.
func Holder[T any, P pointer[T]](c *Call) (P, error) {
	if s, guessed := c.guessHolder(P(nil).Kind(), func(string) bool { return true }); guessed {
		return s.(P), nil
	}
	return find[T, P](c, func(kind Kind) (Match, error) { return c.core.store.Holder(c.ctx, kind, c.Place.Channel) })
}

// Last finds the match that ended last in the call's channel.
func Last[T any, P pointer[T]](c *Call) (P, error) {
	return find[T, P](c, func(kind Kind) (Match, error) { return c.core.store.Last(c.ctx, kind, c.Place.Channel, false) })
}

// LastReviewable is Last among those whose Facts were Reviewable.
func LastReviewable[T any, P pointer[T]](c *Call) (P, error) {
	return find[T, P](c, func(kind Kind) (Match, error) { return c.core.store.Last(c.ctx, kind, c.Place.Channel, true) })
}

// find looks again each time that it has set a match aside.
func find[T any, P pointer[T]](c *Call, lookUp func(Kind) (Match, error)) (P, error) {
	for c.ctx.Err() == nil {
		s := P(new(T))
		match, err := lookUp(s.Kind())
		if err != nil {
			return nil, err
		}
		readable, err := c.open(match, s)
		if readable || err != nil {
			return s, err
		}
	}
	return nil, c.ctx.Err()
}

// open reads a match, or else sets it aside, so that it holds up neither its channel nor the clock.
func (c *Call) open(match Match, into Snapshot) (readable bool, err error) {
	fault := match.Open(into)
	if fault != nil {
		return false, c.setAside(match, fault)
	}
	if c.locate(into) {
		c.relocated = append(c.relocated, match)
	}
	return true, nil
}

func (c *Call) setAside(match Match, fault error) error {
	if err := c.core.store.SetAside(c.ctx, match, c.Now); err != nil {
		return err
	}
	c.core.log.Error("an unreadable match was set aside; it stays in the database for 30 days",
		"kind", match.Kind, "match", match.ID, "error", fault)
	return nil
}
