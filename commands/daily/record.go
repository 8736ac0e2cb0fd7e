package daily

import (
	"errors"
	"slices"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"parlor/commands/view"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	// streaks is the contest whose rating is a streak's length. A record lapses when the streak breaks.
	streaks = play.Lasting + "daily"
	// These contests count a player's crowns: the morning post adds a win for each crown that it gives.
	dayCrowns   = play.Lasting + "daily-crowns"
	monthCrowns = play.Lasting + "daily-month-crowns"

	// maxCommunities is the most communities whose leaderboards are kept up to date for one person.
	maxCommunities = 25
	// unlisted is the rating in a day's contest of someone who has yet to finish it.
	unlisted = -1
)

// dayContest has a record for everyone who has played that day in a community. Wins holds the points that have
// already been added to the month. Rating holds their score, once the player has finished the day.
func dayContest(day daily.Day) play.Contest {
	return play.Lasting + play.Contest("daily-"+strconv.Itoa(int(day)))
}

// monthContest is rated by the points of the month that a day is in.
func monthContest(day daily.Day) play.Contest {
	return play.Lasting + play.Contest("daily-"+day.Date().Format("2006-01"))
}

// record updates the sender's records in the community where they are playing. When a puzzle has ended, it also updates
// the records that they already have elsewhere. A record that was erased returns only when they play in its community.
func (v visit) record(ended bool) error {
	h := v.history
	here := v.Place.Community()
	others := h.Communities
	if here != "" {
		h.noteCommunity(here)
		others = h.Communities[1:]
		v.server.notePlay(v.Call)
		if err := v.recordIn(here, v.server, true); err != nil {
			return err
		}
	}
	if !ended {
		return nil
	}
	for _, community := range others {
		s, err := serverOf(v.Call, community)
		if err != nil {
			return err
		}
		if err := v.recordIn(community, s, false); err != nil {
			return err
		}
	}
	return nil
}

// noteCommunity puts a community first among those in which the person has records.
func (h *history) noteCommunity(here string) {
	others := slices.DeleteFunc(slices.Clone(h.Communities), func(community string) bool { return community == here })
	h.Communities = append([]string{here}, others[:min(len(others), maxCommunities-1)]...)
}

// recordIn updates the sender's records in one community. Playing says whether they are playing there now.
func (v visit) recordIn(community string, s *server, playing bool) error {
	streak, streakErr := v.Record(community, streaks, v.From)
	reminder, reminderErr := v.Record(community, reminders, v.From)
	day, dayErr := v.Record(community, dayContest(v.Day), v.From)
	month, monthErr := v.Record(community, monthContest(v.Day), v.From)
	if err := errors.Join(streakErr, reminderErr, dayErr, monthErr); err != nil {
		return err
	}
	openedHere := playing || day.Stored
	t := v.history.tally()
	if t.On(v.Day) > 0 && (openedHere || streak.OnLadder(v.Now)) {
		streak.Rating = t.Days
		streak.Expires = s.start(t.Breaks())
	}
	if reminder.OnLadder(v.Now) {
		renew(reminder, v.Now)
	}
	if openedHere {
		v.recordPoints(s, day, month)
	}
	return nil
}

// recordPoints brings the records of the visit's day and month up to date. What a post has crowned does not change.
func (v visit) recordPoints(s *server, day, month *play.Record) {
	gain := v.points() - day.Wins
	if gain > 0 && !s.hasCrowned(v.Day.LastOfMonth(), v.Now) {
		month.Wins += gain
		month.Rating = month.Wins
		// The record must last through the next month, in which it can be crowned.
		month.Expires = v.Day.Month().Date().AddDate(0, 2, 1)
	}
	day.Wins = v.points()
	day.Expires = (v.Day + 3).Date()
	if !day.Stored {
		day.Rating = unlisted
	}
	if !v.finished() || day.Rating != unlisted {
		return
	}
	s.noteFinish(v.Call, v.Day)
	if !s.hasCrowned(v.Day, v.Now) {
		day.Rating = v.score().rating()
	}
}

// finishers says how many people in this community have finished today's puzzles.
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

// stats shows another person's history only where they have played.
func stats(c *play.Call, player chat.Person, records map[play.Contest]play.Record) (string, error) {
	v, err := newVisit(c)
	if err != nil {
		return "", err
	}
	h, err := historyOf(c, player.ID)
	if err != nil {
		return "", err
	}
	l := c.PublicLanguage()
	t := h.tally()
	playedHere := len(records) > 0 && slices.Contains(h.Communities, c.Place.Community())
	mayShow := player.ID == c.From.ID || playedHere
	if t.Best == 0 || !mayShow {
		return "", nil
	}
	best := locale.With{"Best": l.Count("daily.days", t.Best)}
	lines := []string{l.Say("daily.stats_broken", best)}
	days := t.On(v.today)
	if days > 0 {
		lines[0] = l.Count("daily.stats", days, best)
	}
	if t.Scored > 0 {
		mean := message.NewPrinter(language.Make(string(l))).Sprintf("%.1f", float64(t.Points)/float64(t.Scored))
		lines = append(lines, l.Say("daily.stats_mean", locale.With{"Mean": mean}))
	}
	crowns := records[dayCrowns].Wins
	if crowns > 0 {
		lines = append(lines, l.Count("daily.stats_crowns", crowns))
	}
	months := records[monthCrowns].Wins
	if months > 0 {
		lines = append(lines, l.Count("daily.stats_month_crowns", months))
	}
	return chat.Lines(lines...), nil
}

func ladders() []play.Ladder {
	thisMonth := func(c *play.Call) (play.Contest, error) {
		v, err := newVisit(c)
		return monthContest(v.today), err
	}
	return []play.Ladder{{
		Game: "daily", Choice: "daily.points_choice", Label: "daily.help_name", Emoji: view.DailyEmoji, Contest: thisMonth,
		Title: "daily.points_title", Empty: "daily.points_empty", Legend: "daily.points_legend",
		Row: "daily.ladder_row", Placed: "daily.points_placed", Unplaced: "daily.points_unplaced",
	}, {
		Game: "streak", Choice: "daily.ladder_choice", Label: "daily.button_streak", Emoji: "🔥", Contest: streaks.Always,
		Title: "daily.ladder_title", Empty: "daily.ladder_empty", Legend: "daily.ladder_legend",
		Row: "daily.ladder_row", Placed: "daily.ladder_placed", Unplaced: "daily.ladder_unplaced",
	}}
}
