package settings

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	resetButton = "settings:reset" // the key is the server; when it was offered
	// resetOffer is shorter than a receipt lasts, so one offer can never wipe two seasons.
	resetOffer = 10 * time.Minute
)

func remove(c *play.Call) (chat.Reply, error) {
	player := c.Options["player"].Person
	named := locale.With{"Name": player.Called()}
	records, err := c.Records(player.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(records) == 0 {
		return chat.Reply{}, c.Refuse("settings.nothing_to_remove", named)
	}
	c.ClearRecords(player.ID)
	return chat.Reply{Text: c.Reader.Say("settings.removed", named)}, nil
}

func offerReset(c *play.Call) (chat.Reply, error) {
	button := chat.Button{ID: chat.ButtonID(resetButton, c.Place.Guild, int(c.Now.Unix())), Label: c.Reader.Say("settings.button_reset"), Style: chat.Danger}
	return chat.Reply{Text: c.Reader.Say("settings.reset_offer"), Buttons: [][]chat.Button{{button}}, Personal: true}, nil
}

func reset(c *play.Call) (chat.Reply, error) {
	if offered := time.Unix(int64(c.Press.Numbers[0]), 0); c.Press.Key != c.Place.Guild || c.Now.Sub(offered) > resetOffer {
		return chat.Reply{}, c.Refuse("settings.reset_lapsed")
	}
	c.ClearRecords("")
	return chat.Reply{Text: c.Reader.Say("settings.reset_done"), Edit: true}, nil
}
