package anagram

import (
	_ "embed" // the word data
	"strings"
	"sync"
)

//go:generate go run ./generate

var (
	// englishFile has a spelling on each line, in the dictionary's order. The model and the vectors follow its lines.
	//
	//go:embed data/english.txt
	englishFile string
	//go:embed data/model.bin
	modelFile string
	//go:embed data/vectors.bin
	vectorsFile string
	//go:embed data/blocked.txt
	blockedFile string
	//go:embed data/withheld.txt
	withheldFile string
	//go:embed data/unkind.txt
	unkindFile string
)

var english = sync.OnceValue(func() *dictionary {
	d := newDictionary(englishFile)
	d.model = newModel(modelFile, d.size())
	d.vectors = vectors(vectorsFile)
	d.cost = d.model.cost
	d.names = true
	for key := range newBlockList(blockedFile + withheldFile) {
		for word, end := d.find(key); word < end; word++ {
			d.barred[word] = true
		}
	}
	d.unkind = d.marked(unkindFile)
	d.short = strings.Fields(`a I O I'd I'm ad ah am an as at ax be by do ex go ha he hi if in is it lo ma me my no of oh on or ox pa
		so to up us we DJ Dr EU Mr Ms OK PC TV UK`)
	d.clash = illMatched
	d.fillers = []string{"and", "nor", "or"}
	d.voices = []string{"i", "no", "not"}
	d.taste = d.leading(flat, stirring)
	return d
})

// illMatched reports whether a pair has the wrong article, or an O that is not at the start of its phrase.
func illMatched(first, second string) bool {
	vowel := strings.IndexByte("aeiou", second[0]) >= 0
	return first == "a" && vowel || first == "an" && !vowel || second == "o"
}

// englishBlocked stands apart from the dictionary, because checking a text must not load that.
var englishBlocked = sync.OnceValue(func() blockList { return newBlockList(blockedFile) })
