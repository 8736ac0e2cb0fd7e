package chips

import (
	"slices"
	"strconv"
	"strings"

	"parlor/commands/view"
	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/turns"
)

// Emoji that several messages of Chips use.
const (
	halEmoji    = "🔴"
	moverEmoji  = "👉"
	reviewEmoji = "📊"
)

// Messages implements turns.Game.
func (*game) Messages() turns.Messages {
	return turns.Messages{Reminder: "chips.reminder", Gone: "chips.game_gone", Over: "chips.game_over", MovedOn: "chips.earlier_turn", JoinRefusal: chat.Paragraphs}
}

// Board implements turns.Game.
func (g *game) Board(l locale.Language) chat.Reply {
	switch {
	case g.Over():
		return finalBoard(l, g)
	case g.open():
		return openBoard(l, g)
	}
	return chat.Reply{
		Text: chat.Lines(
			view.Heading(view.ChipsEmoji, l.Count("chips.left", g.state.Left)),
			view.SmallPrint(pileBar(g.state), versus(l, g)),
			holdings(l, g),
			view.SmallPrint(lastMoves(l, g)),
			g.remark,
			moverEmoji+" "+l.Count("chips.to_move", g.state.Most(), locale.With{"Mention": g.mover().Mention()}),
			introduction(l, g),
			view.SmallPrint(goal(l, g.Setup)),
			view.SmallPrint(clockLine(l, g)),
		),
		Buttons: moveButtons(l, g),
	}
}

// versus names the players, because a mention that pings nobody may show no name.
func versus(l locale.Language, g *game) string {
	name := func(seat int) string {
		player := g.Seats[seat]
		if player.Bot {
			return l.Say("chips.hal_at_level", locale.With{"Level": levelName(l, g.Level)})
		}
		return player.SafeName()
	}
	if len(g.Seats) == 2 {
		return l.Say("chips.versus", locale.With{"First": name(0), "Second": name(1)})
	}
	return l.Say("chips.versus_three", locale.With{"First": name(0), "Second": name(1), "Third": name(2)})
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

// introduction explains the game to invited players, who may never have heard of it.
// It names the starter only if that is a bystander.
func introduction(l locale.Language, g *game) string {
	if g.StarterName == "" {
		return ""
	}
	how := view.SmallPrint(l.Say("chips.how_in_a_line"))
	if slices.Contains(g.HumanIDs(), g.Starter) {
		return how
	}
	return chat.Lines(view.SmallPrint(l.Say("chips.set_up_by", locale.With{"Name": chat.Escape(g.StarterName)})), how)
}

func holdings(l locale.Language, g *game) string {
	rows := make([]string, len(g.Seats))
	for seat, player := range g.Seats {
		rows[seat] = holding(l, g.state, seat, addressed(player))
	}
	return chat.Lines(rows...)
}

// holding says how many chips a player has and, where that decides the game, whether the number is odd or even.
func holding(l locale.Language, state rules.State, seat int, player string) string {
	held := state.Held[seat]
	var message locale.Message
	switch {
	case state.Setup.Rule != rules.Even:
		message = "chips.holding"
	case held%2 == 0:
		message = "chips.holding_even"
	default:
		message = "chips.holding_odd"
	}
	return l.Count(message, held, locale.With{"Player": player})
}

// addressed returns a person's mention, or HAL's name.
func addressed(player chat.Person) string {
	if player.Bot {
		return player.SafeName()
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
			"Name": g.playerOf(turn - 1).SafeName(), "Take": strconv.Itoa(g.Takes.beforeLast()), "Answer": strconv.Itoa(g.state.Last),
		})
	}
	return l.Say("chips.last_move", locale.With{"Name": g.playerOf(turn).SafeName(), "Take": strconv.Itoa(g.state.Last)})
}

func clockLine(l locale.Language, g *game) string {
	when := locale.With{"When": chat.Relative(turns.Deadline(g))}
	if !g.CanPost {
		return l.Say("chips.deadline_no_reminder", when)
	}
	return l.Say("chips.deadline", when)
}

const (
	takeButtons = 10
	smallTakes  = 4 // always have a button
	rowLength   = 5
)

// offeredTakes are all the legal takes or, if there are too many, the four smallest, the two largest and four spread
// between. The second largest matters because taking all but one chip often wins where taking all loses.
func offeredTakes(most int) []int {
	counts := make([]int, min(most, takeButtons))
	for i := range counts {
		counts[i] = i + 1
	}
	if most > takeButtons {
		const steps = takeButtons - smallTakes - 1 // from the last small take up to the second largest
		for step := 1; step <= steps; step++ {
			counts[smallTakes+step-1] = smallTakes + (most-1-smallTakes)*step/steps
		}
		counts[takeButtons-1] = most
	}
	return counts
}

func moveButtons(l locale.Language, g *game) [][]chat.Button {
	turn := g.state.Turn
	counts := make([]chat.Button, 0, takeButtons)
	for _, count := range offeredTakes(g.state.Most()) {
		counts = append(counts, chat.Button{ID: chat.ButtonID("chips:take", g.ID, turn, count), Label: strconv.Itoa(count), Style: chat.Primary})
	}
	others := []chat.Button{{ID: chat.ButtonID("chips:other", g.ID, turn), Emoji: "🔢", Label: l.Say("chips.button_other")}, rulesButton(l, g)}
	if !g.underway() && !g.againstHAL() {
		others = append(others, chat.Button{ID: chat.ButtonID("chips:decline", g.ID), Emoji: "👋", Label: l.Say("chips.button_decline")})
	}
	return append(slices.Collect(slices.Chunk(counts, rowLength)), others)
}

func rulesButton(l locale.Language, g *game) chat.Button {
	return chat.Button{ID: chat.ButtonID("chips:rules", string(g.Setup.Rule), g.Setup.Players), Emoji: "📖", Label: l.Say("chips.button_rules")}
}

func takeDialog(l locale.Language, g *game) *chat.Dialog {
	return &chat.Dialog{
		ID:    chat.ButtonID("chips:answer", g.ID, g.state.Turn),
		Title: l.Say("chips.dialog_title"),
		Label: l.Count("chips.dialog_label", g.state.Most()),
	}
}
