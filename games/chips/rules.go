package chips

import (
	"errors"
	"fmt"
)

// Rule decides which piles can be played, how large the opening take may be, and who wins.
type Rule string

// The rules. All are for two players, and Even is also for three.
const (
	Even      Rule = "even"       // hold an even number
	LastWins  Rule = "last-wins"  // take the last chip
	LastLoses Rule = "last-loses" // do not take the last chip
	Most      Rule = "most"       // hold more
)

// MaxPile is the largest pile under any rule.
const MaxPile = 1_000_000

// ErrRule refuses a rule that does not exist for that many players.
var ErrRule = errors.New("no such rule for this many players")

// Setup is all that is chosen before the first take.
type Setup struct {
	Rule    Rule `json:"rule"`
	Players int  `json:"players"`
	Pile    int  `json:"pile"`
}

// PileError refuses a pile. The legal ones run from Least to MaxPile in steps of Step.
type PileError struct {
	Least, Step int
	Nearest     []int // one or two legal piles, ascending
}

func (e PileError) Error() string { return fmt.Sprintf("the nearest legal piles are %v", e.Nearest) }

func (s Setup) check() error {
	if !s.Rule.seats(s.Players) {
		return ErrRule
	}
	least, step := s.Rule.piles(s.Players)
	below := func(pile int) int { return pile - (pile-least)%step }
	switch {
	case s.Pile < least:
		return PileError{least, step, []int{least}}
	case s.Pile > below(MaxPile):
		return PileError{least, step, []int{below(MaxPile)}}
	case s.Pile != below(s.Pile):
		return PileError{least, step, []int{below(s.Pile), below(s.Pile) + step}}
	}
	return nil
}

// seats reports whether the rule exists for that many players.
func (r Rule) seats(players int) bool {
	switch r {
	case Even:
		return players == 2 || players == 3
	case LastWins, LastLoses, Most:
		return players == 2
	}
	return false
}

// piles gives the piles that always have exactly one winner.
func (r Rule) piles(players int) (least, step int) {
	switch {
	case players == 3:
		return 7, 6
	case r == Even || r == Most:
		return 3, 2
	}
	return 3, 1
}

func (r Rule) opening(pile int) int {
	if r == LastWins {
		return pile - 1
	}
	return pile / 2
}

func (r Rule) winner(end State) int {
	switch {
	case end.Setup.Players == 3:
		return oddOneOut(end.Held)
	case r == Even:
		return end.Held[0] % 2
	case r == LastWins:
		return 1 - end.Mover()
	case r == LastLoses:
		return end.Mover()
	case end.Held[0] > end.Held[1]:
		return 0
	}
	return 1
}

// oddOneOut is the only odd holder or, if all are odd, the one whose holding mod 3 differs.
// A pile of 6n+1 makes sure of one: its sum is odd, and rules out three remainders all alike or all different.
func oddOneOut(held [3]int) int {
	modulus := 2
	if held[0]%2 == held[1]%2 && held[1]%2 == held[2]%2 {
		modulus = 3
	}
	switch held[0] % modulus {
	case held[1] % modulus:
		return 2
	case held[2] % modulus:
		return 1
	}
	return 0
}
