package scramble

import (
	"math/rand/v2"
	"slices"
	"strings"

	"parlor/games/anagram"
)

// flaw is what is wrong with an order of letters, the mildest first.
type flaw int

const (
	flawless flaw = iota
	nearlyTheAnswer
	spellsAWord
	offends
)

// deals bounds the search, for a word such as "aaaab" that has no good order.
const deals = 1000

// Shuffle returns the letters of a word in lower case, in an order that spells no word, holds no offensive one and
// is not nearly the answer. It draws only on random.Uint64, so a seed gives the same order in every version of Go.
func (x *Lexicon) Shuffle(word string, random *rand.Rand) string {
	letters := anagram.Letters(word)
	answers := x.right(word)
	best := ""
	mildest := offends + 1
	for deal := 0; deal < deals && mildest != flawless; deal++ {
		for i := len(letters) - 1; i > 0; i-- {
			j := random.Uint64() % uint64(i+1)
			letters[i], letters[j] = letters[j], letters[i]
		}
		order := spell(letters)
		found := x.flawOf(order, answers)
		if found < mildest {
			best = order
			mildest = found
		}
	}
	return best
}

func (x *Lexicon) flawOf(order string, answers []string) flaw {
	letters := anagram.BareLetters(order)
	switch {
	case x.holdsOffence(anagram.Letters(order)):
		return offends
	case slices.ContainsFunc(answers, func(answer string) bool { return Plain(answer) == spell(letters) }):
		return spellsAWord
	case givesAway(letters, anagram.BareLetters(answers[0])):
		return nearlyTheAnswer
	}
	return flawless
}

// legible is the shortest run of letters that catches the eye.
const legible = 3

func (x *Lexicon) holdsOffence(letters []anagram.Letter) bool {
	for start := range letters {
		for end := start + legible; end <= len(letters); end++ {
			if x.Offensive(spell(letters[start:end])) {
				return true
			}
		}
	}
	return false
}

// givesAway reports an order that begins as the word does (which is the hint), keeps a legible run of it,
// leaves over a third of it in place, or is the word backwards.
func givesAway(order, word []anagram.Letter) bool {
	inPlace := 0
	backwards := true
	for i, letter := range order {
		if i+legible <= len(order) && strings.Contains(spell(word), spell(order[i:i+legible])) {
			return true
		}
		if letter == word[i] {
			if i == 0 {
				return true
			}
			inPlace++
		}
		backwards = backwards && letter == word[len(word)-1-i]
	}
	return backwards || 3*inPlace > len(word)
}
