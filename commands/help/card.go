package help

import (
	"slices"
	"strings"
	"sync"

	"parlor/commands/picture"
	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// card is the message that /play posts. Nothing is stored about a posted card, so its buttons work for ever.
type card struct {
	items  []play.MenuItem
	banner func() ([]byte, error)
}

func cardOf(features []play.Feature) card {
	var items []play.MenuItem
	for _, feature := range features {
		items = append(items, feature.Menu...)
	}
	slices.SortStableFunc(items, func(a, b play.MenuItem) int { return a.Order - b.Order })
	return card{items, sync.OnceValues(picture.Banner)}
}

func (card card) post(c *play.Call) (chat.Reply, error) {
	var whyPrivate string
	limited := c.CountLookUp()
	switch {
	case c.PrivateOnly:
		whyPrivate = c.Reader.Say("help.card_private_only")
	case limited:
		whyPrivate = c.Reader.Say("help.card_limited")
	}
	l := c.PublicLanguage()
	lines := []string{"### " + l.Say("help.card_title")}
	var buttons []chat.Button
	for i, item := range card.items {
		button := chat.Button{ID: item.Button, Label: l.Say(item.Label), Emoji: item.Emoji}
		if i == 0 {
			button.Style = chat.Primary
		}
		buttons = append(buttons, button)
		lines = append(lines, l.Say("help.card_door", locale.With{"Emoji": item.Emoji, "Label": button.Label, "Pitch": l.Say(item.Description)}))
	}
	lines = append(lines, strings.ReplaceAll(l.Say("help.card_footer"), "`/help`", c.CommandMention("help")))
	reply := view.Embed(c.Request, view.Colour, chat.Paragraphs(chat.Lines(lines...), whyPrivate))
	reply.Picture = &chat.Picture{Name: "parlor.png", Description: l.Say("help.card_banner"), Draw: card.banner}
	reply.Buttons = slices.Collect(slices.Chunk(buttons, 3))
	reply.Private = c.PrivateOnly
	return reply, nil
}
