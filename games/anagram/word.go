package anagram

import "strings"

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
