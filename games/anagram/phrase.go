package anagram

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// MaxLetters is the longest phrase that can be searched.
const MaxLetters = 40

// ErrNoLetters refuses a phrase with nothing to rearrange.
var ErrNoLetters = errors.New("the phrase has no letters")

// LengthError refuses a phrase of more than MaxLetters.
type LengthError struct{ Letters int }

func (e LengthError) Error() string {
	return fmt.Sprintf("the phrase has %d letters, and the limit is %d", e.Letters, MaxLetters)
}

// AlphabetError refuses a letter or digit that is not a to z, even without its accents.
type AlphabetError struct{ Letter Letter }

func (e AlphabetError) Error() string { return fmt.Sprintf("%q is not a letter from a to z", e.Letter) }

// fold reduces a text to the letters a to z.
func fold(text string) (string, error) {
	if isPlain(text) {
		return text, nil
	}
	var out strings.Builder
	for _, letter := range Letters(text) {
		plain := spelledOut(letter.bare())
		if !isPlain(plain) {
			return "", AlphabetError{letter}
		}
		out.WriteString(plain)
	}
	return out.String(), nil
}

func isPlain(text string) bool {
	for i := range len(text) {
		if text[i]-'a' >= 26 {
			return false
		}
	}
	return true
}

// spelledOut covers full-width letters, and those that English writes plainly but Unicode does not decompose.
func spelledOut(letter Letter) string {
	switch letter {
	case "æ":
		return "ae"
	case "œ":
		return "oe"
	case "ø":
		return "o"
	case "ł":
		return "l"
	case "đ":
		return "d"
	case "ı":
		return "i"
	}
	return width.Narrow.String(string(letter))
}

func separates(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd, unicode.Cf) }

// foldWords splits a text into words of a to z. An apostrophe does not part a word.
func foldWords(text string) ([]string, error) {
	var words []string
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return separates(r) && r != '\'' && r != '’' }) {
		word, err := fold(field)
		if err != nil {
			return nil, err
		}
		if word != "" {
			words = append(words, word)
		}
	}
	return words, nil
}

// Phrase is a text that can be searched.
type Phrase struct{ words []string }

// ParsePhrase folds a text's case and accents. It fails with ErrNoLetters, a LengthError or an AlphabetError.
func ParsePhrase(text string) (Phrase, error) {
	words, err := foldWords(text)
	switch letters := len(strings.Join(words, "")); {
	case err != nil:
		return Phrase{}, err
	case letters == 0:
		return Phrase{}, ErrNoLetters
	case letters > MaxLetters:
		return Phrase{}, LengthError{letters}
	}
	return Phrase{words}, nil
}

// String is the phrase's words, in a to z.
func (p Phrase) String() string { return strings.Join(p.words, " ") }

func (p Phrase) letters() string { return strings.Join(p.words, "") }
