package daily

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlor/commands/view"
	"parlor/games/chips"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

type chipsAttempt struct {
	tries
	Takes []int `json:"takes,omitempty"` // the winning ones so far; HAL's replies follow from them
	Wrong []int `json:"wrong,omitempty"` // the losing ones tried since the last of those
}

func (g chipsAttempt) validate() error {
	if len(g.Wrong) > g.Lost || slices.ContainsFunc(slices.Concat(g.Takes, g.Wrong), func(take int) bool { return take < 1 }) {
		return errors.New("the takes are out of range")
	}
	return nil
}

// positions are those that the player has faced, ending with the present one.
func (v visit) positions() []daily.Chips {
	faced := []daily.Chips{v.Day.Chips()}
	for i, take := range v.Chips.Takes {
		if take > faced[i].Most() || !faced[i].Why(take).Wins {
			break // a damaged go carries on from its last sound take
		}
		faced = append(faced, faced[i].Play(take))
	}
	return faced
}

func (v visit) take() error {
	g, faced := &v.Chips, v.positions()
	step, count := v.Press.Numbers[1], v.Press.Numbers[2]
	switch p := faced[len(faced)-1]; {
	case step != len(faced)-1: // a double click, or a button of an earlier turn
	case count < 1 || count > p.Most():
		return v.Unknown()
	case p.Why(count).Wins:
		g.Takes, g.Wrong, g.Solved = append(g.Takes[:step], count), nil, p.Play(count).Over()
	case !slices.Contains(g.Wrong, count):
		g.Wrong = append(g.Wrong, count)
		g.Lost++
	}
	return nil
}

func (v visit) chipsScreen() screen {
	l, faced := v.Reader, v.positions()
	step := len(faced) - 1
	p := faced[step]
	s := screen{position: chat.Lines(l.Say("daily.chips_rule", locale.With{"Rule": view.RuleName(l, p.Setup.Rule)}), view.Goal(l, p.Setup))}
	for _, take := range v.Chips.Wrong {
		if take <= p.Most() {
			s.tried = append(s.tried, whyItLoses(l, p, take))
		}
	}
	if v.Chips.ended() {
		s.answer = walkThrough(l, faced[0], v.Chips.Takes[:step])
		return s
	}

	news := l.Say("daily.chips_task")
	if step > 0 {
		news = l.Say("daily.chips_right", locale.With{"Take": strconv.Itoa(v.Chips.Takes[step-1]), "Reply": strconv.Itoa(p.Last)})
	}
	s.position = chat.Paragraphs(s.position, chat.Lines(
		news,
		l.Count("daily.chips_yours", p.Held[daily.You]),
		l.Count("daily.chips_hals", p.Held[daily.HAL]),
		l.Count("daily.chips_left", p.Left, locale.With{"Most": strconv.Itoa(p.Most())}),
		l.Say("daily.chips_limit"),
	))
	s.task, s.takes = chipsIdea(l, faced[0]), v.takeButtons(step, p.Most())
	return s
}

// takeButtons are in rows of about equal length.
func (v visit) takeButtons(step, most int) [][]chat.Button {
	var takes []chat.Button
	for take := 1; take <= most; take++ {
		button := chat.Button{ID: v.id(takeButton, step, take), Label: strconv.Itoa(take)}
		if !slices.Contains(v.Chips.Wrong, take) {
			button = primary(button)
		}
		takes = append(takes, button)
	}
	rows := (most + 4) / 5
	return slices.Collect(slices.Chunk(takes, (most+rows-1)/rows))
}

// chipsIdea words the idea from which a puzzle's takes can be reasoned out.
func chipsIdea(l locale.Language, p daily.Chips) (idea string) {
	traps := func(held int) string {
		var piles []string
		for _, pile := range p.Traps(held) {
			piles = append(piles, strconv.Itoa(pile))
		}
		return strings.Join(piles, ", ")
	}
	switch p.Setup.Rule {
	case chips.LastWins:
		return l.Say("daily.chips_idea_last_wins", locale.With{"Traps": traps(0)})
	case chips.LastLoses:
		return l.Say("daily.chips_idea_last_loses", locale.With{"Traps": traps(0)})
	case chips.Most:
		majority := locale.With{"Majority": strconv.Itoa(p.Setup.Pile/2 + 1)}
		return l.Say("daily.chips_idea_most", majority)
	default:
		const firstWeakTrap = 24
		if idea = l.Say("daily.chips_idea_even", locale.With{"Even": traps(0), "Odd": traps(1)}); p.Left > firstWeakTrap {
			idea = chat.Lines(idea, l.Say("daily.chips_idea_even_weak"))
		}
		return idea
	}
}

