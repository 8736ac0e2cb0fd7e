package commands_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands"
)

func TestBoardIsEditedOnlyWhileFresh(t *testing.T) {
	p := newParlor(t)
	opening := p.start(99, nil).pings("ann", "bob")
	p.wait(29 * time.Second)
	second := p.press("ann", opening, "4")
	p.wait(30 * time.Second)
	third := p.press("bob", second, "8").pings("ann")
	if typed := p.take("ann", 1).pings("bob"); !second.Edit || third.Edit || typed.Edit {
		t.Errorf("edits: fresh %v, old %v, typed %v", second.Edit, third.Edit, typed.Edit)
	}
	p.slash("cy", "chips status", nil).pings().says("86 chips left")
}

func TestDoubleClicksCountOnce(t *testing.T) {
	p := newParlor(t)
	once := func(who string, on seen, label string) {
		t.Helper()
		if n := together(6, func() seen { return p.press(who, on, label) }); n != 1 {
			t.Fatalf("%s counted %d times", label, n)
		}
	}
	once("bob", p.slash("ann", "chips open", nil), "Join")
	once("ann", p.slash("ann", "chips status", nil), "2")
	once("ann", p.slash("bob", "chips resign", nil).says("<@ann> has 2 chips"), "Rematch")
	once("ann", p.slash("ann", "dice", nil), "Play again")
}

func TestRedeliveredTakeCountsOnceEvenTurnsLater(t *testing.T) {
	p := newParlor(t)
	p.start(23, nil)
	first := p.request("ann", "chips take", options{"count": 1})
	p.send(first)
	p.take("bob", 1)
	p.send(first).refused()
	p.slash("ann", "chips status", nil).says("21 chips left")
}

func TestOldButtonsMoveNothing(t *testing.T) {
	p := newParlor(t)
	opening := p.start(23, nil)
	p.play(1, 1)
	p.press("ann", opening, "1").refused("earlier turn")
	p.press("ann", opening, "Decline").refused("too late")
	p.press("bob", p.slash("bob", "chips resign", nil).says("<@ann> wins"), "Rematch").says("<@bob> to move")
	p.press("ann", opening, "1").refused("over")
}

func TestStrikeKeepsTheButtonsGood(t *testing.T) {
	p := newParlor(t)
	opening := p.start(23, nil)
	p.take("ann", 12).pings().says("half the pile", "take 1 to 11", "Strike 1 of 5")
	p.press("ann", opening, "11").says("12 chips left")
}

func TestRefereeHasSeveralLinesAtEachStage(t *testing.T) {
	p := newParlor(t, seeded(1))
	var heard [5]map[string]bool
	for range 60 {
		p.start(23, nil)
		for stage := range heard {
			if heard[stage] == nil {
				heard[stage] = map[string]bool{}
			}
			line, _, _ := strings.Cut(p.take("ann", 0).Text, "\n")
			heard[stage][line] = true
		}
	}
	for stage, lines := range heard {
		if len(lines) < 4 {
			t.Errorf("stage %d has only %v", stage+1, lines)
		}
	}
}

func TestNobodyHoldsAChannel(t *testing.T) {
	p := newParlor(t)
	p.start(23, nil)
	p.take("ann", 1)
	p.wait(119 * time.Second)
	p.slash("cy", "chips open", nil).refused("https://discord.com/channels/1/10/", "thread")
	p.wait(time.Second)
	p.start(25, nil).says("25 chips left")
	p.play(1, 1)
	p.wait(5 * time.Minute)
	p.slash("cy", "chips open", nil).refused("already running")
}

func TestWhoMayStop(t *testing.T) {
	p := newParlor(t)
	p.start(23, nil)
	p.slash("bob", "chips stop", nil).refused("started")
	p.slash("ann", "chips stop", nil).says("no winner")
	p.start(23, nil)
	p.play(1, 1)
	stop := p.request("ann", "chips stop", nil)
	p.send(stop).refused("Manage Messages")
	stop.Moderator = true
	p.send(stop).says("no winner")
}

