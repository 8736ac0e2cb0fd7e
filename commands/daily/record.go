package daily

import (
	"slices"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// streaks is the contest whose rating is a streak's length. A record lapses when the streak breaks.
const streaks play.Contest = "daily"

// maxCommunities is how many ladders follow one person's streak.
const maxCommunities = 25

// record puts the sender on the ladder of the community in which they are playing. When they finish, it carries the streak
// to the others, except where their record has been erased.
func (v visit) record() error {
	d, here, streak := v.diary, v.Place.Community(), v.diary.streak()
	stand := func(community string) error {
		record, err := v.Record(community, streaks, v.From)
		if err == nil && (community == here || record.Stored) {
			if record.Rating, record.Lapses = streak.Days, streak.Breaks().Start(); streak.Days == 0 {
				record.Lapses = v.Day.Start()
			}
		}
		return err
	}
	others := slices.DeleteFunc(slices.Clone(d.Communities), func(community string) bool { return community == here })
	if here != "" {
		others = others[:min(len(others), maxCommunities-1)]
		d.Communities = append([]string{here}, others...)
		if err := stand(here); err != nil {
			return err
		}
	}
	if !v.finished() {
		return nil
	}
	for _, community := range others {
		if err := stand(community); err != nil {
			return err
		}
	}
	return nil
}

// finishers says how many here have finished today's: those whose streaks will outlast any that ended yesterday.
func (v visit) finishers() (string, error) {
	if v.Place.Community() == "" || v.Day != daily.On(v.Now) {
		return "", nil
	}
	count, err := v.RatedAbove(streaks, 0, daily.Streak{Last: v.Day - 1}.Breaks().Start())
	if v.Place.Group {
		return v.Reader.Count("daily.finishers_in_group", count), err
	}
	return v.Reader.Count("daily.finishers", count), err
}

// stats shows another person's streak only where they have played.
func stats(c *play.Call, player chat.Person, records map[play.Contest]play.Record) (string, error) {
	d, err := diaryOf(c, player.ID)
	if err != nil {
		return "", err
	}
	l, streak := c.Public(), d.streak()
	best := locale.With{"Best": l.Count("daily.days", streak.Best)}
	switch days := streak.On(daily.On(c.Now)); {
	case streak.Best == 0, player.ID != c.From.ID && !records[streaks].Stored:
		return l.Say("daily.stats_none"), nil
	case days == 0:
		return l.Say("daily.stats_broken", best), nil
	default:
		return l.Count("daily.stats", days, best), nil
	}
}
