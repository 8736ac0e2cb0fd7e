package play

import (
	"cmp"
	"strings"
	"time"

	"parlor/games/elo"
	"parlor/internal/chat"
)

// Contest names something that has records of its own, such as Chips between people. It is stored, so it never changes.
type Contest string

// Lasting begins the name of a contest that has no seasons, so that its records are kept when the others are reset.
const Lasting Contest = "lasting:"

// IsLasting reports whether the contest's name begins with Lasting.
func (contest Contest) IsLasting() bool { return strings.HasPrefix(string(contest), string(Lasting)) }

// Always returns the contest itself. It serves as the Contest function of a Ladder that always ranks the same one.
func (contest Contest) Always(*Call) (Contest, error) { return contest, nil }

// Record is one person's results in one contest in one community.
type Record struct {
	Player             chat.Person
	Wins, Losses, Ties int
	// Rating orders the ladder. It is an Elo rating, unless the contest stores something else here, such as points.
	Rating int
	// Expires is optional. At that time the record leaves the ladder, and it is deleted soon after.
	Expires time.Time
	// Stored is false for a record that does not exist yet.
	Stored bool
}

// NewRecord is the record of someone who has not played.
func NewRecord(player chat.Person) Record { return Record{Player: player, Rating: elo.Start} }

// Games counts the results in the record.
func (r Record) Games() int { return r.Wins + r.Losses + r.Ties }

// OnLadder reports whether the record is on its ladder at the given time.
func (r Record) OnLadder(at time.Time) bool {
	return r.Stored && (r.Expires.IsZero() || r.Expires.After(at))
}

// Score is how a game ended for one player.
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

// Records returns a person's record in each contest that they have played in the call's community. It is for reading only.
func (c *Call) Records(player string) (map[Contest]Record, error) {
	stored, err := c.core.store.Records(c.ctx, c.Place.Community(), player)
	return stored.Records, err
}

// Record loads a player's record, or makes a new one. Whatever the action changes in it is committed.
func (c *Call) Record(community string, contest Contest, player chat.Person) (*Record, error) {
	loaded, err := c.loadRecords(member{community, player.ID})
	if err != nil {
		return nil, err
	}
	for _, change := range loaded.changes {
		if change.Contest == contest {
			return &change.After, nil
		}
	}
	record, ok := loaded.Records[contest]
	if !ok {
		record = NewRecord(player)
		for _, other := range loaded.Records { // Their other records have the name that they use in this community.
			record.Player.Name = cmp.Or(other.Player.Name, record.Player.Name)
		}
	}
	record.Player.Name = c.latestName(community, record)
	change := &RecordChange{Community: community, Season: loaded.Season, Contest: contest, Before: record, After: record}
	loaded.changes = append(loaded.changes, change)
	return &change.After, nil
}

// loadedRecords are a person's records as an action read them, and the changes that it may make to them.
type loadedRecords struct {
	PlayerRecords
	changes   []*RecordChange
	confirmed *Record // It is written even if it has not changed; see ConfirmRecord.
}

func (c *Call) loadRecords(who member) (*loadedRecords, error) {
	if loaded, ok := c.records[who]; ok {
		return loaded, nil
	}
	stored, err := c.core.store.Records(c.ctx, who.community, who.id)
	if err != nil {
		return nil, err
	}
	if c.records == nil {
		c.records = map[member]*loadedRecords{}
	}
	c.records[who] = &loadedRecords{PlayerRecords: stored}
	return c.records[who], nil
}

// changedRecords returns the changes to commit. It leaves out the records that the action only looked at.
func (c *Call) changedRecords() (changed []RecordChange) {
	for _, loaded := range c.records {
		for _, change := range loaded.changes {
			if change.After != change.Before || &change.After == loaded.confirmed {
				changed = append(changed, *change)
			}
		}
	}
	return changed
}

// ConfirmRecord loads a record that Leaders or Champions returned, and makes sure that it is still the same at the commit.
// If a game or /forget changes it first, the action runs again.
func (c *Call) ConfirmRecord(contest Contest, seen Record) (*Record, error) {
	community := c.Place.Community()
	record, err := c.Record(community, contest, seen.Player)
	if err != nil {
		return nil, err
	}
	if !record.Stored || record.Rating != seen.Rating {
		return nil, ErrConflict
	}
	c.records[member{community, seen.Player.ID}].confirmed = record
	return record, nil
}

// StartSeason stages a new season for the call's community. That erases its records in every contest that is not lasting.
func (c *Call) StartSeason() { c.reset = &Reset{Community: c.Place.Community()} }
