package anagram_test

import (
	"strings"
	"testing"

	"parlor/commands/anagram"
	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func TestInsideAndBlanks(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	first := p.Slash("ann", "anagram", options{"text": "plan etq", "inside": true}).Says("Words inside", "\nplanet\n")
	p.Restart()
	p.Press("ann", first, "Next").Says("Words inside", "Page 2")
	p.Slash("ann", "anagram", options{"text": "uzzle", "blanks": 1}).Says("and 1 blank", "\npuzzle\n")
	p.Slash("ann", "anagram", options{"text": "melon lemon", "inside": false, "blanks": 0}).Says("are anagrams")
	p.Slash("ann", "anagram", options{"text": "melon", "other": "lemon", "inside": false, "blanks": 0}).Says("are anagrams")
	for option, value := range (options{"inside": true, "blanks": 1}) {
		p.Slash("ann", "anagram", options{"text": "melon", "other": "lemon", option: value}).Refused("`other`", option)
		p.Slash("ann", "anagram", options{"text": "melon", "include": "me", option: value}).Refused("`include`", option)
	}
	p.Slash("ann", "anagram", options{"text": "melon", "blanks": 3}).Refused("0 to 2")
}

func TestANameIsOfferedTheSearch(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	name := p.Slash("ann", "anagram", options{"text": "John Smith"}).Says("are not anagrams", "Anagrams of “John Smith”")
	pair := p.Slash("ann", "anagram", options{"text": "melon lemon"}).Lacks("Anagrams of")
	if name.Button("Search").Style != chat.Primary || pair.Button("Search").Style != chat.Plain {
		t.Errorf("the buttons are %v and %v", name.Buttons, pair.Buttons)
	}
}

func TestAdviceCanBeFollowed(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	ask := func(given options) playtest.Seen { return p.Slash("ann", "anagram", given).Says("I found no") }
	long := strings.Repeat("q", 36) + "cats"
	ask(options{"text": long}).Says("higher `max_words`").Lacks("include", "exclude")
	ask(options{"text": long, "max_words": 6}).Says("dropping").Lacks("max_words", "longer")
	ask(options{"text": "qqcat"}).Says("longer").Lacks("max_words")
	ask(options{"text": "qqcat", "include": "cat"}).Says("`include`", "\nact").Lacks("exclude")
	ask(options{"text": "qqcat", "exclude": "cat"}).Says("`exclude`", "\nact").Lacks("include", "\ncat")
	ask(options{"text": long, "blanks": 1}).Says("every blank").Lacks("max_words")
	ask(options{"text": "qq", "inside": true}).Says("no word inside").Lacks("max_words")
}

func TestTheRestOfTheWordsInsideCountAsASearch(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	none := p.Slash("ann", "anagram", options{"text": "qqqplanet", "exclude": "plant"}).Says("no anagram", "\nplanet\n")
	starts := limitTo(p, 2)
	if answered := p.Together(10, func(int) playtest.Seen { return p.Press("ann", none, "More") }); len(answered) != 1 {
		t.Errorf("%d presses were answered", len(answered))
	}
	rest := p.Press("bob", none, "More").Says("Words inside", "\nplanet\n").Lacks("\nplant\n")
	p.Press("bob", rest, "Next").Says("Page 2")
	wantCount(t, "starts", starts, 2)
	p.Press("cy", none, "More").Refused("too many")
}
