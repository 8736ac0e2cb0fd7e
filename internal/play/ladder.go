package play

import (
	"time"
)

// Leaders returns the records with the highest ratings in the call's community, best first.
func (c *Call) Leaders(contest Contest, limit int) ([]Record, error) {
	return c.core.store.Leaders(c.ctx, c.Place.Community(), contest, c.Now, limit)
}

// Champions returns everyone who shares first place in a contest. It returns nobody if the best rating is below 1, or if
// more than limit people share it.
func (c *Call) Champions(contest Contest, limit int) ([]Record, error) {
	best, err := c.Leaders(contest, 1)
	if len(best) == 0 || best[0].Rating < 1 {
		return nil, err
	}
	count, err := c.RatedAbove(contest, best[0].Rating-1, c.Now)
	switch {
	case err != nil || count > limit:
		return nil, err
	case count > 1:
		return c.Leaders(contest, count)
	}
	return best, nil
}

// RatedAbove counts the records with a higher rating that are on a ladder of the call's community at the given time.
// It includes the changes that the action has made so far.
func (c *Call) RatedAbove(contest Contest, rating int, at time.Time) (int, error) {
	community := c.Place.Community()
	count, err := c.core.store.RatedAbove(c.ctx, community, contest, at, rating)
	for _, change := range c.changedRecords() {
		if change.Community != community || change.Contest != contest {
			continue
		}
		if change.Before.OnLadder(at) && change.Before.Rating > rating {
			count--
		}
		change.After.Stored = true
		if change.After.OnLadder(at) && change.After.Rating > rating {
			count++
		}
	}
	return count, err
}

// Titles is the contest that counts a person's titles as its wins. A player wins a title by being first when a season ends.
const Titles = Lasting + "titles"

// AwardTitle stages a title for a champion. It also expires their record, so that two resets at once award it only once.
func (c *Call) AwardTitle(contest Contest, champion Record) error {
	record, err := c.ConfirmRecord(contest, champion)
	if err != nil {
		return err
	}
	record.Expires = c.Now
	won, err := c.Record(c.Place.Community(), Titles, champion.Player)
	if err != nil {
		return err
	}
	won.Wins++
	return nil
}
