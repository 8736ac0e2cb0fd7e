package anagram_test

import (
	"strings"
	"testing"
	"time"

	"parlor/commands/anagram"
	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/playtest"
)

type options = playtest.Options

func TestCheckSaysWhy(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	check := func(text, other string) playtest.Seen {
		return p.Slash("ann", "anagram", options{"text": text, "other": other})
	}
	check("Dormitory", "dirty room!").Says("“Dormitory” and “dirty room!” are anagrams").Lacks("Left over")
	check("melon", "Melon").Says("are not anagrams", "same order").Lacks("Left over")
	check("café", "face").Says("are anagrams", "accents differ").Lacks("Left over")
	check("été", "ete").Says("are not anagrams", "same order", "accents differ")
	check("café", "éfac").Says("are anagrams").Lacks("accents")
	check("cat", "cart").Says("second: r").Lacks("first")
	check("<@bob>", "@everyone").Lacks("<@bob>", "“@everyone")
	check("cat", "?!").Refused("“?!” has no letters")
}

func TestTwoWordsAreCheckedUnlessASearchIsAskedFor(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	checked := p.Slash("ann", "anagram", options{"text": " Dirty - room "}).Says("are not anagrams")
	p.Press("bob", checked, "Search").Says("\ndormitory\n")
	p.Slash("ann", "anagram", options{"text": "dirty room", "max_words": 1}).Says("\ndormitory")
	p.Slash("ann", "anagram", options{"text": "a", "other": "b", "max_words": 1}).Refused("`other`")
	if foreign := p.Slash("ann", "anagram", options{"text": "кот ток"}).Says("are anagrams"); len(foreign.Buttons) > 0 {
		t.Error("a search was offered that cannot be made")
	}
}

func TestANameGetsTheStartOfItsSearch(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	checked := p.Slash("ann", "anagram", options{"text": "Clint Eastwood"}).Says("are not anagrams")
	page := strings.Split(p.Press("ann", checked, "Search").Text, "\n")
	if want := strings.Join(page[:1+5], "\n") + "\n\n❌"; !strings.HasPrefix(checked.Text, want) || checked.Private {
		t.Errorf("got %+v, want it to begin with %q", checked.Reply, want)
	}
	p.Slash("ann", "anagram", options{"text": "dirty room99"}).Says("\ndormitory\n", "Digits")
	p.Slash("ann", "anagram", options{"text": "zzz qqq"}).Says("are not anagrams", "Press")
	for _, unsearchable := range []string{"Лев Толстой", "a " + strings.Repeat("b", 40), "1 2"} {
		if reply := p.Slash("ann", "anagram", options{"text": unsearchable}).Says("are not anagrams"); len(reply.Buttons) > 0 {
			t.Errorf("%s: a search was offered that cannot be made", unsearchable)
		}
	}
}

func TestANamePastTheLimitsIsStillChecked(t *testing.T) {
	p, searches := counting(t)
	name := options{"text": "dirty room"}
	limitTo(p, 0)
	if reply := p.Slash("ann", "anagram", name).Says("are not anagrams", "Press").Lacks("dormitory"); reply.Private {
		t.Error("a check within its own limit was private")
	}
	p.Options.LookUpLimit = func(string) (time.Time, bool) { return p.Now, false }
	starts := limitTo(p, 1)
	if reply := p.Slash("ann", "anagram", name).Says("are not anagrams", "dormitory"); !reply.Private {
		t.Error("a check past its limit was public")
	}
	wantCount(t, "searches", searches, 1)
	wantCount(t, "starts", starts, 1)
}

func TestOffensiveRepliesArePrivate(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	for _, given := range []options{
		{"text": "this SHIT"}, {"text": "holy shit"}, {"text": "dirty room 🇸🇭🇮🇹"}, {"text": "this", "other": "shit"}, {"text": "shit"},
		{"text": "this", "include": "shit"},
	} {
		if reply := p.Slash("ann", "anagram", given); !reply.Private || reply.Outcome != chat.Answered {
			t.Errorf("%v: got %+v", given, reply.Reply)
		}
	}
	if reply := p.Slash("ann", "anagram", options{"text": "this"}).Lacks("shit"); reply.Private {
		t.Error("a harmless search was private")
	}
}

func TestLongestChecksFitAMessage(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	for _, filler := range [][2]string{{"*", "_"}, {"ﬃ", "ﬆ"}, {"a", "b"}} {
		p.Slash("ann", "anagram", options{"text": "x" + strings.Repeat(filler[0], 199), "other": "y" + strings.Repeat(filler[1], 199)}).
			Says("are not anagrams")
	}
	p.Slash("ann", "anagram", options{"text": strings.Repeat("a", 201)}).Refused("`text`", "200")
}

func TestChecksPastTheLimitArePrivate(t *testing.T) {
	p, lookUps := playtest.New(t, anagram.Feature()), 0
	p.Options.LookUpLimit = func(string) (time.Time, bool) { lookUps++; return p.Now, lookUps <= 2 }
	p.Restart()
	p.Slash("ann", "anagram", options{"text": "cat", "other": "?"}).Refused()
	p.Slash("ann", "anagram", options{"text": "this shit"})
	for _, private := range []bool{false, true} {
		for _, given := range []options{{"text": "melon lemon"}, {"text": "melon", "other": "lemon"}} {
			if reply := p.Slash("ann", "anagram", given).Says("are anagrams"); reply.Private != private {
				t.Errorf("look-up %d is %+v", lookUps, reply.Reply)
			}
		}
	}
}

func TestRepliesHaveAHeadingAndTheColour(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	p.Adjust = func(r *chat.Request) { r.CanEmbed = true }
	for start, given := range map[string]options{
		"### ✅ “melon”":      {"text": "melon lemon"},
		"### ❌ “dirty”":      {"text": "dirty room"},
		"### 🔀 Anagrams of":  {"text": "dormitory"},
		"### 🔀 Words inside": {"text": "planets", "inside": true},
		"### 🤷 I found no":   {"text": "zzzq"},
		"❌ “aaa":             {"text": strings.Repeat("a", 200), "other": "b"}, // It is too long for a heading.
	} {
		reply := p.Slash("ann", "anagram", given)
		if !strings.HasPrefix(reply.Text, start) || reply.Colour != view.AnagramColour {
			t.Errorf("%v: got %+v", given, reply.Reply)
		}
	}
}
