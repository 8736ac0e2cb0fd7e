package play

import (
	"context"
	"errors"
	"time"
)

// The functions in this file treat a document that has expired, or that cannot be read, as if it did not exist.

// Load finds a document by its ID, or returns ErrNotFound.
func Load[T any, P pointer[T]](c *Call, id string) (P, error) {
	doc, err := LoadOrNew[T, P](c, id)
	if err == nil && doc.header().isNew {
		return nil, ErrNotFound
	}
	return doc, err
}

// LoadOrNew finds a document by its ID. If there is none, it returns an empty one with that ID, which can be saved.
func LoadOrNew[T any, P pointer[T]](c *Call, id string) (P, error) {
	kind := P(nil).Kind()
	for _, doc := range c.saves {
		if doc.Kind() == kind && doc.header().ID == id {
			return doc.(P), nil
		}
	}
	if doc, ok := c.takeFromCache(kind, func(cached string) bool { return cached == id }); ok {
		return doc.(P), nil
	}
	doc, err := find[T, P](c, func() (Row, error) { return c.core.store.Document(c.ctx, kind, id) })
	empty := P(new(T))
	switch {
	case errors.Is(err, ErrNotFound):
		*empty.header() = Header{ID: id, isNew: true}
		return empty, nil
	case err != nil:
		return nil, err
	case doc.header().expired(c.Now): // Its row still exists, so the new document has to overwrite that.
		*empty.header() = Header{ID: id, isNew: true, Revision: doc.header().Revision, stored: doc.header().stored}
		return empty, nil
	}
	return doc, nil
}

// LoadByPerson finds the documents of one kind that name a person.
func LoadByPerson[T any, P pointer[T]](c *Call, person string) (docs []P, err error) {
	rows, err := c.core.store.ByPerson(c.ctx, P(nil).Kind(), person)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		doc, err := Load[T, P](c, row.ID)
		if errors.Is(err, ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		docs = append(docs, doc)
	}
	return docs, nil
}

// LoadRunning finds the match that is running in the call's channel, or returns ErrNotFound.
// It finds only matches whose Metadata has OnePerChannel.
func LoadRunning[T any, P pointer[T]](c *Call) (P, error) {
	kind := P(nil).Kind()
	if match, ok := c.takeFromCache(kind, func(string) bool { return true }); ok {
		return match.(P), nil
	}
	match, err := find[T, P](c, func() (Row, error) { return c.core.store.RunningIn(c.ctx, kind, c.Place.Channel) })
	if err != nil || !match.header().expired(c.Now) {
		return match, err
	}
	// The expired match would keep a new one out of the channel until the next clean-up, so it is deleted now.
	justAfter := match.header().Expires.Add(time.Microsecond)
	if err := c.core.store.DeleteExpired(c.ctx, Expiry{Expires: justAfter}); err != nil {
		return nil, err
	}
	return nil, ErrNotFound
}

// LoadLast finds the match that ended last in the call's channel, or returns ErrNotFound.
func LoadLast[T any, P pointer[T]](c *Call) (P, error) {
	return LoadLastWhere[T](c, func(P) bool { return true })
}

// LoadLastWhere is like LoadLast, but skips the matches that are not wanted.
func LoadLastWhere[T any, P pointer[T]](c *Call, wanted func(P) bool) (P, error) {
	kind := P(nil).Kind()
	for skip := 0; ; skip++ {
		match, err := find[T, P](c, func() (Row, error) { return c.core.store.LastEndedIn(c.ctx, kind, c.Place.Channel, skip) })
		switch {
		case err != nil:
			return nil, err
		case match.header().expired(c.Now):
			return nil, ErrNotFound
		case wanted(match):
			return match, nil
		}
	}
}

// find runs a query and decodes its row. If the row cannot be read, it is quarantined and the query runs again.
func find[T any, P pointer[T]](c *Call, query func() (Row, error)) (P, error) {
	for c.ctx.Err() == nil {
		row, err := query()
		if err != nil {
			return nil, err
		}
		doc := P(new(T))
		readable, err := c.decode(row, doc)
		if readable || err != nil {
			return doc, err
		}
	}
	return nil, c.ctx.Err()
}

// decode reads a row into an empty document. A row that cannot be read is quarantined, so that it blocks neither its
// channel nor the sweep. The error is from the quarantine.
func (c *Call) decode(row Row, into Document) (readable bool, err error) {
	if err := row.Decode(into); err != nil {
		return false, c.quarantine(row, err)
	}
	changed := c.updatePlace(into)
	if changed {
		c.placeChanged = append(c.placeChanged, row)
	}
	return true, nil
}

func (c *Call) quarantine(row Row, cause error) error {
	if err := c.core.store.Quarantine(c.ctx, row, c.Now); err != nil {
		return err
	}
	c.core.log.Error("an unreadable document was quarantined; it stays in the database for 30 days",
		"kind", row.Kind, "id", row.ID, "error", cause)
	return nil
}

// reload reads a document of any kind that has a Clock. It returns nil if the document is gone or cannot be read.
func (core *Core) reload(ctx context.Context, kind Kind, id string) (Document, error) {
	row, err := core.store.Document(ctx, kind, id)
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	doc := core.clocks[kind].newDocument()
	if row.Decode(doc) != nil {
		return nil, nil //nolint:nilerr // The next request or sweep that meets it will quarantine it.
	}
	return doc, nil
}
