package anagram

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// WordList is a set of words. It keeps them as text, and folds only those that fit a phrase, so a huge one is cheap.
type WordList struct{ texts []string }

// ParseWordList reads words parted by line ends or spaces. Whatever follows a slash, comma, semicolon, tab or # on a line
// is ignored, as are quotes, so Hunspell's dictionaries and frequency lists work. It leaves out repeats in any case, and
// words with digits or in another alphabet, which no phrase could hold.
func ParseWordList(text string) WordList { return WordList{[]string{text}} }

// ErrNoWords refuses a list from which nothing could ever be made.
var ErrNoWords = errors.New("it holds no word in the letters a to z")

// EncodingError refuses a list that is not UTF-8, since its accented words would be lost.
type EncodingError struct{ Line int }

func (e EncodingError) Error() string {
	return fmt.Sprintf("line %d is not UTF-8; save the file as UTF-8", e.Line)
}

// Validate reports an EncodingError or ErrNoWords.
func (l WordList) Validate() error {
	for _, text := range l.texts {
		// NUL is a sign of UTF-16, and the replacement character of a letter that was lost in decoding.
		if !utf8.ValidString(text) || strings.Contains(text, "\x00") || strings.Contains(text, "\ufffd") {
			before := text[:strings.IndexAny(text, "\x00\ufffd")]
			return EncodingError{1 + max(strings.Count(before, "\n"), strings.Count(before, "\r"))}
		}
	}
	for range l.fitting(plenty()) {
		return nil
	}
	return ErrNoWords
}

// Len is the number of words.
func (l WordList) Len() int {
	distinct := map[string]bool{}
	for _, word := range l.fitting(plenty()) {
		distinct[strings.ToLower(word)] = true
	}
	return len(distinct)
}

func plenty() (have [26]uint8) {
	for letter := range have {
		have[letter] = math.MaxUint8
	}
	return have
}

// fitting yields the letters and the spelling of each word that can be made from some letters, repeats too.
func (l WordList) fitting(have [26]uint8) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		s := newSieve(have)
		for _, text := range l.texts {
			for text != "" {
				var word string
				word, text = s.candidate(text)
				letters := s.fold(word)
				if letters == "" || !fits(letters, have) {
					continue
				}
				if letters != word {
					word = norm.NFC.String(unquoted(word))
				}
				if !yield(letters, word) {
					return
				}
			}
		}
	}
}

// sieve reads a list's words for one phrase.
type sieve struct {
	roles  [256]role
	folded map[rune]string // unusable for one that no phrase could hold
}

const unusable = "-"

// role is what a byte means to a sieve, as bits.
type role uint8

const (
	absentLetter role = 1 << iota // it is a letter that the phrase has none of
	endsWord
	endsLine
)

func newSieve(have [26]uint8) *sieve {
	s := &sieve{folded: map[rune]string{}}
	for letter, count := range have {
		if count == 0 {
			s.roles['a'+letter], s.roles['A'+letter] = absentLetter, absentLetter
		}
	}
	for _, b := range " \n\r\v\f" {
		s.roles[b] = endsWord
	}
	for _, b := range "/,;\t#" {
		s.roles[b] = endsLine
	}
	return s
}

// candidate skips to the next word that has no absent letter. Nearly all of a list goes by in this loop.
func (s *sieve) candidate(text string) (word, rest string) {
	start, seen := 0, role(0)
	for i := 0; i < len(text); i++ {
		if seen |= s.roles[text[i]]; seen < endsWord {
			continue
		}
		word = text[start:i]
		if seen&endsLine != 0 {
			for i < len(text)-1 && text[i] != '\n' && text[i] != '\r' {
				i++
			}
		}
		if seen&absentLetter == 0 {
			return word, text[i+1:]
		}
		start, seen = i+1, 0
	}
	return text[start:], ""
}

// fold is that of a phrase, a rune at a time. It is empty for what is no word.
func (s *sieve) fold(word string) string {
	if isPlain(word) {
		return word
	}
	letters := make([]byte, 0, MaxLetters)
	for _, r := range word {
		if 'a' <= r && r <= 'z' {
			letters = append(letters, byte(r))
			continue
		}
		plain, known := s.folded[r]
		if !known {
			var err error
			if plain, err = fold(string(r)); err != nil || r == ':' || unicode.IsDigit(r) { // Hunspell has fields such as po:noun
				plain = unusable
			}
			s.folded[r] = plain
		}
		if plain == unusable {
			return ""
		}
		letters = append(letters, plain...)
	}
	return string(letters)
}

// unquoted keeps an apostrophe at one end, as in 'tis.
func unquoted(word string) string {
	word = strings.TrimFunc(word, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || unicode.Is(unicode.Quotation_Mark, r) && r != '\'' && r != '’'
	})
	if len(word) > 2 && word[0] == '\'' && word[len(word)-1] == '\'' {
		return word[1 : len(word)-1]
	}
	return word
}
