package play

import (
	"slices"
	"time"

	"parlor/games/elo"
	"parlor/internal/chat"
)

// Contest is a kind of game with records of its own. It is stored, so it never changes.
type Contest string

// Always is a Ladder's Contest that is the same at all times.
func (contest Contest) Always(*Call) (Contest, error) { return contest, nil }

// Record is one person's results in one contest in one community.
type Record struct {
	Player             chat.Person
	Wins, Losses, Ties int
	Rating             int       // orders the ladder: Elo, unless the contest puts something else here
	Expires            time.Time // when it leaves the ladder and is deleted, if ever
	Stored             bool
}

// NewRecord is the record of someone who has not played.
func NewRecord(player chat.Person) Record { return Record{Player: player, Rating: elo.Start} }

// Games counts the results in the record.
func (r Record) Games() int { return r.Wins + r.Losses + r.Ties }

// OnLadder reports whether the record has a place at a time.
func (r Record) OnLadder(at time.Time) bool {
	return r.Stored && (r.Expires.IsZero() || r.Expires.After(at))
}

// Score is how a game went for one player.
type Score int

// The scores.
const (
	Loss Score = iota - 1
	Tie
	Win
)

// Add counts a game.
func (r *Record) Add(score Score) {
	switch score {
	case Win:
		r.Wins++
	case Loss:
		r.Losses++
	case Tie:
		r.Ties++
	}
}

// Record loads a player's record, or a new one. Whatever the action changes in it is stored.
func (c *Call) Record(community string, contest Contest, player chat.Person) (*Record, error) {
	who := member{community, player.ID}
	open := c.records[who]
	if open == nil {
		book, err := c.core.store.Records(c.ctx, community, player.ID)
		if err != nil {
			return nil, err
		}
		if open = (&loadedRecords{PlayerRecords: book}); c.records == nil {
			c.records = map[member]*loadedRecords{}
		}
		c.records[who] = open
	}
	if i := slices.IndexFunc(open.entries, func(e *RecordChange) bool { return e.Contest == contest }); i >= 0 {
		return &open.entries[i].After, nil
	}
	record, played := open.Records[contest]
	if !played {
		record = NewRecord(player)
		for _, other := range open.Records { // which knows what they are called there
			record.Player.Name = other.Player.Name
		}
	}
	e := &RecordChange{Community: community, Season: open.Season, Contest: contest, Before: record, After: record}
	e.After.Player.Name = c.nameFor(community, record)
	if !played { // a name alone is no reason to store a record
		e.Before = e.After
	}
	open.entries = append(open.entries, e)
	return &e.After, nil
}

// loadedRecords is a Book that an action has read, and the records in it that it may change.
type loadedRecords struct {
	PlayerRecords
	entries []*RecordChange
	checked *Record // is written even if unchanged, which makes sure that it still stands
}

// changedEntries leaves out the records that the action only looked at.
func (c *Call) changedEntries() (changed []RecordChange) {
	for _, book := range c.records {
		for _, e := range book.entries {
			if e.After != e.Before || &e.After == book.checked {
				changed = append(changed, *e)
			}
		}
	}
	return changed
}

// Records returns a person's record in each contest that they have played in the call's community.
func (c *Call) Records(player string) (map[Contest]Record, error) {
	book, err := c.core.store.Records(c.ctx, c.Place.Community(), player)
	return book.Records, err
}

// ClearRecords stages the erasure of a player's records and titles in the call's community or, without one, a new season for all.
func (c *Call) ClearRecords(player string) { c.clear = &Reset{c.Place.Community(), player} }

// Leaders returns the highest rated in the call's community, best first.
func (c *Call) Leaders(contest Contest, limit int) ([]Record, error) {
	return c.core.store.Leaders(c.ctx, c.Place.Community(), contest, c.Now, limit)
}

// Champions are all who share first place in a contest, if that took a point and no more than a number of people do.
func (c *Call) Champions(contest Contest, most int) ([]Record, error) {
	best, err := c.Leaders(contest, 1)
	if len(best) == 0 || best[0].Rating < 1 {
		return nil, err
	}
	switch count, err := c.RatedAbove(contest, best[0].Rating-1, c.Now); {
	case err != nil || count > most:
		return nil, err
	case count > 1:
		return c.Leaders(contest, count)
	}
	return best, nil
}

// titles has a win for each ladder that someone led as a season ended.
const titles Contest = "titles"

// TitlesOf is the community under which another's titles are stored. It has no seasons, so they outlive a reset.
func TitlesOf(community string) string { return "titles-" + community }

// Titles counts a person's titles in the call's community.
func (c *Call) Titles(player string) (int, error) {
	book, err := c.core.store.Records(c.ctx, TitlesOf(c.Place.Community()), player)
	return book.Records[titles].Wins, err
}

// AwardTitle stages a title for a champion, and takes their record off its ladder, so that another reset finds it changed.
func (c *Call) AwardTitle(contest Contest, champion Record) error {
	record, err := c.ConfirmRecord(contest, champion)
	if err != nil {
		return err
	}
	record.Expires = c.Now
	won, err := c.Record(TitlesOf(c.Place.Community()), titles, chat.Person{ID: champion.Player.ID})
	if err == nil {
		won.Wins++
	}
	return err
}

// ConfirmRecord loads a champion's record, and makes the commit fail if a game or their erasure has come in between.
func (c *Call) ConfirmRecord(contest Contest, champion Record) (*Record, error) {
	community := c.Place.Community()
	record, err := c.Record(community, contest, champion.Player)
	if err != nil {
		return nil, err
	}
	if !record.Stored || record.Rating != champion.Rating {
		return nil, ErrConflict
	}
	c.records[member{community, champion.Player.ID}].checked = record
	return record, nil
}

// RatedAbove counts those on a ladder of the call's community at a time, as the action's changes leave it.
func (c *Call) RatedAbove(contest Contest, rating int, at time.Time) (int, error) {
	community := c.Place.Community()
	count, err := c.core.store.RatedAbove(c.ctx, community, contest, at, rating)
	for _, e := range c.changedEntries() {
		if e.Community != community || e.Contest != contest {
			continue
		}
		if e.Before.OnLadder(at) && e.Before.Rating > rating {
			count--
		}
		if e.After.Stored = true; e.After.OnLadder(at) && e.After.Rating > rating {
			count++
		}
	}
	return count, err
}
