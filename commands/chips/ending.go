package chips

import (
	"strconv"

	"parlor/commands/view"
	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/turns"
)

// finalBoard opens with the winner.
func finalBoard(l locale.Language, g *game) chat.Reply {
	if g.open() {
		return chat.Reply{Text: chat.Lines(tableHeading(l, g), cause(l, g))}
	}
	return chat.Reply{
		Text: chat.Paragraphs(
			chat.Lines(verdict(l, g), view.SmallPrint(versus(l, g)), cause(l, g)),
			chat.Lines(holdings(l, g), view.SmallPrint(lastMoves(l, g))),
			chat.Lines(g.remark, howItCounts(l, g)),
		),
		Buttons: finalButtons(l, g),
	}
}

// verdict is the heading of an ending.
func verdict(l locale.Language, g *game) string {
	winners := g.winners()
	switch len(winners) {
	case 0:
		return view.Heading(view.ChipsEmoji, l.Say("chips.no_winner"))
	case 1:
		return view.Heading(view.WinnerEmoji, l.Say("chips.win", locale.With{"Winner": addressed(winners[0])}))
	default:
		return view.Heading(view.WinnerEmoji, l.Say("chips.shared_win", locale.With{"First": winners[0].Mention(), "Second": winners[1].Mention()}))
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

func finalButtons(l locale.Language, g *game) [][]chat.Button {
	row := []chat.Button{{ID: chat.ButtonID("chips:rematch", g.ID), Emoji: view.AgainEmoji, Label: l.Say("chips.button_rematch"), Style: chat.Primary}}
	solved := g.Setup.Rule != rules.Most || g.Setup.Pile <= rules.MaxSolvedMost
	if solved && g.reviewable() {
		row = append(row, chat.Button{ID: chat.ButtonID("chips:review", g.ID), Emoji: reviewEmoji, Label: l.Say("chips.button_review")})
	}
	return [][]chat.Button{row}
}