func TestWhoMayBeSeated(t *testing.T) {
	p := newParlor(t)
	p.start(23, options{"player2": commands.Person{ID: "9", Name: "Other", Bot: true}}).refused("is a bot")
	p.place.Guild = ""
	p.start(23, nil).refused("direct message")
}

func TestNamesStayText(t *testing.T) {
	newParlor(t).start(23, options{"player2": commands.Person{ID: "bob", Name: "1. b.ob"}}).says(`1\. b.ob`)
	rude := commands.Person{ID: "bob", Name: "**@everyone**\n[x](https://a.b) <@1>\u202e"}
	newParlor(t).start(23, options{"player2": rude}).says(`\\\@everyone\\ \[x\]\(https\:\/\/a.b\) \<\@1\>` + "\n")
}

func TestTermsThatDoNotFitOfferWhatWould(t *testing.T) {
	p := newParlor(t)
	p.start(2, options{"rule": "last-wins"}).refused("3", "chips:3").lacks("odd")
	p.start(10, options{"rule": "most"}).refused("odd", "chips:9", "chips:11")
	p.start(99, options{"player3": person("cy")}).refused("chips:97", "chips:103").lacks("odd")
	p.start(7, options{"player3": person("cy"), "rule": "most"}).refused("rule:even")
	p.start(7, options{"player3": hal()}).refused("two-player")
	p.start(7, options{"level": "easy"}).refused("HAL is not in this game")
	p.start(1003, options{"player2": hal(), "rule": "most"}).refused("chips:1001")
	table := p.slash("ann", "chips open", options{"chips": 1003, "rule": "most"})
	p.press("bob", table, "Play HAL").refused("Only ANN")
	p.press("ann", table, "Play HAL").refused("chips:1001")
	p.press("bob", table, "Join").says("1003 chips left")
	p.play(1, 1)
	p.slash("bob", "chips resign", nil)
	p.slash("bob", "chips review", nil).refused("1,001")
}

func TestFollowingHintsBeatsPerfectHAL(t *testing.T) {
	for _, rule := range []string{"even", "last-wins", "last-loses", "most"} {
		p := newParlor(t)
		board := p.start(99, options{"player2": hal(), "level": "perfect", "rule": rule})
		for board.has("to move") {
			_, hint, _ := strings.Cut(p.slash("ann", "chips hint", nil).Text, "**take ")
			count, _ := commands.ParseNumber(strings.TrimSuffix(hint, "**."))
			board = p.take("ann", count)
		}
		board.says("<@ann> wins")
		p.slash("ann", "chips review", nil).says("Nobody threw a win away")
		p.slash("ann", "stats", nil).says("Chips: 0 wins", "against HAL: 1 win, 0 losses")
		p.press("ann", board, "Rematch").says("HAL took", "<@ann> to move").pings("ann")
		p.slash("ann", "chips hint", nil).says("no winning move")
	}
}

func TestReviewNamesTenMovesAtMost(t *testing.T) {
	p := newParlor(t)
	p.start(99, nil)
	p.play(slices.Repeat([]int{1, 2}, 33)...)
	p.press("bob", p.start(9, nil), "Decline") // a declined game does not bury it
	if review := p.slash("cy", "chips review", nil).says("From 99 chips"); strings.Count(review.Text, "**take ") != 10 || review.Picture == nil {
		t.Errorf("got:\n%s", review.Text)
	}
}

func TestProcessesNeverActOnWhatTheyRemember(t *testing.T) {
	one := newParlor(t)
	other := *one
	other.Handler = commands.New(commands.Options{Store: one.store})
	opening := one.start(23, nil)
	other.play(5, 5)
	one.press("ann", opening, "1").refused("earlier turn")
	one.take("ann", 1).says("12 chips left")
	other.take("ann", 1).refused("not your turn")
	other.take("bob", 2).says("10 chips left")
	one.take("ann", 4).says("6 chips left")
	other.slash("ann", "chips resign", nil)
	one.take("bob", 0).refused("No game is running")
}
