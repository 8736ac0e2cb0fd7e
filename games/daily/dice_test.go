package daily

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/games/dicepoker"
)

// marksOf marks a guess in another way than the puzzle does: by crossing out dice.
func marksOf(guess, hidden dicepoker.Hand) (marks [5]Mark) {
	for i := range guess {
		if guess[i] == hidden[i] {
			marks[i], hidden[i] = InPlace, 0
		}
	}
	for i, face := range guess {
		if at := slices.Index(hidden[:], face); marks[i] != InPlace && at >= 0 {
			marks[i], hidden[at] = Elsewhere, 0
		}
	}
	return marks
}

func everyRow() (all []dicepoker.Hand) {
	for number := 11111; number <= 66666; number++ {
		if digits := fmt.Sprint(number); !strings.ContainsAny(digits, "0789") {
			var hand dicepoker.Hand
			for i := range hand {
				hand[i] = int(digits[i] - '0')
			}
			all = append(all, hand)
		}
	}
	return all
}

func only(all []dicepoker.Hand, keep func(dicepoker.Hand) bool) (kept []dicepoker.Hand) {
	for _, hand := range all {
		if keep(hand) {
			kept = append(kept, hand)
		}
	}
	return kept
}

func countOf(face int, dice []int) (count int) {
	for _, die := range dice {
		if die == face {
			count++
		}
	}
	return count
}

func ExampleDice_Mark() {
	fmt.Println(Dice{Hidden: dicepoker.Hand{3, 6, 1, 2, 4}}.Mark(dicepoker.Hand{3, 4, 4, 3, 6}).Marks == [5]Mark{InPlace, Elsewhere, Spare, Spare, Elsewhere})
	// Output: true
}

// diceDifficulty counts the explanation's inferences, and one more if it places a die before it knows all five faces.
func diceDifficulty(p Dice) float64 {
	inferences := slices.DeleteFunc(p.Why(), func(s DiceStep) bool { return s.Kind < LastFace })
	if p.deduce(everyStep()).tangled {
		return float64(len(inferences) + 1)
	}
	return float64(len(inferences))
}

func TestTenYearsOfDice(t *testing.T) {
	t.Parallel()
	all, byRank := everyRow(), map[dicepoker.Rank][]dicepoker.Hand{}
	for _, hand := range all {
		byRank[hand.Rank()] = append(byRank[hand.Rank()], hand)
	}
	puzzles := map[Day]Dice{}
	for day := Day(1); day <= tenYears+weekdays; day++ {
		p := day.Dice()
		puzzles[day] = p
		var fitting []dicepoker.Hand
		needed, shown := map[int]bool{}, map[int]bool{}
		for _, hand := range byRank[p.Hidden.Rank()] {
			broken := make([]int, 0, 4)
			for i, clue := range p.Clues {
				if len(broken) < 2 && marksOf(clue.Guess, hand) != clue.Marks {
					broken = append(broken, i)
				}
			}
			switch len(broken) {
			case 0:
				fitting = append(fitting, hand)
			case 1:
				needed[broken[0]] = true
			}
		}
		for _, clue := range p.Clues {
			for place, mark := range clue.Marks {
				if mark == InPlace {
					shown[place] = true
				}
			}
		}
		if n := len(p.Clues); len(fitting) != 1 || fitting[0] != p.Hidden || n < 2 || n > 4 || len(needed) != n || len(shown) > 2 {
			t.Fatalf("day %d sets %v: %v fit, clues %v are needed, and places %v shown", day, p, fitting, needed, shown)
		}
		if !slices.ContainsFunc(all, func(hand dicepoker.Hand) bool {
			return hand != p.Hidden && !slices.ContainsFunc(p.Clues, func(c Clue) bool { return marksOf(c.Guess, hand) != c.Marks })
		}) {
			t.Fatalf("day %d sets %v, whose rank tells nothing", day, p)
		}
	}
	neverWithin(t, aYear, func(day Day) dicepoker.Hand { return puzzles[day].Hidden })
	harderEachDay(t, func(day Day) float64 { return diceDifficulty(puzzles[day]) })

	var sums, days [weekdays]float64
	for day, p := range puzzles {
		_, weekday := day.calendar()
		sums[weekday] += diceDifficulty(p)
		days[weekday]++
	}
	for weekday := range sums {
		sums[weekday] /= days[weekday]
	}
	t.Logf("mean difficulty from Monday: %.1f", sums)
}

// TestEveryDiceStepFollows holds each fact against all the rows that its clue allows,
// and each conclusion against all that the rank and the facts cited so far allow.
func TestEveryDiceStepFollows(t *testing.T) {
	t.Parallel()
	all, kinds := everyRow(), map[DiceStepKind]int{}
	for day := Day(1); day <= 2*aYear; day++ {
		p := day.Dice()
		allowed := make([][]dicepoker.Hand, len(p.Clues))
		for i, clue := range p.Clues {
			allowed[i] = only(all, func(h dicepoker.Hand) bool { return marksOf(clue.Guess, h) == clue.Marks })
		}
		left, steps := only(all, func(h dicepoker.Hand) bool { return h.Rank() == p.Hidden.Rank() }), p.Why()
		for _, step := range steps {
			kinds[step.Kind]++
			for _, fact := range step.Facts {
				holds := func(h dicepoker.Hand) bool { return factHolds(step.Kind, fact, h) }
				if left = only(left, holds); len(only(allowed[fact.Clue], holds)) != len(allowed[fact.Clue]) {
					t.Fatalf("day %d, %v: the clue does not show %+v of %+v", day, p, fact, step)
				}
			}
			if i := slices.IndexFunc(left, func(h dicepoker.Hand) bool { return !stepHolds(step, h) }); i >= 0 {
				t.Fatalf("day %d, %v: %+v overlooks %v", day, p, step, left[i])
			}
		}
		if len(left) != 1 || steps[len(steps)-1].Row != p.Hidden || len(steps) > 10 {
			t.Fatalf("day %d, %v: %+v leave %v", day, p, steps, left)
		}
	}
	if len(kinds) != int(OnlyFace)+1 {
		t.Errorf("a kind is never used: %v", kinds)
	}
}

func factHolds(kind DiceStepKind, fact DiceFact, h dicepoker.Hand) bool {
	switch kind {
	case FacesAbsent:
		return countOf(fact.Face, h[:]) == 0
	case FacesPresent:
		return countOf(fact.Face, h[:]) >= fact.Count
	case FacesCapped:
		return countOf(fact.Face, h[:]) <= fact.Count
	case DiceShown:
		return h[fact.Place] == fact.Face
	default:
		return h[fact.Place] != fact.Face
	}
}

func stepHolds(step DiceStep, h dicepoker.Hand) bool {
	for place, face := range step.Row {
		if face != 0 && h[place] != face {
			return false
		}
	}
	switch step.Kind {
	case EveryFaceLeft, NoOtherFace:
		return slices.Equal(slices.Compact(slices.Sorted(slices.Values(h[:]))), step.Faces)
	case OnlyHand:
		return h.Grouped() == dicepoker.Hand(step.Faces)
	case NoMoreRoom:
		return countOf(step.Face, h[:]) == countOf(step.Face, step.Row[:])
	case OnlyFace:
		return h[step.Place] == step.Face
	default:
		return true
	}
}

func BenchmarkDice(b *testing.B) {
	for day := Day(1); b.Loop(); day++ {
		day.Dice().Why()
	}
}