// walkThrough explains each take from the start to the win: the player's own, as far as they went.
func walkThrough(l locale.Language, p daily.Chips, takes []int) string {
	lines := []string{sentences(l.Say("daily.chips_start", locale.With{"Left": strconv.Itoa(p.Left)}), holdings(l, "daily.chips_start_held", p.State))}
	for step := 0; !p.Over(); step++ {
		take, reply := p.Answer(), ""
		if step < len(takes) {
			take = takes[step]
		}
		if step > 0 {
			reply = l.Say("daily.chips_reply", locale.With{"Reply": strconv.Itoa(p.Last)})
		}
		lines = append(lines, sentences(reply, whyItWins(l, p.Why(take))))
		p = p.Play(take)
	}
	return chat.Lines(chat.Lines(lines...), holdings(l, "daily.chips_end_held", p.State))
}

func whyItWins(l locale.Language, why chips.Reason) string {
	after := why.After
	with := locale.With{
		"Take": strconv.Itoa(after.Last), "Left": strconv.Itoa(after.Left), "Most": strconv.Itoa(after.Most()),
		"Needed": strconv.Itoa(why.Needed), "Then": strconv.Itoa(after.Left - why.Needed),
		"Lacks": strconv.Itoa(after.Setup.Pile/2 + 1 - after.Held[daily.HAL]), "Assured": strconv.Itoa(why.Assured),
	}
	switch {
	case why.Effect == chips.Empties:
		return l.Say("daily.chips_wins_all", with)
	case why.Effect == chips.LeavesOne:
		return l.Say("daily.chips_wins_one", with)
	case why.Effect == chips.Assures:
		return l.Say("daily.chips_wins_assures", with)
	case why.Needed >= after.Left-1:
		return l.Say("daily.chips_wins_denies_finish", with)
	}
	return l.Say("daily.chips_wins_denies", with)
}

func whyItLoses(l locale.Language, p daily.Chips, take int) string {
	why := p.Why(take)
	answered := why.Effect == chips.Allows
	if answered {
		why = p.Refute(take)
	}
	after := why.After
	with := locale.With{
		"Take": strconv.Itoa(take), "Reply": strconv.Itoa(after.Last), "Left": strconv.Itoa(after.Left), "Most": strconv.Itoa(after.Most()),
		"Needed": strconv.Itoa(why.Needed), "Assured": strconv.Itoa(why.Assured), "Pile": strconv.Itoa(after.Setup.Pile),
	}
	var ending string
	switch {
	case why.Effect == chips.Assures:
		return l.Say("daily.chips_loses_assures", with)
	case why.Effect == chips.Denies:
		return l.Say("daily.chips_loses_denies", with)
	case why.Effect == chips.Empties && answered:
		ending = l.Say("daily.chips_loses_hal_all", with)
	case why.Effect == chips.Empties:
		ending = l.Say("daily.chips_loses_all", with)
	case answered:
		ending = l.Say("daily.chips_loses_hal_one", with)
	default:
		ending = l.Say("daily.chips_loses_one", with)
	}
	after.Held[after.Mover()] += after.Left // the last chip, if there is one
	return sentences(ending, holdings(l, "daily.chips_would_end_held", after))
}

// holdings is empty under the rules that do not count them.
func holdings(l locale.Language, message locale.Message, state chips.State) string {
	if rule := state.Setup.Rule; rule == chips.LastWins || rule == chips.LastLoses {
		return ""
	}
	return l.Say(message, locale.With{"Yours": strconv.Itoa(state.Held[daily.You]), "HALs": strconv.Itoa(state.Held[daily.HAL])})
}

func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }
