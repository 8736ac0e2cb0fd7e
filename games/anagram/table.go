package anagram

import "math/bits"

// table finds a group by its letters. Nearly every look-up misses, so unlike a map it asks a bit set first,
// which is small enough to stay in the processor's nearest cache.
type table struct {
	present *[1 << presentBits / 64]uint64
	slots   []slot // open addressing, at most half full
}

type slot struct {
	letters counts
	group   int32
}

const presentBits = 18

func newTable(size int) table {
	return table{new([1 << presentBits / 64]uint64), make([]slot, 2<<bits.Len(uint(size)))}
}

func hash(letters counts) uint64 { return uint64(letters) * 0x9e3779b97f4a7c15 }

// absent is 1 for nearly all letters that no group has, and otherwise 0.
func (t *table) absent(letters counts) uint64 {
	bit := hash(letters) >> (64 - presentBits)
	return ^t.present[bit/64] >> (bit % 64) & 1
}

func (t *table) slot(letters counts) *slot {
	for i := hash(letters) >> 40; ; i++ {
		s := &t.slots[i&uint64(len(t.slots)-1)]
		if s.letters == letters || s.letters == 0 {
			return s
		}
	}
}

func (t *table) put(letters counts, group int32) {
	bit := hash(letters) >> (64 - presentBits)
	t.present[bit/64] |= 1 << (bit % 64)
	*t.slot(letters) = slot{letters, group}
}

// find returns -1 if no group has these letters.
func (t *table) find(letters counts) int32 {
	s := t.slot(letters)
	if s.letters != 0 {
		return s.group
	}
	return -1
}
