package anagram

import (
	"slices"
	"strings"
)

// BareLetters returns the letters and digits of a text, in order and without their accents.
func BareLetters(text string) []Letter { return each(Letters(text), Letter.bare) }

// Rarity is -log10 of the probability of a lower-case English word: about 4 for "listen" and 6 for "tinsel".
func Rarity(word string) float64 {
	d := english()
	for line, end := d.find(word); line < end; line++ {
		if strings.EqualFold(d.spelling(line), word) {
			return float64(d.cost(line)) / 100
		}
	}
	return unlistedCost / 100.0
}

// Presentable returns those of some words that are common and that a phrase could have, commonest first.
func (l *Language) Presentable(words []string) []string {
	const rarestCommon = 630 // about the 20,000th word
	d := l.dictionary()
	common := slices.DeleteFunc(slices.Clone(words), func(spelling string) bool {
		word := d.spelledAs(spelling)
		return word == unlisted || !d.offers(word) || d.unkind[word] || d.cost(word) > rarestCommon
	})
	slices.SortStableFunc(common, func(a, b string) int { return d.cost(d.spelledAs(a)) - d.cost(d.spelledAs(b)) })
	return common
}
