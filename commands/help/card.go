package help

import (
	"slices"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// card is the doors, in their order. Nothing is stored of one that is posted, so it never lapses.
type card []play.MenuItem

func cardOf(features []play.Feature) (doors card) {
	for _, feature := range features {
		doors = append(doors, feature.Menu...)
	}
	slices.SortStableFunc(doors, func(a, b play.MenuItem) int { return a.Order - b.Order })
	return doors
}

func (doors card) post(c *play.Call) (chat.Reply, error) {
	var unseen string
	switch limited := c.CountLookUp(); {
	case c.PrivateOnly:
		unseen = c.Reader.Say("help.card_hushed")
	case limited:
		unseen = c.Reader.Say("help.card_limited")
	}
	l := c.PublicLanguage()
	lines, buttons := make([]string, len(doors)), make([]chat.Button, len(doors))
	for i, door := range doors {
		buttons[i] = chat.Button{ID: door.Button, Label: l.Say(door.Label), Style: chat.Primary}
		lines[i] = l.Say("help.card_door", locale.With{"Label": buttons[i].Label, "Pitch": l.Say(door.Description)})
	}
	reply := view.Embed(c.Request, view.Colour, chat.Paragraphs(l.Say("help.card_title"), chat.Lines(lines...), l.Say("help.card_footer"), unseen))
	reply.Buttons, reply.Private = slices.Collect(slices.Chunk(buttons, 5)), c.PrivateOnly
	return reply, nil
}
