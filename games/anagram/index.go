package anagram

import (
	"math/bits"
	"slices"
)

// counts is a multiset of letters, packed for one phrase: each of its letters has a field just wide enough for its
// count, the rarest letter lowest. A count needs no more bits than itself, so MaxLetters fit.
type counts uint64

// packing is the layout of counts.
type packing struct {
	unit    [26]counts // 1 in the letter's field; 0 if the phrase lacks it
	masks   []counts   // by field
	fieldAt [64]uint8  // by bit
	borders counts     // the bit above each field
}

func newPacking(have [26]uint8, order []int) packing {
	var p packing
	shift := 0
	for field, letter := range order {
		width := bits.Len8(have[letter])
		p.unit[letter] = 1 << shift
		p.masks = append(p.masks, (1<<width-1)<<shift)
		for range width {
			p.fieldAt[shift] = uint8(field)
			shift++
		}
		p.borders |= 1 << shift
	}
	return p
}

func (p *packing) pack(word string) (c counts) {
	for i := range len(word) {
		c += p.unit[word[i]-'a']
	}
	return c
}

// rarest is the lowest field that is not zero.
func (p *packing) rarest(c counts) int { return int(p.fieldAt[bits.TrailingZeros64(uint64(c))&63]) }

// borrows is 0 exactly when part can be taken from c: when the subtraction borrows across no border.
func (c counts) borrows(part, borders counts) counts { return (c ^ part ^ (c - part)) & borders }

// entry is a group of words with the same letters, as the search scans it.
type entry struct {
	letters counts
	cost    int32 // that of its cheapest word, less the price of its letters; never negative
	group   int32
}

func byCost(a, b entry) int {
	if a.cost != b.cost {
		return int(a.cost - b.cost)
	}
	return int(a.group - b.group)
}

// shelves are entries by their rarest letter's field, each shelf cheapest first.
type shelves [26][]entry

// index is the words that fit one phrase.
type index struct {
	packing
	phrase  counts
	entries []entry // in the order of the shelves; an entry's group is its place here
	words   [][]int // by group: indexes into the word list, cheapest first
	shelves shelves
	table
}

// newIndex keeps the words that fit the letters and are wanted. Words must be all a to z.
// Without a cost function, all cost nothing.
func newIndex(letters string, words int, keyOf func(word int) string, wanted func(word int) bool, cost func(word int) int) *index {
	have := tally(letters)
	var fitting []int
	var uses [26]int
	for i := range words {
		word := keyOf(i)
		if fits(word, have) && wanted(i) {
			fitting = append(fitting, i)
			for j := range len(word) {
				uses[word[j]-'a']++
			}
		}
	}
	var order []int
	for letter, count := range have {
		if count > 0 {
			order = append(order, letter)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return uses[a] - uses[b] })

	x := &index{packing: newPacking(have, order), table: newTable(len(fitting))}
	x.phrase = x.pack(letters)
	x.entries = make([]entry, 0, len(fitting))
	groups := make([][]int, 0, len(fitting))
	for i, word := range fitting {
		key := x.pack(keyOf(word))
		group := x.find(key)
		if group >= 0 {
			groups[group] = append(groups[group], word)
			continue
		}
		x.put(key, int32(len(groups)))
		x.entries = append(x.entries, entry{letters: key, group: int32(len(groups))})
		groups = append(groups, fitting[i:i+1:i+1])
	}
	if cost != nil {
		for i, group := range groups {
			slices.SortStableFunc(group, func(a, b int) int { return cost(a) - cost(b) })
			x.entries[i].cost = int32(cost(group[0]))
		}
		x.discount()
	}
	x.shelve(groups)
	return x
}

func tally(letters string) (have [26]uint8) {
	for i := range len(letters) {
		have[letters[i]-'a']++
	}
	return have
}

func fits(word string, have [26]uint8) bool {
	for i := range len(word) {
		if have[word[i]-'a'] == 0 {
			return false
		}
		have[word[i]-'a']--
	}
	return true
}

// shelve puts the entries in their final order, and numbers the groups by it.
func (x *index) shelve(groups [][]int) {
	var sizes [len(x.shelves)]int
	for _, e := range x.entries {
		sizes[x.rarest(e.letters)]++
	}
	for field, size := range sizes {
		x.shelves[field] = make([]entry, 0, size)
	}
	for _, e := range x.entries {
		shelf := &x.shelves[x.rarest(e.letters)]
		*shelf = append(*shelf, e)
	}
	x.entries = x.entries[:0]
	x.words = make([][]int, 0, len(groups))
	for _, shelf := range x.shelves {
		slices.SortFunc(shelf, byCost)
		for i := range shelf {
			x.words = append(x.words, groups[shelf[i].group])
			shelf[i].group = int32(len(x.entries))
			x.put(shelf[i].letters, shelf[i].group)
			x.entries = append(x.entries, shelf[i])
		}
	}
}
