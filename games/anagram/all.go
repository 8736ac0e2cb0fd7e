package anagram

import (
	"context"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// WordList is a set of words in a to z.
type WordList struct{ words []string }

// English is the built-in list, unfiltered.
func English() WordList { return WordList{english()} }

// ParseWordList reads words parted by white space. It folds their case and accents, and leaves out repeats and
// any word in another alphabet, which no phrase could hold.
func ParseWordList(text string) WordList {
	all := strings.Fields(text)
	words := all[:0]
	for _, word := range all {
		if folded, _ := fold(word); folded != "" {
			words = append(words, folded)
		}
	}
	slices.Sort(words)
	return WordList{slices.Compact(words)}
}

// Len is the number of words.
func (l WordList) Len() int { return len(l.words) }

// WriteAll writes every combination of at most maxWords words that has the phrase's letters, one a line.
// A word may repeat, and the phrase itself counts. It uses every processor, so the order varies.
func (l WordList) WriteAll(ctx context.Context, out io.Writer, phrase Phrase, maxWords int) error {
	if maxWords < 1 {
		return nil
	}
	const chunk = 64 << 10
	x := newIndex(phrase.letters(), l.words, func(string) bool { return true }, nil)
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var (
		next    atomic.Int32
		writing sync.Mutex
		workers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			lines, scratch := make([]byte, 0, 2*chunk), make([]int, 0, MaxLetters)
			flush := func() {
				writing.Lock()
				defer writing.Unlock()
				if _, err := out.Write(lines); err != nil {
					fail(err)
				}
				lines = lines[:0]
			}
			write := func(words []int) {
				for _, word := range words {
					lines = append(append(lines, l.words[word]...), ' ')
				}
				if lines[len(lines)-1] = '\n'; len(lines) > chunk {
					flush()
				}
			}
			w := newWalker(ctx, x, min(maxWords, MaxLetters))
			w.found = func(groups []int32, _ int32) { x.spell(groups, scratch, 0, write) }
			w.walk(&next)
			flush()
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}
