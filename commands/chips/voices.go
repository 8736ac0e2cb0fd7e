package chips

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"
)

// voices is what a game remembers for the referee and HAL.
type voices struct {
	Hinted bool     `json:"hinted,omitempty"`
	Heard  []lineID `json:"heard,omitempty"` // each line once, the latest last
	Foul   *attempt `json:"foul,omitempty"`  // the latest

	// remark is what HAL says on the board that this request shows.
	// A game may be cached from one move to the next, so every take, legal or not, clears it.
	remark string
}

// attempt is a number that a player asked for.
type attempt struct {
	Seat  int `json:"seat"`
	Count int `json:"count"`
}

// lineID is a line's checksum, which outlasts edits to its pool. Two lines that share one merely count as heard together.
type lineID uint16

func idOf(line string) lineID { return lineID(crc32.ChecksumIEEE([]byte(line))) }

// unheard are the lines that this game has yet to hear.
func (v *voices) unheard(lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(v.Heard, idOf(line)) })
}

// say picks a line that has not been heard or, failing that, one of the few that were heard longest ago.
func (v *voices) say(lines []string, random *rand.Rand) string {
	choices := v.unheard(lines)
	if len(choices) == 0 {
		when := func(line string) int { return slices.Index(v.Heard, idOf(line)) }
		choices = slices.SortedFunc(slices.Values(lines), func(a, b string) int { return when(a) - when(b) })[:1+len(lines)/4]
	}
	line := choices[random.IntN(len(choices))]
	id := idOf(line)
	v.Heard = append(slices.DeleteFunc(v.Heard, func(heard lineID) bool { return heard == id }), id)
	return line
}
