package anagram

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// dictionary is what a search knows of a language. A word is its place in the order of the keys.
// A cost is 100 times -log10 of a probability.
type dictionary struct {
	packedWords
	cost   func(word int) int
	barred []bool   // blocked or withheld
	unkind []bool   // violent, sexual or stereotyping, so kept out of phrases
	short  []string // the spellings of one or two letters that are not junk, such as abbreviations

	// A language may lack any of these.
	names   bool // a capital marks a name, as it does not in German
	fillers []string
	voices  []string
	elides  bool // an apostrophe joins two words, as in l'eau
	model   *model
	vectors vectors
	taste   meaning                               // leads from flat words to stirring ones
	clash   func(firstKey, secondKey string) bool // the second should not follow the first
}

// unlisted stands for a word that somebody typed and the dictionary lacks.
const unlisted, unlistedCost = -1, 950

// newDictionary takes a spelling a line, in the order of their keys.
func newDictionary(file string) *dictionary {
	words := newWordsWriter(strings.Count(file, "\n"))
	for spelling := range strings.FieldsSeq(file) {
		key, _ := fold(spelling)
		words.add(key, spelling)
	}
	return &dictionary{packedWords: words.finish(), barred: make([]bool, words.size()), unkind: make([]bool, words.size())}
}

// marked says of each word whether a list has it, with the same accents.
func (d *dictionary) marked(file string) []bool {
	marks := make([]bool, d.size())
	for key, spellings := range newBlockList(file) {
		for word, end := d.find(key); word < end; word++ {
			marks[word] = slices.Contains(spellings, caseless(d.spelling(word)))
		}
	}
	return marks
}

// find returns the range of the words that have a key.
func (d *dictionary) find(key string) (first, end int) {
	first = sort.Search(d.size(), func(word int) bool { return d.key(word) >= key })
	end = first
	for end < d.size() && d.key(end) == key {
		end++
	}
	return first, end
}

// likeliest is the word that a key most often means, or unlisted.
func (d *dictionary) likeliest(key string) int {
	first, end := d.find(key)
	if first < end {
		return first
	}
	return unlisted
}

// spelledAs is the likeliest word with the letters and accents of a text, or unlisted.
func (d *dictionary) spelledAs(text string) int {
	key, _ := fold(text)
	for word, end := d.find(key); word < end; word++ {
		sameJoints := !d.elides || strings.Contains(d.spelling(word), "'") == strings.ContainsAny(text, "'’") // l'ai is not lai
		if sameJoints && caseless(d.spelling(word)) == caseless(text) {
			return word
		}
	}
	return unlisted
}

// offers reports that a word is neither blocked nor junk.
func (d *dictionary) offers(word int) bool {
	return !d.barred[word] && (len(d.key(word)) > 2 || slices.Contains(d.short, d.spelling(word)))
}

// standard is the one word that stands for all its variants: it's for its, and center for centre.
func (d *dictionary) standard(word int) int {
	key := d.key(word)
	if d.model != nil && d.model.transposed(word) {
		at := strings.LastIndex(key, "re")
		return d.likeliest(key[:at] + "er" + key[at+2:])
	}
	for word > 0 && d.key(word-1) == key {
		word--
	}
	return word
}

func (d *dictionary) standardKey(key string) string {
	word := d.likeliest(key)
	if word != unlisted {
		return d.key(d.standard(word))
	}
	return key
}

// inUsualCase chooses between twins such as john and John.
func (d *dictionary) inUsualCase(word int) string {
	twin := d.likeliest(d.key(word))
	for !strings.EqualFold(d.spelling(twin), d.spelling(word)) {
		twin++
	}
	return d.spelling(twin)
}

// isName reports whether a word is a name, judging by its capital letter. O, I and I'm have one too, but are not names.
func (d *dictionary) isName(word int) bool {
	spelling := d.spelling(word)
	return d.names && strings.ContainsFunc(spelling, unicode.IsUpper) && len(spelling) > 1 && !strings.Contains(spelling, "'")
}

// typedWord is a word that somebody included. It may be unlisted.
type typedWord struct {
	word          int
	key, spelling string
}

// asTyped looks up the words of a text that foldWords accepts, and keeps their spelling.
func (d *dictionary) asTyped(text string) (words []typedWord) {
	for _, spelling := range splitWords(text) {
		key, _ := fold(spelling)
		if key == "" {
			continue
		}
		word := d.spelledAs(spelling)
		if word == unlisted {
			word = d.likeliest(key)
		}
		words = append(words, typedWord{word, key, strings.Map(dropUnseen, norm.NFC.String(spelling))})
	}
	return words
}

// dropUnseen removes invisible characters, and accents that did not join a letter.
func dropUnseen(r rune) rune {
	if unicode.In(r, unicode.Cf, unicode.M) {
		return -1
	}
	return r
}
