package chips

import (
	"slices"
	"strconv"

	"parlor/commands/view"
	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	betweenPeople play.Contest = "chips"     // the one that is rated
	againstHAL    play.Contest = "chips-hal" // at any level, or at one that was not noted
)

func againstHALAt(level rules.Level) play.Contest { return againstHAL + "-" + play.Contest(level) }

// recordResult stages the result of a game that has just ended, if it has a winner, everyone moved and nobody had a hint.
func recordResult(c *play.Call, g *game) error {
	winners := g.winners()
	if len(winners) == 0 || !g.underway() || g.Hinted {
		return nil
	}
	people := slices.DeleteFunc(slices.Clone(g.Seats), func(p chat.Person) bool { return p.Bot })
	scores := make([]play.Score, len(people))
	for i, person := range people {
		scores[i] = play.Loss
		if slices.Contains(winners, person) {
			scores[i] = play.Win
		}
	}
	if g.againstHAL() {
		for _, contest := range []play.Contest{againstHAL, againstHALAt(g.Level)} {
			record, err := c.Record(g.Place.Community(), contest, people[0])
			if err != nil {
				return err
			}
			record.Add(scores[0])
		}
		return nil
	}
	ratings, err := c.Rate(g.Place.Community(), betweenPeople, people, scores)
	g.End.Ratings = ratings
	g.End.Unrated = len(ratings) == 0
	return err
}

func stats(c *play.Call, player chat.Person, records map[play.Contest]play.Record) (string, error) {
	l := c.PublicLanguage()
	tally := func(r play.Record) locale.With {
		return locale.With{"Wins": l.Count("chips.wins", r.Wins), "Losses": l.Count("chips.losses", r.Losses)}
	}
	rated, played := records[betweenPeople]
	rest, playedHAL := records[againstHAL]
	if !played {
		rated = play.NewRecord(player)
	}
	lines := []string{view.ChipsEmoji + " " + l.Say("chips.stats", tally(rated), locale.With{"Rating": strconv.Itoa(rated.Rating)})}
	if playedHAL {
		lines = append(lines, view.ChipsEmoji+" "+l.Say("chips.stats_hal", tally(rest)))
	}
	for _, level := range levels() {
		record, played := records[againstHALAt(level)]
		if played {
			lines = append(lines, l.Say("chips.stats_hal_level", tally(record), locale.With{"Level": levelName(l, level)}))
			rest.Wins = max(0, rest.Wins-record.Wins)
			rest.Losses = max(0, rest.Losses-record.Losses)
		}
	}
	if rest.Games() > 0 {
		lines = append(lines, l.Say("chips.stats_hal_no_level", tally(rest)))
	}
	return chat.Lines(lines...), nil
}

func ladders() []play.Ladder {
	return []play.Ladder{{
		Game:     "chips",
		Choice:   "chips.ladder_choice",
		Label:    "chips.help_name",
		Emoji:    view.ChipsEmoji,
		Contest:  betweenPeople.Always,
		Title:    "chips.ladder_title",
		Empty:    "chips.ladder_empty",
		Legend:   "chips.ladder_legend",
		Row:      "chips.ladder_row",
		Placed:   "chips.ladder_placed",
		Unplaced: "chips.ladder_unplaced",
	}}
}
