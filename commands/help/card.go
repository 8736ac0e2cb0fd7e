package help

import (
	"slices"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// card is the menu that /play posts, with its items in order. A posted card stores nothing, so it never expires.
type card []play.MenuItem

func cardOf(features []play.Feature) (items card) {
	for _, feature := range features {
		items = append(items, feature.Menu...)
	}
	slices.SortStableFunc(items, func(a, b play.MenuItem) int { return a.Order - b.Order })
	return items
}

func (items card) post(c *play.Call) (chat.Reply, error) {
	var unseen string
	limited := c.CountLookUp()
	switch {
	case c.PrivateOnly:
		unseen = c.Reader.Say("help.card_private_only")
	case limited:
		unseen = c.Reader.Say("help.card_limited")
	}
	l := c.PublicLanguage()
	lines := make([]string, len(items))
	buttons := make([]chat.Button, len(items))
	for i, item := range items {
		buttons[i] = chat.Button{ID: item.Button, Label: l.Say(item.Label), Style: chat.Primary}
		lines[i] = l.Say("help.card_door", locale.With{"Label": buttons[i].Label, "Pitch": l.Say(item.Description)})
	}
	reply := view.Embed(c.Request, view.Colour, chat.Paragraphs(l.Say("help.card_title"), chat.Lines(lines...), l.Say("help.card_footer"), unseen))
	reply.Buttons = slices.Collect(slices.Chunk(buttons, 5))
	reply.Private = c.PrivateOnly
	return reply, nil
}
