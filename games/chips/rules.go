package chips

import (
	"errors"
	"fmt"
)

// Rule decides which piles can be played, how large the opening take may be, and who wins.
type Rule string

// Even is won by the player who holds an even number.
const Even Rule = "even"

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
	if s.Rule != Even || s.Players != 2 {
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

// piles gives the piles that cannot end in a draw.
func (r Rule) piles(int) (least, step int) { return 3, 2 }

func (r Rule) opening(pile int) int { return pile / 2 }

func (r Rule) winner(end State) int { return end.Held[0] % 2 }
