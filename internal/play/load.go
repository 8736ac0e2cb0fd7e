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
	if s, guessed := c.guessHolder(kind, func(held string) bool { return held == id }); guessed && !s.header().expired(c.Now) {
		return s.(P), nil
	}
	s, err := find[T, P](c, func(kind Kind) (Row, error) { return c.core.store.Document(c.ctx, kind, id) })
	blank := P(new(T))
	switch {
	case errors.Is(err, ErrNotFound):
		*blank.header() = Header{ID: id, blank: true}
	case err != nil:
		return nil, err
	case s.header().expired(c.Now): // its row is written over
		*blank.header() = Header{ID: id, Revision: s.header().Revision, stored: s.header().stored, blank: true}
	default:
		return s, nil
	}
	return blank, nil
}

// LoadRunning finds the running match that holds the call's channel.
func LoadRunning[T any, P pointer[T]](c *Call) (P, error) {
	if s, guessed := c.guessHolder(P(nil).Kind(), func(string) bool { return true }); guessed && !s.header().expired(c.Now) {
		return s.(P), nil
	}
	s, err := find[T, P](c, func(kind Kind) (Row, error) { return c.core.store.RunningIn(c.ctx, kind, c.Place.Channel) })
	if err != nil || !s.header().expired(c.Now) {
		return s, err
	}
	// Its row would keep a new match out of the channel until the next clean-up.
	if err := c.core.store.DeleteExpired(c.ctx, Expiry{Expires: s.header().Expires.Add(time.Microsecond)}); err != nil {
		return nil, err
	}
	return nil, ErrNotFound
}

// LoadLast finds the match that ended last in the call's channel.
func LoadLast[T any, P pointer[T]](c *Call) (P, error) {
	return LoadLastWhere[T](c, func(P) bool { return true })
}

// LoadLastWhere finds the match that ended last in the call's channel, among those that are wanted.
func LoadLastWhere[T any, P pointer[T]](c *Call, wanted func(P) bool) (P, error) {
	for skip := 0; ; skip++ {
		s, err := find[T, P](c, func(kind Kind) (Row, error) { return c.core.store.LastEndedIn(c.ctx, kind, c.Place.Channel, skip) })
		switch {
		case err != nil:
			return nil, err
		case s.header().expired(c.Now):
			return nil, ErrNotFound
		case wanted(s):
			return s, nil
		}
	}
}

// find looks again each time that it has set a match aside.
func find[T any, P pointer[T]](c *Call, lookUp func(Kind) (Row, error)) (P, error) {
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
func (c *Call) open(match Row, into Document) (readable bool, err error) {
	fault := match.Decode(into)
	if fault != nil {
		return false, c.quarantine(match, fault)
	}
	if c.locate(into) {
		c.relocated = append(c.relocated, match)
	}
	return true, nil
}

func (c *Call) quarantine(match Row, fault error) error {
	if err := c.core.store.Quarantine(c.ctx, match, c.Now); err != nil {
		return err
	}
	c.core.log.Error("an unreadable match was set aside; it stays in the database for 30 days",
		"kind", match.Kind, "match", match.ID, "error", fault)
	return nil
}
