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
	return privateNote(c, chat.Lines(
		view.Heading(view.ChipsEmoji, l.Say("chips.how_title")),
		"**"+goal(l, setup)+"**",
		example,
		l.Say("chips.how_steps", locale.With{"Opening": opening}),
	)), nil
}

// privateNote is a text in the colour of Chips, which only the sender sees.
func privateNote(c *play.Call, text string) chat.Reply {
	reply := view.Embed(c.Request, view.ChipsColour, text)
	reply.Private = true
	return reply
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
	return privateNote(c, chat.Lines(advice(c.Reader, g.state, solution), c.Reader.Say("chips.hint_unrecorded"))), nil
}

func advice(l locale.Language, state rules.State, solution rules.Solution) string {
	take, wins := solution.Best(state)
	if !wins {
		return chat.Lines(view.Heading(view.WhyEmoji, l.Say("chips.hint_none")), l.Say("chips.hint_lost"), view.HAL(l.Say("chips.hint_regret")))
	}
	after, _ := state.Take(take)
	return chat.Lines(
		view.Heading(view.WhyEmoji, l.Say("chips.hint", locale.With{"Take": strconv.Itoa(take)})),
		reason(l, after),
		view.HAL(l.Say("chips.hint_offer")),
	)
}

// reason says why the take that led to a position wins. It is empty unless a beginner can check that by counting.
// It names nobody, so that it serves for either player in a hint, a review and a lesson.
func reason(l locale.Language, after rules.State) string {
	proof := after.Proof()
	rule := after.Setup.Rule
	var message locale.Message
	switch {
	case proof == rules.NoProof:
		return ""
	case proof == rules.TookMajority:
		message = "chips.why_majority"
	case proof == rules.TookTheRest && rule == rules.Even:
		message = "chips.why_ends_even"
	case proof == rules.TookTheRest:
		message = "chips.why_ends_last"
	case proof == rules.LeftTheLast && rule == rules.Even:
		message = "chips.why_forces_even"
	case proof == rules.LeftTheLast:
		message = "chips.why_forces_last"
	case rule == rules.Even:
		message = "chips.why_corners_even"
	case rule == rules.LastWins:
		message = "chips.why_corners_last_wins"
	case rule == rules.LastLoses:
		message = "chips.why_corners_last_loses"
	default:
		message = "chips.why_corners_most"
	}
	return l.Say(message, locale.With{
		"Held": strconv.Itoa(after.Held[1-after.Mover()]), "Left": strconv.Itoa(after.Left),
		"Most": strconv.Itoa(after.Most()), "Pile": strconv.Itoa(after.Setup.Pile),
	})
}

// goal says how a game is won.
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
