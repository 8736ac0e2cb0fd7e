package picture

import (
	"strconv"
	"strings"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Description says what PNG draws, for screen readers.
func (t Table) Description() string {
	l := t.Language
	return chat.Lines(t.HAL.describe(l, l.Say("picture.hal")), t.Player.describe(l, l.Say("picture.you")))
}

// Description says what PNG draws, for screen readers.
func (d Duel) Description() string {
	both := func(rows [2]Row) string {
		return chat.Lines(rows[0].describe(d.Language, d.Names[0]), rows[1].describe(d.Language, d.Names[1]))
	}
	if d.Last == nil {
		return both(d.Rows)
	}
	return chat.Lines(both(d.Rows), d.Last.Title, both(d.Last.Rows))
}

func (r Row) describe(l locale.Language, name string) string {
	var faces, marked []string
	for i, face := range r.Faces {
		faces = append(faces, strconv.Itoa(face))
		if r.Marked[i] {
			marked = append(marked, string(rune('A'+i)))
		}
	}
	text := l.Say("picture.alt_dice", locale.With{"Name": chat.Unformatted(name), "Faces": strings.Join(faces, ", "), "Hand": r.Caption})
	if len(marked) > 0 {
		text = chat.Lines(text, l.Say("picture.alt_marked", locale.With{"Letters": strings.Join(marked, ", ")}))
	}
	if r.Won {
		text = chat.Lines(text, l.Say("picture.alt_won"))
	}
	return text
}

// Description says what PNG draws, for screen readers. The reply's text names the blunders.
func (chart Chart) Description() string {
	first, last := chart.Positions[0], chart.Positions[len(chart.Positions)-1]
	return chart.Language.Say("picture.alt_chart", locale.With{
		"First": chat.Unformatted(chart.Names[first.Leader]), "Last": chat.Unformatted(chart.Names[last.Leader]),
	})
}
