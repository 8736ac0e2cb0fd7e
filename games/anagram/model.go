package anagram

import "sort"

// model knows how common words are, and which follow which. It reads model.bin in place. The file's numbers are
// little-endian, and a cost of one byte is in steps of 5. It holds:
//
//   - a record for each word, and the first field of one more;
//   - for each word, its pairs, sorted: 17 bits for a word that comes before it, and below them 7 for the cost.
type model struct{ records, pairs string }

// The fields of a record.
const (
	firstPairAt = 0 // 3 bytes: the index of its first pair
	costAt      = 3 // 2 bytes: its cost in speech
	backoffAt   = 5 // signed: added to the cost of a next word with which it has no pair
	openingAt   = 6 // signed: added to its cost at the start of a sentence
	closingAt   = 7 // the cost of a sentence ending after it
	levelAt     = 8 // SCOWL's level, and transposedBit
	writtenAt   = 9 // its cost in writing
	recordSize  = 10
)

const (
	costStep      = 5
	pairSize      = 3
	pairCostBits  = 7
	transposedBit = 0x80
)

func newModel(file string, words int) *model {
	pairs := words*recordSize + costAt
	return &model{file[:pairs], file[pairs:]}
}

func uint24At(data string, at int) int {
	return int(data[at]) | int(data[at+1])<<8 | int(data[at+2])<<16
}

func (m *model) field(word, at int) byte { return m.records[word*recordSize+at] }

func (m *model) cost(word int) int {
	return int(m.field(word, costAt)) | int(m.field(word, costAt+1))<<8
}

// written is high for what is more often said, such as "oh" and "it's".
func (m *model) written(word int) int { return costStep * int(m.field(word, writtenAt)) }

func (m *model) opening(word int) int { return costStep * int(int8(m.field(word, openingAt))) }

// closing is high for words such as "the" and "of".
func (m *model) closing(word int) int { return costStep * int(m.field(word, closingAt)) }

// level goes from 10, for the words that everyone knows, to 70.
func (m *model) level(word int) int { return int(m.field(word, levelAt) &^ transposedBit) }

// transposed reports a British spelling that has "re" where the American has "er".
func (m *model) transposed(word int) bool { return m.field(word, levelAt)&transposedBit != 0 }

// pairing is what following the first word adds to the cost of the second.
func (m *model) pairing(first, second int) int {
	start := uint24At(m.records, second*recordSize+firstPairAt)
	end := uint24At(m.records, (second+1)*recordSize+firstPairAt)
	pair := func(i int) int { return uint24At(m.pairs, pairSize*(start+i)) }
	i, found := sort.Find(end-start, func(i int) int { return first - pair(i)>>pairCostBits })
	if found {
		return costStep*(pair(i)&(1<<pairCostBits-1)) - m.cost(second)
	}
	return costStep * int(int8(m.field(first, backoffAt)))
}
