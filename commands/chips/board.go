package chips

import (
	"strconv"
	"strings"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/turns"
)

// Words implements turns.Game.
func (*game) Words() turns.Words {
	return turns.Words{Reminder: "chips.reminder", Gone: "chips.game_gone", Over: "chips.game_over", MovedOn: "chips.earlier_turn", Join: chat.Paragraphs}
}

// Board implements turns.Game. A mention that pings nobody may show no name, so its heading names everyone.
func (g *game) Board(l locale.Language) chat.Reply {
	switch {
	case g.Over():
		return finalBoard(l, g)
	case g.open():
		return openBoard(l, g)
	}
	return chat.Reply{
		Text: chat.Lines(
			heading(l, g),
			introduction(l, g),
			holdings(l, g),
			l.Count("chips.left", g.state.Left, locale.With{"Bar": pileBar(g.state)}),
			lastMoves(l, g),
			g.remark,
			l.Count("chips.to_move", g.state.Most(), locale.With{"Mention": g.mover().Mention()}),
			"-# "+goal(l, g.Setup),
			"-# "+clockLine(l, g),
		),
		Buttons: moveButtons(l, g),
	}
}

func openBoard(l locale.Language, table *game) chat.Reply {
	offer := locale.Message("chips.offer")
	if table.alone() {
		offer = "chips.offer_alone"
	}
	return chat.Reply{
		Text: chat.Lines(
			heading(l, table),
			l.Count(offer, table.Setup.Pile, locale.With{"Mention": table.Seats[0].Mention()}),
			"-# "+l.Say("chips.how_in_a_line"),
			"-# "+goal(l, table.Setup),
		),
		Buttons: tableButtons(l, table),
	}
}

func heading(l locale.Language, g *game) string {
	name := func(seat int) string {
		player := g.Seats[seat]
		if player.Bot {
			return l.Say("chips.hal_at_level", locale.With{"Level": levelName(l, g.Level)})
		}
		return player.Called()
	}
	switch len(g.Seats) {
	case 1:
		return l.Say("chips.heading_table", locale.With{"First": name(0)})
	case 2:
		return l.Say("chips.heading", locale.With{"First": name(0), "Second": name(1)})
	}
	return l.Say("chips.heading_three", locale.With{"First": name(0), "Second": name(1), "Third": name(2)})
}

func levelName(l locale.Language, level rules.Level) string {
	switch level {
	case rules.Easy:
		return l.Say("chips.level_easy")
	case rules.Perfect:
		return l.Say("chips.level_perfect")
	}
	return l.Say("chips.level_normal")
}

// introduction is for those who are called to a game that they may never have heard of.
func introduction(l locale.Language, g *game) string {
	if g.StarterName == "" {
		return ""
	}
	return chat.Lines(l.Say("chips.set_up_by", locale.With{"Name": chat.Escape(g.StarterName)}), l.Say("chips.how_in_a_line"))
}

func holdings(l locale.Language, g *game) string {
	rows := make([]string, len(g.Seats))
	for seat, player := range g.Seats {
		rows[seat] = l.Count("chips.holding", g.state.Held[seat], locale.With{"Player": addressed(player)})
	}
	return chat.Lines(rows...)
}

// addressed is a person's mention, or HAL's name.
func addressed(player chat.Person) string {
	if player.Bot {
		return player.Called()
	}
	return player.Mention()
}

func pileBar(state rules.State) string {
	const cells = 10
	full := (state.Left*cells + state.Setup.Pile - 1) / state.Setup.Pile
	return strings.Repeat("▰", full) + strings.Repeat("▱", cells-full)
}

// lastMoves tells the last take, and the one before it if HAL answered at once.
func lastMoves(l locale.Language, g *game) string {
	turn := g.state.Turn - 1
	switch {
	case turn < 0:
		return ""
	case turn > 0 && g.playerOf(turn).Bot:
		return l.Say("chips.last_moves", locale.With{
			"Name": g.playerOf(turn - 1).Called(), "Take": strconv.Itoa(g.Takes.beforeLast()), "Answer": strconv.Itoa(g.state.Last),
		})
	}
	return l.Say("chips.last_move", locale.With{"Name": g.playerOf(turn).Called(), "Take": strconv.Itoa(g.state.Last)})
}

func clockLine(l locale.Language, g *game) string {
	when := locale.With{"When": chat.Relative(turns.Deadline(g))}
	if !g.CanPost {
		return l.Say("chips.deadline_no_reminder", when)
	}
	return l.Say("chips.deadline", when)
}
