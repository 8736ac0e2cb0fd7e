package anagram

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// MaxWords is the most words that a ranked anagram can have.
const MaxWords = 6

// MaxBlanks is the most blank tiles that a query can add.
const MaxBlanks = 2

// Query asks for the best anagrams of a phrase.
type Query struct {
	Phrase           Phrase
	Include, Exclude string // words, as people type them; an included word need not be in the list
	MaxWords         int    // 1 to MaxWords, counting the included ones
	Limit            int    // how many results to return

	// With either of these the results are single words, longest first and then commonest, and MaxWords is ignored.
	Inside bool // a word may leave letters and blanks unused
	Blanks int  // 0 to MaxBlanks extra tiles, which stand for any letter
}

// Results are anagrams, best first: single words, then phrases with their words in the most natural order.
type Results struct {
	Anagrams []string
	More     bool // there are others beyond the limit
	CutShort bool // the context ended, so better ones may have been missed
}

// The ways in which a query's options can contradict each other.
var (
	ErrTooManyWords = errors.New("the included words do not fit in the number allowed")
	ErrBothWays     = errors.New("a word is both included and excluded")
	// ErrIncludeInSingleWord refuses Include together with Inside or Blanks.
	ErrIncludeInSingleWord = errors.New("a search for single words cannot include words")
)

// ErrBlanks refuses a number of blanks outside 0 to MaxBlanks.
var ErrBlanks = errors.New("the number of blanks is out of range")

// IncludeError refuses included words that need letters the phrase lacks.
type IncludeError struct{ Missing []Letter }

func (e IncludeError) Error() string {
	return fmt.Sprintf("the phrase lacks the letters %v", e.Missing)
}

// Search finds anagrams, spelled properly. It never offers the phrase's own words, respelled, split or joined, nor adds
// a blocked or junk word, nor an unkind one to a phrase. It fails as Validate does.
func (l *Language) Search(ctx context.Context, q Query) (Results, error) {
	return l.dictionary().search(ctx, q)
}

func (d *dictionary) search(ctx context.Context, q Query) (Results, error) {
	included, excluded, letters, err := q.read()
	if err != nil {
		return Results{}, err
	}
	if q.singleWords() {
		return q.firstOf(d.wordsFromTiles(q, excluded), false), nil
	}
	j := d.newJudge(q.Phrase)
	without := func(keys []string) shortlist {
		if letters == "" { // The included words are the whole anagram.
			return shortlist{candidates: []candidate{{}}}
		}
		return j.cheapest(ctx, letters, min(q.MaxWords, MaxWords)-len(included), slices.Concat(excluded, keys))
	}
	found := without(nil)
	pages := j.variedPages(ctx, found, d.asTyped(q.Include), q.Limit, without)
	return q.firstOf(textsOf(pages), found.cutShort), nil
}

func (q Query) singleWords() bool { return q.Inside || q.Blanks != 0 }

func (q Query) firstOf(anagrams []string, cutShort bool) Results {
	return Results{anagrams[:min(q.Limit, len(anagrams))], len(anagrams) > q.Limit, cutShort}
}

// Validate reports an IncludeError, an AlphabetError, ErrTooManyWords, ErrBothWays, ErrIncludeInSingleWord or ErrBlanks.
func (q Query) Validate() error {
	_, _, _, err := q.read()
	return err
}

func (q Query) read() (included, excluded []string, letters string, err error) {
	if included, err = foldWords(q.Include); err == nil {
		excluded, err = foldWords(q.Exclude)
	}
	switch {
	case err != nil:
	case q.Blanks < 0 || q.Blanks > MaxBlanks:
		err = ErrBlanks
	case !q.singleWords():
		letters, err = q.freeLetters(included, excluded)
	case len(included) > 0:
		err = ErrIncludeInSingleWord
	}
	return included, excluded, letters, err
}

// freeLetters are those that the included words leave.
func (q Query) freeLetters(included, excluded []string) (string, error) {
	have, need := Letters(q.Phrase.letters()), Letters(strings.Join(included, ""))
	var free strings.Builder
	for _, letter := range leftOver(have, need) {
		free.WriteString(string(letter))
	}
	missing := leftOver(need, have)
	switch {
	case len(missing) > 0:
		return "", IncludeError{missing}
	case slices.ContainsFunc(included, func(word string) bool { return slices.Contains(excluded, word) }):
		return "", ErrBothWays
	case len(included)+min(1, free.Len()) > min(q.MaxWords, MaxWords):
		return "", ErrTooManyWords
	}
	return free.String(), nil
}
