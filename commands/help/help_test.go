package help_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands/help"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// stubs are features that have only help and menu items, in words that they borrow.
func stubs() []play.Feature {
	return []play.Feature{
		{
			Help: play.Help{Topic: "first", Name: "view.nothing", Page: "view.full_house"},
			Menu: []play.MenuItem{{Order: 2, Label: "view.two_pairs", Description: "view.nothing", Button: "stub:two:"}},
		},
		{Menu: []play.MenuItem{{Order: 1, Label: "view.one_pair", Description: "view.full_house", Button: "stub:one:"}}},
		{Help: play.Help{Topic: "house", Name: "view.full_house", Page: "view.five_of_a_kind"}},
	}
}

func newParlor(t *testing.T) *playtest.Parlor {
	return playtest.New(t, help.Feature(help.Links{}, stubs()...))
}

func TestATypedTopicIsItsPage(t *testing.T) {
	p, overview := newParlor(t), locale.English.Say("help.overview")
	for topic, want := range map[string]string{"": overview, "first": "Full house", "house": "Five of a kind", "withdrawn": overview} {
		if got := p.Slash("ann", "help", playtest.Options{"topic": topic}); !strings.HasSuffix(got.Text, want) || !got.Private || got.Edit {
			t.Errorf("topic %q: got %+v, want %q in private", topic, got.Reply, want)
		}
	}
}

func TestTopicsLeadToEachOtherInPlace(t *testing.T) {
	p := newParlor(t)
	page := p.Slash("ann", "help", nil)
	for _, step := range [][2]string{{"Full house", "Five of a kind"}, {"Privacy", "/forget"}, {"Nothing", "Full house"}} {
		if page = p.Press("ann", page, step[0]).Says(step[1]); !page.Private || !page.Edit {
			t.Errorf("%s gave %+v", step[0], page.Reply)
		}
	}
}

func TestEachTopicIsAChoiceThatShowsWhatToType(t *testing.T) {
	got := help.Feature(help.Links{}, stubs()...).Commands(locale.English)[1].Options[0].Choices
	if want := []chat.Choice{chat.TextChoice("first", "Nothing (first)"), chat.TextChoice("house", "Full house"), chat.TextChoice("privacy", "Privacy")}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheCardHasTheMenuItemsInOrder(t *testing.T) {
	card := newParlor(t).Slash("ann", "play", nil).Says("One pair · Full house\n Two pairs · Nothing").Lacks("Only you")
	if row := card.Buttons[0]; card.Private || card.Personal || len(row) != 2 || row[0].ID != "stub:one:" || row[1].ID != "stub:two:" {
		t.Errorf("got %+v", card.Reply)
	}
}

func TestACardThatNobodyElseSeesSaysWhy(t *testing.T) {
	privateOnly, limited := newParlor(t), newParlor(t)
	privateOnly.Adjust = func(r *chat.Request) { r.PrivateOnly = true }
	limited.Options.LookUpLimit = func(string) (time.Time, bool) { return limited.Now, false }
	limited.Restart()
	for why, p := range map[string]*playtest.Parlor{"hides my replies": privateOnly, "this minute": limited} {
		if card := p.Slash("ann", "play", nil).Says("Only you", why); !card.Private || len(card.Buttons) == 0 {
			t.Errorf("got %+v", card.Reply)
		}
	}
}

func TestTheOperatorsLinksAreShownIfSet(t *testing.T) {
	const policy, support = "https://example.org/a_b", "https://example.org/help"
	for _, topic := range []playtest.Options{nil, {"topic": "privacy"}} {
		playtest.New(t, help.Feature(help.Links{Privacy: policy, Support: support})).Slash("ann", "help", topic).Says("<"+policy+">", "<"+support+">")
		playtest.New(t, help.Feature(help.Links{Support: support})).Slash("ann", "help", topic).Says(support).Lacks("policy")
		playtest.New(t, help.Feature(help.Links{Privacy: strings.Repeat("x", 2000), Support: support})).Slash("ann", "help", topic).Says(support)
	}
}

func TestACommandCanBePressedOnceItsIDIsKnown(t *testing.T) {
	chips := play.Feature{Actions: map[string]play.Action{"chips start": nil}}
	p := playtest.New(t, help.Feature(help.Links{}, chips))
	p.Adjust = func(r *chat.Request) { r.CommandIDs = map[string]string{"play": "7", "chips": "8"} }
	p.Slash("ann", "help", nil).Says("</play:7>", "</chips start:8>", "`/daily`")
}
