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
	l, setup := c.Reader, rules.Setup{Rule: rules.Rule(c.Press.Key), Players: c.Press.Numbers[0]}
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
		goal(l, setup),
		example,
		l.Say("chips.how_steps", locale.With{"Opening": opening}),
	)}, nil
}

func goal(l locale.Language, setup rules.Setup) string {
	switch {
	case setup.Players == 3:
		return l.Say("chips.goal_three")
	case setup.Rule == rules.LastWins:
		return l.Say("chips.goal_last_wins")
	case setup.Rule == rules.LastLoses:
		return l.Say("chips.goal_last_loses")
	case setup.Rule == rules.Most:
		return l.Say("chips.goal_most")
	}
	return l.Say("chips.goal_even")
}

func ruleName(l locale.Language, rule rules.Rule) string {
	switch rule {
	case rules.LastWins:
		return l.Say("chips.rule_last_wins")
	case rules.LastLoses:
		return l.Say("chips.rule_last_loses")
	case rules.Most:
		return l.Say("chips.rule_most")
	}
	return l.Say("chips.rule_even")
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
	after, _ := state.Take(take)
	return chat.Lines(
		view.HAL(l.Say("chips.hint_offer")),
		l.Say("chips.hint", locale.With{"Take": strconv.Itoa(take)}),
		whyItWins(l, after, solution),
	)
}

// whyItWins explains a winning take by the position that it leaves to HAL.
func whyItWins(l locale.Language, after rules.State, solution rules.Solution) string {
	rule, seat := after.Setup.Rule, 1-after.Mover()
	facts := locale.With{
		"Held": strconv.Itoa(after.Held[seat]), "Left": strconv.Itoa(after.Left),
		"Most": strconv.Itoa(after.Most()), "Pile": strconv.Itoa(after.Setup.Pile),
	}
	switch {
	case after.Over() && rule == rules.Even:
		return l.Say("chips.hint_ends_even", facts)
	case after.Over() && rule == rules.Most:
		return l.Say("chips.hint_ends_most", facts)
	case after.Over():
		return l.Say("chips.hint_ends_last")
	case rule == rules.Most:
		return l.Say("chips.hint_assures", facts, locale.With{"Assured": strconv.Itoa(solution.Assured(after, seat))})
	case after.Left == 1 && rule == rules.Even:
		return l.Say("chips.hint_forces_even", facts)
	case after.Left == 1:
		return l.Say("chips.hint_forces_last")
	}
	denial := l.Say("chips.hint_denies", facts, locale.With{"Needed": strconv.Itoa(solution.Needed(after))})
	switch {
	case rule != rules.Even:
		return denial
	case after.Held[seat]%2 == 0:
		return chat.Lines(denial, l.Say("chips.hint_holds_even", facts))
	}
	return chat.Lines(denial, l.Say("chips.hint_holds_odd", facts))
}
