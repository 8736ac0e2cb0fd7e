package chips_test

import (
	"testing"
	"time"

	"parlor/internal/playtest"
)

// pester has two of ann's challenges end without a move from bob.
func (p parlor) pester() (last playtest.Seen) {
	p.t.Helper()
	for range 2 {
		p.start(23, nil).Pings("ann", "bob")
		last = p.Slash("ann", "chips stop", nil)
	}
	return last
}

func TestEveryWayOfEndingLeavesAChallengeUnanswered(t *testing.T) {
	for way, end := range map[string]func(parlor, playtest.Seen){
		"stop":     func(p parlor, _ playtest.Seen) { p.Slash("ann", "chips stop", nil) },
		"decline":  func(p parlor, board playtest.Seen) { p.Press("bob", board, "Decline") },
		"resign":   func(p parlor, _ playtest.Seen) { p.Slash("ann", "chips resign", nil) },
		"timeout":  func(p parlor, _ playtest.Seen) { p.Pass(10 * time.Minute) },
		"replaced": func(p parlor, _ playtest.Seen) { p.Wait(2 * time.Minute) },
		"struck out": func(p parlor, _ playtest.Seen) {
			for range 5 {
				p.take("ann", 0)
			}
		},
	} {
		t.Run(way, func(t *testing.T) {
			p := newParlor(t)
			for range 2 {
				end(p, p.start(23, nil).Pings("ann", "bob"))
			}
			p.start(23, nil).Pings("ann")
		})
	}
}

func TestNothingPingsAPesteredPlayer(t *testing.T) {
	p := newParlor(t)
	p.Press("ann", p.pester(), "Rematch").Pings("ann")
	p.Restart()
	p.after(60).Pings()
	p.after(540).Pings("ann")
	p.start(23, nil)
	p.take("ann", 1).Pings()
	p.Slash("ann", "chips stop", nil).Pings()
	p.occupy()
	p.MayThread = true
	p.Press("ann", p.start(23, nil), threadButton)
	p.only(p.Posts()).Pings("ann")
	p.Slash("ann", "forget", nil)
	p.only(p.Posts()).Says("has resigned").Pings()
}

func TestAMoveBringsThePingsBack(t *testing.T) {
	p := newParlor(t)
	p.pester()
	p.start(23, nil)
	p.play(1, 1, 1).Pings("bob")
	p.Slash("ann", "chips resign", nil).Pings("bob")
	p.pester()
}

func TestJoiningIsNoChallenge(t *testing.T) {
	p := newParlor(t)
	p.Slash("bob", "challenges", nil)
	for range 3 {
		p.Press("bob", p.Slash("ann", "chips open", nil), "Join").Pings("ann", "bob")
		p.Slash("ann", "chips stop", nil)
	}
	p.Slash("bob", "challenges", options{"allow": true})
	p.pester()
	p.Press("bob", p.Slash("ann", "chips open", nil), "Join").Pings("ann", "bob")
}

func TestChallengesOffRefusesOnlyOthers(t *testing.T) {
	p := newParlor(t)
	p.start(3, nil)
	over := p.play(1, 2)
	p.Slash("bob", "challenges", nil)
	p.start(3, nil).Refused("BOB has turned challenges off")
	p.Press("ann", over, "Rematch").Refused("BOB has turned challenges off")
	p.Press("bob", over, "Rematch").Says("BOB vs ANN")
}
