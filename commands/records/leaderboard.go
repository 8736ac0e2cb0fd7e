package records

import (
	"slices"
	"strconv"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	leaderboardSize = 10
	ladderButton    = "records:ladder" // The key is the ladder's Game.
)

// ladder is a ranking, with the colour of its game.
type ladder struct {
	play.Ladder
	colour chat.Colour
}

// leaderboard is all the ladders. The first is the default.
type leaderboard []ladder

func leaderboardOf(games []play.Feature) (all leaderboard) {
	for _, game := range games {
		for _, l := range game.Ladders {
			all = append(all, ladder{l, game.Colour})
		}
	}
	return all
}

func (all leaderboard) typed(c *play.Call) (chat.Reply, error) {
	c.CountLookUp()
	return all.show(c, c.PublicLanguage(), c.Text("game", ""))
}

// pressed answers privately, because the reply has the sender's own place and must not change what others are reading.
func (all leaderboard) pressed(c *play.Call) (chat.Reply, error) {
	reply, err := all.show(c, c.Reader, c.Press.Key)
	reply.Private = true
	reply.Edit = c.Message.Private
	return reply, err
}

// show is one ladder, with a button for each of the others.
func (all leaderboard) show(c *play.Call, l locale.Language, game string) (chat.Reply, error) {
	if c.Place.Community() == "" {
		return chat.Reply{}, c.Refuse("records.ladders_need_a_server")
	}
	shown := slices.IndexFunc(all, func(candidate ladder) bool { return game == "" || candidate.Game == game })
	if shown < 0 {
		return chat.Reply{}, c.Unknown()
	}
	text, err := all[shown].ranking(c, l)
	if err != nil {
		return chat.Reply{}, err
	}
	var buttons []chat.Button
	for i, other := range all {
		if i != shown {
			buttons = append(buttons, chat.Button{ID: chat.ButtonID(ladderButton, other.Game), Label: l.Say(other.Label), Emoji: other.Emoji})
		}
	}
	reply := view.Embed(c.Request, all[shown].colour, text)
	reply.Buttons = slices.Collect(slices.Chunk(buttons, 5))
	return reply, nil
}

func (ladder ladder) ranking(c *play.Call, l locale.Language) (string, error) {
	contest, err := ladder.Contest(c)
	if err != nil {
		return "", err
	}
	leaders, err := c.Leaders(contest, leaderboardSize)
	if err != nil {
		return "", err
	}
	lines := []string{view.Heading(ladder.Emoji, l.Say(ladder.Title))}
	if len(leaders) == 0 {
		return chat.Lines(lines[0], l.Say(ladder.Empty)), nil
	}
	place := 0
	for i, leader := range leaders {
		if i == 0 || leader.Rating < leaders[i-1].Rating { // Equals share a place.
			place = i + 1
		}
		lines = append(lines, l.Say(ladder.Row, standing(place, leader)))
	}
	lines = append(lines, l.Say(ladder.Legend))
	own, err := ladder.ownPlace(c, l, contest)
	return chat.Paragraphs(chat.Lines(lines...), own), err
}

func (ladder ladder) ownPlace(c *play.Call, l locale.Language, contest play.Contest) (string, error) {
	records, err := c.Records(c.From.ID)
	if err != nil {
		return "", err
	}
	own := records[contest]
	if !own.OnLadder(c.Now) {
		return l.Say(ladder.Unplaced), nil
	}
	ahead, err := c.RatedAbove(contest, own.Rating, c.Now)
	return l.Say(ladder.Placed, standing(ahead+1, own)), err
}

// standing has the placeholders that a ladder's Row and Placed may use.
func standing(place int, record play.Record) locale.With {
	return locale.With{
		"Medal": view.Medal(place), "Place": strconv.Itoa(place), "Name": record.Player.SafeName(),
		"Rating": strconv.Itoa(record.Rating), "Wins": strconv.Itoa(record.Wins), "Losses": strconv.Itoa(record.Losses),
	}
}
