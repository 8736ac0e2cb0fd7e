package commands

import (
	"context"
	"fmt"

	"parlor/games/chips"
)

func goal(setup chips.Setup) string {
	switch {
	case setup.Players == 3:
		return "Goal: be the only one with an odd number; if all are odd, the odd one out mod 3."
	case setup.Rule == chips.LastWins:
		return "Goal: take the last chip."
	case setup.Rule == chips.LastLoses:
		return "Goal: make your opponent take the last chip."
	case setup.Rule == chips.Most:
		return "Goal: hold more chips when the pile runs out."
	}
	return "Goal: hold an even number when the pile runs out."
}

// goalMet says how the winner of a game that was played out met the goal.
func goalMet(game Game) string {
	state := game.state()
	seat, _ := state.Winner()
	winner, held := game.Seats[seat].called(), state.Held
	switch rule := game.Setup.Rule; {
	case game.Setup.Players == 3 && held[(seat+1)%3]%2 == 0:
		return winner + " holds the only odd number"
	case game.Setup.Players == 3:
		return fmt.Sprintf("all hold odd numbers. Divided by 3 they leave %d, %d and %d, so %s is the odd one out", held[0]%3, held[1]%3, held[2]%3, winner)
	case rule == chips.LastWins, rule == chips.LastLoses:
		return game.Seats[game.End.Seat].called() + " took the last chip"
	case rule == chips.Most:
		return winner + " holds more"
	}
	return fmt.Sprintf("%s holds an even number, %d", winner, held[seat])
}

func openingLimit(rule chips.Rule) string {
	if rule == chips.LastWins {
		return "all but one chip"
	}
	return "half the pile"
}

func (h *Handler) howToPlay(_ context.Context, _ Request, p press) (Reply, error) {
	setup := chips.Setup{Rule: chips.Rule(p.key), Players: p.numbers[0]}
	var example string
	if setup.Players == 3 {
		example = "With 5, 5 and 3, all are odd. Divided by 3 they leave 2, 2 and 0, so the 3 is the odd one out."
	}
	return Reply{Private: true, Text: lines(
		"**How to play Chips**",
		goal(setup),
		example,
		"- Take turns to take chips from the pile.",
		"- The opening take is from 1 up to "+openingLimit(setup.Rule)+".",
		"- After that, take from 1 up to twice the last take. If they took 3, you may take up to 6.",
		"- Press a number, press Other… for any number, or type `/chips take`.",
		"- Running out of time forfeits the game, and so do five illegal numbers in a row.",
	)}, nil
}
