package chips_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func (p parlor) tableForThree() playtest.Seen {
	p.t.Helper()
	return p.Slash("ann", "chips open", options{"players": 3})
}

func TestMenuItemOpensOneTableAndWorksAgain(t *testing.T) {
	p := newParlor(t)
	p.MayThread = true
	table := p.only(p.Together(4, func(int) playtest.Seen { return p.pressMenuItem("ann", "Chips") })).Says("99 chips")
	wantLabels(t, p.pressMenuItem("ann", "Chips").Refused("already open"), "Join, Play HAL | Pile: 99, Level: normal | How to play")
	game := p.Press("bob", p.pressMenuItem("bob", "Chips").Refused("free seat"), "Join").Pings("ann", "bob")
	if game.Private || !slices.Contains(game.Replaces, table.Message.ID) {
		t.Errorf("private is %v, and it replaces %v", game.Private, game.Replaces)
	}
	p.Slash("ann", "chips stop", nil)
	p.pressMenuItem("ann", "Chips").Says("Who will play")
}

func TestOpenerStepsThroughPilesAndLevels(t *testing.T) {
	p := newParlor(t)
	table := p.Slash("ann", "chips open", options{"chips": 101})
	p.Press("bob", table, "Pile").Refused("Only ANN")
	p.Press("bob", table, "Level").Refused("Only ANN")
	p.Wait(time.Minute)
	for _, want := range []string{"99, Level: perfect", "23, Level: easy", "57, Level: normal", "99, Level: perfect", "23, Level: easy"} {
		p.Press("ann", table, "Pile") // half of a double click
		table = p.Press("ann", p.Press("ann", table, "Pile"), "Level")
		wantLabels(t, table, "Join, Play HAL | Pile: "+want+" | How to play")
		if !table.Edit {
			t.Error("the table was posted again")
		}
	}
	p.Restart()
	p.Press("ann", table, "Play HAL").Says("23 chips left", "HAL (easy)")
	p.Press("ann", table, "Pile").Refused("no longer open")
}

func TestChangingATableDoesNotHoldTheChannel(t *testing.T) {
	p := newParlor(t)
	table := p.Slash("ann", "chips open", nil)
	p.Wait(100 * time.Second)
	p.Press("ann", table, "Pile")
	p.Wait(20 * time.Second)
	p.pressMenuItem("bob", "Chips").Says("BOB’s table")
}

func TestChangeFromAPrivateCopyOfATableIsPublic(t *testing.T) {
	p := newParlor(t)
	table := p.pressMenuItem("ann", "Chips")
	changed := p.Press("ann", p.pressMenuItem("ann", "Chips").Refused(), "Pile").Says("23 chips")
	if changed.Private || !slices.Contains(changed.Replaces, table.Message.ID) {
		t.Errorf("private is %v, and it replaces %v", changed.Private, changed.Replaces)
	}
}

func TestThreeSitInTheOrderThatTheyJoined(t *testing.T) {
	p := newParlor(t)
	table := p.tableForThree().Says("97 chips", "two seats are free")
	wantLabels(t, table, "Join, How to play")
	p.only(p.Together(4, func(int) playtest.Seen { return p.Press("cy", table, "Join") })).Says("CY has joined").Pings()
	p.Restart()
	p.Press("cy", table, "Join").Refused("You have a seat")
	p.take("ann", 1).Refused("has not begun")
	game := p.Press("bob", table, "Join").Says("ANN vs CY vs BOB", "<@ann> to move").Pings("ann", "cy", "bob")
	if !slices.Contains(game.Replaces, table.Message.ID) {
		t.Errorf("it replaces %v", game.Replaces)
	}
}

func TestFiftyJoinAtOnceAndTwoSit(t *testing.T) {
	p := newParlor(t)
	table := p.tableForThree()
	if seated := p.Together(50, func(i int) playtest.Seen { return p.Press(fmt.Sprint("guest", i), table, "Join") }); len(seated) != 2 {
		t.Errorf("%d were seated", len(seated))
	}
	p.take("ann", 1).Says("96 chips left")
}

func TestAGuestWhoLeavesFreesOnlyTheirSeat(t *testing.T) {
	for _, command := range []string{"chips resign", "forget"} {
		p := newParlor(t)
		table := p.tableForThree()
		p.Press("bob", table, "Join")
		p.Slash("bob", command, nil)
		p.Slash("ann", "chips status", nil).Says("two seats are free").Lacks("BOB")
		p.Press("cy", table, "Join")
		p.Press("dee", table, "Join").Says("ANN vs CY vs DEE")
	}
}

func TestATableThatClosesCostsItsGuestNothing(t *testing.T) {
	for way, end := range map[string]func(parlor){
		"resign": func(p parlor) { p.Slash("ann", "chips resign", nil).Says("before it was full") },
		"stop":   func(p parlor) { p.Slash("ann", "chips stop", nil).Says("ANN stopped") },
		"forget": func(p parlor) { p.Slash("ann", "forget", nil) },
		"lapse":  func(p parlor) { p.Pass(time.Hour) },
	} {
		t.Run(way, func(t *testing.T) {
			p := newParlor(t)
			for range 2 {
				table := p.Press("bob", p.tableForThree(), "Join")
				end(p)
				p.Press("cy", table, "Join").Refused()
			}
			p.start(23, nil).Pings("ann", "bob")
			p.Slash("bob", "stats", nil).Says(noRecord)
		})
	}
}

func TestJoiningKeepsATableFromIdling(t *testing.T) {
	p := newParlor(t)
	table := p.tableForThree()
	p.Wait(100 * time.Second)
	if later := p.Press("bob", table, "Join"); later.Edit || !slices.Contains(later.Replaces, table.Message.ID) {
		t.Errorf("edit is %v, and it replaces %v", later.Edit, later.Replaces)
	}
	p.Wait(100 * time.Second)
	p.pressMenuItem("cy", "Chips").Refused("free seat")
}

func TestTableForThreeGetsAThread(t *testing.T) {
	p := busyParlor(t)
	p.Press("ann", p.tableForThree().Refused(), threadButton)
	table := p.only(p.Posts()).Says("two seats are free")
	p.Place.Channel = table.Channel
	p.Press("bob", table, "Join")
	p.Press("cy", table, "Join").Says("97 chips left")
}

func TestTermsThatThreeCannotPlay(t *testing.T) {
	p := newParlor(t)
	p.Slash("ann", "chips open", options{"players": 3, "chips": 9}).Refused("`chips:7` or `chips:13`")
	p.Slash("ann", "chips open", options{"players": 3, "rule": "most"}).Refused("rule:even").Lacks("player3")
	p.Slash("ann", "chips open", options{"players": 3, "level": "easy"}).Refused("HAL is not in this game")
	p.Place.Guild = ""
	p.tableForThree().Refused("direct message")
}

func TestAdviceFitsAGroupChat(t *testing.T) {
	p := newParlor(t)
	p.Place = chat.Place{Channel: "10", Group: true}
	p.start(23, nil)
	early := p.Slash("bob", "chips stop", nil)
	p.play(1, 1)
	for _, refusal := range []playtest.Seen{early, p.pressMenuItem("ann", "Chips"), p.pressMenuItem("cy", "Chips"), p.take("cy", 1), p.Slash("ann", "chips stop", nil)} {
		refusal.Refused().Lacks("another channel", "thread", "Manage Messages")
	}
}
