package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parlor/games/internal/wordsource"
)

// word is one spelling.
type word struct {
	spelling string
	token    string // as the language model has it: in lower case, without accents
	key      string // the token without apostrophes
	kind     string // of SCOWL's list, such as "words" or "upper"
	level    int    // SCOWL's, from 10 for the commonest
	british  bool   // in no American list
}

// familiarLevel is the last of the levels that a small dictionary has.
const familiarLevel = 50

func (w word) contraction() bool { return strings.Contains(w.token, "'") }
func (w word) name() bool        { return w.kind == "upper" || w.kind == "proper-names" }

var (
	marks       = regexp.MustCompile(`\p{Mn}`)
	ordinary    = regexp.MustCompile(`^(\p{Ll}{2,}|a|i)$`)
	capitalised = regexp.MustCompile(`^(Ma?c)?\p{Lu}\p{Ll}{2,}$`)
	brand       = regexp.MustCompile(`^([ei]|[A-LN-Z][a-z]+)[A-Z][a-z]+$`) // WiFi, iPhone
	// SCOWL lists these among the possessives.
	contractedIs = regexp.MustCompile(`^(he|here|how|it|let|she|that|there|what|where|who)'s$`)
	shortDate    = regexp.MustCompile(`^(Feb|Apr|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Thu|Thurs?|Fri)$`)
	keyPattern   = regexp.MustCompile(`^[a-z]+$`)
	vowel        = regexp.MustCompile(`[aeiouy]`)
)

// readScowl keeps the American and British words up to level 70, and the contractions and names that are in use.
// A rare word comes in only with new letters, since the model would give it the frequency of its twin (ben, Ben).
func readScowl(folder string, spoken languageModel) ([]word, error) {
	familiar, err1 := readLevels(folder, 10, 20, 35, 40, familiarLevel)
	rare, err2 := readLevels(folder, 55, 60, 70)
	kinds := map[string]string{}
	for _, w := range familiar {
		kinds[w.spelling] = cmp.Or(kinds[w.spelling], w.kind)
	}
	var words []word
	spellings := map[string]bool{}
	tokens := map[string]bool{}
	for _, w := range slices.Concat(familiar, rare) {
		if !spellings[w.spelling] && (w.level <= familiarLevel || !tokens[w.token]) && w.belongs(spoken, kinds) {
			spellings[w.spelling] = true
			tokens[w.token] = true
			words = append(words, w)
		}
	}
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	o := words[slices.IndexFunc(words, func(w word) bool { return w.spelling == "oh" })] // the model's "o" is the letter
	o.spelling = "O"
	o.key = "o"
	return append(words, o), nil
}

// withAbbreviations adds the words of a file. SCOWL has them too, but among hundreds that nobody says.
// Where the language model lacks one (UK), this gives the model a typical cost for it.
func withAbbreviations(words []word, spoken languageModel, file string) ([]word, error) {
	const typicalCost = 5.3 // about that of DVD and PhD
	spellings, err := wordsource.ReadList(file)
	for _, spelling := range spellings {
		token := strings.ToLower(spelling)
		words = append(words, word{spelling: spelling, token: token, key: token, kind: "abbreviations", level: familiarLevel})
		if _, ok := spoken[token]; !ok {
			spoken[token] = unigram{cost: typicalCost}
		}
	}
	return words, err
}

func readLevels(folder string, levels ...int) (words []word, err error) {
	for _, kind := range []string{"words", "contractions", "upper", "proper-names", "abbreviations"} {
		for _, variety := range []string{"english", "american", "british"} {
			for _, level := range levels {
				list, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%s-%s.%d", variety, kind, level)))
				if err != nil && (kind == "words" || !errors.Is(err, fs.ErrNotExist)) {
					return nil, err
				}
				for spelling := range strings.FieldsSeq(string(list)) {
					token := marks.ReplaceAllString(norm.NFD.String(strings.ToLower(spelling)), "")
					words = append(words, word{spelling, token, strings.ReplaceAll(token, "'", ""), kind, level, variety == "british"})
				}
			}
		}
	}
	return words, nil
}

func (w word) belongs(spoken languageModel, kinds map[string]string) bool {
	_, inUse := spoken[w.token]
	switch {
	case !keyPattern.MatchString(w.key):
		return false
	case w.kind == "words":
		return ordinary.MatchString(w.spelling) || contractedIs.MatchString(w.spelling)
	case !vowel.MatchString(w.key):
		return false
	case w.kind == "contractions":
		return inUse || w.level <= familiarLevel
	case w.kind == "abbreviations": // one with a plural has become a word: app, tech
		return inUse && len(w.key) > 2 && ordinary.MatchString(w.spelling) && kinds[w.spelling+"s"] == "words"
	case brand.MatchString(w.spelling):
		return w.level <= familiarLevel && kinds[w.spelling[:1]+w.token[1:]] == ""
	}
	return inUse && capitalised.MatchString(w.spelling) && !shortDate.MatchString(w.spelling)
}

// arrange sorts the words by key, and those of one key with the likeliest spelling first. SCOWL capitalises many
// ordinary words (Stone, Father); such a twin stays only if it is the commoner in writing (John, Japan).
func arrange(words []word, spoken languageModel, written spacy) []word {
	const everyday = 20 // a word of this level or below comes before its twin
	lowerCase := map[string]bool{}
	for _, w := range words {
		lowerCase[w.token] = lowerCase[w.token] || !w.name()
	}
	words = slices.DeleteFunc(words, func(w word) bool {
		return w.name() && lowerCase[w.token] && written.place(w.spelling) >= written.place(w.token)
	})
	precedence := func(w word) int {
		switch {
		case w.kind == "abbreviations" && w.spelling != w.token: // Ms is likelier than the plural of m
			return 0
		case !w.name():
			return w.level
		case 2*written.place(w.spelling) > written.place(w.token): // not by far
			return math.MaxInt8
		}
		return everyday + 1
	}
	slices.SortFunc(words, func(a, b word) int {
		return cmp.Or(strings.Compare(a.key, b.key), cmp.Compare(spoken.word(a.token).cost, spoken.word(b.token).cost),
			precedence(a)-precedence(b), strings.Compare(a.spelling, b.spelling))
	})
	return words
}

// encodePlain lists the familiar American words that are all a to z.
func encodePlain(words []word) (text []byte) {
	for _, w := range words {
		if w.spelling == w.key && !w.british && w.level <= familiarLevel && w.kind != "abbreviations" {
			text = fmt.Appendln(text, w.key)
		}
	}
	return text
}

func encodeDictionary(words []word) (text []byte) {
	for _, w := range words {
		if w.spelling == "i" {
			w.spelling = "I"
		}
		text = fmt.Appendln(text, w.spelling)
	}
	return text
}
