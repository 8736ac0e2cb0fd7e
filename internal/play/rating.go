package play

import (
	"strings"
	"time"

	"parlor/games/elo"
	"parlor/internal/chat"
)

// ratedPerDay is how many of a UTC day's games between two people move their ratings, so that a second account gains little.
const ratedPerDay = 3

// Rating is a player's Elo before and after a game. Snapshots store it.
type Rating struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

// Rate records a game, one score for each player, and moves the ratings by Elo between each two who have a rated game
// left today. It returns the ratings in the players' order, or none if the game is unrated.
func (c *Call) Rate(community string, contest Contest, players []chat.Person, scores []Score) ([]Rating, error) {
	ratings, records, anyRated := make([]Rating, len(players)), make([]*Record, len(players)), false
	for i, player := range players {
		record, err := c.Record(community, contest, player)
		if err != nil {
			return nil, err
		}
		record.Add(scores[i])
		ratings[i], records[i] = Rating{record.Rating, record.Rating}, record
		for j, other := range players[:i] {
			rated, err := c.countRated(community, contest, player.ID, other.ID)
			if err != nil {
				return nil, err
			}
			if rated {
				gain := elo.Gain(ratings[i].Before, ratings[j].Before, int(scores[i]-scores[j]), len(players))
				ratings[i].After, ratings[j].After, anyRated = ratings[i].After+gain, ratings[j].After-gain, true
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

// countRated uses up one of a pair's rated games, if they have any left.
func (c *Call) countRated(community string, contest Contest, one, other string) (rated bool, err error) {
	const day = 24 * time.Hour
	pair := []string{min(one, other), max(one, other)}
	today, err := LoadOrNew[ratedGames](c, strings.Join([]string{community, string(contest), pair[0], pair[1]}, "/"))
	if err != nil || today.Count >= ratedPerDay {
		return false, err
	}
	today.Pair, today.Count, today.Expires = pair, today.Count+1, c.Now.Truncate(day).Add(day)
	c.Save(today)
	return true, nil
}

// ratedGames counts two people's games on one ladder, and lapses at midnight.
type ratedGames struct {
	Header
	Pair  []string `json:"pair"`
	Count int      `json:"count"`
}

func (*ratedGames) Kind() Kind        { return "rated-games" }
func (*ratedGames) Validate() error   { return nil }
func (g *ratedGames) Describe() Facts { return Facts{Players: g.Pair} }
