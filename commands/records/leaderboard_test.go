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
		Says("1. ANN <@ann> · 1016 · 1–0", "1. CY <@cy>", "3. BOB <@bob> · 984 · 0–1", "3. DI <@di>", "Your place: 3, with Elo 984")
	p.Slash("eve", "leaderboard", nil).Says("no place yet")
}

func TestLeaderboardHasTenAndTheCallersPlace(t *testing.T) {
	p := newParlor(t, wrestling())
	for i := range 12 {
		beat(p, fmt.Sprint("winner", i), "ann")
	}
	board := p.Slash("ann", "leaderboard", nil).Says("Your place: 13").Lacks("<@ann>")
	if strings.Count(board.Text, "<@") != 10 {
		t.Errorf("got:\n%s", board.Text)
	}
}

func TestLapsedRecordHasNoPlace(t *testing.T) {
	p := newParlor(t, wrestling())
	p.Slash("ann", "beat", options{"loser": playtest.Person("bob"), "hours": 1})
	p.Slash("ann", "leaderboard", nil).Says("Your place: 1")
	p.Wait(time.Hour)
	p.Slash("ann", "leaderboard", nil).Says("1. BOB", "no place yet").Lacks("<@ann>")
}

func TestEachGameHasItsOwnLadder(t *testing.T) {
	other := wrestling()
	other.Actions, other.Ladders[0].Game, other.Ladders[0].Contest = nil, "boxing", play.Contest("boxing").Always
	p := newParlor(t, wrestling(), other)
	beat(p, "ann", "bob")
	p.Slash("ann", "leaderboard", options{"game": "wrestling"}).Says("<@ann>")
	p.Slash("ann", "leaderboard", options{"game": "boxing"}).Says("Nobody here")
	p.Slash("ann", "leaderboard", options{"game": "curling"}).Refused()
}
