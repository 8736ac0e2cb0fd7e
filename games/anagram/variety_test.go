package anagram

import (
	"slices"
	"strings"
	"testing"
)

func TestNoWordIsInMoreThanThreeResultsOfAPage(t *testing.T) {
	for _, c := range []struct{ language, text, include string }{
		{"en", "Carlos Hernandez", ""},
		{"en", "Sofia Rodriguez", ""},
		{"en", "Alexandra Jimenez Quintero", ""},
		{"en", "William Shakespeare", "weak"},
		{"es", "Carlos Hernández", ""},
		{"fr", "Jacqueline Moreau", ""},
		{"de", "Maximilian Schneider", ""},
		{"pt-BR", "Joaquim Fernandes", ""},
	} {
		query := Query{Phrase: must(ParsePhrase(c.text)), Include: c.include, MaxWords: 4, Limit: 3 * PageSize}
		found := must(In(c.language).Search(t.Context(), query)).Anagrams
		if len(slices.Compact(slices.Sorted(slices.Values(found)))) != query.Limit {
			t.Errorf("%s gives %v", c.text, found)
		}
		for page := range slices.Chunk(found, PageSize) {
			uses := map[string]int{}
			for _, anagram := range page {
				for _, word := range slices.Compact(slices.Sorted(strings.FieldsSeq(anagram))) {
					uses[word]++
					if uses[word] == 4 && word != c.include {
						t.Errorf("%q fills a page of %s: %q", word, c.text, page)
					}
				}
			}
		}
	}
}

func TestAWordFillsThePageOnlyWhenNothingElseIsLeft(t *testing.T) {
	var verdicts []*verdict
	for _, text := range []string{"a b", "a c", "a d", "a e", "a f", "g h"} {
		verdicts = append(verdicts, &verdict{text: text, chosen: strings.Fields(text)})
	}
	pages, overused := spread(verdicts, PageSize)
	got := textsOf(pages)
	if !slices.Equal(got, []string{"a b", "a c", "a d", "g h", "a e", "a f"}) || overused != "a" {
		t.Errorf("got %q, and %q as the word in the way", got, overused)
	}
}

func TestIncludedWordsStayTogetherAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"Mr Mojo": "Mr Mojo", " mojo  MR ": "mojo MR", "Mr. Mójo": "Mr Mójo", "**Mr** \u202eMojo": "Mr Mojo", "Mr Mojo 👍": "Mr Mojo",
	} {
		query := Query{Phrase: must(ParsePhrase("Jim Morrison")), Include: typed, MaxWords: 4, Limit: 100}
		found := must(In("en").Search(t.Context(), query)).Anagrams
		if len(found) < 2 || slices.ContainsFunc(found, func(anagram string) bool { return !strings.Contains(anagram, want) }) {
			t.Errorf("%q gives %q", typed, found)
		}
	}
}
