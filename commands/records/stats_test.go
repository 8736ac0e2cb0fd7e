package records_test

import (
	"errors"
	"testing"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

func saying(line string, err error) play.Feature {
	return play.Feature{Stats: func(*play.Call, chat.Person, map[play.Contest]play.Record) (string, error) { return line, err }}
}

func TestStatsHaveEachGamesLinesInOrder(t *testing.T) {
	p := newParlor(t, saying("First", nil), play.Feature{}, saying("", nil), wrestling())
	beat(p, "b_b", "ann")
	stats := p.Slash("ann", "stats", options{"player": playtest.Person("b_b")}).Pings()
	if want := "### 📊 B\\_B's record\nFirst\n\nB_B wrestled: 1–0"; stats.Text != want || stats.Private {
		t.Errorf("got %+v, want %q in public", stats.Reply, want)
	}
	p.Slash("ann", "stats", nil).Says("ANN wrestled: 0–1")
	p.Slash("ann", "stats", options{"player": playtest.HAL()}).Refused("Bots")
}

func TestRecordsAreKeptForEachServer(t *testing.T) {
	p := newParlor(t, wrestling())
	beat(p, "bob", "ann")
	p.Place = chat.Place{Guild: "2", Channel: "20"}
	p.Slash("bob", "stats", nil).Says("0–0")
	p.Slash("bob", "leaderboard", nil).Says("Nobody here")
	p.Place = chat.Place{Channel: "30"}
	p.Slash("bob", "stats", options{"player": playtest.Person("bob")}).Says("0–0")
	p.Slash("ann", "stats", options{"player": playtest.Person("bob")}).Refused("only your own")
	p.Slash("ann", "leaderboard", nil).Refused("servers")
}

func TestGameThatFailsLeavesNoPartialStats(t *testing.T) {
	p := newParlor(t, wrestling(), saying("", errors.New("disk on fire")))
	if stats := p.Slash("ann", "stats", nil); stats.Outcome != chat.Failed {
		t.Errorf("got %+v", stats.Reply)
	}
}
