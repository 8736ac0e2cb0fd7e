package daily

import (
	"math/rand/v2"

	"parlor/games/scramble"
)

// Word is a word to unscramble.
type Word struct {
	*scramble.Lexicon
	Answer string
	day    Day
}

// Word is the day's word in a language. It grows from six letters to eight, and is rarer on each day of one length.
func (d Day) Word(language string) Word {
	week, weekday := d.calendar()
	plan := [weekdays]struct{ letters, part, of int }{{6, 0, 3}, {6, 1, 3}, {6, 2, 3}, {7, 0, 2}, {7, 1, 2}, {8, 0, 2}, {8, 1, 2}}[weekday]
	lexicon := scramble.In(language)
	return Word{lexicon, inTurn(share(lexicon.Daily(plan.letters), plan.part, plan.of), week), d}
}

// Tiles are the letters in the order that everyone sees first.
func (p Word) Tiles() string {
	return p.Shuffle(p.Answer, rand.New(rand.NewPCG(uint64(p.day.Date().Unix()), 0)))
}

// Opening is the first letters of the Answer.
func (p Word) Opening(letters int) string { return scramble.Opening(p.Answer, letters) }
