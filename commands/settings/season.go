package settings

import (
	"time"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	resetButton = "settings:reset" // the key is the server; when it was offered
	// resetOffer is how long the reset button works. Its idempotency key lasts longer, so one button can never reset two seasons.
	resetOffer = 10 * time.Minute
	// mostChampions bounds the work of a reset. A ladder whose first place more people share has no champion.
	mostChampions = 1000
	// mostNamed is how many of a ladder's champions are named. More would not fit a phone's screen.
	mostNamed = 5
)

func remove(c *play.Call) (chat.Reply, error) {
	player := c.Options["player"].Person
	named := locale.With{"Name": player.SafeName()}
	records, err := c.Records(player.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(records) == 0 {
		return chat.Reply{}, c.Refuse("settings.nothing_to_remove", named)
	}
	return chat.Reply{Text: c.Reader.Say("settings.removed", named)}, c.EraseRecords(player.ID)
}

func offerReset(c *play.Call) (chat.Reply, error) {
	button := chat.Button{ID: chat.ButtonID(resetButton, c.Place.Guild, int(c.Now.Unix())), Label: c.Reader.Say("settings.button_reset"), Emoji: "🧹", Style: chat.Danger}
	return chat.Reply{Text: c.Reader.Say("settings.reset_offer"), Buttons: [][]chat.Button{{button}}, Personal: true}, nil
}

// reset announces the champions in its reply, which needs no permission to post.
func reset(games []play.Feature) play.Action {
	return func(c *play.Call) (chat.Reply, error) {
		if err := needManager(c); err != nil {
			return chat.Reply{}, err
		}
		offered := time.Unix(int64(c.Press.Numbers[0]), 0)
		if c.Press.Key != c.Place.Guild || c.Now.Sub(offered) > resetOffer {
			return chat.Reply{}, c.Refuse("settings.reset_lapsed")
		}
		c.StartSeason()
		podiums, err := awardTitles(c, games)
		switch {
		case err != nil:
			return chat.Reply{}, err
		case len(podiums) == 0:
			return chat.Reply{Text: c.Reader.Say("settings.reset_done"), Private: true, Edit: true}, nil
		case c.PrivateOnly:
			return chat.Reply{}, c.Refuse("settings.reset_unseen")
		}
		return view.Embed(c.Request, view.Colour, announcement(c.PublicLanguage(), podiums)), nil
	}
}

// podium is a ladder that has champions.
type podium struct {
	ladder    play.Ladder
	champions []play.Record
}

func awardTitles(c *play.Call, games []play.Feature) (podiums []podium, err error) {
	for _, game := range games {
		for _, ladder := range game.Ladders {
			contest, err := ladder.Contest(c)
			if err != nil {
				return nil, err
			}
			if contest.IsLasting() {
				continue
			}
			champions, err := c.Champions(contest, mostChampions)
			if err != nil {
				return nil, err
			}
			for _, champion := range champions {
				if err := c.AwardTitle(contest, champion); err != nil {
					return nil, err
				}
			}
			if len(champions) > 0 {
				podiums = append(podiums, podium{ladder, champions})
			}
		}
	}
	return podiums, nil
}

// announcement names the first few champions of each ladder, and counts the rest.
func announcement(l locale.Language, podiums []podium) string {
	parts := []string{l.Say("settings.season_over")}
	for _, p := range podiums {
		lines := []string{p.ladder.Emoji + " **" + l.Say(p.ladder.Title) + "**"}
		for _, r := range p.champions[:min(mostNamed, len(p.champions))] {
			lines = append(lines, l.Say("settings.champion", locale.With{"Name": r.Player.SafeName()}))
		}
		lines = append(lines, view.More(l, len(p.champions)-mostNamed))
		parts = append(parts, chat.Lines(lines...))
	}
	return chat.Paragraphs(append(parts, l.Say("settings.reset_done"))...)
}
