package commands

import (
	"fmt"
	"strings"

	"parlor/games/chips"
)

func finalBoard(game Game, state chips.State) Reply {
	if game.open() {
		return Reply{Text: lines(heading(game), cause(game))}
	}
	var wins []string
	for _, seat := range game.winners() {
		wins = append(wins, "**"+game.Seats[seat].mention()+" wins**")
	}
	verdict := "The game ends with no winner."
	if len(wins) > 0 {
		verdict = "🏆 " + strings.Join(wins, " and ") + "!"
	}
	return Reply{
		Text:    lines(heading(game), holdings(game, state), lastMoves(game), cause(game), verdict),
		Buttons: [][]Button{{{ID: buttonID("chips:rematch", game.ID), Label: "Rematch", Style: Primary}}},
	}
}

// cause says in a sentence why a game ended.
func cause(game Game) string {
	who := game.Seats[game.End.Seat].called()
	switch reason := game.End.Reason; {
	case game.open():
		return "The table was closed before anyone joined."
	case reason == playedOut:
		return "The pile is empty, and " + goalMet(game) + "."
	case reason == struckOut:
		return fmt.Sprintf("Strike %d of %d: %s forfeits.", maxStrikes, maxStrikes, who)
	case reason == resigned:
		return who + " resigned."
	case reason == declined:
		return who + " declined."
	case reason == replaced:
		return "It sat idle, and a new game took its place."
	}
	return "It was stopped."
}
