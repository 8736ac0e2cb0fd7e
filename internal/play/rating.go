package play

import (
	"hash/crc32"
	"slices"
	"strconv"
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
	ladder := community + "/" + string(contest) + "/"
	pair := []string{min(one, other), max(one, other)}
	today, err := LoadOrNew[ratedGames](c, ladder+strings.Join(pair, "/"))
	if err != nil {
		return false, err
	}
	if today.blank { // either they have not met today, or one of them has been forgotten since
		for _, id := range []string{anonymousID(ladder, one, other), anonymousID(ladder, other, one)} {
			earlier, err := LoadOrNew[ratedGames](c, id)
			if err != nil {
				return false, err
			}
			today.Count = max(today.Count, earlier.Count)
		}
	}
	if today.Count >= ratedPerDay {
		return false, nil
	}
	today.Pair, today.Count, today.Expires = pair, today.Count+1, c.Now.Truncate(day).Add(day)
	c.Save(today)
	return true, nil
}

// anonymousGroups is how many groups all people fall into. With more, a group would say more about who was forgotten.
// With fewer, more of their opponent's games with other people would go unrated that day.
const anonymousGroups = 16

// anonymousID is the ID of someone's count against a forgotten person, of whom it holds only the group.
// The group must depend on nothing but the person: if it varied by day or opponent, several rows together would identify them.
func anonymousID(ladder, remaining, forgotten string) string {
	group := crc32.ChecksumIEEE([]byte(forgotten)) % anonymousGroups
	return ladder + remaining + "/group-" + strconv.Itoa(int(group))
}

// keepRatedCounts leaves today's counts with the opponents of a sender who is being forgotten.
// Otherwise a loser could erase them, and lose three more rated games.
func (c *Call) keepRatedCounts() error {
	matches, err := c.core.store.ByPerson(c.ctx, new(ratedGames).Kind(), c.From.ID)
	if err != nil {
		return err
	}
	var counts []*ratedGames
	for _, match := range matches {
		count, err := LoadOrNew[ratedGames](c, match.ID)
		if err != nil {
			return err
		}
		counts = append(counts, count)
	}
	for _, s := range c.saves { // a game that the sender resigns by leaving may be a pair's first
		if count, ok := s.(*ratedGames); ok && count.blank {
			counts = append(counts, count)
		}
	}
	for _, count := range counts {
		if err := c.keepRatedCount(count); err != nil {
			return err
		}
	}
	return nil
}

func (c *Call) keepRatedCount(count *ratedGames) error {
	sender := slices.Index(count.Pair, c.From.ID)
	if sender < 0 || len(count.Pair) != 2 {
		return nil
	}
	opponent := count.Pair[1-sender]
	ladder := strings.TrimSuffix(count.ID, strings.Join(count.Pair, "/"))
	kept, err := LoadOrNew[ratedGames](c, anonymousID(ladder, opponent, c.From.ID))
	if err != nil {
		return err
	}
	kept.Pair, kept.Count, kept.Expires = []string{opponent}, max(kept.Count, count.Count), count.Expires
	c.Save(count) // so that a game which ends meanwhile is a conflict
	c.Save(kept)
	return nil
}

// ratedGames counts two people's games on one ladder, and lapses at midnight.
type ratedGames struct {
	Header
	Pair  []string `json:"pair"` // only one of them, once the other is forgotten
	Count int      `json:"count"`
}

func (*ratedGames) Kind() Kind           { return "rated-games" }
func (*ratedGames) Validate() error      { return nil }
func (g *ratedGames) Metadata() Metadata { return Metadata{Players: g.Pair} }
