package anagram

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
)

// shortlistSize is how many anagrams, the cheapest by their words alone, are judged as wholes.
const shortlistSize = 600

// candidate is an anagram's words, in no order.
type candidate struct {
	cost  int32
	count int32
	words [MaxWords]int32
}

type shortlist struct {
	candidates []candidate
	cutShort   bool
}

func (s *shortlist) trim() {
	slices.SortFunc(s.candidates, func(a, b candidate) int {
		if a.cost != b.cost {
			return cmp.Compare(a.cost, b.cost)
		}
		return slices.Compare(a.words[:], b.words[:])
	})
	s.candidates = s.candidates[:min(shortlistSize, len(s.candidates))]
}

// admits reports a word that may be in an anagram. An unkind one must be the whole anagram, or the phrase's own.
// So must one that the model never heard, once there are letters for plenty of better anagrams: that halves the index.
func (j *judge) admits(word int) bool {
	const plenty = 20
	unheard := len(j.letters) > plenty && j.model != nil && j.model.level(word) > familiarLevel && j.cost(word) >= unlistedCost
	return j.offers(word) && (!j.unkind[word] && !unheard || len(j.key(word)) == len(j.letters) || j.isOwn(word))
}

// cheapest is a branch-and-bound search: once the shortlist is full, its last cost prunes the walk.
func (j *judge) cheapest(ctx context.Context, letters string, maxWords int, excluded []string) shortlist {
	wanted := func(word int) bool { return j.admits(word) && !j.among(word, excluded) }
	x := newIndex(letters, j.size(), j.key, wanted, j.estimate)
	w := newWalker(ctx, x, maxWords)
	var list shortlist
	scratch := make([]int, 0, MaxWords)
	w.found = func(groups []int32, groupsCost int32) {
		for _, group := range groups { // leaves what every spelling has in common
			groupsCost -= int32(j.estimate(x.words[group][0]))
		}
		x.spell(groups, scratch, 0, func(words []int) {
			c := candidate{cost: groupsCost, count: int32(len(words))}
			for i, word := range words {
				c.words[i] = int32(word)
				c.cost += int32(j.estimate(word))
			}
			if c.cost > w.limit {
				return
			}
			list.candidates = append(list.candidates, c)
			if len(list.candidates) == shortlistSize*3/2 {
				list.trim()
				w.limit = list.candidates[shortlistSize-1].cost
			}
		})
	}
	w.walk(new(atomic.Int32))
	list.trim()
	list.cutShort = w.stopped
	return list
}
