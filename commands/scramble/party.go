package scramble

import (
	"slices"
	"time"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/play"
)

const (
	// firstPoints go to a round's first solver. Each later one gets a point less, down to one.
	firstPoints = 3
	// countDelay is how long an edit of the round's message waits, so that several answers share one edit.
	countDelay = 2 * time.Second
	// lastCall is how long a round stays open for newcomers after all the earlier scorers have solved it.
	lastCall = 5 * time.Second
)

// hasSolved reports whether a player in a party has the points of the open round.
func (r *race) hasSolved(person string) bool {
	i := placeOf(r.PartyScores, person)
	return i >= 0 && r.PartyScores[i].Round == len(r.Rounds)
}

// waitsFor reports whether a player scored in an earlier round of a party, and has yet to solve the open one.
func (r *race) waitsFor(person string) bool {
	return placeOf(r.PartyScores, person) >= 0 && !r.hasSolved(person)
}

// hurry is called when the open round stops waiting for a player. If they were the last, it ends the round early.
// A round that nobody has solved keeps its time.
func (r *race) hurry(now time.Time) {
	waiting := slices.ContainsFunc(r.PartyScores, func(s score) bool { return s.Round < len(r.Rounds) })
	if waiting || r.latest().Solved == 0 {
		return
	}
	elapsed := max(now.Sub(r.TurnBegan), 0)
	r.latest().Shortened = min(elapsed+lastCall, r.roundTime())
}

// solve scores a right answer at a party. The reply is private, and the round stays open.
func solve(c *play.Call, r *race) (chat.Reply, error) {
	open := r.latest()
	if !open.taken() {
		open.Answer = open.Word
		open.Taker = c.From
	}
	points := max(firstPoints-open.Solved, 1)
	open.Solved++
	awaited := r.waitsFor(c.From.ID)
	r.PartyScores = earn(r.PartyScores, c.From, points, len(r.Rounds))
	if awaited {
		r.hurry(c.Now)
	}
	c.Save(r)
	c.Refresh(r, countDelay)
	heading := view.Heading("✅", c.Reader.Count("scramble.you_got_it", points))
	return privately(c, chat.Lines(heading, timeLeft(c.Reader, r))), recordRound(c, r, c.From)
}

// Render implements play.Live. It leaves an earlier round's message alone.
func (r *race) Render(*play.Call) (chat.Reply, error) {
	if !r.messageKnown() {
		return chat.Reply{}, nil
	}
	return board(r), nil
}
