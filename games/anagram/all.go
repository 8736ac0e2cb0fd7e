package anagram

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
)

// WriteAll writes every combination of at most maxWords words that has the phrase's letters, one a line, spelled as in
// the list. A word may repeat, and the phrase itself counts. It uses every processor, so the order varies.
func (l WordList) WriteAll(ctx context.Context, out io.Writer, phrase Phrase, maxWords int) error {
	if maxWords < 1 {
		return nil
	}
	x, spellings, err := l.index(phrase.letters(), maxWords)
	if err != nil {
		return fmt.Errorf("%s: %w", l.Name, err)
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var (
		next    atomic.Int32
		writing sync.Mutex
		workers sync.WaitGroup
	)
	write := func(lines []byte) {
		writing.Lock()
		defer writing.Unlock()
		if _, err := out.Write(lines); err != nil {
			fail(err)
		}
	}
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			p := printer{spellings: spellings, write: write, lines: make([]byte, 0, 2*chunk)}
			line := make([]byte, 0, 8*MaxLetters)
			w := newWalker(ctx, x, min(maxWords, MaxLetters))
			w.found = func(groups []int32, _ int32) { p.print(line, groups, 0) }
			w.walk(&next)
			write(p.lines)
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}

// index also returns the spellings of each group's words.
func (l WordList) index(letters string, maxWords int) (*index, [][]string, error) {
	var keys, spelled []string
	seen := map[string]bool{}
	err := l.read(tally(letters), func(key, word []byte) {
		if maxWords == 1 && len(key) < len(letters) {
			return
		}
		lower := strings.ToLower(string(word))
		if !seen[lower] {
			seen[lower] = true
			keys = append(keys, string(key))
			spelled = append(spelled, string(word))
		}
	})
	if err != nil {
		return nil, nil, err
	}
	x := newIndex(letters, len(keys), func(word int) string { return keys[word] }, func(int) bool { return true }, nil)
	spellings := make([][]string, len(x.words))
	all := make([]string, 0, len(spelled))
	for group, words := range x.words {
		start := len(all)
		for _, word := range words {
			all = append(all, spelled[word])
		}
		spellings[group] = all[start:]
	}
	return x, spellings, nil
}

const chunk = 64 << 10

// printer is index.spell for lines of text. Lines that begin alike share the work of that, which is most of a long list's.
type printer struct {
	spellings [][]string
	lines     []byte
	write     func([]byte)
}

// print writes every possible ending of a line. Words of a repeated group come in one order only.
func (p *printer) print(line []byte, groups []int32, from int) {
	words := p.spellings[groups[0]][from:]
	if len(groups) == 1 {
		lines := p.lines
		for _, word := range words {
			lines = append(append(append(lines, line...), word...), '\n')
		}
		if len(lines) > chunk {
			p.write(lines)
			lines = lines[:0]
		}
		p.lines = lines
		return
	}
	for i, word := range words {
		next := 0
		if groups[1] == groups[0] {
			next = from + i
		}
		p.print(append(append(line, word...), ' '), groups[1:], next)
	}
}
