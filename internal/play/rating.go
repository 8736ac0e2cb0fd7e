package play

import (
	"parlor/games/elo"
	"parlor/internal/chat"
)

// Rating is a player's Elo rating before and after a game.
type Rating struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

// Rate stages the result of a game, given one score for each player. It applies Elo to each pair of players who have not
// used up their rated games of the day. It returns the ratings in the order of the players, or nil if no pair was rated.
func (c *Call) Rate(community string, contest Contest, players []chat.Person, scores []Score) ([]Rating, error) {
	ratings := make([]Rating, len(players))
	records := make([]*Record, len(players))
	for i, player := range players {
		record, err := c.Record(community, contest, player)
		if err != nil {
			return nil, err
		}
		record.Add(scores[i])
		records[i] = record
		ratings[i] = Rating{record.Rating, record.Rating}
	}
	anyRated := false
	for i := range players {
		for j := range i {
			rated, err := c.countRated(community, contest, players[i].ID, players[j].ID)
			if err != nil {
				return nil, err
			}
			if rated {
				gain := elo.Gain(ratings[i].Before, ratings[j].Before, int(scores[i]-scores[j]), len(players))
				ratings[i].After += gain
				ratings[j].After -= gain
				anyRated = true
			}
		}
	}
	if !anyRated {
		return nil, nil
	}
	for i, rating := range ratings {
		records[i].Rating = rating.After
	}
	return ratings, nil
}
