package play

import (
	"context"
	"errors"
	"time"

	"parlor/internal/chat"
)

// renameTimeout is short, because the request that causes a rename does not depend on it.
const renameTimeout = 300 * time.Millisecond

// member is a person in a community. People can have a different name in each server.
type member struct{ community, id string }

// updateNames brings the records of the people in a request up to date with their names.
// After a failure, their next request tries again.
func (c *Call) updateNames() {
	c.updateName(c.From)
	for _, option := range c.Options {
		c.updateName(option.Person)
	}
}

func (c *Call) updateName(person chat.Person) {
	who := member{c.Place.Community(), person.ID}
	stored, _ := c.core.storedNames.Get(who)
	if person.Name == "" || person.Name == stored || person.Bot {
		return
	}
	err := recovering(func() error { return c.rename(person) })
	if err == nil {
		c.core.storedNames.Add(who, person.Name)
	}
}

// rename stores a person's name in their records. It tries again if one of their games ends at the same moment.
func (c *Call) rename(person chat.Person) error {
	ctx, cancel := context.WithTimeout(c.ctx, renameTimeout)
	defer cancel()
	for {
		err := c.tryRename(ctx, person)
		if !errors.Is(err, ErrConflict) || ctx.Err() != nil {
			return err
		}
	}
}

func (c *Call) tryRename(ctx context.Context, person chat.Person) error {
	community := c.Place.Community()
	stored, err := c.core.store.Records(ctx, community, person.ID)
	if err != nil {
		return err
	}
	change := Change{At: c.Now}
	for contest, before := range stored.Records {
		if before.Player.Name == person.Name {
			continue
		}
		after := before
		after.Player = person
		change.Records = append(change.Records, RecordChange{community, stored.Season, contest, before, after})
	}
	if change.isEmpty() {
		return nil
	}
	return c.core.store.Commit(ctx, change)
}

// latestName is the name to store in a record. A new record starts with the name from a match, which may be old.
func (c *Call) latestName(community string, record Record) string {
	player := record.Player
	if player.ID == c.From.ID && community == c.Place.Community() {
		return c.From.Name
	}
	seen, ok := c.core.storedNames.Get(member{community, player.ID})
	if ok && !record.Stored {
		return seen
	}
	return player.Name
}
