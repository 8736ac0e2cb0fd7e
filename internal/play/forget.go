package play

import "fmt"

// Erasure says whose records are being erased, and where.
type Erasure struct {
	Person    string
	Community string // It is empty for /forget, which erases them everywhere.
}

// EraseRecords stages the erasure of one person's records in the call's community.
func (c *Call) EraseRecords(person string) error {
	c.reset = &Reset{Community: c.Place.Community(), Player: person}
	return c.announceErasure(Erasure{person, c.Place.Community()})
}

func (c *Call) announceErasure(erased Erasure) error {
	for _, feature := range c.core.features {
		if feature.OnErase == nil {
			continue
		}
		if err := feature.OnErase(c, erased); err != nil {
			return err
		}
	}
	return nil
}

// Forget stages the erasure of all that is stored about the sender. Each running match that names them first ends, or
// goes on without them.
func (c *Call) Forget() error {
	running, err := c.core.store.RunningByPerson(c.ctx, c.From.ID)
	if err != nil {
		return err
	}
	for _, row := range running {
		if err := c.leave(row); err != nil {
			return err
		}
	}
	c.forget = c.From.ID
	if err := c.announceErasure(Erasure{Person: c.From.ID}); err != nil {
		return err
	}
	return c.keepRatedCounts()
}

// leave takes the sender out of a running match.
func (c *Call) leave(row Row) error {
	clock, ok := c.core.clocks[row.Kind]
	if !ok {
		return fmt.Errorf("a running match is of the unknown kind %q", row.Kind)
	}
	match := clock.newDocument()
	readable, err := c.decode(row, match)
	if !readable {
		return err
	}
	c.Save(match)
	return clock.onForget(c, match)
}
