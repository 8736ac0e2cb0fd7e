// Package chips holds the rules and solver of a take-away game.
// Players are seat numbers; names, clocks and wording are the caller's.
package chips

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// ErrOver refuses a take from an empty pile.
var ErrOver = errors.New("the game is over")

// State is a position. It is a value: a move returns a new one.
type State struct {
	Setup Setup
	Left  int    // chips in the pile
	Held  [3]int // chips by seat
	Turn  int    // takes so far
	Last  int    // the previous take
}

// Limit is a bound on the size of a take.
type Limit int

// The limits that a take can break.
const (
	AtLeastOne Limit = iota
	OpeningLimit
	TwiceTheLast
	WhatIsLeft
)

// RangeError refuses a take outside 1 to Most.
type RangeError struct {
	Broken Limit
	Most   int
}

func (e RangeError) Error() string { return fmt.Sprintf("a take must be 1 to %d", e.Most) }

// New returns the position after the given takes: with none, the opening.
func New(setup Setup, takes ...int) (State, error) { return Replay(setup, slices.Values(takes)) }

// Replay is New for takes that are read one at a time. It stops at the first that is illegal.
func Replay(setup Setup, takes iter.Seq[int]) (State, error) {
	state := State{Setup: setup, Left: setup.Pile}
	if err := setup.check(); err != nil {
		return state, err
	}
	// There may be a million, so the position is changed in place.
	for count := range takes {
		most, _ := state.ceiling()
		if count < 1 || count > most {
			return state.Take(count) // which says why not
		}
		state.advance(count)
	}
	return state, nil
}

// Mover is the seat whose turn it is.
func (s State) Mover() int { return s.Turn % s.Setup.Players }

// Over reports whether the pile is empty.
func (s State) Over() bool { return s.Left == 0 }

// Most is the largest legal take. The smallest is always 1.
func (s State) Most() int {
	most, _ := s.ceiling()
	return most
}

func (s *State) ceiling() (int, Limit) {
	switch {
	case s.Turn == 0:
		return s.Setup.Rule.opening(s.Left), OpeningLimit
	case s.Left < 2*s.Last:
		return s.Left, WhatIsLeft
	}
	return 2 * s.Last, TwiceTheLast
}

// Take moves count chips from the pile to the mover. It fails with a RangeError or ErrOver.
func (s State) Take(count int) (State, error) {
	most, limit := s.ceiling()
	switch {
	case s.Over():
		return s, ErrOver
	case count < 1:
		return s, RangeError{AtLeastOne, most}
	case count > most:
		return s, RangeError{limit, most}
	}
	return s.after(count), nil
}

// after plays a take that is known to be legal.
func (s State) after(count int) State {
	s.advance(count)
	return s
}

func (s *State) advance(count int) {
	s.Held[s.Turn%s.Setup.Players] += count
	s.Left -= count
	s.Last = count
	s.Turn++
}

// Undo is the position before the last take, given the take before that one.
func (s State) Undo(earlier int) State {
	s.Turn--
	s.Held[s.Mover()] -= s.Last
	s.Left += s.Last
	s.Last = earlier
	return s
}

// Winner is the winning seat, once the game is over.
func (s State) Winner() (seat int, over bool) {
	if !s.Over() {
		return 0, false
	}
	return s.Setup.Rule.winner(s), true
}
