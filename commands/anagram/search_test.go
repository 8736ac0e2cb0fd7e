package anagram_test

import (
	"strings"
	"testing"
	"time"

	"parlor/commands/anagram"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

func TestPagesTurnForWhoeverAskedForAWeek(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	first := p.Slash("ann", "anagram", options{"text": "astronomers"}).Says("no more stars", "Page 1 of 10 · the 100 best")
	p.Restart()
	p.Wait(7*24*time.Hour - time.Second)
	p.Press("bob", first, "Next").Refused("person who searched")
	second := p.Press("ann", first, "Next").Says("Page 2 of 10").Lacks("no more stars")
	if back := p.Press("ann", second, "Back"); back.Text != first.Text || !back.Edit {
		t.Errorf("going back gave:\n%s", back.Text)
	}
	p.Wait(time.Second)
	p.Press("ann", first, "Next").Refused("kept for a week")
}

func TestMistakesAreExplainedAndCostNothing(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	starts := limitTo(p, 0)
	for want, given := range map[string]options{
		"has no letters":         {"text": "…"},
		"41 letters":             {"text": strings.Repeat("a", 41)},
		"cannot search with “к”": {"text": "кот"},
		"not have (m o o)":       {"text": "listen", "include": "moon"},
		"leaves no room":         {"text": "listen", "include": "ten", "max_words": 1},
		"at most 6 words":        {"text": "abcdefg", "include": "a b c d e f", "max_words": 6},
		"in both":                {"text": "listen", "include": "ten", "exclude": "TEN"},
	} {
		p.Slash("ann", "anagram", given).Refused(want)
	}
	p.Slash("ann", "anagram", options{"text": "melon lemon"}).Says("are anagrams")
	if n := starts.Load(); n != 0 {
		t.Errorf("%d counted as searches", n)
	}
}

func TestFewResultsHaveNoPages(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	none := p.Slash("ann", "anagram", options{"text": "zzzq"}).Says("no anagram of “zzzq”")
	few := p.Slash("ann", "anagram", options{"text": "melon", "max_words": 1}).Says("\nlemon").Lacks("Page", "-#")
	for _, reply := range []playtest.Seen{none, few} {
		if got := labels(reply); len(got) != 1 || got[0] != "Build" {
			t.Errorf("got the buttons %q", got)
		}
	}
}

func TestStoredSearchShowsItsNearestPage(t *testing.T) {
	const eleven = `"text":"x","anagrams":["a","b","c","d","e","f","g","h","i","j","k"]`
	for name, test := range map[string]struct{ document, page, want string }{
		"before the first": {`{` + eleven + `}`, "-1", "\nj\n-# Page 1 of 2 · the 11 found."},
		"after the last":   {`{` + eleven + `,"more":true}`, "9", "”\nk\n-# Page 2 of 2 · the 11 best."},
		"cut short":        {`{` + eleven + `,"cut_short":true}`, "1", "the 11 best. The search ran out of time"},
		"impossible":       {`{"text":"x"}`, "0", "Ask again"},
	} {
		t.Run(name, func(t *testing.T) {
			p := playtest.New(t, anagram.Feature())
			header := play.Header{ID: "k7", Owner: "ann", Expires: p.Now.Add(time.Hour)}
			match := play.Row{Kind: "search", Header: header, JSONVersion: 1, JSON: []byte(test.document)}
			if err := p.Options.Store.Commit(t.Context(), play.Change{At: p.Now, Rows: []play.Row{match}}); err != nil {
				t.Fatal(err)
			}
			press := p.Request("ann", "", nil)
			press.Button = "anagram:page:k7:" + test.page
			p.Send(press).Says(test.want)
		})
	}
}
