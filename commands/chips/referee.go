package chips

import (
	"math/rand/v2"
	"strconv"
	"strings"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// warning names the broken limit and counts the strike. It is for a strike that does not end the game.
func warning(g *game, foul rules.RangeError) string {
	l := g.Language
	count := locale.Message("chips.strike")
	if g.Strikes == maxStrikes-1 {
		count = "chips.strike_last_warning"
	}
	return chat.Lines(
		l.Count("chips.foul", foul.Most, locale.With{"Limit": brokenLimit(g, foul), "Name": g.mover().SafeName()}),
		l.Say(count, strikeCount(g.Strikes)),
	)
}

func strikeCount(strikes int) locale.With {
	return locale.With{"Strike": strconv.Itoa(strikes), "Strikes": strconv.Itoa(maxStrikes)}
}

func brokenLimit(g *game, foul rules.RangeError) string {
	l := g.Language
	switch {
	case foul.Broken == rules.AtLeastOne:
		return l.Say("chips.limit_least")
	case foul.Broken == rules.TwiceTheLast:
		return l.Say("chips.limit_twice", locale.With{"Last": strconv.Itoa(g.state.Last)})
	case foul.Broken == rules.WhatIsLeft:
		return l.Say("chips.limit_left", locale.With{"Left": strconv.Itoa(g.state.Left)})
	case g.Setup.Rule == rules.LastWins:
		return l.Say("chips.limit_all_but_one")
	default:
		return l.Say("chips.limit_half")
	}
}

// callFoul counts a strike, and has the referee say so in public. The last strike ends the game.
func callFoul(c *play.Call, g *game, count int, foul rules.RangeError) (chat.Reply, error) {
	g.remark = ""
	g.NoteNewMessage(c)
	g.Strikes++
	if g.Strikes == maxStrikes {
		g.Finish(c, struckOut, g.state.Mover())
	}
	scolding := scold(g, count, c.Random)
	if !g.Over() {
		c.Save(g)
		return chat.Reply{Text: chat.Lines(scolding, warning(g, foul))}, nil
	}
	reply, err := saveAndShow(c, g)
	winner, rest, _ := strings.Cut(reply.Text, "\n") // this ending too opens with the winner
	reply.Text = chat.Lines(winner, scolding, brokenLimit(g, foul), rest)
	return reply, err
}

// byStrike holds a pool of lines for each strike that a game survives.
type byStrike [maxStrikes - 1]locale.Message

// scold is the referee's line for the strike that has just been counted. About one in three is about the offence itself.
func scold(g *game, count int, random *rand.Rand) string {
	if g.Strikes == maxStrikes {
		return "🟥 " + g.say(g.Language.Lines("chips.referee_5"), random)
	}
	stage := g.Strikes - 1
	foul := attempt{g.state.Mover(), count}
	var fitting []string
	for _, pools := range offences(g, foul) {
		fitting = append(fitting, g.unheard(g.Language.Lines(pools[stage]))...)
	}
	g.Foul = &foul

	lines := g.Language.Lines(byStrike{"chips.referee_1", "chips.referee_2", "chips.referee_3", "chips.referee_4"}[stage])
	if len(fitting) > 0 && random.IntN(3) == 0 {
		lines = fitting
	}
	return [...]string{"🙂", "🤨", "😤", "😡"}[stage] + " " + g.say(lines, random)
}

// offences are the pools that fit an illegal number.
func offences(g *game, foul attempt) (fitting []byStrike) {
	fit := func(pools byStrike) { fitting = append(fitting, pools) }
	count := foul.Count
	switch {
	case count == 0:
		fit(byStrike{"chips.referee_zero_1", "chips.referee_zero_2", "chips.referee_zero_3", "chips.referee_zero_4"})
	case count < 0:
		fit(byStrike{"chips.referee_negative_1", "chips.referee_negative_2", "chips.referee_negative_3", "chips.referee_negative_4"})
	case count == g.state.Left:
		fit(byStrike{"chips.referee_all_1", "chips.referee_all_2", "chips.referee_all_3", "chips.referee_all_4"})
	case count == g.state.Most()+1:
		fit(byStrike{"chips.referee_one_over_1", "chips.referee_one_over_2", "chips.referee_one_over_3", "chips.referee_one_over_4"})
	case count >= max(9999, 10*g.Setup.Pile):
		fit(byStrike{"chips.referee_absurd_1", "chips.referee_absurd_2", "chips.referee_absurd_3", "chips.referee_absurd_4"})
	}
	if g.Foul != nil && *g.Foul == foul {
		fit(byStrike{"chips.referee_again_1", "chips.referee_again_2", "chips.referee_again_3", "chips.referee_again_4"})
	}
	return fitting
}
