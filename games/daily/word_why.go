package daily

import (
	_ "embed" // for word_parts.toml
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"parlor/games/anagram"
)

// Foothold is a tip for solving a word: some letters that a solver can put together first.
type Foothold struct {
	Kind    FootholdKind
	Letters string
	// Second is the part that follows the Letters, in a word that is made of the two.
	Second string
	// Example is a common word with the same ending, beginning or cluster. It is never one of the daily's.
	Example string
}

// FootholdKind is what makes the letters worth trying together.
type FootholdKind int

// The kinds.
const (
	Compound     FootholdKind = iota // two words
	RootAndAffix                     // a word with an ending or a beginning
	CommonEnding
	CommonBeginning
	Cluster // anywhere in the word
	DoubleLetter
	Syllables  // of a word whose consonants and vowels take turns, parted by ·
	Consonants // the word with a _ for each vowel
)

//go:embed word_parts.toml
var wordPartsFile string

// wordParts are lists, parted by spaces, of what a language builds its words from.
type wordParts struct{ Beginnings, Endings, Clusters, Compounds string }

var partsIn = sync.OnceValue(func() (byLanguage map[string]wordParts) {
	if _, err := toml.Decode(wordPartsFile, &byLanguage); err != nil {
		panic(err) // only a broken build can
	}
	return byLanguage
})

const (
	// A habit is a pattern of letters, such as an ending. It counts only if at least this many common words have it.
	fewestExamples = 4
	// A habit must be worth this much to be a better tip than the word's shape.
	worthOfConsonants, worthOfSyllables = 0.45, 0.9
	// An example has this many other letters, with a vowel among them: "bless" does not show LESS, nor "spring" ING.
	shortestStem = 3
	// The common words are those that a race sets.
	shortestCommonWord, longestCommonWord = 5, 8
)

// Why finds the foothold that does most of the work: the parts that the word is made of, or else the habit of its
// language that places most letters most surely, or else its shape.
func (p Word) Why() Foothold {
	word := strings.ToLower(p.Answer)
	parts := partsIn()[p.language]
	for compound := range strings.FieldsSeq(parts.Compounds) {
		first, second, _ := strings.Cut(compound, "+")
		if first+second == word && !p.Offensive(first) && !p.Offensive(second) {
			return Foothold{Kind: Compound, Letters: first, Second: second}
		}
	}
	common := p.commonWords()
	best, most := shapeOf(word)
	for _, f := range parts.habitsOf(word) {
		if p.Offensive(f.Letters) {
			continue
		}
		if built, ok := f.onRoot(word, common); ok {
			return built
		}
		example, share := f.among(common)
		if f.worth(share) > most {
			best = f
			most = f.worth(share)
			best.Example = example
		}
	}
	return best
}

func (p Word) commonWords() (words []string) {
	for length := shortestCommonWord; length <= longestCommonWord; length++ {
		words = append(words, p.Puzzles(length)...)
	}
	return words
}

// habitsOf lists the endings, beginnings, clusters and double letters that a word has.
func (parts wordParts) habitsOf(word string) (habits []Foothold) {
	var doubles string
	for _, letter := range word {
		doubles += string([]rune{letter, letter, ' '})
	}
	for kind, list := range [...]string{CommonEnding: parts.Endings, CommonBeginning: parts.Beginnings, Cluster: parts.Clusters, DoubleLetter: doubles} {
		for letters := range strings.FieldsSeq(list) {
			f := (Foothold{Kind: FootholdKind(kind), Letters: letters})
			if f.fits(word) {
				habits = append(habits, f)
			}
		}
	}
	return habits
}

func (f Foothold) fits(word string) bool {
	switch f.Kind {
	case CommonEnding:
		return strings.HasSuffix(word, f.Letters)
	case CommonBeginning:
		return strings.HasPrefix(word, f.Letters)
	}
	return strings.Contains(word, f.Letters)
}

// onRoot splits a word that is a common one with this ending or beginning.
func (f Foothold) onRoot(word string, common []string) (built Foothold, is bool) {
	root := strings.TrimSuffix(word, f.Letters)
	built = Foothold{Kind: RootAndAffix, Letters: root, Second: f.Letters}
	if f.Kind == CommonBeginning {
		root = strings.TrimPrefix(word, f.Letters)
		built.Letters = f.Letters
		built.Second = root
	}
	affix := f.Kind == CommonEnding || f.Kind == CommonBeginning && strings.ContainsFunc(f.Letters, isVowel)
	return built, affix && slices.ContainsFunc(common, func(other string) bool { return strings.EqualFold(other, root) })
}

// among says how often a solver who sees the letters is right to try the habit, and gives the commonest word that has it,
// on a root if any does.
func (f Foothold) among(words []string) (example string, share float64) {
	var could, do int
	var rooted bool
	for _, word := range words {
		lower := strings.ToLower(word)
		if strings.ContainsFunc(f.Letters, func(r rune) bool { return strings.Count(lower, string(r)) < strings.Count(f.Letters, string(r)) }) {
			continue
		}
		could++
		if !f.fits(lower) {
			continue
		}
		do++
		stem := strings.Replace(lower, f.Letters, "", 1)
		if !rooted && len(stem) >= shortestStem && strings.ContainsFunc(stem, isVowel) {
			_, rooted = f.onRoot(lower, words)
			if rooted || example == "" {
				example = word
			}
		}
	}
	if do < fewestExamples || example == "" {
		return "", 0
	}
	return example, float64(do) / float64(could)
}

// worth grows faster with the letters that a habit settles than with its share, since each one divides the orders left.
func (f Foothold) worth(share float64) float64 {
	settled := float64(len([]rune(f.Letters)))
	if f.Kind == Cluster || f.Kind == DoubleLetter {
		settled -= 0.5 // its place is still open
	}
	return settled * settled * share
}

func isVowel(letter rune) bool {
	return strings.ContainsAny(string(anagram.BareLetters(string(letter))[0]), "aeiou")
}

// shapeOf gives a tip that is based on where a word's vowels are.
func shapeOf(word string) (shape Foothold, worth float64) {
	var frame, syllables string
	letters := []rune(word)
	takeTurns := true
	for i, letter := range letters {
		takeTurns = takeTurns && (i == 0 || isVowel(letter) != isVowel(letters[i-1]))
		if isVowel(letter) {
			frame += "_"
		} else {
			frame += string(letter)
			if i > 0 && i < len(letters)-1 {
				syllables += "·"
			}
		}
		syllables += string(letter)
	}
	if takeTurns {
		return Foothold{Kind: Syllables, Letters: syllables}, worthOfSyllables
	}
	return Foothold{Kind: Consonants, Letters: frame}, worthOfConsonants
}
