package anagram

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// newRanked makes a dictionary from nothing but spellings, commonest first. It bars words by their spelling.
func newRanked(file, short, barred string) *dictionary {
	type word struct {
		key, spelling string
		rank          int
	}
	var words []word
	for spelling := range strings.FieldsSeq(file) {
		key, _ := fold(spelling)
		words = append(words, word{key, spelling, len(words) + 1})
	}
	slices.SortFunc(words, func(a, b word) int { return cmp.Or(strings.Compare(a.key, b.key), a.rank-b.rank) })

	d := &dictionary{short: listed(short), barred: make([]bool, len(words)), unkind: make([]bool, len(words))}
	costs, bars := make([]int16, len(words)), newBlockList(barred)
	for i, w := range words {
		d.keys, d.spellings = append(d.keys, w.key), append(d.spellings, w.spelling)
		costs[i] = int16(costOfRank(w.rank))
		d.barred[i] = bars[w.key] != nil && slices.Contains(bars[w.key], caseless(w.spelling))
	}
	d.cost = func(word int) int { return int(costs[word]) }
	return d
}

// costOfRank is Zipf's law, on about the scale of English: 340 for the 100th word and 650 for the 30,000th.
func costOfRank(rank int) float64 { return 90 + 125*math.Log10(float64(rank+1)) }

// glue is how likely a word is to be an article, preposition or pronoun, from 0 to 1, going by its being common and
// short. With no model, all that is known of word order is that such a word leads to one of substance.
func (d *dictionary) glue(word int) float32 {
	const sure, never, longest = 250, 400, 4
	if word == unlisted || len(d.keys[word]) > longest {
		return 0
	}
	return min(1, max(0, float32(never-d.cost(word))/(never-sure)))
}
