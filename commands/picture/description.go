package picture

import (
	"fmt"
	"strconv"
	"strings"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Description says what PNG draws. It names the players only once, so that fifteen rounds fit in a picture's description.
func (g Classic) Description() string {
	l := g.Language
	lines := []string{l.Say("picture.alt_classic", locale.With{"First": chat.Escape(g.Names[0]), "Second": chat.Escape(g.Names[1])})}
	for i, round := range g.Rounds {
		lines = append(lines, l.Say("picture.alt_round", locale.With{"Round": strconv.Itoa(i + 1), "First": round[0].hand(), "Second": round[1].hand()}))
	}
	return chat.Lines(lines...)
}

// Description says what PNG draws.
func (t Table) Description() string {
	l := t.Language
	return chat.Lines(t.HAL.describe(l, l.Say("picture.hal")), t.Player.describe(l, l.Say("picture.you")))
}

// Description says what PNG draws.
func (d Duel) Description() string {
	both := func(rows [2]Row) string {
		return chat.Lines(rows[0].describe(d.Language, d.Names[0]), rows[1].describe(d.Language, d.Names[1]))
	}
	if d.Last == nil {
		return both(d.Rows)
	}
	return chat.Lines(both(d.Rows), "**"+d.Last.Title+"**", both(d.Last.Rows))
}

// hand gives the dice and their name, with a star if they won.
func (r Row) hand() string {
	text := view.Faces(r.Faces[:]) + " · " + r.Caption
	if r.Won {
		text += " ⭐"
	}
	return text
}

// describe gives a player's hand, and each marked die by its letter and face.
func (r Row) describe(l locale.Language, name string) string {
	text := l.Say("picture.alt_dice", locale.With{"Name": chat.Escape(name), "Hand": r.hand()})
	var marked []string
	for i, face := range r.Faces {
		if r.Marked[i] {
			marked = append(marked, fmt.Sprintf("%c (%d)", 'A'+i, face))
		}
	}
	if len(marked) == 0 {
		return text
	}
	return chat.Lines(text, l.Say("picture.alt_marked", locale.With{"Dice": strings.Join(marked, ", ")}))
}

// Description says what PNG draws, for screen readers. The reply's text names the blunders.
func (chart Chart) Description() string {
	first, last := chart.Positions[0], chart.Positions[len(chart.Positions)-1]
	return chart.Language.Say("picture.alt_chart", locale.With{
		"First": chat.Escape(chart.Names[first.Leader]), "Last": chat.Escape(chart.Names[last.Leader]),
	})
}
