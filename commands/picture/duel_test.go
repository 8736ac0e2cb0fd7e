package picture

import (
	"strings"
	"testing"
)

func TestDuelStarsOnlyTheWinners(t *testing.T) {
	table := sampleTable()
	won := table.Player
	won.Won = true
	drawn := decode(t, Duel{Rows: [2]Row{won, table.HAL}, Last: &Recap{Rows: [2]Row{table.HAL, won}}})
	for y, want := range map[int]bool{halTop - 34: true, halTop + rowSpacing - 34: false, tableHeight + 64: false, tableHeight + 104: true} {
		if got := shows(drawn, tableMargin+15, y, gold); got != want {
			t.Errorf("a star at height %d: %v", y, got)
		}
	}
}

func TestNoNameReachesItsCaption(t *testing.T) {
	row := sampleTable().HAL
	row.Won = true
	draw := func(name string) Duel { return Duel{Names: [2]string{name, name}, Rows: [2]Row{row, row}} }
	plain := decode(t, draw("a"))
	for _, name := range []string{strings.Repeat("W", 32), "", "山田太郎", "\u202eann\n\x00", "🎲🎲", "\xff"} {
		drawn := decode(t, draw(name))
		for x := tableMargin + starWidth + int(row.nameWidth()) + 2; x < tableWidth; x++ {
			for y := range halTop {
				if shows(drawn, x, y, felt) != shows(plain, x, y, felt) {
					t.Fatalf("%q reaches %d, %d", name, x, y)
				}
			}
		}
	}
}
