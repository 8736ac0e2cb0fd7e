package commands_test

import (
	"testing"
	"time"
)

func (p *parlor) draw(who string, rounds int) seen {
	return p.slash(who, "dice", options{"mode": "draw", "rounds": rounds})
}

func TestDoubleClickNeverThrowsTwice(t *testing.T) {
	p := newParlor(t)
	table := p.draw("ann", 1)
	p.press("ann", table, "Reroll").refused("No dice are marked")
	p.press("ann", table, "B")
	marked := p.press("ann", table, "B").says("Marked to reroll: B (")
	p.press("ann", marked, "B").lacks("Marked")
	p.press("ann", table, "E")
	if n := together(6, func() seen { return p.press("ann", table, "Reroll") }); n != 1 {
		t.Errorf("%d throws", n)
	}
	records, err := p.store.Records(t.Context(), "1", "ann")
	if dice := records["dice"]; dice.Wins+dice.Losses+dice.Ties != 1 {
		t.Errorf("recorded %+v, %v", records, err)
	}
}

func TestOutdatedButtonLeadsBackToTheTable(t *testing.T) {
	p := newParlor(t)
	table := p.draw("ann", 2)
	p.press("ann", table, "Stand") // as if its edit never arrived
	again := p.press("ann", table, "Stand").refused("already", "round 1 of 2")
	p.press("ann", again, "Next round").says("round 2 of 2")
}

func TestTableBelongsToItsPlayerAndLapses(t *testing.T) {
	p := newParlor(t)
	table := p.draw("ann", 2)
	p.press("bob", table, "Stand").refused("someone else")
	p.wait(59 * time.Minute)
	table = p.press("ann", table, "Stand")
	p.wait(59 * time.Minute)
	table = p.press("ann", table, "Next round")
	p.wait(61 * time.Minute)
	p.press("ann", table, "Stand").refused("lapsed")
	if err := p.Tidy(t.Context()); err != nil || len(p.dump()["solos"]) > 0 {
		t.Errorf("the table is still stored: %v", err)
	}
}
