package dicepoker

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"sync"
)

// Dice is a choice among a hand's five dice: bit i stands for the die at index i.
type Dice uint8

// AllDice is the largest choice.
const AllDice Dice = 1<<len(Hand{}) - 1

// Has reports whether the die at an index is chosen.
func (d Dice) Has(index int) bool { return d>>index&1 != 0 }

// Count is how many dice are chosen.
func (d Dice) Count() int { return bits.OnesCount8(uint8(d)) }

// Side is one player's part in a round of draw poker.
type Side struct {
	Thrown   Hand `json:"thrown"`
	Rerolled Dice `json:"rerolled"`
	Hand     Hand `json:"hand"` // as it lies now
}

func (s Side) reroll(dice Dice, random *rand.Rand) Side {
	s.Rerolled = dice
	for i, face := range Throw(random) {
		if dice.Has(i) {
			s.Hand[i] = face
		}
	}
	return s
}

// Round is a round of draw poker. Both throws are open, and each side may reroll once;
// whoever chooses second knows how the first fared.
type Round struct {
	Number int  `json:"number"` // from 1
	Player Side `json:"player"`
	HAL    Side `json:"hal"`
	Over   bool `json:"over"`
}

// Deal throws both hands, and returns the round at the player's choice.
func Deal(number int, random *rand.Rand) Round {
	hal := Throw(random)
	player := Throw(random)
	r := Round{Number: number, HAL: Side{Thrown: hal, Hand: hal}, Player: Side{Thrown: player, Hand: player}}
	if r.HALFirst() {
		r.HAL = r.HAL.reroll(before(player).best(hal), random)
	}
	return r
}

// HALFirst reports whether HAL chooses first, as it does in every other round.
func (r Round) HALFirst() bool { return r.Number%2 == 1 }

// Play rerolls the player's choice, which may be no dice, and ends the round.
func (r Round) Play(dice Dice, random *rand.Rand) Round {
	r.Player = r.Player.reroll(dice, random)
	r.Over = true
	if !r.HALFirst() {
		r.HAL = r.HAL.reroll(after(r.Player.Hand.Rank()).best(r.HAL.Thrown), random)
	}
	return r
}

// Missed returns the player's best choice in a round that is over, and whether theirs was worse.
func (r Round) Missed() (best Dice, missed bool) {
	p := after(r.HAL.Hand.Rank())
	if !r.HALFirst() {
		p = before(r.HAL.Thrown)
	}
	best = p.best(r.Player.Thrown)
	return best, p.worth(odds(r.Player.Thrown, best)) > p.worth(odds(r.Player.Thrown, r.Player.Rerolled))
}

// throws is the number of ways that five dice fall. Counting in these keeps all the arithmetic exact.
const throws = 7776

// byRank holds one number for each rank.
type byRank [FiveOfAKind + 1]int

// keep is how many dice of each face are not rerolled.
type keep [6]uint8

// odds counts how many of all throws leave each rank after a reroll.
func odds(hand Hand, dice Dice) byRank {
	var kept keep
	for i, face := range hand {
		if !dice.Has(i) {
			kept[face-1]++
		}
	}
	return oddsByKeep()[kept]
}

// oddsByKeep has all 462 keeps. The odds of each are the mean of those with one more die.
var oddsByKeep = sync.OnceValue(func() map[keep]byRank {
	all := map[keep]byRank{}
	var fill func(hand Hand, kept keep, dice int) byRank
	fill = func(hand Hand, kept keep, dice int) (counts byRank) {
		if known, ok := all[kept]; ok {
			return known
		}
		if dice == len(hand) {
			counts[hand.Rank()] = throws
		} else {
			for hand[dice] = 1; hand[dice] <= 6; hand[dice]++ {
				more := kept
				more[hand[dice]-1]++
				for rank, count := range fill(hand, more, dice+1) {
					counts[rank] += count / 6
				}
			}
		}
		all[kept] = counts
		return counts
	}
	fill(Hand{}, keep{}, 0)
	return all
})

// prospect is the expected result of ending with each rank, in proportion: a win counts 1, a tie 0 and a loss -1.
type prospect byRank

// after is the prospect once the opponent has finished.
func after(opponent Rank) (p prospect) {
	for rank := range p {
		p[rank] = cmp.Compare(Rank(rank), opponent)
	}
	return p
}

// before is the prospect when the opponent will see the outcome, and answer it as well as can be done.
func before(opponent Hand) (p prospect) {
	for rank := range p {
		p[rank] = throws
	}
	for dice := range AllDice + 1 {
		answer := odds(opponent, dice)
		for rank := range p {
			p[rank] = min(p[rank], -after(Rank(rank)).worth(answer))
		}
	}
	return p
}

func (p prospect) worth(counts byRank) (sum int) {
	for rank, count := range counts {
		sum += count * p[rank]
	}
	return sum
}

// best tries all 32 choices. Among equals it takes the fewest dice.
func (p prospect) best(hand Hand) (best Dice) {
	most := p.worth(odds(hand, 0))
	for dice := Dice(1); dice <= AllDice; dice++ {
		worth := p.worth(odds(hand, dice))
		if worth > most || worth == most && dice.Count() < best.Count() {
			best = dice
			most = worth
		}
	}
	return best
}
