package anagram

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func phrase(tb testing.TB, text string) Phrase {
	tb.Helper()
	p, err := ParsePhrase(text)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func listOf(text string) WordList { return WordList{"list", strings.NewReader(text)} }

func sortedWords(line string) string {
	return strings.Join(slices.Sorted(strings.FieldsSeq(line)), " ")
}

// all returns the anagrams in order, each with its words in order.
func all(t *testing.T, list WordList, text string, maxWords int) []string {
	var out strings.Builder
	if err := list.WriteAll(t.Context(), &out, phrase(t, text), maxWords); err != nil {
		t.Fatal(err)
	}
	var found []string
	for line := range strings.Lines(out.String()) {
		found = append(found, sortedWords(line))
	}
	slices.Sort(found)
	return found
}

// naive tries every ascending choice of words, which must be sorted.
func naive(words []string, letters []Letter, maxWords int, chosen string) (found []string) {
	if len(letters) == 0 {
		return []string{chosen[1:]}
	}
	for i := 0; maxWords > 0 && i < len(words); i++ {
		if word := Letters(words[i]); len(leftOver(word, letters)) == 0 {
			found = append(found, naive(words[i:], leftOver(letters, word), maxWords-1, chosen+" "+words[i])...)
		}
	}
	return found
}

func TestWriteAllAgreesWithANaiveSearch(t *testing.T) {
	total := 0
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		word := func(longest int) (w string) {
			for range 1 + random.IntN(longest) {
				w += string("aaabbcdz"[random.IntN(8)])
			}
			return w
		}
		var words []string
		for range 25 {
			words = append(words, word(4))
		}
		list, letters, maxWords := listOf(strings.Join(words, "\n")), word(10), 1+random.IntN(7)
		slices.Sort(words)
		got, want := all(t, list, letters, maxWords), naive(slices.Compact(slices.Clone(words)), Letters(letters), maxWords, "")
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Fatalf("seed %d: %q in %d of %v:\n got %q\nwant %q", seed, letters, maxWords, words, got, want)
		}
		total += len(got)
	}
	if total < 500 {
		t.Errorf("only %d anagrams were compared", total)
	}
}

// Debian's an and wordplay find the same numbers in this word list.
func TestKnownCounts(t *testing.T) {
	words, err := os.ReadFile("data/words.txt")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{"dormitory": 50, "astronomers": 3428, "clint eastwood": 68980} {
		if got := len(all(t, listOf(string(words)), text, 4)); got != want {
			t.Errorf("%s: %d anagrams, want %d", text, got, want)
		}
	}
}

func TestWidestPhrasesFitThePacking(t *testing.T) {
	const alphabet = "abcdefghijklmnopqrstuvwxyz"
	for _, words := range [][]string{{alphabet[:14], alphabet}, {strings.Repeat("z", 8), strings.Repeat("z", 32)}} {
		if got := all(t, listOf(strings.Join(words, "\n")), words[1]+words[0], 2); !slices.Equal(got, []string{strings.Join(words, " ")}) {
			t.Errorf("%q: got %q", words, got)
		}
	}
}

func TestWriteAllStopsAtAWriteError(t *testing.T) {
	reader, writer := io.Pipe()
	_ = reader.Close()
	if err := In("en").WordList().WriteAll(t.Context(), writer, phrase(t, strings.Repeat("senorita", 5)), 12); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
