package commands

import (
	"context"
	"fmt"

	"parlor/games/chips"
)

func goal(chips.Setup) string { return "Goal: hold an even number when the pile runs out." }

// goalMet says how the winner of a game that was played out met the goal.
func goalMet(game Game) string {
	state := game.state()
	seat, _ := state.Winner()
	return fmt.Sprintf("%s holds an even number, %d", game.Seats[seat].called(), state.Held[seat])
}

func (h *Handler) howToPlay(_ context.Context, _ Request, p press) (Reply, error) {
	setup := chips.Setup{Rule: chips.Rule(p.key), Players: p.numbers[0]}
	return Reply{Private: true, Text: lines(
		"**How to play Chips**",
		goal(setup),
		"- Take turns to take chips from the pile.",
		"- The opening take is from 1 up to half the pile.",
		"- After that, take from 1 up to twice the last take. If they took 3, you may take up to 6.",
		"- Press a number, press Other… for any number, or type `/chips take`.",
		"- An illegal number is a strike, and five in a row forfeit the game.",
	)}, nil
}
