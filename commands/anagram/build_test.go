package anagram_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands/anagram"
	rules "parlor/games/anagram"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/playtest"
)

func labels(page playtest.Seen) (all []string) {
	for _, button := range slices.Concat(page.Buttons...) {
		all = append(all, button.Label)
	}
	return all
}

// offers are the labels of a page's words, which are the buttons without an emoji.
func offers(page playtest.Seen) (words []string) {
	for _, button := range slices.Concat(page.Buttons...) {
		if button.Emoji == "" {
			words = append(words, button.Label)
		}
	}
	return words
}

// building opens a page for Bob, from Ann's search.
func building(p *playtest.Parlor, text string) playtest.Seen {
	return p.Press("bob", p.Slash("ann", "anagram", options{"text": text, "max_words": 4}), "Build")
}

func typeWords(p *playtest.Parlor, page playtest.Seen, steps ...string) playtest.Seen {
	for _, words := range steps {
		page = p.Answer("bob", p.Press("bob", page, "Word…"), words)
	}
	return page
}

func TestBuildByButtonsInEveryLanguage(t *testing.T) {
	const text = "Maria Santos Leite"
	for _, language := range locale.Languages() {
		p := playtest.New(t, anagram.Feature())
		starts := limitTo(p, 2)
		page := p.Press("bob", p.Slash("ann", "anagram", options{"text": text, "language": string(language)}), "Build")
		if !page.Private || page.Edit || len(offers(page)) != 12 {
			t.Errorf("the first page in %s is %+v", language, page.Reply)
		}
		var chosen []string
		for len(offers(page)) > 0 {
			word := offers(page)[0]
			if !rules.In(string(language)).Offers(word) {
				t.Errorf("%q is not a word in %s", word, language)
			}
			chosen = append(chosen, word)
			page = p.Press("bob", page, word)
		}
		built := strings.Join(chosen, " ")
		if shared := p.Press("bob", page, "Share").Says(text, built, "BOB").Pings(); shared.Private || !rules.Check(text, built) {
			t.Errorf("shared %+v", shared.Reply)
		}
		wantCount(t, "starts for a search and a page", starts, 2)
	}
}

func TestACheckThatListsAnagramsHasBuildSecond(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	for text, want := range map[string][]string{"Jim Morrison": {"Search them as one phrase", "Build"}, "melon lemon": {"Search them as one phrase"}} {
		if got := labels(p.Slash("ann", "anagram", options{"text": text})); !slices.Equal(got, want) {
			t.Errorf("%s has the buttons %q", text, got)
		}
	}
}

func TestMoreShowsOtherWordsAndThenTheFirstAgain(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	first := building(p, "Clint Eastwood")
	page := first
	seen := map[string]bool{}
	for range 5 {
		for _, word := range offers(page) {
			seen[word] = true
		}
		page = p.Press("bob", page, "More")
	}
	if len(seen) != 60 || !slices.Equal(offers(page), offers(first)) {
		t.Errorf("saw %d words, and then %q", len(seen), offers(page))
	}
	second := p.Press("bob", first, "More").Says("Page 2 of 5")
	p.Press("bob", second, offers(second)[3]).Says(offers(second)[3] + " …")
}

func TestMistypedWordsAreExplainedAndLoseNothing(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	first := building(p, "Jim Morrison")
	typeWords(p, first, "morrison, JIM").Refused("only repeats the text")
	page := typeWords(p, first, "  Mr   Möjo ").Says("Mr Möjo", "Letters left: i i n r s")
	for typed, want := range map[string]string{
		"rising": "not left (g)", "sin 2": "Digits", "sin 🎉": "emoji", "🇸🇮 sin": "emoji", "<@1>": "mentions", "<t:1>": "Digits",
		"грех": "“г” is not one of the letters", "…": "no letters", " ": "no letters", "sin" + strings.Repeat("!", 200): "200 characters",
	} {
		typeWords(p, page, typed).Refused(want)
	}
	stuck := typeWords(p, page, "ⓢin").Says("Letters left: i r", "I found no new words")
	typeWords(p, p.Press("bob", stuck, "Undo").Says("Letters left: i i n r s"), "Risin'").Says("Mr Möjo Risin'", "every letter")
}

