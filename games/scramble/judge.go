package scramble

import (
	"slices"
	"strings"

	"parlor/games/anagram"
)

// Verdict says whether a guess is right, or why not.
type Verdict int

// The verdicts. The zero Verdict is none of them, so that an empty Judgement wins nothing.
const (
	Right        Verdict = iota + 1
	NoLetters            // the guess is empty, or all punctuation
	OtherLetters         // it has letters too many or too few
	NotAWord             // it has these letters, but is no word or an offensive one
)

// Judgement is a verdict with what a player needs to understand it.
type Judgement struct {
	Verdict Verdict
	// Word is a right guess as the dictionary spells it.
	Word string
	// Extra are the letters of the guess that the puzzle lacks, and Missing those that it leaves unused.
	// Both are lower-case and sorted, since their order in the word would give it away.
	Extra, Missing []string
}

// Judge says whether a guess answers the puzzle made from a word. Case, accents, spaces and punctuation do not count,
// and in German ä may be typed ae.
func (x *Lexicon) Judge(word, guess string) Judgement {
	guessed := Plain(guess)
	if guessed == "" {
		return Judgement{Verdict: NoLetters}
	}
	spellings := slices.DeleteFunc(x.right(word), func(answer string) bool {
		return Plain(answer) != guessed && (!x.german || Plain(anagram.WithoutUmlauts(Tiled(answer))) != guessed)
	})
	if len(spellings) > 0 {
		return Judgement{Verdict: Right, Word: meant(spellings, guess)}
	}
	extra, missing := unmatched(anagram.Letters(guess), anagram.Letters(word))
	if len(extra)+len(missing) > 0 {
		return Judgement{Verdict: OtherLetters, Extra: sorted(extra), Missing: sorted(missing)}
	}
	return Judgement{Verdict: NotAWord}
}

// meant is the spelling that was typed, where words differ only in accents or as Maße and Masse do, or else the first.
func meant(spellings []string, guess string) string {
	typed := slices.IndexFunc(spellings, func(answer string) bool { return strings.EqualFold(answer, strings.TrimSpace(guess)) })
	if typed < 0 {
		typed = slices.IndexFunc(spellings, func(answer string) bool { return Tiled(answer) == Tiled(guess) })
	}
	return spellings[max(typed, 0)]
}

// unmatched lays letters on tiles, first on their like and then regardless of accents, so that an unused Ñ is named as such.
func unmatched(letters, tiles []anagram.Letter) (extra, missing []anagram.Letter) {
	for _, read := range []func(string) string{func(text string) string { return text }, Plain} {
		letters = slices.DeleteFunc(letters, func(letter anagram.Letter) bool {
			i := slices.IndexFunc(tiles, func(tile anagram.Letter) bool { return read(string(tile)) == read(string(letter)) })
			if i >= 0 {
				tiles = slices.Delete(tiles, i, i+1)
			}
			return i >= 0
		})
	}
	return letters, tiles
}

func sorted(letters []anagram.Letter) []string {
	var texts []string
	for _, letter := range letters {
		texts = append(texts, string(letter))
	}
	slices.Sort(texts)
	return texts
}
