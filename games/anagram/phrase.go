package anagram

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode"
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
	out.Grow(len(text))
	for _, r := range text {
		switch {
		case r >= 'a' && r <= 'z':
			out.WriteByte(byte(r))
		case r >= 'A' && r <= 'Z':
			out.WriteByte(byte(r) + 'a' - 'A')
		case r == '\'' || r == '-' || r == '.':
		case r >= firstAccented && r <= lastAccented && foldedAccents()[r-firstAccented] != "":
			out.WriteString(foldedAccents()[r-firstAccented])
		default:
			return foldLetters(text)
		}
	}
	return out.String(), nil
}

const firstAccented, lastAccented = 'À', 'ț'

// foldedAccents spares a list of millions of words the cost of normalising each.
var foldedAccents = sync.OnceValue(func() []string {
	var folded []string
	for r := firstAccented; r <= lastAccented; r++ {
		plain, _ := foldLetters(string(r))
		folded = append(folded, plain)
	}
	return folded
})

func foldLetters(text string) (string, error) {
	var out strings.Builder
	for _, letter := range Letters(text) {
		plain := string(letter.plain())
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

// separates reports a character that is no part of a word, in any style.
func separates(r rune) bool {
	inWord := func(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.Nd, unicode.Cf) }
	return !inWord(r) && !strings.ContainsFunc(unstyled(string(r)), inWord)
}

// splitWords splits a text into its words, without their styles. An apostrophe does not part a word.
func splitWords(text string) []string {
	return strings.FieldsFunc(unstyled(text), func(r rune) bool { return separates(r) && r != '\'' && r != '’' })
}

// foldWords splits a text into words of a to z.
func foldWords(text string) ([]string, error) {
	var words []string
	for _, field := range splitWords(text) {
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

// ParsePhrase folds a text's case, accents and styles. It fails with ErrNoLetters, a LengthError or an AlphabetError.
func ParsePhrase(text string) (Phrase, error) {
	words, err := foldWords(text)
	letters := len(strings.Join(words, ""))
	switch {
	case err != nil:
		return Phrase{}, err
	case letters == 0:
		return Phrase{}, ErrNoLetters
	case letters > MaxLetters:
		return Phrase{}, LengthError{letters}
	}
	return Phrase{words}, nil
}

// ReadPhrase is ParsePhrase for a text such as "alice99", whose digits it leaves out. One of nothing but digits still
// fails with an AlphabetError.
func ReadPhrase(text string) (Phrase, error) {
	letters, _ := WithoutDigits(text)
	phrase, err := ParsePhrase(letters)
	if errors.Is(err, ErrNoLetters) {
		return ParsePhrase(text)
	}
	return phrase, err
}

// WithoutDigits returns a text in plain letters without its digits, and whether it had any.
func WithoutDigits(text string) (rest string, had bool) {
	rest = strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			had = true
			return -1
		}
		return r
	}, unstyled(text))
	return rest, had
}

// String is the phrase's words, in a to z.
func (p Phrase) String() string { return strings.Join(p.words, " ") }

func (p Phrase) letters() string { return strings.Join(p.words, "") }