func TestOutdatedButtonsChangeNothing(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	first := building(p, "Clint Eastwood")
	dialog := p.Press("bob", first, "Word…")
	word := offers(first)[0]
	pages := p.Together(8, func(int) playtest.Seen { return p.Press("bob", first, word) })
	for _, page := range append(pages, p.Press("bob", first, offers(first)[1]), p.Answer("bob", dialog, "o").Says("added nothing")) {
		page.Says("🧱 " + word + " …")
	}
	second := typeWords(p, pages[0], "o")
	p.Press("bob", second, "Undo")
	p.Press("bob", second, "Undo").Says("🧱 " + word + " …")
}

func TestAPageIsItsOwnersForADay(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	page := typeWords(p, building(p, "dormitory"), "dirty")
	for _, label := range []string{"room", "Word…", "Undo"} {
		p.Press("ann", page, label).Refused("someone else")
	}
	p.Restart()
	p.Wait(24*time.Hour - time.Second)
	done := p.Press("bob", page, "room").Says("dirty room")
	p.Press("ann", done, "Share").Refused("someone else")
	p.Wait(time.Second)
	p.Press("bob", done, "Share").Refused("kept for a day")
}

func TestEachAnagramIsSharedOnce(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	done := typeWords(p, building(p, "dormitory"), "dirty", "room")
	starts := limitTo(p, 1)
	if posts := p.Together(8, func(int) playtest.Seen { return p.Press("bob", done, "Share") }); len(posts) != 1 {
		t.Errorf("it was posted %d times", len(posts))
	}
	p.Wait(time.Hour)
	again := typeWords(p, p.Press("bob", done, "Undo"), "room")
	p.Press("bob", again, "Share").Refused("already shared")
	wantCount(t, "starts for the first anagram", starts, 0)
	other := p.Press("bob", typeWords(p, p.Press("bob", again, "Undo"), "moor"), "Share").Says("dirty moor")
	wantCount(t, "starts for another", starts, 1)
	limitTo(p, 1)
	p.Press("ann", other, "Build").Says("Build an anagram of “dormitory”")
}

func TestSharedWordsStayText(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	shared := p.Press("bob", typeWords(p, building(p, "*x*: 100% discord.gg/www mocx"), "# www.x.com", "||discord.gg/x||"), "Share").Pings()
	for _, want := range []string{`\# www\.x\.com \|\|discord\.gg\/x\|\|`, `\*x\*\: 100% discord\.gg\/www mocx`} {
		if !strings.Contains(shared.Text, want) {
			t.Errorf("want %s in:\n%s", want, shared.Text)
		}
	}
}

func TestTheLongestTextsCanBeBuilt(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	page := building(p, strings.Repeat("q* z* ", 20))
	p.Press("bob", typeWords(p, page, strings.Repeat("zz*_*_qq ", 10)), "Share").Says("q z q z")
}

func TestBlockedWordsAreNotShared(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	for _, test := range [][]string{{"this", "shit"}, {"this", "s.h-i.t"}, {"this", "sh", "it"}, {"s.h.i.t: a", "at his"}} {
		p.Press("bob", typeWords(p, building(p, test[0]), test[1:]...), "Share").Refused("blocked word")
	}
}

func TestBuildKeepsTheDailysWord(t *testing.T) {
	p := playtest.New(t, anagram.Feature())
	const ahead = 5
	word := (daily.On(p.Now) + ahead).Word("en")
	older := p.Slash("ann", "anagram", options{"text": word.Tiles()})
	p.Wait(ahead * 24 * time.Hour)
	p.Press("bob", older, "Build").Refused(solves)

	page := building(p, word.Tiles()+" zebra")
	typeWords(p, page, "braze").Refused(solves)
	for range 5 {
		if slices.Contains(offers(page), word.Answer) {
			t.Errorf("%s is offered", word.Answer)
		}
		page = p.Press("bob", page, "More")
	}
	p.Press("bob", typeWords(p, page, word.Answer+" braze"), "Share").Refused(spoils)
}

func TestAStepWaitsForAWorker(t *testing.T) {
	began := make(chan struct{})
	release := make(chan struct{})
	p := playtest.New(t, anagram.OnOneWorker(func(_ context.Context, _ locale.Language, query rules.Query) (rules.Results, error) {
		if query.Phrase.String() == "slow" {
			close(began)
			<-release
		}
		return rules.Results{Anagrams: []string{"owls"}}, nil
	}))
	page := building(p, "dormitory")
	slow := p.Request("ann", "anagram", options{"text": "slow"})
	ended := make(chan chat.Reply)
	go func() { ended <- p.Handle(t.Context(), slow) }()
	<-began
	p.Press("bob", page, "dirty").Refused("busy")
	close(release)
	<-ended
	p.Press("bob", page, "dirty").Says("Letters left: m o o r")
}
