package play

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"
)

// ratedPerDay is how many games between the same two people move their ratings in one UTC day.
// It keeps anyone from gaining much by beating a second account of their own.
const ratedPerDay = 3

// ratedGames counts the rated games of two people in one contest, and expires at midnight.
// Its ID is "community/contest/" followed by their two IDs.
type ratedGames struct {
	Header
	Pair  []string `json:"pair"` // After one of them has used /forget, this holds only the other.
	Count int      `json:"count"`
}

func (*ratedGames) Kind() Kind           { return "rated-games" }
func (*ratedGames) Validate() error      { return nil }
func (g *ratedGames) Metadata() Metadata { return Metadata{Players: g.Pair} }

// countRated uses up one of a pair's rated games of the day. It reports false if they have none left.
func (c *Call) countRated(community string, contest Contest, one, other string) (rated bool, err error) {
	const day = 24 * time.Hour
	prefix := community + "/" + string(contest) + "/"
	pair := []string{min(one, other), max(one, other)}
	today, err := LoadOrNew[ratedGames](c, prefix+strings.Join(pair, "/"))
	if err != nil {
		return false, err
	}
	if today.isNew { // Either they have not met today, or one of them has used /forget since.
		for _, id := range []string{anonymousID(prefix, one, other), anonymousID(prefix, other, one)} {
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
	today.Pair = pair
	today.Count++
	today.Expires = c.Now.Truncate(day).Add(day)
	c.Save(today)
	return true, nil
}

// anonymousGroups is the number of groups into which all people are divided. With more groups, a group would say more
// about who was forgotten. With fewer, more of the opponent's games with other people would go unrated that day.
const anonymousGroups = 16

// anonymousID is the ID of a count between a remaining player and a forgotten one. It holds only the forgotten one's group.
// The group must depend on nothing but the person. If it varied by day or by opponent, several rows would identify them.
func anonymousID(prefix, remaining, forgotten string) string {
	group := crc32.ChecksumIEEE([]byte(forgotten)) % anonymousGroups
	return prefix + remaining + "/group-" + strconv.Itoa(int(group))
}

// keepRatedCounts copies the counts of a sender who is being forgotten to documents that do not name them.
// Otherwise a loser could use /forget, and then lose three more rated games.
func (c *Call) keepRatedCounts() error {
	counts, err := LoadByPerson[ratedGames](c, c.From.ID)
	if err != nil {
		return err
	}
	for _, doc := range c.saves { // /forget resigns the sender's running games, which can stage new counts.
		count, ok := doc.(*ratedGames)
		if ok && count.isNew {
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
	prefix := strings.TrimSuffix(count.ID, strings.Join(count.Pair, "/"))
	kept, err := LoadOrNew[ratedGames](c, anonymousID(prefix, opponent, c.From.ID))
	if err != nil {
		return err
	}
	kept.Pair = []string{opponent}
	kept.Count = max(kept.Count, count.Count)
	kept.Expires = count.Expires
	c.Save(kept)
	c.Save(count) // This makes it a conflict if another of the pair's games ends at the same moment.
	return nil
}
