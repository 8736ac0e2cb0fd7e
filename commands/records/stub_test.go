package records_test

import (
	"fmt"
	"testing"
	"time"

	"parlor/commands/records"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

type options = playtest.Options

// wrestling is a rated game that is won by saying so. Its ladder borrows the words of Chips.
func wrestling() play.Feature {
	return play.Feature{
		Actions: map[string]play.Action{"beat": func(c *play.Call) (chat.Reply, error) {
			_, err := c.Rate(c.Place.Community(), "wrestling", []chat.Person{c.From, c.Options["loser"].Person}, []play.Score{play.Win, play.Loss})
			if hours := c.Number("hours", 0); hours > 0 && err == nil {
				winner, _ := c.Record(c.Place.Community(), "wrestling", c.From)
				winner.Expires = c.Now.Add(time.Duration(hours) * time.Hour)
			}
			return chat.Reply{Text: "Beaten."}, err
		}},
		Stats: func(_ *play.Call, player chat.Person, all map[play.Contest]play.Record) (string, error) {
			return fmt.Sprintf("%s wrestled: %d–%d", player.Name, all["wrestling"].Wins, all["wrestling"].Losses), nil
		},
		Ladders: []play.Ladder{{
			Game: "wrestling", Label: "chips.help_name", Contest: play.Contest("wrestling").Always,
			Title: "chips.ladder_title", Empty: "chips.ladder_empty", Legend: "chips.ladder_legend",
			Row: "chips.ladder_row", Placed: "chips.ladder_placed", Unplaced: "chips.ladder_unplaced",
		}},
	}
}

func beat(p *playtest.Parlor, winner, loser string) {
	p.Slash(winner, "beat", options{"loser": playtest.Person(loser)}).Says("Beaten")
}

// newParlor has the given games, and their records.
func newParlor(t *testing.T, games ...play.Feature) *playtest.Parlor {
	return playtest.New(t, append(games, records.Feature(games...))...)
}
