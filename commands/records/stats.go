package records

import (
	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

func stats(games []play.Feature) play.Action {
	return func(c *play.Call) (chat.Reply, error) {
		player, err := askedAbout(c)
		if err != nil {
			return chat.Reply{}, err
		}
		records, err := c.Records(player.ID)
		if err != nil {
			return chat.Reply{}, err
		}
		c.CountLookUp()
		text := []string{view.Heading("📊", c.PublicLanguage().Say("records.stats", locale.With{"Name": player.SafeName()}))}
		for _, game := range games {
			if game.Stats == nil {
				continue
			}
			lines, err := game.Stats(c, player, records)
			if err != nil {
				return chat.Reply{}, err
			}
			text = append(text, lines)
		}
		titles := records[play.Titles].Wins
		if titles > 0 {
			text = append(text, c.PublicLanguage().Count("records.titles", titles))
		}
		return view.Embed(c.Request, view.Colour, chat.Lines(text[0], chat.Paragraphs(text[1:]...))), nil
	}
}

// askedAbout is the person whom /stats names, or else its sender.
func askedAbout(c *play.Call) (chat.Person, error) {
	player := c.From
	if c.Given("player") {
		player = c.Options["player"].Person
	}
	switch {
	case player.Bot:
		return chat.Person{}, c.Refuse("records.bots_have_none")
	case c.Place.Community() == "" && player.ID != c.From.ID:
		return chat.Person{}, c.Refuse("records.only_your_own")
	}
	return player, nil
}
