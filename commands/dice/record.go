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

// stats has a line for each kind of duel only once the player has fought one.
func stats(c *play.Call, _ chat.Person, records map[play.Contest]play.Record) (string, error) {
	l := c.PublicLanguage()
	tally := func(r play.Record) locale.With {
		return locale.With{"Wins": l.Count("dice.wins", r.Wins), "Losses": l.Count("dice.losses", r.Losses), "Ties": l.Count("dice.ties", r.Ties)}
	}
	lines := []string{l.Say("dice.stats", tally(records[againstHAL]))}
	r, played := records[drawDuels]
	if played {
		lines = append(lines, l.Say("dice.stats_draw_duels", tally(r), locale.With{"Rating": strconv.Itoa(r.Rating)}))
	}
	r, played = records[classicDuels]
	if played {
		lines = append(lines, l.Say("dice.stats_classic_duels", tally(r)))
	}
	return chat.Lines(lines...), nil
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
