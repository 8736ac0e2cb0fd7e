package play

import (
	"errors"
	"time"
)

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
	if s, guessed := c.guessHolder(kind, func(held string) bool { return held == id }); guessed && !s.header().lapsed(c.Now) {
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
	if s, guessed := c.guessHolder(P(nil).Kind(), func(string) bool { return true }); guessed && !s.header().lapsed(c.Now) {
		return s.(P), nil
	}
	s, err := find[T, P](c, func(kind Kind) (Match, error) { return c.core.store.Holder(c.ctx, kind, c.Place.Channel) })
	if err != nil || !s.header().lapsed(c.Now) {
		return s, err
	}
	// Its row would keep a new match out of the channel until the next clean-up.
	if err := c.core.store.Tidy(c.ctx, Expiry{Expires: s.header().Expires.Add(time.Microsecond)}); err != nil {
		return nil, err
	}
	return nil, ErrNotFound
}

// Last finds the match that ended last in the call's channel.
func Last[T any, P pointer[T]](c *Call) (P, error) {
	return last[T, P](c, false)
}

// LastReviewable is Last among those whose Facts were Reviewable.
func LastReviewable[T any, P pointer[T]](c *Call) (P, error) {
	return last[T, P](c, true)
}

func last[T any, P pointer[T]](c *Call, reviewable bool) (P, error) {
	s, err := find[T, P](c, func(kind Kind) (Match, error) { return c.core.store.Last(c.ctx, kind, c.Place.Channel, reviewable) })
	if err == nil && s.header().lapsed(c.Now) {
		return nil, ErrNotFound
	}
	return s, err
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
