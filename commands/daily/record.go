package daily

import (
	"errors"
	"slices"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	// streaks is the contest whose rating is a streak's length. A record lapses when the streak breaks.
	streaks play.Contest = "daily"
	// These have a win for each crown that a post has given.
	dayCrowns, monthCrowns play.Contest = "daily-crowns", "daily-month-crowns"

	// maxCommunities is how many follow one person.
	maxCommunities = 25
	// unlisted is the rating in a day's contest of someone who has yet to finish it.
	unlisted = -1
)

// dayContest has a record for all who have played that day in a community. Its wins are the points that their month
// has been given, and so is its rating once they have finished.
func dayContest(day daily.Day) play.Contest { return play.Contest("daily-" + strconv.Itoa(int(day))) }

// monthContest is rated by the points of the month that a day is in.
func monthContest(day daily.Day) play.Contest {
	return play.Contest("daily-" + day.Date().Format("2006-01"))
}

// record brings the sender's records up to date where they are playing and, once a puzzle has ended, wherever else they
// have some. So one that was erased returns only with play there.
func (v visit) record(ended bool) error {
	d, here := v.diary, v.Place.Community()
	others := slices.DeleteFunc(slices.Clone(d.Communities), func(community string) bool { return community == here })
	if here != "" {
		others = others[:min(len(others), maxCommunities-1)]
		d.Communities = append([]string{here}, others...)
		v.server.notePlay(v.Call)
		if err := v.recordIn(here, v.server, true); err != nil {
			return err
		}
	}
	for i := 0; ended && i < len(others); i++ {
		s, err := serverOf(v.Call, others[i])
		if err == nil {
			err = v.recordIn(others[i], s, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (v visit) recordIn(community string, s *server, playing bool) error {
	streak, streakErr := v.Record(community, streaks, v.From)
	day, dayErr := v.Record(community, dayContest(v.Day), v.From)
	month, err := v.Record(community, monthContest(v.Day), v.From)
	if err := errors.Join(streakErr, dayErr, err); err != nil {
		return err
	}
	if t := v.diary.tally(); t.On(v.Day) > 0 && (playing || streak.OnLadder(v.Now)) {
		streak.Rating, streak.Expires = t.Days, s.start(t.Breaks())
	}
	if !playing && !day.Stored {
		return nil
	}
	// What a post has crowned stays as it was.
	if gain := v.points() - day.Wins; gain > 0 && s.Posted.Month() <= v.Day.Month() {
		month.Wins += gain
		month.Rating, month.Expires = month.Wins, v.Day.Month().Date().AddDate(0, 2, 1) // it outlasts the month in which it can be crowned
	}
	day.Wins, day.Rating, day.Expires = v.points(), unlisted, (v.Day + 3).Date()
	if v.finished() {
		if s.noteFinish(v.Call, v.Day); s.Posted <= v.Day {
			day.Rating = day.Wins
		}
	}
	return nil
}

// finishers says how many here have finished today's.
func (v visit) finishers() (string, error) {
	if v.Place.Community() == "" || v.Day != v.today {
		return "", nil
	}
	count, err := v.RatedAbove(dayContest(v.Day), unlisted, v.Now)
	if v.Place.Group {
		return v.Reader.Count("daily.finishers_in_group", count), err
	}
	return v.Reader.Count("daily.finishers", count), err
}

// stats shows another person's diary only where they have played.
func stats(c *play.Call, player chat.Person, records map[play.Contest]play.Record) (string, error) {
	v, err := arrive(c)
	if err != nil {
		return "", err
	}
	d, err := diaryOf(c, player.ID)
	if err != nil {
		return "", err
	}
	l, t := c.PublicLanguage(), d.tally()
	if known := len(records) > 0 && slices.Contains(d.Communities, c.Place.Community()); t.Best == 0 || player.ID != c.From.ID && !known {
		return l.Say("daily.stats_none"), nil
	}
	best := locale.With{"Best": l.Count("daily.days", t.Best)}
	lines := []string{l.Say("daily.stats_broken", best)}
	if days := t.On(v.today); days > 0 {
		lines[0] = l.Count("daily.stats", days, best)
	}
	if t.Scored > 0 {
		mean := message.NewPrinter(language.Make(string(l))).Sprintf("%.1f", float64(t.Points)/float64(t.Scored))
		lines = append(lines, l.Say("daily.stats_mean", locale.With{"Mean": mean}))
	}
	if days := records[dayCrowns].Wins; days > 0 {
		lines = append(lines, l.Count("daily.stats_crowns", days))
	}
	if months := records[monthCrowns].Wins; months > 0 {
		lines = append(lines, l.Count("daily.stats_month_crowns", months))
	}
	return chat.Lines(lines...), nil
}

func ladders() []play.Ladder {
	thisMonth := func(c *play.Call) (play.Contest, error) {
		v, err := arrive(c)
		return monthContest(v.today), err
	}
	return []play.Ladder{{
		Game: "daily", Choice: "daily.points_choice", Contest: thisMonth,
		Title: "daily.points_title", Empty: "daily.points_empty", Legend: "daily.points_legend",
		Row: "daily.ladder_row", Placed: "daily.points_placed", Unplaced: "daily.points_unplaced",
	}, {
		Game: "streak", Choice: "daily.ladder_choice", Contest: streaks.Always,
		Title: "daily.ladder_title", Empty: "daily.ladder_empty", Legend: "daily.ladder_legend",
		Row: "daily.ladder_row", Placed: "daily.ladder_placed", Unplaced: "daily.ladder_unplaced",
	}}
}
