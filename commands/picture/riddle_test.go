package picture

import (
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/games/daily"
	"parlor/games/dicepoker"
	"parlor/internal/locale"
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
	const want = "HAL hides five dice: Two pairs.\nClue A: 3 right, 1 elsewhere, 4 no, 4 no and 2 no.\n"
	if got := r.Description(); !strings.HasPrefix(got, want) || !strings.Contains(got, "Your guess: 3 right, 6 right") {
		t.Errorf("got %q", got)
	}
	r.Hidden = dicepoker.Hand{1, 2, 3, 4, 5}
	for _, mark := range []daily.Mark{daily.Spare, daily.Elsewhere, daily.InPlace} {
		clue := daily.Clue{Guess: r.Hidden, Marks: [5]daily.Mark{mark, mark, mark, mark, mark}}
		r.Clues, r.Wrong = []daily.Clue{clue, clue, clue, clue}, []daily.Clue{clue, clue, clue}
		for _, r.Language = range locale.Languages() {
			if got := r.Description(); utf8.RuneCountInString(got) > 1024 || !strings.Contains(got, "1, 2, 3, 4, 5") {
				t.Errorf("%s: got %q", r.Language, got)
			}
		}
	}
}
