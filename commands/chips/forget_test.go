package chips_test

import (
	"strings"
	"testing"

	"parlor/internal/playtest"
)

func TestForgottenPlayerResigns(t *testing.T) {
	p := newParlor(t)
	p.start(23, nil)
	board := p.play(1, 1)
	p.Slash("bob", "forget", nil)
	if notice := p.only(p.Posts()).Says("has resigned", "<@ann> wins").Pings("ann"); len(notice.Buttons) > 0 {
		t.Errorf("an erased game has the buttons %v", notice.Buttons)
	}
	p.Press("ann", board, "1").Refused("no longer have")
	p.Slash("ann", "stats", nil).Says("Chips: 1 win")
	p.Slash("bob", "stats", nil).Says(noRecord)
}

func TestForgettingPostsNothingWhereTheBotMayNot(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	p.start(23, nil)
	p.Slash("bob", "forget", nil)
	if posts := p.Posts(); len(posts) > 0 {
		t.Errorf("posted:\n%s", posts[0].Text)
	}
	p.take("ann", 1).Refused("No game is running")
}

func TestGamesOutliveWhoeverOnlyStartedThem(t *testing.T) {
	const starter = "zed-the-starter"
	p := newParlor(t)
	between := options{"player1": playtest.Person("ann"), "player2": playtest.Person("bob"), "chips": 3}
	p.Slash(starter, "chips start", between)
	stopped := p.held().ID
	p.Slash(starter, "chips stop", nil)
	p.Slash(starter, "chips start", between)
	finished := p.held().ID
	over := p.play(1, 2)
	p.Slash(starter, "chips start", between)
	names := func(id string) bool {
		match, err := p.Options.Store.Document(t.Context(), "chips", id)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Contains(strings.ToLower(string(match.JSON)), starter) // by ID or by name
	}
	if names(stopped) || names(finished) || !names(p.held().ID) {
		t.Error("a starter is to be named while the game runs, and only then")
	}
	p.Slash(starter, "forget", nil)
	if names(p.held().ID) {
		t.Error("the running game names its forgotten starter")
	}
	p.play(1, 2).Says("<@bob> wins")
	p.Press("ann", over, "Rematch").Says("to move")
}

func TestRematchDoesNotBringBackAPlayerForgottenMeanwhile(t *testing.T) {
	p := newParlor(t)
	store := p.interruptible()
	p.start(3, nil)
	over := p.play(1, 2)
	store.first = func() error {
		p.Slash("bob", "forget", nil).Says("Forgotten")
		return nil
	}
	p.Press("ann", over, "Rematch").Refused("no longer have")
	p.Slash("ann", "chips status", nil).Refused("No game is running").Lacks("BOB")
}
