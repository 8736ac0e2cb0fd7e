package anagram_test

import (
	"strings"
	"testing"
	"time"

	"parlor/commands/anagram"
	"parlor/games/daily"
	"parlor/internal/locale"
	"parlor/internal/playtest"
)

const (
	spoils = "could give away"
	solves = "so I will not search them"
)

func wantPrivate(t *testing.T, reply playtest.Seen) playtest.Seen {
	t.Helper()
	if !reply.Says(spoils).Private {
		t.Errorf("posted in public:\n%s", reply.Text)
	}
	return reply
}

func TestEveryOpenWordIsRefused(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	first, last := daily.Open(p.Now)
	for day := first - 1; day <= last+1; day++ {
		for _, language := range locale.Languages() {
			reply := p.Slash("ann", "anagram", options{"text": strings.ToUpper(day.Word(string(language)).Tiles())})
			if open := first <= day && day <= last; reply.Private != open || strings.Contains(reply.Text, solves) != open {
				t.Errorf("day %d of %d to %d in %s: %+v", day, first, last, language, reply.Reply)
			}
		}
	}
}

func TestNoRouteSpoilsTheWord(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	word := daily.On(p.Now).Word("en")
	tiles, fewer := word.Tiles(), word.Tiles()[1:]
	for _, asked := range []options{
		{"text": tiles, "other": word.Answer}, {"text": "melon", "other": tiles}, {"text": tiles + " " + word.Answer},
		{"text": tiles + "q"}, {"text": tiles + "qq", "inside": true}, {"text": tiles + "qqqqqqq", "inside": true},
		{"text": fewer, "blanks": 1}, {"text": fewer[1:], "blanks": 2}, {"text": fewer + "q", "blanks": 1, "inside": true},
		{"text": tiles[:3] + " " + tiles[3:] + "a"}, {"text": word.Answer[1:]}, {"text": word.Answer + "s", "other": "x"},
	} {
		wantPrivate(t, p.Slash("ann", "anagram", asked))
	}
}

func TestEveryRouteRefusesTheWordsLetters(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	const ahead = 5
	tiles := (daily.On(p.Now) + ahead).Word("en").Tiles()
	pair := tiles[:2] + " " + tiles[2:]
	check := p.Slash("ann", "anagram", options{"text": pair}).Lacks(solves)
	pages := p.Slash("ann", "anagram", options{"text": tiles, "inside": true, "blanks": 1}).Lacks(solves)
	p.Wait(ahead * 24 * time.Hour)

	replies := []playtest.Seen{p.Press("bob", check, "Search"), p.Press("ann", pages, "Next")}
	for _, asked := range []options{
		{"text": tiles}, {"text": tiles + "7!"}, {"text": pair}, {"text": tiles, "inside": true}, {"text": tiles, "blanks": 1},
		{"text": tiles, "max_words": 1}, {"text": tiles, "language": "fr"}, {"text": tiles, "exclude": "zebra"},
		{"text": tiles, "include": tiles[:1]}, {"text": tiles, "include": "zzzz"}, {"text": tiles + "zebra", "include": "zebra"},
	} {
		replies = append(replies, p.Slash("ann", "anagram", asked))
	}
	for i, reply := range replies {
		reply.Refused(solves).Lacks(tiles)
		if reply.Text != replies[0].Text {
			t.Errorf("route %d has another refusal:\n%s", i, reply.Text)
		}
	}
}

func TestAnOlderSearchGoesOnInPrivate(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	const ahead = 5
	tiles := (daily.On(p.Now) + ahead).Word("en").Tiles()
	pages := p.Slash("ann", "anagram", options{"text": tiles + "q", "inside": true, "blanks": 1}).Lacks(spoils)
	none := p.Slash("ann", "anagram", options{"text": tiles + "qq"}).Lacks(spoils)
	p.Wait(ahead * 24 * time.Hour)
	wantPrivate(t, p.Press("bob", none, "More"))
	second := wantPrivate(t, p.Press("ann", pages, "Next"))
	if back := p.Press("ann", second, "Back"); second.Edit || !back.Edit {
		t.Errorf("the public page was edited: %v; the private one: %v", second.Edit, back.Edit)
	}
}
