package play

import "fmt"

// Forget stages the erasure of the sender. Each running match that names them first ends, or goes on without them.
func (c *Call) Forget() error {
	running, err := c.core.store.RunningByPerson(c.ctx, c.From.ID)
	if err != nil {
		return err
	}
	for _, match := range running {
		clock, known := c.core.clocks[match.Kind]
		if !known {
			return fmt.Errorf("a running match is of the unknown kind %q", match.Kind)
		}
		s := clock.blank()
		readable, err := c.open(match, s)
		if readable {
			c.Save(s)
			err = clock.forget(c, s)
		}
		if err != nil {
			return err
		}
	}
	c.forget = c.From.ID
	return c.keepRatedCounts()
}
