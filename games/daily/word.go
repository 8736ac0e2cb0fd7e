package daily

import (
	"math/rand/v2"

	"parlor/games/scramble"
)

// Word is a word to unscramble.
type Word struct {
	*scramble.Lexicon
	Answer   string
	day      Day
	language string
}

// Word is the day's word in a language. It grows from six letters to eight, and is rarer on each day of one length.
func (d Day) Word(language string) Word {
	lexicon := scramble.In(language)
	return Word{lexicon, d.pickWord(lexicon.Daily), d, language}
}

// WordAnswer is the Answer of the day's Word, without the memory that a language's Lexicon takes.
func (d Day) WordAnswer(language string) string {
	return d.pickWord(func(letters int) []string { return scramble.ReadDaily(language, letters) })
}

func (d Day) pickWord(ofLength func(letters int) []string) string {
	week, weekday := d.calendar()
	plan := [weekdays]struct{ letters, part, of int }{{6, 0, 3}, {6, 1, 3}, {6, 2, 3}, {7, 0, 2}, {7, 1, 2}, {8, 0, 2}, {8, 1, 2}}[weekday]
	words := share(ofLength(plan.letters), plan.part, plan.of)
	return words[week%len(words)] // in the list's own order, so that replacing a word moves no other
}

// Tiles are the letters in the order that everyone sees first.
func (p Word) Tiles() string {
	return p.Shuffle(p.Answer, rand.New(rand.NewPCG(uint64(p.day.Date().Unix()), 0)))
}

// Opening is the first letters of the Answer.
func (p Word) Opening(letters int) string { return scramble.Opening(p.Answer, letters) }
