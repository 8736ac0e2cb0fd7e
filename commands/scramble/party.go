package scramble

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
)

const (
	// firstPoints go to a round's first solver. Each later one gets a point less, down to one.
	firstPoints = 3
	// countDelay is how long an edit of the round's message waits, so that several answers share one edit.
	countDelay = 2 * time.Second
)

// hasSolved reports whether a player in a party has the points of the open round.
func (r *race) hasSolved(person string) bool {
	i := placeOf(r.PartyScores, person)
	return i >= 0 && r.PartyScores[i].Round == len(r.Rounds)
}

// solve scores a right answer at a party. The reply is private, and the round stays open.
func solve(c *play.Call, r *race) (reply chat.Reply, err error) {
	open := r.latest()
	if !open.taken() {
		open.Answer = open.Word
		open.Taker = c.From
		err = recordRound(c, r, c.From)
	}
	points := max(firstPoints-open.Solved, 1)
	open.Solved++
	r.PartyScores = earn(r.PartyScores, c.From, points, len(r.Rounds))
	c.Save(r)
	c.Refresh(r, countDelay)
	return chat.Reply{Text: chat.Lines(c.Reader.Count("scramble.you_got_it", points), timeLeft(c.Reader, r)), Private: true}, err
}

// Render implements play.Live. It leaves an earlier round's message alone.
func (r *race) Render(*play.Call) (chat.Reply, error) {
	if !r.messageKnown() {
		return chat.Reply{}, nil
	}
	return board(r), nil
}
