package records

import (
	"strconv"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const leaderboardSize = 10

func leaderboard(games []play.Feature) play.Action {
	return func(c *play.Call) (chat.Reply, error) {
		if c.Place.Community() == "" {
			return chat.Reply{}, c.Refuse("records.ladders_need_a_server")
		}
		for _, game := range games {
			for _, ladder := range game.Ladders {
				if c.Text("game", ladder.Game) == ladder.Game {
					text, err := ranking(c, ladder)
					return view.Embed(c.Request, game.Colour, text), err
				}
			}
		}
		return chat.Reply{}, c.Unknown()
	}
}

func ranking(c *play.Call, ladder play.Ladder) (string, error) {
	c.CountLookUp()
	l := c.PublicLanguage()
	contest, err := ladder.Contest(c)
	if err != nil {
		return "", err
	}
	leaders, err := c.Leaders(contest, leaderboardSize)
	if err != nil {
		return "", err
	}
	if len(leaders) == 0 {
		return l.Say(ladder.Empty), nil
	}
	text := []string{l.Say(ladder.Title)}
	place := 0
	for i, leader := range leaders {
		if i == 0 || leader.Rating < leaders[i-1].Rating { // equals share a place
			place = i + 1
		}
		text = append(text, l.Say(ladder.Row, standing(place, leader)))
	}
	own, err := ownPlace(c, ladder, contest)
	return chat.Paragraphs(chat.Lines(append(text, l.Say(ladder.Legend))...), own), err
}

func ownPlace(c *play.Call, ladder play.Ladder, contest play.Contest) (string, error) {
	records, err := c.Records(c.From.ID)
	if err != nil {
		return "", err
	}
	own := records[contest]
	if !own.OnLadder(c.Now) {
		return c.PublicLanguage().Say(ladder.Unplaced), nil
	}
	ahead, err := c.RatedAbove(contest, own.Rating, c.Now)
	return c.PublicLanguage().Say(ladder.Placed, standing(ahead+1, own)), err
}

// standing has the placeholders that a ladder's Row and Placed may use.
func standing(place int, record play.Record) locale.With {
	return locale.With{
		"Medal": view.Medal(place), "Place": strconv.Itoa(place), "Name": record.Player.SafeName(),
		"Rating": strconv.Itoa(record.Rating), "Wins": strconv.Itoa(record.Wins), "Losses": strconv.Itoa(record.Losses),
	}
}
