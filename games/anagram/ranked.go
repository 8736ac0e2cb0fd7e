package anagram

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// rankedLists are the spellings of a language that has no model, one a line.
type rankedLists struct {
	spoken  string // commonest first
	written string // those that speech does without, likewise; then the elisions
	rare    string // in the order of their keys; no phrase may use them
}

const (
	// A logarithm hardly parts the 20,000th word from the 40,000th, so a written word pays this on top.
	writtenSurcharge = 40
	// An elision costs this more than its second half: about what le or de costs as a word.
	elisionCost = 200
	rareCost    = 900
)

type rankedWord struct {
	key, spelling string
	cost          int16
}

// newRanked makes a dictionary from nothing but spellings. It bars words by their spelling.
func newRanked(lists rankedLists, short, barred, unkind string) *dictionary {
	common := lists.common()
	size := len(common) + strings.Count(lists.rare, "\n")
	words := newWordsWriter(size)
	costs := make([]int16, 0, size)
	add := func(w rankedWord) {
		words.add(w.key, w.spelling)
		costs = append(costs, w.cost)
	}
	for spelling := range strings.FieldsSeq(lists.rare) { // merged, since sorting them all would slow the first search
		key, _ := fold(spelling)
		for ; len(common) > 0 && common[0].key <= key; common = common[1:] {
			add(common[0])
		}
		add(rankedWord{key, spelling, rareCost})
	}
	for _, w := range common {
		add(w)
	}
	d := &dictionary{packedWords: words.finish(), short: listed(short), elides: true}
	d.cost = func(word int) int { return int(costs[word]) }
	d.barred = d.marked(barred)
	d.unkind = d.marked(unkind)
	for word, cost := range costs {
		d.unkind[word] = d.unkind[word] || cost == rareCost // which keeps it out of phrases
		half := d.afterElision(word)
		if half != unlisted {
			d.barred[word] = !d.offers(half)
			d.unkind[word] = d.unkind[half]
			if len(d.key(word)) == 2 { // n'a and s'y are no junk
				d.short = append(d.short, d.spelling(word))
			}
		}
	}
	return d
}

// common is the words that phrases may use, in a dictionary's order.
func (lists rankedLists) common() (words []rankedWord) {
	costs := map[string]int{}
	for surcharged, list := range []string{lists.spoken, lists.written} {
		for spelling := range strings.FieldsSeq(list) {
			key, _ := fold(spelling)
			cost := int(costOfRank(len(words)+1)) + surcharged*writtenSurcharge
			_, half, elided := strings.Cut(spelling, "'")
			if elided && costs[half] > 0 {
				cost = costs[half] + elisionCost
			}
			words = append(words, rankedWord{key, spelling, int16(min(cost, rareCost-1))})
			costs[spelling] = cost
		}
	}
	slices.SortStableFunc(words, func(a, b rankedWord) int { return cmp.Or(strings.Compare(a.key, b.key), cmp.Compare(a.cost, b.cost)) })
	return words
}

// afterElision is eau for l'eau, and unlisted for a word that is no elision. An elision is searched as one word, so
// that l' can stand nowhere else.
func (d *dictionary) afterElision(word int) int {
	_, half, elided := strings.Cut(d.spelling(word), "'")
	if elided && d.elides {
		return d.spelledAs(half)
	}
	return unlisted
}

// among reports that a word has one of the keys, or is the elision of a word that has.
func (d *dictionary) among(word int, keys []string) bool {
	if len(keys) == 0 {
		return false
	}
	half := d.afterElision(word)
	return slices.Contains(keys, d.key(word)) || half != unlisted && slices.Contains(keys, d.key(half))
}

// costOfRank is Zipf's law, on about the scale of English: 340 for the 100th word and 650 for the 30,000th.
func costOfRank(rank int) float64 { return 90 + 125*math.Log10(float64(rank+1)) }

// glue is how likely a word is to be an article, preposition or pronoun, from 0 to 1, going by its being common and
// short. With no model, all that is known of word order is that such a word leads to one of substance.
func (d *dictionary) glue(word int) float32 {
	const sure, never, longest = 250, 400, 4
	if word == unlisted || len(d.key(word)) > longest {
		return 0
	}
	return min(1, max(0, float32(never-d.cost(word))/(never-sure)))
}
