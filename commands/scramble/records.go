package scramble

import (
	"parlor/internal/chat"
	"parlor/internal/play"
)

// roundsWon has a win for each round taken, and no losses.
const roundsWon play.Contest = "scramble"

// recordRound stages a round for the sender.
func recordRound(c *play.Call, r *race) error {
	record, err := c.Record(r.Place.Community(), roundsWon, c.From)
	if err == nil {
		record.Wins++
		record.Rating = record.Wins
	}
	return err
}

func stats(c *play.Call, _ chat.Person, records map[play.Contest]play.Record) (string, error) {
	return c.Public().Count("scramble.stats", records[roundsWon].Wins), nil
}

func ladders() []play.Ladder {
	return []play.Ladder{{
		Game:     "scramble",
		Choice:   "scramble.ladder_choice",
		Contest:  roundsWon.Always,
		Title:    "scramble.ladder_title",
		Empty:    "scramble.ladder_empty",
		Legend:   "scramble.ladder_legend",
		Row:      "scramble.ladder_row",
		Placed:   "scramble.ladder_placed",
		Unplaced: "scramble.ladder_unplaced",
	}}
}
