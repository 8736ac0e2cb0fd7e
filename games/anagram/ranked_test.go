package anagram

import (
	"slices"
	"strings"
	"testing"
)

func TestRareWordsOnlyStandAlone(t *testing.T) {
	d := newRanked(rankedLists{spoken: "mesa\nsol\n", written: "ramo\n", rare: "ames\nmorá\n"}, "", "", "")
	for text, want := range map[string][]string{"sema": {"mesa", "ames"}, "maro": {"ramo", "morá"}, "rmlsoao": {"ramo sol"}} {
		found := must(d.search(t.Context(), Query{Phrase: phrase(t, text), MaxWords: 4, Limit: 9}))
		if !slices.Equal(found.Anagrams, want) {
			t.Errorf("%s gives %q, want %q", text, found.Anagrams, want)
		}
	}
}

func TestAnElisionSharesTheFateOfItsWord(t *testing.T) {
	lists := rankedLists{spoken: "ami\nmur\n", written: "l'ami\n"}
	inPhrase := Query{Phrase: phrase(t, "rmmulia"), MaxWords: 4, Limit: 9}
	excluding, inside := inPhrase, inPhrase
	excluding.Exclude, inside.Inside = "ami", true
	for name, c := range map[string]struct {
		barred, unkind string
		query          Query
		want           bool
	}{
		"offered":  {"", "", inPhrase, true},
		"barred":   {"ami", "", inPhrase, false},
		"unkind":   {"", "ami", inPhrase, false},
		"excluded": {"", "", excluding, false},
		"inside":   {"", "", inside, false},
	} {
		found := must(newRanked(lists, "", c.barred, c.unkind).search(t.Context(), c.query))
		if strings.Contains(strings.Join(found.Anagrams, " "), "l'ami") != c.want {
			t.Errorf("%s: %q", name, found.Anagrams)
		}
	}
}

func TestFrenchElidesOnlyBeforeAVowel(t *testing.T) {
	d := In("fr").dictionary()
	for word := range d.size() {
		spelling := d.spelling(word)
		if _, half, elided := strings.Cut(spelling, "'"); elided && strings.IndexAny(must(fold(half)), "aeiouyh") != 0 {
			t.Errorf("%q is listed", spelling)
		}
	}
	for _, want := range strings.Fields("n'est n'y qu'il l'eau d'un j'ai c'est aujourd'hui") {
		if !In("fr").Offers(want) {
			t.Errorf("%q is not offered", want)
		}
	}
}

func TestEveryDictionaryIsInOrder(t *testing.T) {
	for tag, l := range languages {
		d := l.dictionary()
		for word := range d.size() {
			if d.key(word) == "" || d.key(word) < d.key(max(0, word-1)) {
				t.Fatalf("%s: %q is out of order, or not of a to z; rebuild the lists", tag, d.spelling(word))
			}
		}
	}
}
