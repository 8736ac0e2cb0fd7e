package chips

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func ExampleState_Take() {
	opening, _ := New(Setup{Rule: Even, Players: 2, Pile: 23})
	next, err := opening.Take(3)
	fmt.Println(opening.Left, next.Left, next.Most(), err)
	// Output: 23 20 6 <nil>
}

func position(tb testing.TB, setup Setup, takes ...int) State {
	tb.Helper()
	state, err := New(setup, takes...)
	if err != nil {
		tb.Fatalf("%+v after %v: %v", setup, takes, err)
	}
	return state
}

func TestWinners(t *testing.T) {
	for _, c := range []struct {
		setup Setup
		takes []int
		want  int
	}{
		{Setup{Even, 2, 23}, []int{7, 11, 5}, 0},
		{Setup{Even, 2, 57}, []int{28, 28, 1}, 1},
		{Setup{LastWins, 2, 10}, []int{9, 1}, 1},
		{Setup{LastLoses, 2, 10}, []int{2, 4, 4}, 1},
		{Setup{Most, 2, 11}, []int{3, 1, 2, 3, 2}, 0},
		{Setup{Even, 3, 7}, []int{2, 3, 2}, 1},
		{Setup{Even, 3, 7}, []int{3, 4}, 0},
		{Setup{Even, 3, 13}, []int{5, 5, 3}, 2},
	} {
		end := position(t, c.setup, c.takes...)
		if got, over := end.Winner(); !over || got != c.want {
			t.Errorf("%+v after %v: winner %d, over %v; want seat %d", c.setup, c.takes, got, over, c.want)
		}
		if _, err := end.Take(1); !errors.Is(err, ErrOver) {
			t.Errorf("a take after the end gave %v", err)
		}
	}
}

func TestIllegalTakes(t *testing.T) {
	for name, c := range map[string]struct {
		from  State
		count int
		want  RangeError
	}{
		"nothing":         {position(t, Setup{Even, 2, 23}), 0, RangeError{AtLeastOne, 11}},
		"negative":        {position(t, Setup{Even, 2, 23}), math.MinInt, RangeError{AtLeastOne, 11}},
		"over half":       {position(t, Setup{Even, 2, 23}), 12, RangeError{OpeningLimit, 11}},
		"over twice":      {position(t, Setup{Even, 2, 23}, 7), 15, RangeError{TwiceTheLast, 14}},
		"more than there": {position(t, Setup{Even, 2, 23}, 7, 11), 6, RangeError{WhatIsLeft, 5}},
	} {
		if after, err := c.from.Take(c.count); !errors.Is(err, c.want) || after != c.from {
			t.Errorf("%s: got %+v, %#v; want no change and %#v", name, after, err, c.want)
		}
	}
}

func TestIllegalPiles(t *testing.T) {
	for setup, want := range map[Setup][]int{
		{Even, 2, math.MinInt}:     {3},
		{Even, 2, 2}:               {3},
		{Even, 2, 22}:              {21, 23},
		{Most, 2, 10}:              {9, 11},
		{LastWins, 2, MaxPile + 1}: {MaxPile},
		{Even, 3, 3}:               {7},
		{Even, 3, 99}:              {97, 103},
		{Even, 3, 999_999}:         {999_997},
		{Even, 2, MaxPile}:         {999_999},
		{Even, 2, math.MaxInt}:     {999_999},
	} {
		_, err := New(setup)
		if got, _ := errors.AsType[PileError](err); !slices.Equal(got.Nearest, want) {
			t.Errorf("%+v: got %v, want the piles %v", setup, err, want)
		}
	}
}

func TestRandomGamesConserveChipsAndHaveOneWinner(t *testing.T) {
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 0))
		setup := Setup{rules()[seed%4], 2, 3 + 2*random.IntN(200)}
		if seed%5 == 0 {
			setup = Setup{Even, 3, 7 + 6*random.IntN(60)}
		}
		state := position(t, setup)
		for !state.Over() {
			next, err := state.Take(1 + random.IntN(state.Most()))
			if err != nil || next.Left >= state.Left || next.Left+next.Held[0]+next.Held[1]+next.Held[2] != setup.Pile {
				t.Fatalf("seed %d: %+v led to %+v, %v", seed, state, next, err)
			}
			state = next
		}
		winner, _ := state.Winner()
		for seat := range setup.Players {
			if meetsGoal(state, seat) != (seat == winner) {
				t.Fatalf("seed %d: seat %d won %+v", seed, winner, state)
			}
		}
	}
}

// meetsGoal restates the rules seat by seat, so that it could find no winner or several.
func meetsGoal(end State, seat int) bool {
	mine, next, third := end.Held[seat], end.Held[(seat+1)%end.Setup.Players], end.Held[(seat+2)%3]
	tookLast := (end.Turn-1)%2 == seat
	if end.Setup.Players == 3 {
		return mine%2 == 1 && (next%2 == 0 && third%2 == 0 || next%2 == 1 && third%2 == 1 && mine%3 != next%3 && mine%3 != third%3)
	}
	return map[Rule]bool{Even: mine%2 == 0, LastWins: tookLast, LastLoses: !tookLast, Most: mine > next}[end.Setup.Rule]
}

func rules() []Rule { return []Rule{Even, LastWins, LastLoses, Most} }
