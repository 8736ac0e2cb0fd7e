package chips

import (
	"strconv"

	"parlor/commands/view"
	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

func howToPlay(c *play.Call) (chat.Reply, error) {
	l := c.Reader
	setup := rules.Setup{Rule: rules.Rule(c.Press.Key), Players: c.Press.Numbers[0]}
	var example string
	if setup.Players == 3 {
		example = l.Say("chips.how_example_three")
	}
	opening := l.Say("chips.how_opening_half")
	if setup.Rule == rules.LastWins {
		opening = l.Say("chips.how_opening_all_but_one")
	}
	return chat.Reply{Private: true, Text: chat.Lines(
		l.Say("chips.how_title"),
		view.Goal(l, setup),
		example,
		l.Say("chips.how_steps", locale.With{"Opening": opening}),
	)}, nil
}

func (f *feature) hint(c *play.Call) (chat.Reply, error) {
	g, err := runningGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if !g.againstHAL() {
		return chat.Reply{}, c.Refuse("chips.hint_hal_only")
	}
	if err := checkTurn(c, g); err != nil {
		return chat.Reply{}, err
	}
	solution, err := f.solve(c, g.Setup)
	if err != nil {
		return chat.Reply{}, err
	}
	if !g.Hinted {
		g.Hinted = true
		c.Save(g)
	}
	return chat.Reply{Text: chat.Lines(advice(c.Reader, g.state, solution), c.Reader.Say("chips.hint_unrecorded")), Private: true}, nil
}

func advice(l locale.Language, state rules.State, solution rules.Solution) string {
	take, wins := solution.Best(state)
	if !wins {
		return chat.Lines(view.HAL(l.Say("chips.hint_regret")), l.Say("chips.hint_lost"))
	}
	why := solution.Why(state, take)
	var count string
	if state.Setup.Rule == rules.Even && why.Effect == rules.Denies {
		count = stillToTake(l, why.After.Held[state.Mover()])
	}
	return chat.Lines(view.HAL(l.Say("chips.hint_offer")), l.Say("chips.hint", locale.With{"Take": strconv.Itoa(take)}), reason(l, why), count)
}

// reason words why a take wins or, under Even, why one that settles the game loses. It names nobody, so that it
// serves for either player in a hint, a review and a lesson.
func reason(l locale.Language, why rules.Reason) string {
	after := why.After
	rule := why.After.Setup.Rule
	var message locale.Message
	empties := why.Effect == rules.Empties
	switch {
	case why.Effect == rules.Denies && rule == rules.Even && why.Needed >= after.Left-1:
		message = "chips.why_denies_even"
	case why.Effect == rules.Denies:
		message = "chips.why_denies"
	case rule == rules.Most && empties:
		message = "chips.why_ends_most"
	case rule == rules.Most:
		message = "chips.why_assures"
	case rule == rules.LastWins:
		message = "chips.why_ends_last"
	case rule == rules.LastLoses:
		message = "chips.why_forces_last"
	case empties && why.Wins:
		message = "chips.why_ends_even"
	case empties:
		message = "chips.why_ends_odd"
	case why.Wins:
		message = "chips.why_forces_even"
	default:
		message = "chips.why_forces_odd"
	}
	return l.Say(message, locale.With{
		"Held": strconv.Itoa(after.Held[1-after.Mover()]), "Left": strconv.Itoa(after.Left), "Most": strconv.Itoa(after.Most()),
		"Pile": strconv.Itoa(after.Setup.Pile), "Needed": strconv.Itoa(why.Needed), "Assured": strconv.Itoa(why.Assured),
	})
}

// stillToTake says, under Even, whether a player must still take an odd or an even number of chips.
func stillToTake(l locale.Language, held int) string {
	message := locale.Message("chips.still_even")
	if held%2 == 1 {
		message = "chips.still_odd"
	}
	return l.Say(message, locale.With{"Held": strconv.Itoa(held)})
}
