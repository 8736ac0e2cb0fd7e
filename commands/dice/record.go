package dice

import (
	"errors"
	"strconv"

	"parlor/commands/view"
	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	againstHAL   play.Contest = "dice" // in both modes
	classicDuels play.Contest = "dice-classic-duel"
	drawDuels    play.Contest = "dice-draw-duel" // the one that is rated
)

// record stages the result of the sender's game against HAL.
func record(c *play.Call, score dicepoker.Score) error {
	return count(c, c.Place, againstHAL, c.From, play.Score(score.Lead()))
}

func count(c *play.Call, at chat.Place, contest play.Contest, player chat.Person, score play.Score) error {
	record, err := c.Record(at.Community(), contest, player)
	if err == nil {
		record.Add(score)
	}
	return err
}

// recordDuel stages the result of a duel that has just ended, and notes in its ending how the ratings moved.
func recordDuel(c *play.Call, d *duel) (err error) {
	score := play.Score(d.lead())
	if d.Mode == classicMode {
		return errors.Join(count(c, d.Place, classicDuels, d.Seats[challenger], score), count(c, d.Place, classicDuels, d.Seats[opponent], -score))
	}
	d.End.Ratings, err = c.Rate(d.Place.Community(), drawDuels, d.Seats, []play.Score{score, -score})
	return err
}

// stats has a line for each kind of game that the player has finished.
func stats(c *play.Call, _ chat.Person, records map[play.Contest]play.Record) (string, error) {
	l := c.PublicLanguage()
	line := func(contest play.Contest, message locale.Message) string {
		r := records[contest]
		if r.Games() == 0 {
			return ""
		}
		return view.DiceEmoji + " " + l.Say(message, locale.With{
			"Wins": l.Count("dice.wins", r.Wins), "Losses": l.Count("dice.losses", r.Losses), "Ties": l.Count("dice.ties", r.Ties),
			"Rating": strconv.Itoa(r.Rating),
		})
	}
	return chat.Lines(line(againstHAL, "dice.stats"), line(drawDuels, "dice.stats_draw_duels"), line(classicDuels, "dice.stats_classic_duels")), nil
}

func ladders() []play.Ladder {
	return []play.Ladder{{
		Game:     "dice",
		Choice:   "dice.ladder_choice",
		Label:    "dice.help_name",
		Emoji:    view.DiceEmoji,
		Contest:  drawDuels.Always,
		Title:    "dice.ladder_title",
		Empty:    "dice.ladder_empty",
		Legend:   "dice.ladder_legend",
		Row:      "dice.ladder_row",
		Placed:   "dice.ladder_placed",
		Unplaced: "dice.ladder_unplaced",
	}}
}
