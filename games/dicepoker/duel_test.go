package dicepoker_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/games/dicepoker"
)

func TestDuelPlayouts(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		d := dicepoker.DrawDuel(3, random)
		var order []int
		for !d.Over() {
			seat, at, before := d.Chooser(), len(d.Rounds)-1, d.Current()
			dice := dicepoker.Dice(random.IntN(32))
			next := d.Choose(dice, random)
			after := next.Rounds[at]
			if d.Current() != before || after[1-seat] != before[1-seat] || next.Validate() != nil {
				t.Fatalf("seed %d: choosing %05b led from %+v to %+v", seed, dice, d, next)
			}
			hand := after[seat].Hand
			left := slices.Clone(hand[:])
			for die, face := range before[seat].Hand {
				if i := slices.Index(left, face); !dice.Has(die) && i < 0 {
					t.Fatalf("seed %d: rerolling %05b of %v lost a kept die: %v", seed, dice, before[seat].Hand, hand)
				} else if !dice.Has(die) {
					left = slices.Delete(left, i, i+1)
				}
			}
			if hand != hand.Grouped() || before[seat].Hand != before[seat].Hand.Grouped() {
				t.Fatalf("seed %d: %+v is not grouped", seed, after[seat])
			}
			d, order = next, append(order, seat)
		}
		want := []int{0, 1, 1, 0, 0, 1}
		first, second := d.Rounds[0], d.Rounds[1]
		if first.Won(0) && second.Won(0) || first.Won(1) && second.Won(1) {
			want = want[:4]
		}
		if score := d.Score(); !slices.Equal(order, want) || score.Won+score.Lost+score.Tied != len(want)/2 {
			t.Fatalf("seed %d: the order was %v and the score %+v", seed, order, score)
		}
	}
}

func TestImpossibleDuels(t *testing.T) {
	for name, damage := range map[string]func(*dicepoker.Duel){
		"no length":         func(d *dicepoker.Duel) { d.Length = 0 },
		"a choice too many": func(d *dicepoker.Duel) { d.Choices++ },
		"a missing round":   func(d *dicepoker.Duel) { d.Rounds = d.Rounds[1:] },
		"an early end":      func(d *dicepoker.Duel) { d.Length = 9 },
		"a seventh face":    func(d *dicepoker.Duel) { d.Rounds[1][1].Hand[0] = 7 },
	} {
		d := dicepoker.ClassicDuel(2, rand.New(rand.NewPCG(1, 0)))
		if damage(&d); d.Validate() == nil {
			t.Errorf("a duel with %s is valid", name)
		}
	}
}

func TestAGameIsDecidedWhenATieIsOutOfReach(t *testing.T) {
	for score, want := range map[dicepoker.Score]bool{
		{}: false, {Won: 2}: false, {Won: 2, Tied: 1}: false, {Won: 2, Lost: 1, Tied: 1}: false, {Won: 2, Lost: 2, Tied: 1}: false,
		{Won: 3}: true, {Lost: 3}: true, {Lost: 2, Tied: 2}: true, {Won: 3, Lost: 1}: true, {Won: 1, Tied: 4}: true,
	} {
		if got := score.Decided(5); got != want {
			t.Errorf("%+v of five rounds: decided is %v", score, got)
		}
	}
}
