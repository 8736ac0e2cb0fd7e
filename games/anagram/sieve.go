package anagram

import (
	"bytes"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// sieve reads a list's words for one phrase.
type sieve struct {
	have    [26]uint8
	roles   [256]role
	folded  map[rune]string // unusable for one that no phrase could hold
	letters []byte          // of the last word that was folded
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
	s := &sieve{have: have, folded: map[rune]string{}}
	for letter, count := range have {
		if count == 0 {
			s.roles['a'+letter] = absentLetter
			s.roles['A'+letter] = absentLetter
		}
	}
	for _, b := range "\n\r\v\f" {
		s.roles[b] = endsWord
	}
	for _, b := range "/,;\t #" {
		s.roles[b] = endsLine
	}
	return s
}

// sift yields the letters and the spelling of each word that fits. Both are good only until the next.
func (s *sieve) sift(lines []byte, yield func(letters, word []byte) bool) {
	for len(lines) > 0 {
		var word []byte
		word, lines = s.candidate(lines)
		letters := s.fold(word)
		if len(letters) == 0 || !fits(string(letters), s.have) {
			continue
		}
		if !bytes.Equal(letters, word) {
			word = norm.NFC.Bytes(unquoted(word))
		}
		if !yield(letters, word) {
			return
		}
	}
}

// count is how many lines begin with a word that fits.
func (s *sieve) count(lines []byte) (words int) {
	s.sift(lines, func(_, _ []byte) bool { words++; return true })
	return words
}

// candidate skips to the next word that has no absent letter. Nearly all of a list goes by in this loop.
func (s *sieve) candidate(text []byte) (word, rest []byte) {
	start := 0
	seen := role(0)
	for i := 0; i < len(text); i++ {
		seen |= s.roles[text[i]]
		if seen < endsWord {
			continue
		}
		if i == start && text[i] == ' ' { // the line is indented
			start = i + 1
			seen = 0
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
		start = i + 1
		seen = 0
	}
	return text[start:], nil
}

// fold reduces a word to a to z as a phrase is reduced, one rune at a time. The result is empty if it is not a word.
func (s *sieve) fold(word []byte) []byte {
	s.letters = s.letters[:0]
	for _, r := range string(word) {
		if 'a' <= r && r <= 'z' {
			s.letters = append(s.letters, byte(r))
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
			return nil
		}
		s.letters = append(s.letters, plain...)
	}
	return s.letters
}

// unquoted removes the quotes around a word. It keeps an apostrophe that is at one end only, as in 'tis.
func unquoted(word []byte) []byte {
	word = bytes.TrimFunc(word, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || unicode.Is(unicode.Quotation_Mark, r) && r != '\'' && r != '’'
	})
	if len(word) > 2 && word[0] == '\'' && word[len(word)-1] == '\'' {
		return word[1 : len(word)-1]
	}
	return word
}
