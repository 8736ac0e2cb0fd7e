package anagram

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// What a word costs beyond the model's opinion of it.
const (
	wordPenalty = 50  // or strings of short, common words crowd out phrases that say something
	ownPenalty  = 200 // a word that was already in the phrase is no surprise
)

// rank completes each candidate with the included words, and sorts them by how natural they read.
func rank(candidates []candidate, included []string, phrase Phrase) []string {
	type anagram struct {
		text   string
		phrase bool
		cost   int
	}
	includedIDs := make([]int, len(included))
	for i, word := range included {
		var listed bool
		if includedIDs[i], listed = slices.BinarySearch(english(), word); !listed {
			includedIDs[i] = unlisted
		}
	}
	own := slices.Sorted(slices.Values(phrase.words))
	var ranked []anagram
	for _, c := range candidates {
		ids, words := slices.Concat(includedIDs, c.words[:c.count]), slices.Clone(included)
		for _, id := range c.words[:c.count] {
			words = append(words, english()[id])
		}
		order, cost := bestOrder(ids)
		ordered := make([]string, len(words))
		for place, i := range order {
			ordered[place] = words[i]
			cost += wordPenalty
			if slices.Contains(own, words[i]) {
				cost += ownPenalty
			}
		}
		if slices.Sort(words); !slices.Equal(words, own) {
			ranked = append(ranked, anagram{strings.Join(ordered, " "), len(words) > 1, cost})
		}
	}
	slices.SortFunc(ranked, func(a, b anagram) int {
		switch {
		case a.phrase == b.phrase:
			return cmp.Or(a.cost-b.cost, strings.Compare(a.text, b.text))
		case a.phrase:
			return 1
		}
		return -1
	})
	texts := make([]string, len(ranked))
	for i, a := range ranked {
		texts[i] = a.text
	}
	return texts
}

// bestOrder finds the order of at most MaxWords words that the word-pair model likes best, and its cost.
func bestOrder(words []int) (order []int, cost int) {
	var pair [MaxWords][MaxWords]int
	for i, first := range words {
		for j, second := range words {
			if i != j {
				pair[i][j] = pairCost(first, second)
			}
		}
	}
	order, cost = make([]int, len(words)), math.MaxInt
	var trial [MaxWords]int
	var extend func(placed int, used uint, spent int)
	extend = func(placed int, used uint, spent int) {
		if placed == len(words) {
			spent += closingCost(words[trial[placed-1]])
		}
		if spent >= cost {
			return
		}
		if placed == len(words) {
			cost = spent
			copy(order, trial[:])
		}
		for i, word := range words {
			if used>>i&1 == 0 {
				step := wordCost(word)
				if placed > 0 {
					step = pair[trial[placed-1]][i]
				}
				trial[placed] = i
				extend(placed+1, used|1<<i, spent+step)
			}
		}
	}
	extend(0, 0, 0)
	return order, cost
}
