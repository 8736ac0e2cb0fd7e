package anagram

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"unicode/utf8"
)

// WordList has a word on each line. Whatever follows a slash, comma, semicolon, tab, space or # is ignored, as are
// quotes, so Hunspell's dictionaries and lists of frequencies or pronunciations work. It leaves out repeats in any case,
// and words with digits or in another alphabet, which no phrase could hold.
type WordList struct {
	Name string    // begins its errors
	Text io.Reader // is read once, and only the words that fit the phrase are kept
}

// ErrNoWords refuses a list from which nothing could ever be made.
var ErrNoWords = errors.New("it holds no word in the letters a to z at the start of a line")

// ErrOneLine refuses a list of which only the first word would be read.
var ErrOneLine = errors.New("all its words are on one line; put each word on a line of its own")

// EncodingError refuses a list that is not UTF-8, since its accented words would be lost.
type EncodingError struct{ Line int }

func (e EncodingError) Error() string {
	return fmt.Sprintf("line %d is not UTF-8; save the file as UTF-8", e.Line)
}

const maxLine = 1 << 20

// LongLineError refuses a line that may never end.
type LongLineError struct{ Line int }

func (e LongLineError) Error() string {
	return fmt.Sprintf("line %d is longer than %d MiB; put each word on a line of its own", e.Line, maxLine>>20)
}

// read calls found with the letters and the spelling of each word that can be made from some letters, repeats too.
// It fails with an EncodingError, a LongLineError, ErrNoWords, ErrOneLine or the reader's error.
func (l WordList) read(have [26]uint8, found func(letters, word []byte)) error {
	var (
		fitting = newSieve(have)
		shape   = layout{anyWord: newSieve(plenty())}
		passed  lineEnds
	)
	blocks := bufio.NewScanner(l.Text)
	blocks.Buffer(make([]byte, 16<<10), maxLine)
	blocks.Split(wholeLines)
	for blocks.Scan() {
		block := blocks.Bytes()
		at := misencoded(block)
		if at >= 0 {
			return EncodingError{passed.and(block[:at]).line()}
		}
		passed = passed.and(block)
		shape.note(block)
		fitting.sift(block, func(letters, word []byte) bool { found(letters, word); return true })
	}
	switch err := blocks.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return LongLineError{passed.line()}
	case err != nil:
		return err
	case shape.lines == 0:
		return ErrNoWords
	case shape.lines == 1 && shape.words > 1:
		return ErrOneLine
	}
	return nil
}

// layout counts the lines that begin with a word, and the words in all their columns. It stops at the second such line.
type layout struct {
	anyWord      *sieve
	lines, words int
}

func (l *layout) note(block []byte) {
	for line := range bytes.FieldsFuncSeq(block, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if l.lines > 1 {
			return
		}
		if l.anyWord.count(line) == 0 {
			continue
		}
		l.lines++
		line, _, _ = bytes.Cut(line, []byte("#"))
		for column := range bytes.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(",;\t ", r) }) {
			l.words += l.anyWord.count(column)
		}
	}
}

// wholeLines splits off as many lines as there are, since a call for each would cost more than reading it.
func wholeLines(data []byte, atEOF bool) (advance int, lines []byte, err error) {
	advance = bytes.LastIndexAny(data, "\r\n") + 1
	if atEOF {
		advance = len(data)
	}
	if advance == 0 {
		return 0, nil, nil
	}
	return advance, data[:advance], nil
}

// misencoded is where a text stops being UTF-8, or -1. NUL is a sign of UTF-16, and the replacement character of a
// letter that was lost in decoding.
func misencoded(text []byte) int {
	if utf8.Valid(text) && bytes.IndexByte(text, 0) < 0 && !bytes.Contains(text, []byte("\ufffd")) {
		return -1
	}
	return bytes.IndexAny(text, "\x00\ufffd")
}

// lineEnds counts lines that end in LF, CR or both.
type lineEnds struct{ lf, cr int }

func (e lineEnds) and(text []byte) lineEnds {
	return lineEnds{e.lf + bytes.Count(text, []byte("\n")), e.cr + bytes.Count(text, []byte("\r"))}
}

func (e lineEnds) line() int { return 1 + max(e.lf, e.cr) }

func plenty() (have [26]uint8) {
	for letter := range have {
		have[letter] = math.MaxUint8
	}
	return have
}
