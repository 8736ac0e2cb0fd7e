package chips

import (
	"strconv"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// warning gives the facts of a strike that the game survives.
func warning(g *game, foul rules.RangeError) string {
	l := g.Language
	count := locale.Message("chips.strike")
	if g.Strikes == maxStrikes-1 {
		count = "chips.strike_last_warning"
	}
	return chat.Lines(
		l.Count("chips.foul", foul.Most, locale.With{"Limit": brokenLimit(g, foul), "Name": g.mover().Called()}),
		l.Say(count, strikeCount(g.Strikes)),
	)
}

func strikeCount(strikes int) locale.With {
	return locale.With{"Strike": strconv.Itoa(strikes), "Strikes": strconv.Itoa(maxStrikes)}
}

func brokenLimit(g *game, foul rules.RangeError) string {
	switch l := g.Language; {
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
	g.Posted(c)
	if g.Strikes++; g.Strikes == maxStrikes {
		g.Finish(c, struckOut, g.state.Mover())
	}
	scolding := scold(g, count, c.Random)
	if !g.Over() {
		c.Save(g)
		return chat.Reply{Text: chat.Lines(scolding, warning(g, foul))}, nil
	}
	reply, err := saveAndShow(c, g)
	reply.Text = chat.Paragraphs(chat.Lines(scolding, brokenLimit(g, foul)), reply.Text)
	return reply, err
}
