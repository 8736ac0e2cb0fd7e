package chips_test

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func TestEachRuleStatesItsGoalAndHowItWasMet(t *testing.T) {
	for rule, want := range map[string]struct{ goal, ending, winner string }{
		"even":       {"hold an even number", "BOB holds an even number, 2", "bob"},
		"last-wins":  {"all but one chip", "BOB took the last chip", "bob"},
		"last-loses": {"make your opponent", "BOB took the last chip", "ann"},
		"most":       {"hold more chips", "BOB holds more", "bob"},
	} {
		p := newParlor(t)
		p.Press("cy", p.start(3, options{"rule": rule}), "How to play").Says(want.goal)
		p.play(1, 2).Says(want.ending, "<@"+want.winner+"> wins").Pings("ann")
	}
}

func TestThreePlayForTheOddOneOut(t *testing.T) {
	for ending, takes := range map[string][]int{
		"ANN holds the only odd number":                    {3, 2, 2},
		"they leave 0, 0 and 1, so CY is the odd one out.": {3, 3, 1},
	} {
		p := newParlor(t)
		p.Press("cy", p.start(7, options{"player3": playtest.Person("cy")}), "How to play").Says("With 5, 5 and 3")
		p.play(takes[:2]...)
		p.take("cy", takes[2]).Says(ending)
	}
}

func TestTwoOfThreeShareAWin(t *testing.T) {
	p := newParlor(t)
	p.start(13, options{"player3": playtest.Person("cy")})
	p.play(1, 1)
	p.take("cy", 1)
	p.Slash("bob", "chips resign", nil).Says("<@ann> wins", "<@cy> wins").Pings("ann", "cy")
	p.Slash("cy", "stats", nil).Says("Chips: 1 win, 0 losses · Elo 1008")
	p.Slash("bob", "stats", nil).Says("Chips: 0 wins, 1 loss · Elo 984")
}

func TestResultIsRecordedOnceAndInItsServer(t *testing.T) {
	p := newParlor(t)
	p.start(3, nil)
	over := p.play(1, 2)
	p.Press("cy", over, "Rematch").Refused("Only its players")
	p.Press("ann", over, "Rematch").Says("<@bob> to move")
	p.Slash("bob", "stats", nil).Says("Chips: 1 win, 0 losses · Elo 1016")
	p.Place = chat.Place{Guild: "2", Channel: "20"}
	p.Slash("bob", "stats", nil).Says(noRecord)
	p.Press("ann", over, "Rematch").Refused("no longer")
}

func TestWhoMayStop(t *testing.T) {
	p := newParlor(t)
	p.start(23, nil)
	p.Slash("bob", "chips stop", nil).Refused("started")
	p.Slash("ann", "chips stop", nil).Says("no winner")
	p.start(23, nil)
	p.play(1, 1)
	stop := p.Request("ann", "chips stop", nil)
	p.Send(stop).Refused("Manage Messages")
	stop.Moderator = true
	p.Send(stop).Says("no winner")
	p.Slash("bob", "stats", nil).Says(noRecord)
}

func TestMoverIsAwaitedUntilTheEnd(t *testing.T) {
	p := newParlor(t)
	p.start(3, nil)
	if mover := p.take("ann", 1).Awaits; mover.ID != "bob" {
		t.Errorf("got %v", mover)
	}
	if mover := p.take("bob", 2).Awaits; mover.ID != "" {
		t.Errorf("after the game: got %v", mover)
	}
}

func TestFollowingHintsBeatsPerfectHAL(t *testing.T) {
	for _, rule := range []string{"even", "last-wins", "last-loses", "most"} {
		p := newParlor(t)
		board := p.start(99, options{"player2": playtest.HAL(), "level": "perfect", "rule": rule})
		for turn := 0; board.Has("to move"); turn++ {
			if turn == 99 {
				t.Fatalf("the game does not end:\n%s", board.Text)
			}
			_, hint, _ := strings.Cut(p.Slash("ann", "chips hint", nil).Text, "take ")
			hint, _, _ = strings.Cut(hint, "\n")
			count, _ := chat.ParseNumber(hint)
			board = p.take("ann", count)
		}
		board.Says("<@ann> wins")
		p.Slash("ann", "chips review", nil).Says("Nobody threw a win away")
		p.Press("ann", board, "Rematch").Says("HAL took", "<@ann> to move").Pings("ann")
		p.Slash("ann", "chips hint", nil).Says("no winning move")
	}
}

func TestBoardTellsTheTakeThatHALAnswered(t *testing.T) {
	p := newParlor(t)
	p.Press("ann", p.Slash("ann", "chips open", options{"chips": 999}), "Play HAL").Says("ANN vs HAL (normal)")
	p.take("ann", 123).Says("ANN took 123, then HAL took")
	p.take("ann", 2).Says("ANN took 2, then HAL took")
}

func TestReviewNamesTheFirstBlunderAndTheLastTwo(t *testing.T) {
	p := newParlor(t)
	p.Slash("cy", "chips review", nil).Refused("no finished two-player game")
	p.start(99, nil)
	p.Slash("cy", "chips review", nil).Refused("is running")
	p.Slash("ann", "chips hint", nil).Refused("against HAL")
	p.play(slices.Repeat([]int{1, 2}, 33)...)
	p.Press("bob", p.start(9, nil), "Decline") // a declined game does not bury it
	review := p.Slash("cy", "chips review", nil).Says("29 moves", "Move 1:", "Move 62:", "Move 65:")
	if strings.Count(review.Text, "**take ") != 3 || review.Picture == nil {
		t.Errorf("got:\n%s", review.Text)
	}
}

func TestEndingSaysWhoStoppedIt(t *testing.T) {
	for who, later := range map[string]string{"bob": "BOB stopped", "cy": "Whoever set up", "dee": "A moderator stopped"} {
		p := newParlor(t)
		p.Adjust = func(r *chat.Request) { r.Moderator = r.From.ID != "cy" }
		p.Slash("cy", "chips start", options{"player1": playtest.Person("ann"), "player2": playtest.Person("bob")})
		p.Slash(who, "chips stop", nil).Says(playtest.Person(who).Name + " stopped the game")
		p.Slash("ann", "chips status", nil).Refused(later).Lacks("CY", "DEE")
	}
}

func TestReviewIsOfferedWhereThereIsOne(t *testing.T) {
	for _, game := range []struct {
		pile    int
		more    options
		movers  []string
		buttons string
	}{
		{23, nil, []string{"ann", "bob"}, "Rematch, Review"},
		{23, nil, []string{"ann"}, "Rematch"},
		{1003, options{"rule": "most"}, []string{"ann", "bob"}, "Rematch"},
		{13, options{"player3": playtest.Person("cy")}, []string{"ann", "bob", "cy"}, "Rematch"},
	} {
		p := newParlor(t)
		p.start(game.pile, game.more)
		for _, mover := range game.movers {
			p.take(mover, 1)
		}
		wantLabels(t, p.Slash("ann", "chips resign", nil), game.buttons)
	}
}
