package dicepoker

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

// slowOdds shares nothing with odds or Rank: it lays every throw over the hand, and ranks by sorted group sizes.
func slowOdds(hand Hand, dice Dice) (chances [7]float64) {
	shapes := [][2]int{{1, 1}, {2, 1}, {2, 2}, {3, 1}, {3, 2}, {4, 1}, {5, 0}}
	for throw := range allHands() {
		var sizes [7]int
		for i, face := range hand {
			if dice&(1<<i) != 0 {
				face = throw[i]
			}
			sizes[face]++
		}
		slices.Sort(sizes[:])
		chances[slices.Index(shapes, [2]int{sizes[6], sizes[5]})] += 1.0 / 7776
	}
	return chances
}

// choices are the chances of each rank after each choice of dice.
type choices [32][7]float64

func choicesOf(hand Hand) (c choices) {
	for dice := range c {
		c[dice] = slowOdds(hand, Dice(dice))
	}
	return c
}

// values gives the expected result of each choice, if ending with a rank is worth result(rank).
func (c choices) values(result func(rank int) float64) []float64 {
	values := make([]float64, len(c))
	for dice, chances := range c {
		for rank, chance := range chances {
			values[dice] += chance * result(rank)
		}
	}
	return values
}

func (c choices) second(opponent int) []float64 {
	return c.values(func(rank int) float64 { return float64(cmp.Compare(rank, opponent)) })
}

func (c choices) first(opponent choices) []float64 {
	return c.values(func(rank int) float64 { return -slices.Max(opponent.second(rank)) })
}

// Faces and positions do not matter to a choice, so one hand of each rank covers every situation.
func TestChoicesAgreeWithAnIndependentEnumeration(t *testing.T) {
	hands := []Hand{{6, 1, 4, 2, 3}, {2, 5, 5, 1, 3}, {4, 6, 1, 6, 4}, {3, 1, 3, 2, 3}, {5, 2, 5, 2, 2}, {1, 1, 6, 1, 1}, {4, 4, 4, 4, 4}}
	var all []choices
	for _, hand := range hands {
		all = append(all, choicesOf(hand))
	}
	isBest := func(values []float64, dice Dice) bool { return values[dice] > slices.Max(values)-1e-9 }
	for mine, hand := range hands {
		for theirs, opponent := range hands {
			first, second := all[mine].first(all[theirs]), all[mine].second(theirs)
			if !isBest(first, before(opponent).best(hand)) || !isBest(second, after(opponent.Rank()).best(hand)) {
				t.Errorf("%v against %v: a choice is not the best", hand, opponent)
			}
			for dice := range AllDice + 1 {
				for number, values := range map[int][]float64{1: second, 2: first} {
					round := Round{Number: number, Player: Side{Thrown: hand, Rerolled: dice}, HAL: Side{Thrown: opponent, Hand: opponent}}
					if _, missed := round.Missed(); missed == isBest(values, dice) {
						t.Errorf("%+v: missed is %v", round, missed)
					}
				}
			}
		}
	}
}

func TestRoundsFollowTheirOrder(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		dealt := Deal(1+int(seed%4), random)
		played := dealt.Play(Dice(random.IntN(32)), random)
		want := after(played.Player.Hand.Rank()).best(dealt.HAL.Thrown)
		if dealt.Number%2 == 1 {
			want = before(dealt.Player.Thrown).best(dealt.HAL.Thrown)
		}
		if played.HAL.Rerolled != want || dealt.Number%2 == 1 && played.HAL != dealt.HAL {
			t.Fatalf("seed %d: %+v became %+v", seed, dealt, played)
		}
		for _, side := range []Side{played.HAL, played.Player} {
			for i := range side.Hand {
				if !side.Rerolled.Has(i) && side.Hand[i] != side.Thrown[i] {
					t.Fatalf("seed %d: a kept die changed in %+v", seed, side)
				}
			}
		}
	}
}

func allButTheLargestGroup(hand Hand) (dice Dice) {
	var sizes [7]int
	for _, face := range hand {
		sizes[face]++
	}
	for i, face := range hand {
		if face != slices.Index(sizes[:], slices.Max(sizes[:])) {
			dice |= 1 << i
		}
	}
	return dice
}

// BenchmarkHAL is a seeded simulation of five-round games. Fix their number with -benchtime, such as 5000x.
func BenchmarkHAL(b *testing.B) {
	for name, choose := range map[string]func(Hand) Dice{"standing pat": func(Hand) Dice { return 0 }, "largest group": allButTheLargestGroup} {
		b.Run(name, func(b *testing.B) {
			random, games := rand.New(rand.NewPCG(1, 0)), map[int]float64{}
			for b.Loop() {
				var score Score
				for number := 1; number <= 5; number++ {
					round := Deal(number, random)
					round = round.Play(choose(round.Player.Thrown), random)
					score = score.After(round.Player.Hand, round.HAL.Hand)
				}
				games[score.Lead()]++
			}
			for lead, unit := range map[int]string{-1: "%won", 0: "%tied", 1: "%lost"} {
				b.ReportMetric(100*games[lead]/float64(b.N), unit)
			}
		})
	}
}
