package play

import "fmt"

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
