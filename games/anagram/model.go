package anagram

import (
	_ "embed" // the word data
	"sort"
	"strings"
	"sync"
)

//go:generate go run ./generate

var (
	//go:embed data/words.txt
	wordsFile string
	//go:embed data/blocked.txt
	blockedFile string

	// modelFile is read in place. All numbers are little-endian, and a cost is -log10 of a probability.
	// For each line of words.txt, and one more, it has 10 bytes: 100 times the word's cost (16 bits), 100 times its
	// back-off (16, signed), the index of its first pair (32), and 100 times the cost of a sentence ending
	// after it (16). Then come the pairs, 3 bytes each, sorted: the line of a word that comes before it (16),
	// and 25 times the cost of following that word (8).
	//
	//go:embed data/model.bin
	modelFile string
)

// english is the word list, sorted. A word's index is its key in the model.
var english = sync.OnceValue(func() []string { return strings.Fields(wordsFile) })

var blocked = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for line := range strings.Lines(blockedFile) {
		words, _, _ := strings.Cut(line, "#")
		for word := range strings.FieldsSeq(words) {
			set[word] = true
		}
	}
	return set
})

// Offensive reports whether a text holds a word from the block list, in any case and with any accents.
func Offensive(text string) bool {
	for field := range strings.FieldsSeq(text) {
		// Punctuation may part two words, or hide one.
		for _, word := range append(strings.FieldsFunc(field, separates), field) {
			if folded, _ := fold(word); blocked()[folded] {
				return true
			}
		}
	}
	return false
}

// junk reports the words of one or two letters that are abbreviations, letters' plurals or musical notes.
func junk(word string) bool {
	const everyday = " a i ad ah am an as at ax be by do ex go ha he hi if in is it ma me my no of oh on or ox pa so to up us we "
	return len(word) <= 2 && !strings.Contains(everyday, " "+word+" ")
}

// unlisted stands for a word that somebody included and the list lacks.
const unlisted, unlistedCost = -1, 950

const recordSize = 10

func uint16At(at int) int { return int(modelFile[at]) | int(modelFile[at+1])<<8 }

// wordCost is in hundredths, as all costs are from here on.
func wordCost(word int) int {
	if word == unlisted {
		return unlistedCost
	}
	return uint16At(recordSize * word)
}

// pairCost is the cost of a word when it follows another.
func pairCost(first, second int) int {
	if first == unlisted || second == unlisted {
		return wordCost(second)
	}
	pairsOf := func(word int) int {
		return recordSize*(len(english())+1) + 3*(uint16At(recordSize*word+4)|uint16At(recordSize*word+6)<<16)
	}
	start, end := pairsOf(second), pairsOf(second+1)
	if i, found := sort.Find((end-start)/3, func(i int) int { return first - uint16At(start+3*i) }); found {
		return 4 * int(modelFile[start+3*i+2])
	}
	return int(int16(uint16At(recordSize*first+2))) + wordCost(second)
}

// closingCost is that of a sentence ending after the word. It is high for words such as "the" and "of".
func closingCost(word int) int {
	if word == unlisted {
		return 0
	}
	return uint16At(recordSize*word + 8)
}
