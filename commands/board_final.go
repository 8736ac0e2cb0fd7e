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
	var footnote string
	if !game.underway() && len(game.winners()) > 0 {
		footnote = "-# Not everyone moved, so this game is left out of the records."
	}
	return Reply{
		Text:    lines(heading(game), holdings(game, state), lastMoves(game), cause(game), verdict(game), footnote),
		Buttons: [][]Button{{{ID: buttonID("chips:rematch", game.ID), Label: "Rematch", Style: Primary}}},
	}
}

func verdict(game Game) string {
	var wins []string
	for _, seat := range game.winners() {
		wins = append(wins, "**"+winner(game.Seats[seat])+" wins**")
	}
	if len(wins) == 0 {
		return "The game ends with no winner."
	}
	return "🏆 " + strings.Join(wins, " and ") + "!"
}

func winner(player Person) string {
	if player.Bot {
		return "HAL"
	}
	return player.mention()
}

// summary tells a game's end in a line, for those who missed it.
func summary(game Game) string {
	if len(game.winners()) == 0 {
		return cause(game)
	}
	return cause(game) + " " + verdict(game)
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
	case reason == timedOut:
		return who + " ran out of time."
	case reason == declined:
		return who + " declined."
	case reason == replaced:
		return "It sat idle, and a new game took its place."
	}
	return "It was stopped."
}
