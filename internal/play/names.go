package play

import (
	"context"
	"errors"
	"time"

	"parlor/internal/chat"
)

// renameLimit keeps a slow database from delaying a request that does not need it.
const renameLimit = 300 * time.Millisecond

// member is a person in a community, where they may have a name of their own.
type member struct{ community, id string }

// noteNames brings the names in people's records up to date, whenever a request shows one that is new to this process.
// After a failure the next request tries again.
func (c *Call) noteNames() {
	c.noteName(c.From)
	for _, option := range c.Options {
		c.noteName(option.Person)
	}
}

func (c *Call) noteName(person chat.Person) {
	key := member{c.Place.Community(), person.ID}
	if known, _ := c.core.names.Get(key); person.Name == "" || person.Name == known || person.Bot {
		return
	}
	if safely(func() error { return c.rename(person) }) == nil {
		c.core.names.Add(key, person.Name)
	}
}

// rename tries again if a game ends between its read and its write.
func (c *Call) rename(person chat.Person) error {
	ctx, cancel := context.WithTimeout(c.ctx, renameLimit)
	defer cancel()
	for {
		err := c.tryRename(ctx, person)
		if !errors.Is(err, ErrConflict) || ctx.Err() != nil {
			return err
		}
	}
}

func (c *Call) tryRename(ctx context.Context, person chat.Person) error {
	book, err := c.core.store.Records(ctx, c.Place.Community(), person.ID)
	change := Change{At: c.Now}
	for contest, before := range book.Records {
		if after := before; before.Player.Name != person.Name {
			after.Player = person
			change.Records = append(change.Records, RecordChange{c.Place.Community(), book.Season, contest, before, after})
		}
	}
	if err != nil || len(change.Records) == 0 {
		return err
	}
	return c.core.store.Commit(ctx, change)
}

// nameFor is what a record is to call a player. The name at their seat may be older than one that noteNames has seen since.
func (c *Call) nameFor(community string, before Record) string {
	player := before.Player
	if player.ID == c.From.ID && community == c.Place.Community() {
		return c.From.Name
	}
	if seen, known := c.core.names.Get(member{community, player.ID}); known && !before.Stored {
		return seen
	}
	return player.Name
}
