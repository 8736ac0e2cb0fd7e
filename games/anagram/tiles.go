package anagram

import (
	"cmp"
	"slices"
)

// wordsFromTiles answers a query with Inside or Blanks.
func (d *dictionary) wordsFromTiles(q Query, excluded []string) []string {
	letters := q.Phrase.letters()
	own := d.standardKey(q.Phrase.String())
	have := tally(letters)
	tiles := len(letters) + q.Blanks
	var found []int
	for word := range d.size() {
		key := d.key(word)
		if (len(key) == tiles || q.Inside && len(key) < tiles) && lacking(key, have) <= q.Blanks &&
			d.offers(word) && d.afterElision(word) == unlisted && d.key(d.standard(word)) != own && !slices.Contains(excluded, key) {
			found = append(found, word)
		}
	}
	slices.SortFunc(found, func(a, b int) int {
		return cmp.Or(len(d.key(b))-len(d.key(a)), d.cost(a)-d.cost(b), a-b)
	})
	words := make([]string, len(found))
	for i, word := range found {
		words[i] = d.spelling(word)
	}
	return words
}

// lacking counts the letters of a word that would need a blank.
func lacking(word string, have [26]uint8) (n int) {
	for i := range len(word) {
		left := &have[word[i]-'a']
		if *left > 0 {
			*left--
		} else {
			n++
		}
	}
	return n
}
