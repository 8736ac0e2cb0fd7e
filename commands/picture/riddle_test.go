package picture

import (
	"testing"

	"parlor/games/daily"
	"parlor/games/dicepoker"
)

func sampleRiddle() Riddle {
	p := daily.Dice{Hidden: dicepoker.Hand{3, 6, 1, 1, 6}}
	return Riddle{
		Caption: "Two pairs",
		Clues:   []daily.Clue{p.Mark(dicepoker.Hand{3, 1, 4, 4, 2}), p.Mark(dicepoker.Hand{6, 5, 6, 2, 1})},
		Wrong:   []daily.Clue{p.Mark(dicepoker.Hand{3, 6, 1, 6, 1})},
	}
}

func TestEachDieOfARiddleWearsItsMark(t *testing.T) {
	r := sampleRiddle()
	drawn := decode(t, r)
	for i, clue := range append(r.Clues, r.Wrong...) {
		for place, mark := range clue.Marks {
			x, y := int(dieLeft(place))+dieSize/2, int(clueTop(i))+badgeDrop
			colour := map[daily.Mark]rgb{daily.Spare: slate, daily.Elsewhere: blue, daily.InPlace: green}[mark]
			square, tall := !shows(drawn, x+16, y+16, felt), !shows(drawn, x, y+16, felt)
			if !shows(drawn, x-17, y+2, colour) || square != (mark == daily.InPlace) || tall != (mark != daily.Spare) {
				t.Errorf("die %d of %v has the wrong colour or shape", place, clue)
			}
		}
	}
}

func TestARiddleIsDescribed(t *testing.T) {
	r := sampleRiddle()
	const want = "HAL's hand: Two pairs\n`A` 3 1 4 4 2 · ✅ 🔄 ➖ ➖ ➖\n`B` 6 5 6 2 1 · 🔄 ➖ 🔄 ➖ 🔄\n✗ 3 6 1 6 1 · ✅ ✅ ✅ 🔄 🔄"
	if got := r.Description(); got != want {
		t.Errorf("got %q", got)
	}
	r.Hidden = dicepoker.Hand{3, 6, 1, 1, 6}
	if got := r.Description(); got != want+"\nHAL was hiding **3 6 1 1 6**." {
		t.Errorf("got %q", got)
	}
}
