// Package anagram compares texts in any script and searches for anagrams in the languages that it has words of.
// Limits on what people may ask, and all wording, are the caller's.
package anagram

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Letter is one letter or digit with its marks: a grapheme cluster, case-folded and in NFC.
type Letter string

// respelled splits the ligatures that Unicode keeps whole, and drops the second dot that folding gives to İ.
var respelled = strings.NewReplacer("œ", "oe", "æ", "ae", "i\u0307", "i")

// Letters returns the letters and digits of a text, in order, as people see them: 𝐦, ⓜ and ｍ are m, œ is oe, ß is ss,
// and an emoji is no letter.
func Letters(text string) []Letter {
	// Decomposing first makes canonically equal texts fold alike (Unicode's canonical caseless match).
	rest := norm.NFC.String(respelled.Replace(cases.Fold().String(norm.NFD.String(unstyled(text)))))
	var letters []Letter
	for state := -1; rest != ""; {
		var cluster string
		cluster, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		base, _ := utf8.DecodeRuneInString(cluster)
		if unicode.IsLetter(base) || unicode.IsDigit(base) {
			tone := strings.IndexFunc(cluster, unicode.IsSymbol)
			if tone > 0 { // an emoji's skin tone clings to any letter
				cluster = cluster[:tone]
			}
			letters = append(letters, Letter(cluster))
		}
	}
	return letters
}

// bare is the letter without its accents. Marks of other blocks, such as Indic vowels, are not accents.
func (l Letter) bare() Letter {
	return Letter(norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFD.String(string(l)))))
}

// plain is the letter as a check and a search both read it. A Latin one loses its accents, and the strokes that Unicode
// does not decompose. In other scripts a mark makes another letter: й is not и.
func (l Letter) plain() Letter {
	base, _ := utf8.DecodeRuneInString(string(l))
	if !unicode.Is(unicode.Latin, base) {
		return l
	}
	l = l.bare()
	switch l {
	case "ø":
		return "o"
	case "ł":
		return "l"
	case "đ":
		return "d"
	case "ı":
		return "i"
	}
	return l
}

func each(letters []Letter, form func(Letter) Letter) []Letter {
	formed := make([]Letter, len(letters))
	for i, letter := range letters {
		formed[i] = form(letter)
	}
	return formed
}

// RemoveFirst returns a copy of letters without the first occurrence of letter, and whether there was one.
func RemoveFirst(letters []Letter, letter Letter) ([]Letter, bool) {
	i := slices.Index(letters, letter)
	if i < 0 {
		return slices.Clone(letters), false
	}
	return slices.Concat(letters[:i], letters[i+1:]), true
}
