package commands

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"parlor/games/chips"
)

// editWindow is how long a board is edited in place. An edit notifies nobody, and a busy channel buries it.
const editWindow = 30 * time.Second

// board shows a game at any stage. It pings nobody.
func board(game Game) Reply {
	state := game.state()
	switch {
	case game.End != nil:
		return finalBoard(game, state)
	case game.open():
		return openBoard(game)
	}
	others := []Button{{ID: buttonID("chips:other", game.ID, state.Turn), Label: "Other…"}, rulesButton(game)}
	if !game.underway() {
		others = append(others, Button{ID: buttonID("chips:decline", game.ID), Label: "Decline", Style: Danger})
	}
	return Reply{
		Text: lines(
			heading(game),
			holdings(game, state),
			pileBar(state)+" **"+count(state.Left, "chip")+" left**",
			lastMoves(game),
			game.mover().mention()+" to move: **"+takeRange(state.Most())+"**",
			"-# "+goal(game.Setup),
			"-# "+clockLine(game),
		),
		Buttons: [][]Button{takeButtons(game, state), others},
	}
}

func openBoard(table Game) Reply {
	return Reply{
		Text: lines(
			heading(table),
			fmt.Sprintf("%s offers a game with %s, and moves first. Who will play?", table.Seats[0].mention(), count(table.Setup.Pile, "chip")),
			"-# "+goal(table.Setup),
		),
		Buttons: [][]Button{{
			{ID: buttonID("chips:join", table.ID), Label: "Join", Style: Primary},
			{ID: buttonID("chips:hal", table.ID), Label: "Play HAL"},
			rulesButton(table),
		}},
	}
}

func heading(game Game) string {
	names := make([]string, len(game.Seats))
	for seat, player := range game.Seats {
		names[seat] = player.called()
		if player.Bot {
			names[seat] += " (" + string(game.Level) + ")"
		}
	}
	return "**Chips · " + strings.Join(names, " vs ") + "**"
}

func holdings(game Game, state chips.State) string {
	rows := make([]string, len(game.Seats))
	for seat, player := range game.Seats {
		rows[seat] = player.mention() + " has " + count(state.Held[seat], "chip")
	}
	return lines(rows...)
}

func pileBar(state chips.State) string {
	const cells = 10
	full := (state.Left*cells + state.Setup.Pile - 1) / state.Setup.Pile
	return strings.Repeat("▰", full) + strings.Repeat("▱", cells-full)
}

// lastMoves tells the last take, and the one before it if HAL answered at once.
func lastMoves(game Game) string {
	took := func(turn int) string {
		return game.Seats[turn%len(game.Seats)].called() + " took " + strconv.Itoa(game.Takes[turn])
	}
	switch last := game.turn() - 1; {
	case last < 0:
		return ""
	case last > 0 && game.Seats[last%len(game.Seats)].Bot:
		return "Last moves: " + took(last-1) + ", then " + took(last) + "."
	default:
		return "Last move: " + took(last) + "."
	}
}

func clockLine(game Game) string {
	line := "Time runs out " + relative(game.deadline()) + "."
	if game.Muted {
		line += " There will be no reminder: I may not post in this channel."
	}
	return line
}

func takeRange(most int) string {
	if most == 1 {
		return "take just 1"
	}
	return "take 1 to " + strconv.Itoa(most)
}

// quickTakes is how many of the smallest takes have a button, beside the largest.
const quickTakes = 4

func takeButtons(game Game, state chips.State) []Button {
	button := func(count int) Button {
		return Button{ID: buttonID("chips:take", game.ID, state.Turn, count), Label: strconv.Itoa(count), Style: Primary}
	}
	row := make([]Button, 0, quickTakes+1)
	for count := 1; count <= quickTakes && count < state.Most(); count++ {
		row = append(row, button(count))
	}
	return append(row, button(state.Most()))
}

func rulesButton(game Game) Button {
	return Button{ID: buttonID("chips:rules", string(game.Setup.Rule), game.Setup.Players), Label: "How to play"}
}
