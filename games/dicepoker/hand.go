// Package dicepoker holds the hands, rounds and strategy of poker with five dice.
// Chance is an argument; players, storage and wording are the caller's.
package dicepoker

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Hand is five faces, each 1 to 6, in the order thrown.
type Hand [5]int

// Rank is the worth of a hand. There are no straights and no kickers.
type Rank int

// The ranks, low to high.
const (
	Nothing Rank = iota
	OnePair
	TwoPairs
	ThreeOfAKind
	FullHouse
	FourOfAKind
	FiveOfAKind
)

// Throw rolls five fair dice.
func Throw(random *rand.Rand) Hand {
	var hand Hand
	for i := range hand {
		hand[i] = 1 + random.IntN(6)
	}
	return hand
}

// Rank tells hands apart by how many of their ten pairs of dice match.
func (h Hand) Rank() Rank {
	matches := 0
	for i, face := range h {
		for _, earlier := range h[:i] {
			if face == earlier {
				matches++
			}
		}
	}
	switch matches {
	case 10:
		return FiveOfAKind
	case 6:
		return FourOfAKind
	}
	return Rank(matches)
}

// Compare is 1 if the hand beats the other, -1 if it loses, and 0 for a tie.
func (h Hand) Compare(other Hand) int { return cmp.Compare(h.Rank(), other.Rank()) }

// Score counts the rounds of a game from the player's side.
type Score struct {
	Won  int `json:"won"`
	Lost int `json:"lost"`
	Tied int `json:"tied"`
}

// After adds a round that ended with these hands.
func (s Score) After(player, hal Hand) Score {
	switch player.Compare(hal) {
	case 1:
		s.Won++
	case -1:
		s.Lost++
	default:
		s.Tied++
	}
	return s
}

// Lead is 1 if the player has won more rounds, -1 if HAL has, and otherwise 0.
func (s Score) Lead() int { return cmp.Compare(s.Won, s.Lost) }

// Decided reports whether one side cannot be caught in a game of so many rounds.
func (s Score) Decided(rounds int) bool {
	left := rounds - s.Won - s.Lost - s.Tied
	return max(s.Won, s.Lost) > min(s.Won, s.Lost)+left
}

// Grouped puts matching dice together: the largest group first, and the higher face among equals.
func (h Hand) Grouped() Hand {
	var counts [7]int
	for _, face := range h {
		counts[face]++
	}
	slices.SortFunc(h[:], func(a, b int) int { return cmp.Or(counts[b]-counts[a], b-a) })
	return h
}

// Order gives, for each place in the grouped hand, the index of the die that stands there.
func (h Hand) Order() (order [5]int) {
	for place, face := range h.Grouped() {
		order[place] = slices.Index(h[:], face)
		h[order[place]] = 0
	}
	return order
}

// Regroup turns a choice among the hand's dice into the same choice among the grouped hand's.
func (h Hand) Regroup(dice Dice) (places Dice) {
	for place, die := range h.Order() {
		if dice.Has(die) {
			places |= 1 << place
		}
	}
	return places
}

// Faces lists the faces of the chosen dice, in the hand's order.
func (h Hand) Faces(dice Dice) (faces []int) {
	for die, face := range h {
		if dice.Has(die) {
			faces = append(faces, face)
		}
	}
	return faces
}
