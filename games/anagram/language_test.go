package anagram

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestEachLanguageSpellsItsWords(t *testing.T) {
	for language, c := range map[string]struct{ text, want string }{
		"es": {"labor", "árbol"}, "fr": {"tee", "été"}, "de": {"LAGER", "Regal"}, "pt-BR": {"ano", "não"},
	} {
		found := must(In(language).Search(t.Context(), Query{Phrase: must(ParsePhrase(c.text)), MaxWords: 4, Limit: 5}))
		if !slices.Contains(found.Anagrams, c.want) {
			t.Errorf("%s: %q gives %v", language, c.text, found.Anagrams)
		}
	}
}

func TestEveryLanguageKeepsToItsLists(t *testing.T) {
	for _, tag := range slices.DeleteFunc(slices.Sorted(maps.Keys(languages)), func(tag string) bool { return tag == "en" }) {
		l := In(tag)
		list := func(name string) []string { return listed(string(must(folders.ReadFile("data/" + tag + "/" + name)))) }
		for _, word := range list("blocked.txt") {
			if l.Offers(word) || !l.Offensive("¡"+strings.ToUpper(word)+"!") {
				t.Errorf("%s: the blocked %q is offered, or does not offend", tag, word)
			}
		}
		for _, word := range list("withheld.txt") {
			if l.Offers(word) {
				t.Errorf("%s: the withheld %q is offered", tag, word)
			}
		}
		for _, word := range list("short.txt") {
			if l.dictionary().spelledAs(word) == unlisted {
				t.Errorf("%s: words.txt lacks the short word %q; rebuild it", tag, word)
			}
		}
	}
}

func TestWhatOffendsWhom(t *testing.T) {
	for _, c := range []struct {
		text, words, readers string
		want                 bool
	}{
		{"COÑO", "es", "en", true},
		{"con\u0303o", "es", "es", true},
		{"cono", "es", "es", false},
		{"cabron", "es", "es", true},
		{"scheisse", "de", "de", true},
		{"dick", "de", "de", false},
		{"dick", "de", "en", false},
		{"dick", "fr", "de", false},
		{"dick", "en", "de", true},
		{"asshole", "de", "fr", true},
		{"merde", "de", "fr", true},
		{"merde", "en", "en", false},
	} {
		if got := In(c.words).Offends(c.text, In(c.readers)); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestWithoutAModelLittleWordsLeadToOthers(t *testing.T) {
	filler := strings.Repeat("xyz ", 500)
	d := newRanked(rankedLists{spoken: "la de " + filler + "casa mesa"}, "la de", "", "")
	found := must(d.search(t.Context(), Query{Phrase: must(ParsePhrase("semacasadela")), MaxWords: 4, Limit: 1}))
	if words := strings.Fields(found.Anagrams[0]); len(words[0]) != 2 || len(words[2]) != 2 {
		t.Errorf("the order is %v", words)
	}
}

func BenchmarkLoadSpanish(b *testing.B) {
	file := func(name string) string { return string(must(folders.ReadFile("data/es/" + name))) }
	for b.Loop() {
		lists := rankedLists{file("words.txt"), unzipped(file("written.txt.gz")), unzipped(file("rare.txt.gz"))}
		newRanked(lists, file("short.txt"), file("blocked.txt"), file("unkind.txt"))
	}
}
