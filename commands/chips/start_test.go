package chips_test

import (
	"fmt"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func TestFiftyPeopleJoinAtOnceAndOneSits(t *testing.T) {
	p := newParlor(t)
	table := p.Slash("ann", "chips open", nil)
	p.Press("ann", table, "Join").Refused("your own table")
	game := p.only(p.Together(50, func(i int) playtest.Seen { return p.Press(fmt.Sprint("guest", i), table, "Join") }))
	guest := game.Ping[1]
	p.take("ann", 1).Pings(guest)
	p.Slash(guest, "forget", nil) // it finds the game only if whoever joined was indexed
	p.only(p.Posts()).Says("resigned").Pings("ann")
}

func TestNobodyHoldsAChannel(t *testing.T) {
	p := newParlor(t)
	p.start(23, nil)
	board := p.take("ann", 1)
	p.Wait(119 * time.Second)
	p.Slash("cy", "chips open", nil).Refused("https://discord.com/channels/1/10/"+board.Message.ID, "another channel", "may replace it")
	p.Wait(time.Second)
	p.start(25, nil).Says("25 chips left")
	p.play(1, 1)
	p.Wait(5 * time.Minute)
	p.Slash("cy", "chips open", nil).Refused("already running").Lacks("may replace it")
}

func TestOnlyAGameThatStartsCountsTowardTheLimit(t *testing.T) {
	p := newParlor(t)
	starts := 0
	p.Options.StartLimit = func(string) (time.Time, bool) { starts++; return p.Now, starts <= 1 }
	p.Restart()
	p.start(4, nil).Refused("odd")
	table := p.Slash("ann", "chips open", options{"chips": 3})
	p.start(3, nil).Refused("already running")
	p.Press("bob", table, "Join")
	p.Press("ann", p.play(1, 2), "Rematch").Refused("too many")
	if starts != 2 {
		t.Errorf("the limit was asked %d times", starts)
	}
}

func TestWhoMayBeSeated(t *testing.T) {
	p := newParlor(t)
	p.start(23, options{"player2": playtest.Person("ann")}).Refused("ANN twice")
	p.start(23, options{"player2": chat.Person{ID: "9", Name: "Other", Bot: true}}).Refused("is a bot")
	p.Place.Guild = ""
	p.start(23, nil).Refused("direct message")
}

func TestNamesStayText(t *testing.T) {
	newParlor(t).start(23, options{"player2": chat.Person{ID: "bob", Name: "1. b.ob {{.First}}"}}).Says(`1\. b.ob {{.First}}`)
	rude := chat.Person{ID: "bob", Name: "**@everyone**\n[x](https://a.b) <@1>\u202e"}
	newParlor(t).start(23, options{"player2": rude}).Says(`\\\@everyone\\ \[x\]\(https\:\/\/a.b\) \<\@1\>` + "\n")
}

func TestTermsThatDoNotFitOfferWhatWould(t *testing.T) {
	p := newParlor(t)
	p.start(2, options{"rule": "last-wins"}).Refused("at least 3", "chips:3").Lacks("odd")
	p.start(7, options{"player3": playtest.Person("cy"), "rule": "most"}).Refused("rule:even")
	p.start(7, options{"player3": playtest.HAL()}).Refused("two-player")
	p.start(7, options{"level": "easy"}).Refused("HAL is not in this game")
	p.start(1003, options{"player2": playtest.HAL(), "rule": "most"}).Refused("chips:1001")
	table := p.Slash("ann", "chips open", options{"chips": 1003, "rule": "most"})
	p.Press("bob", table, "Play HAL").Refused("Only ANN")
	p.Press("ann", table, "Play HAL").Refused("chips:1001")
	p.Press("bob", table, "Join").Says("1003 chips left")
	p.play(1, 1)
	p.Slash("bob", "chips resign", nil)
	p.Slash("bob", "chips review", nil).Refused("1,001")
}

func TestABadPileIsToldAllThatIsWrong(t *testing.T) {
	const sixes = "be one more than a multiple of 6 (7, 13, 19, …) for three players"
	p, three := newParlor(t), options{"player3": playtest.Person("cy")}
	for _, bad := range []struct {
		pile  int
		more  options
		needs string
	}{
		{10, nil, "be odd. Try `chips:9` or `chips:11`."},
		{1, nil, "hold at least 3 chips. Try `chips:3`."},
		{2, nil, "be odd and hold at least 3 chips."},
		{1_000_001, nil, "hold at most 1,000,000 chips. Try `chips:999999`."},
		{1_000_002, nil, "hold at most 1,000,000 chips and be odd."},
		{99, three, sixes + ". Try `chips:97` or `chips:103`."},
		{98, three, "be odd and " + sixes},
		{5, three, "hold at least 7 chips for 3 players."},
		{6, three, "be odd and hold at least 7 chips for 3 players."},
		{1_000_001, three, "hold at most 1,000,000 chips and " + sixes},
		{1_000_002, three, "hold at most 1,000,000 chips and be odd and " + sixes},
	} {
		p.start(bad.pile, bad.more).Refused("The pile must " + bad.needs)
	}
}
