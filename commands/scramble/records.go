package scramble

import (
	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/play"
)

// roundsWon has a win for each round taken in a race or solved at a party, and no losses.
const roundsWon play.Contest = "scramble"

// recordRound stages a round for someone who solved it, unless they are racing alone.
func recordRound(c *play.Call, r *race, solver chat.Person) error {
	if r.Alone {
		return nil
	}
	record, err := c.Record(r.Place.Community(), roundsWon, solver)
	if err == nil {
		record.Wins++
		record.Rating = record.Wins
	}
	return err
}

// noteRival is called for every guess. Once someone other than the starter has guessed, the rounds so far are recorded.
// Until then the starter was the only solver, so they are the Taker of each round that counts.
func noteRival(c *play.Call, r *race) error {
	if !r.Alone || r.over() || c.From.ID == r.Starter {
		return nil
	}
	r.Alone = false
	c.Save(r)
	for _, past := range r.Rounds {
		if past.Taker.ID == "" {
			continue
		}
		if err := recordRound(c, r, past.Taker); err != nil {
			return err
		}
	}
	return nil
}

func stats(c *play.Call, _ chat.Person, records map[play.Contest]play.Record) (string, error) {
	won := records[roundsWon].Wins
	if won == 0 {
		return "", nil
	}
	return view.ScrambleEmoji + " " + c.PublicLanguage().Count("scramble.stats", won), nil
}

func ladders() []play.Ladder {
	return []play.Ladder{{
		Game:     "scramble",
		Choice:   "scramble.ladder_choice",
		Label:    "scramble.help_name",
		Emoji:    view.ScrambleEmoji,
		Contest:  roundsWon.Always,
		Title:    "scramble.ladder_title",
		Empty:    "scramble.ladder_empty",
		Legend:   "scramble.ladder_legend",
		Row:      "scramble.ladder_row",
		Placed:   "scramble.ladder_placed",
		Unplaced: "scramble.ladder_unplaced",
	}}
}
