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

// Messages implements turns.Game.
func (*game) Messages() turns.Messages {
	return turns.Messages{Reminder: "chips.reminder", Gone: "chips.game_gone", Over: "chips.game_over", MovedOn: "chips.earlier_turn", JoinRefusal: chat.Paragraphs}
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
			"-# "+view.Goal(l, g.Setup),
			"-# "+clockLine(l, g),
		),
		Buttons: moveButtons(l, g),
	}
}

func heading(l locale.Language, g *game) string {
	name := func(seat int) string {
		player := g.Seats[seat]
		if player.Bot {
			return l.Say("chips.hal_at_level", locale.With{"Level": levelName(l, g.Level)})
		}
		return player.SafeName()
	}
	switch {
	case g.open():
		return l.Say("chips.heading_table", locale.With{"First": name(0)})
	case len(g.Seats) == 2:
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

// introduction explains the game to invited players, who may never have heard of it.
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

// offeredTakes are all the legal takes or, if there are too many, the smallest and an even spread up to the largest.
func offeredTakes(most int) []int {
	const spread = takeButtons - smallTakes
	counts := make([]int, min(most, takeButtons))
	for i := range counts {
		counts[i] = i + 1
		if most > takeButtons && i >= smallTakes {
			counts[i] = smallTakes + (most-smallTakes)*(i+1-smallTakes)/spread
		}
	}
	return counts
}

func moveButtons(l locale.Language, g *game) [][]chat.Button {
	turn := g.state.Turn
	counts := make([]chat.Button, 0, takeButtons)
	for _, count := range offeredTakes(g.state.Most()) {
		counts = append(counts, chat.Button{ID: chat.ButtonID("chips:take", g.ID, turn, count), Label: strconv.Itoa(count), Style: chat.Primary})
	}
	others := []chat.Button{{ID: chat.ButtonID("chips:other", g.ID, turn), Label: l.Say("chips.button_other")}, rulesButton(l, g)}
	if !g.underway() {
		others = append(others, chat.Button{ID: chat.ButtonID("chips:decline", g.ID), Label: l.Say("chips.button_decline"), Style: chat.Danger})
	}
	return append(slices.Collect(slices.Chunk(counts, rowLength)), others)
}

func finalButtons(l locale.Language, g *game) [][]chat.Button {
	row := []chat.Button{{ID: chat.ButtonID("chips:rematch", g.ID), Label: l.Say("chips.button_rematch"), Style: chat.Primary}}
	solved := g.Setup.Rule != rules.Most || g.Setup.Pile <= rules.MaxSolvedMost
	if solved && g.reviewable() {
		row = append(row, chat.Button{ID: chat.ButtonID("chips:review", g.ID), Label: l.Say("chips.button_review")})
	}
	return [][]chat.Button{row}
}

func rulesButton(l locale.Language, g *game) chat.Button {
	return chat.Button{ID: chat.ButtonID("chips:rules", string(g.Setup.Rule), g.Setup.Players), Label: l.Say("chips.button_rules")}
}

func takeDialog(l locale.Language, g *game) *chat.Dialog {
	return &chat.Dialog{
		ID:    chat.ButtonID("chips:answer", g.ID, g.state.Turn),
		Title: l.Say("chips.dialog_title"),
		Label: l.Count("chips.dialog_label", g.state.Most()),
	}
}

func finalBoard(l locale.Language, g *game) chat.Reply {
	if g.open() {
		return chat.Reply{Text: chat.Lines(heading(l, g), cause(l, g))}
	}
	return chat.Reply{
		Text:    chat.Lines(heading(l, g), holdings(l, g), lastMoves(l, g), cause(l, g), verdict(l, g), g.remark, howItCounts(l, g)),
		Buttons: finalButtons(l, g),
	}
}

func verdict(l locale.Language, g *game) string {
	winners := g.winners()
	switch len(winners) {
	case 0:
		return l.Say("chips.no_winner")
	case 1:
		return l.Say("chips.win", locale.With{"Winner": addressed(winners[0])})
	default:
		return l.Say("chips.shared_win", locale.With{"First": winners[0].Mention(), "Second": winners[1].Mention()})
	}
}

// howItCounts gives the new ratings, or says why there are none.
func howItCounts(l locale.Language, g *game) string {
	switch {
	case len(g.winners()) == 0:
		return ""
	case !g.underway():
		return l.Say("chips.unrecorded")
	case g.Hinted:
		return l.Say("chips.unrecorded_hinted")
	case g.End.Unrated:
		return l.Say("chips.unrated")
	}
	rows := make([]string, len(g.End.Ratings))
	for seat, rating := range g.End.Ratings {
		rows[seat] = l.Say("chips.new_rating", locale.With{"Name": g.Seats[seat].SafeName(), "Rating": view.Rating(rating)})
	}
	return chat.Lines(rows...)
}

// cause says in a sentence why a game ended.
func cause(l locale.Language, g *game) string {
	who := locale.With{"Name": g.Seats[g.End.Seat].SafeName()}
	why := g.End.Reason
	switch {
	case g.open() && why != stopped:
		return l.Say("chips.end_table_closed")
	case why == turns.PlayedOut:
		return goalMet(l, g)
	case why == struckOut:
		return l.Say("chips.end_struck_out", who, strikeCount(maxStrikes))
	case why == turns.Resigned:
		return l.Say("chips.end_resigned", who)
	case why == turns.TimedOut:
		return l.Say("chips.end_timed_out", who)
	case why == turns.NeverShown:
		return l.Say("core.never_shown")
	case why == turns.Declined:
		return l.Say("chips.end_declined", who)
	case why == replaced:
		return l.Say("chips.end_replaced")
	case g.stopperName != "":
		return l.Say("chips.end_stopped_by", locale.With{"Name": g.stopperName})
	case g.End.Stopper == turns.APlayer:
		return l.Say("chips.end_stopped_by", who)
	case g.End.Stopper == turns.TheStarter:
		return l.Say("chips.end_stopped_by_starter")
	case g.End.Stopper == turns.AModerator:
		return l.Say("chips.end_stopped_by_moderator")
	}
	return l.Say("chips.end_stopped")
}

// goalMet says how the winner of a game that was played out met the goal.
func goalMet(l locale.Language, g *game) string {
	seat, _ := g.state.Winner()
	winner := locale.With{"Name": g.Seats[seat].SafeName()}
	held := g.state.Held
	rule := g.Setup.Rule
	switch {
	case g.Setup.Players == 3 && held[(seat+1)%3]%2 == 0:
		return l.Say("chips.end_only_odd", winner)
	case g.Setup.Players == 3:
		return l.Say("chips.end_odd_one_out", winner, locale.With{
			"First": strconv.Itoa(held[0] % 3), "Second": strconv.Itoa(held[1] % 3), "Third": strconv.Itoa(held[2] % 3),
		})
	case rule == rules.LastWins, rule == rules.LastLoses:
		return l.Say("chips.end_last_chip", locale.With{"Name": g.Seats[g.End.Seat].SafeName()})
	case rule == rules.Most:
		return l.Say("chips.end_most", winner)
	}
	return l.Say("chips.end_even", winner, locale.With{"Held": strconv.Itoa(held[seat])})
}
