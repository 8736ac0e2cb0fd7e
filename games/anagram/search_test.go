package anagram

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func ExampleLanguage_Search() {
	dormitory, _ := ParsePhrase("Dormitory")
	results, _ := In("en").Search(context.Background(), Query{Phrase: dormitory, MaxWords: 2, Limit: 1})
	fmt.Println(results.Anagrams)
	// Output: [dirty room]
}

func search(tb testing.TB, text string, q Query) []string {
	tb.Helper()
	q.Phrase, q.MaxWords, q.Limit = phrase(tb, text), cmp.Or(q.MaxWords, 4), cmp.Or(q.Limit, 100)
	results, err := In("en").Search(tb.Context(), q)
	if err != nil {
		tb.Fatal(err)
	}
	return results.Anagrams
}

func TestSearch(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		query Query
		want  []string
	}{
		"single words first":      {"LÍSTEN", Query{Limit: 4}, []string{"silent", "enlist", "tinsel", "inlets"}},
		"never its own words":     {"room dirty", Query{MaxWords: 2, Limit: 1}, []string{"dormitory"}},
		"include":                 {"dormitory", Query{Include: "Dirty", MaxWords: 2, Limit: 2}, []string{"Dirty room", "Dirty moor"}},
		"exclude":                 {"dormitory", Query{Include: "dirty", Exclude: "ROOM, moro", MaxWords: 2}, []string{"dirty moor"}},
		"include an unknown word": {"zork cat", Query{Include: "korz", Exclude: "act", MaxWords: 2}, []string{"cat korz"}},
		"include it all":          {"listen", Query{Include: "tinsel"}, []string{"tinsel"}},
		"nothing blocked or junk": {"this", Query{MaxWords: 2}, []string{"hits"}},
		"nothing at all":          {"zzz", Query{}, nil},
	} {
		if got := search(t, c.text, c.query); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestBadQueries(t *testing.T) {
	for text, want := range map[string]error{"?!": ErrNoLetters, strings.Repeat("é", 41): LengthError{41}, "r2d2": AlphabetError{"2"}, "Да": AlphabetError{"д"}} {
		if _, err := ParsePhrase(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
	for _, c := range []struct {
		query Query
		want  error
	}{
		{Query{Include: "zoom", MaxWords: 4}, IncludeError{[]Letter{"z"}}},
		{Query{Include: "dirty", MaxWords: 1}, ErrTooManyWords},
		{Query{Include: "room", Exclude: "Room", MaxWords: 4}, ErrBothWays},
	} {
		c.query.Phrase = phrase(t, "dormitory")
		if _, err := In("en").Search(t.Context(), c.query); !reflect.DeepEqual(err, c.want) {
			t.Errorf("%+v: got %v, want %v", c.query, err, c.want)
		}
	}
}

func TestPruningLosesNothing(t *testing.T) {
	for text, maxWords := range map[string]int{"clinteastwood": 4, "statueofliberty": 4, "astronomerst": 6, "bananabandanaset": 5} {
		checkShortlist(t, text, maxWords)
	}
}

func checkShortlist(t *testing.T, text string, maxWords int) {
	j := english().newJudge(phrase(t, text))
	cost := func(words []int) (sum int) {
		for _, word := range words {
			sum += j.estimate(word)
		}
		return sum
	}
	var want, got []int
	x := newIndex(text, j.size(), j.key, j.admits, nil)
	unpruned := newWalker(t.Context(), x, maxWords)
	unpruned.found = func(groups []int32, _ int32) {
		x.spell(groups, nil, 0, func(words []int) { want = append(want, cost(words)) })
	}
	unpruned.walk(new(atomic.Int32))
	for _, c := range j.cheapest(t.Context(), text, maxWords, nil).candidates {
		sum := 0
		for _, word := range c.words[:c.count] {
			sum += j.estimate(int(word))
		}
		got = append(got, sum)
	}
	if slices.Sort(want); len(want) <= shortlistSize || !slices.Equal(got, want[:shortlistSize]) {
		t.Errorf("%s: the shortlist is not the cheapest of all %d anagrams", text, len(want))
	}
}

func TestSearchSaysWhenItWasCutShort(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if results, err := In("en").Search(ctx, Query{Phrase: phrase(t, strings.Repeat("senorita", 5)), MaxWords: 6, Limit: 10}); err != nil || !results.CutShort {
		t.Errorf("got %+v, %v", results, err)
	}
}

func TestOffensive(t *testing.T) {
	for text, want := range map[string]bool{"SHÍT!": true, "oh,shit": true, "s.h.i.t": true, "Scunthorpe class": false, "hobo": false} {
		if Offensive(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, c := range []struct {
		text     string
		maxWords int
	}{
		{"dormitory", 4},
		{"william shakespeare", 4},
		{"the public art galleries", 4},
		{"aeinrst aeinrst locdpmuge so", 4}, // 25 of the most useful letters
		{"aeinrst aeinrst aeinrst locd locd pmuge bhyfk w", 6},
	} {
		query := Query{Phrase: phrase(b, c.text), MaxWords: c.maxWords, Limit: 100}
		b.Run(fmt.Sprint(len(query.Phrase.letters()), "letters"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				ctx, cancel := context.WithTimeout(b.Context(), time.Second)
				_, _ = In("en").Search(ctx, query)
				cancel()
			}
		})
	}
}

// BenchmarkSlowestSearch looks for the worst of many phrases of 25 letters, made of random words.
func BenchmarkSlowestSearch(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	var slowest time.Duration
	for b.Loop() {
		var text string
		for len(text) < 25 {
			text += english().key(random.IntN(english().size()))
		}
		began := time.Now()
		search(b, text[:25], Query{})
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
