// Package scramble owns the words of Scramble and of the daily: which are set, how their letters are shuffled,
// and which answers are right. Rounds, scores and all wording are the caller's.
package scramble

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"parlor/games/anagram"
)

//go:generate go run ./generate

// A language is a folder of data, named by its tag, with these three lists of one word a line.
//
//go:embed data/*/puzzles.txt data/*/daily.txt data/*/accepted.txt
var data embed.FS

// Lexicon is the words of one language. It never changes, so any number of games may share it.
type Lexicon struct {
	language       *anagram.Language
	german         bool                // ä may be typed ae, and nouns have capitals
	puzzles, daily map[int][]string    // by number of letters
	accepted       map[string][]string // by rack
}

var lexicons = func() map[string]func() *Lexicon {
	all := map[string]func() *Lexicon{}
	for _, folder := range must(fs.Glob(data, "data/*")) {
		all[path.Base(folder)] = sync.OnceValue(func() *Lexicon {
			list := func(name string) []string {
				return strings.Fields(string(must(data.ReadFile(path.Join(folder, name)))))
			}
			return newLexicon(path.Base(folder), list("puzzles.txt"), list("daily.txt"), list("accepted.txt"))
		})
	}
	return all
}()

// must panics on an error. It is for the embedded files, which can be missing only in a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// In returns the words of a language, loading them on first use. A language without data gets English.
func In(language string) *Lexicon {
	load, found := lexicons[language]
	if found {
		return load()
	}
	return lexicons["en"]()
}

func newLexicon(language string, puzzles, daily, accepted []string) *Lexicon {
	x := &Lexicon{language: anagram.In(language), german: language == "de",
		puzzles: byLength(puzzles), daily: byLength(daily), accepted: map[string][]string{}}
	for _, word := range accepted {
		letters := Rack(word)
		x.accepted[letters] = append(x.accepted[letters], word)
	}
	return x
}

func byLength(words []string) map[int][]string {
	lists := map[int][]string{}
	for _, word := range words {
		letters := len(anagram.Letters(word))
		lists[letters] = append(lists[letters], word)
	}
	return lists
}

// Puzzles returns the words of 5 to 8 letters to set in a race, commonest first.
func (x *Lexicon) Puzzles(letters int) []string { return slices.Clone(x.puzzles[letters]) }

// Daily returns the daily's words of 6 to 8 letters: a share for each weekday, the easiest first, and each share in
// the order of its weeks. The list is frozen, and none of its words has the letters of another or of a race's word.
func (x *Lexicon) Daily(letters int) []string { return slices.Clone(x.daily[letters]) }

// ReadDaily is Daily without loading a Lexicon. It keeps nothing.
func ReadDaily(language string, letters int) []string {
	if lexicons[language] == nil {
		language = "en"
	}
	words := strings.Fields(string(must(data.ReadFile(path.Join("data", language, "daily.txt")))))
	return slices.DeleteFunc(words, func(word string) bool { return utf8.RuneCountInString(word) != letters })
}

// AlsoRight returns up to three common and kind words that are also right for the letters of a word, commonest first.
// It leaves out the word that is already shown, words with an apostrophe, and names where a capital marks them.
func (x *Lexicon) AlsoRight(word, shown string) []string {
	const most = 3
	others := slices.DeleteFunc(x.right(word), func(answer string) bool {
		isName := !x.german && answer != strings.ToLower(answer)
		return answer == shown || isName || strings.Contains(answer, "'")
	})
	if len(others) == 0 {
		return nil // This spares loading the dictionary.
	}
	others = x.language.Presentable(others)
	return others[:min(most, len(others))]
}

// right returns every right word for the letters of a word, as spelled, beginning with that word.
// Twins in another case, such as Essen and essen, come once.
func (x *Lexicon) right(word string) []string {
	answers := []string{word}
	for _, other := range x.accepted[Rack(word)] {
		if !slices.ContainsFunc(answers, func(answer string) bool { return strings.EqualFold(answer, other) }) && !x.language.Offensive(other) {
			answers = append(answers, other)
		}
	}
	return answers
}

// Offensive reports that some letters, shown by themselves, would spell a blocked word of this language or of English,
// with their accents or without.
func (x *Lexicon) Offensive(letters string) bool {
	accented := len(letters) > utf8.RuneCountInString(letters)
	return anagram.Offensive(letters) || x.language.Offensive(letters) || accented && x.language.Offensive(Plain(letters))
}

// Tiled is a word as its tiles spell it: accents stay, while œ and ß are two tiles each.
func Tiled(word string) string { return spell(anagram.Letters(word)) }

// Opening is the first tiles of a word, for a hint.
func Opening(word string, tiles int) string {
	letters := anagram.Letters(word)
	return spell(letters[:min(tiles, len(letters))])
}

// Rack is the same for all texts of the same letters, whatever their order, case and accents.
func Rack(text string) string {
	letters := anagram.BareLetters(text)
	slices.Sort(letters)
	return spell(letters)
}

// Plain is a text without case, accents, spaces or punctuation.
func Plain(text string) string { return spell(anagram.BareLetters(text)) }

func spell(letters []anagram.Letter) string {
	var text strings.Builder
	for _, letter := range letters {
		text.WriteString(string(letter))
	}
	return text.String()
}
