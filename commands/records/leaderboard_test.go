package records_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/play"
	"parlor/internal/playtest"
)

func TestEqualsShareAPlace(t *testing.T) {
	p := newParlor(t, play.Feature{}, wrestling())
	beat(p, "ann", "bob")
	beat(p, "cy", "di")
	p.Slash("bob", "leaderboard", nil).Pings().
		Says("🥇 ANN · 1016 · 1–0", "🥇 CY", "🥉 BOB · 984 · 0–1", "🥉 DI", "Your place: 3, with Elo 984")
	p.Slash("eve", "leaderboard", nil).Says("no place yet")
}

func TestLeaderboardHasTenAndTheCallersPlace(t *testing.T) {
	p := newParlor(t, wrestling())
	for i := range 12 {
		beat(p, fmt.Sprint("winner", i), "ann")
	}
	board := p.Slash("ann", "leaderboard", nil).Says("Your place: 13").Lacks("ANN")
	if strings.Count(board.Text, "WINNER") != 10 {
		t.Errorf("got:\n%s", board.Text)
	}
}

func TestLapsedRecordHasNoPlace(t *testing.T) {
	p := newParlor(t, wrestling())
	p.Slash("ann", "beat", options{"loser": playtest.Person("bob"), "hours": 1})
	p.Slash("ann", "leaderboard", nil).Says("Your place: 1")
	p.Wait(time.Hour)
	p.Slash("ann", "leaderboard", nil).Says("🥇 BOB", "no place yet").Lacks("ANN")
}

func TestEachGameHasItsOwnLadder(t *testing.T) {
	other := wrestling()
	other.Actions, other.Ladders[0].Game, other.Ladders[0].Contest = nil, "boxing", play.Contest("boxing").Always
	p := newParlor(t, wrestling(), other)
	beat(p, "ann", "bob")
	p.Slash("ann", "leaderboard", options{"game": "wrestling"}).Says("ANN")
	p.Slash("ann", "leaderboard", options{"game": "boxing"}).Says("Nobody here")
	p.Slash("ann", "leaderboard", options{"game": "curling"}).Refused()
}

func TestAButtonShowsAnotherLadderToItsPresserAlone(t *testing.T) {
	other := wrestling()
	other.Actions = nil
	other.Ladders[0].Game, other.Ladders[0].Label, other.Ladders[0].Contest = "boxing", "dice.help_name", play.Contest("boxing").Always
	p := newParlor(t, wrestling(), other)
	beat(p, "ann", "bob")
	boxing := p.Press("bob", p.Slash("ann", "leaderboard", nil), "Dice").Says("Nobody here")
	back := p.Press("bob", boxing, "Chips").Says("🥇 ANN", "Your place: 2")
	if !boxing.Private || boxing.Edit || !back.Private || !back.Edit || len(back.Buttons[0]) != 1 {
		t.Errorf("got %+v, and then %+v", boxing.Reply, back.Reply)
	}
}
