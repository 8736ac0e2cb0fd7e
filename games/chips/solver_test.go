package chips

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func ExampleSolution_Best() {
	setup := Setup{Rule: Even, Players: 2, Pile: 57}
	opening, _ := New(setup)
	solution, _ := new(Solver).Solve(setup)
	fmt.Println(solution.Best(opening))
	// Output: 8 true
}

func solve(tb testing.TB, solver *Solver, setup Setup) Solution {
	tb.Helper()
	solution, err := solver.Solve(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return solution
}

// bruteForce tries every take, and fills in the largest winning one of every reachable position, or 0.
func bruteForce(state State, best map[State]int) (winner int) {
	if seat, over := state.Winner(); over {
		return seat
	}
	if state.Turn > 2 {
		state.Turn -= 2 // only its parity matters
	}
	if _, known := best[state]; !known {
		largest := 0
		for take := 1; take <= state.Most(); take++ {
			if next, _ := state.Take(take); bruteForce(next, best) == state.Mover() {
				largest = take
			}
		}
		best[state] = largest
	}
	if best[state] > 0 {
		return state.Mover()
	}
	return 1 - state.Mover()
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	var solver Solver // shared, so that its tables grow step by step
	for _, rule := range rules() {
		least, step := rule.piles(2)
		for pile := least; pile <= 41; pile += step {
			setup, best := Setup{rule, 2, pile}, map[State]int{}
			bruteForce(position(t, setup), best)
			solution := solve(t, &solver, setup)
			for state, want := range best {
				if got, wins := solution.Best(state); got != want || wins != (want > 0) {
					t.Fatalf("%+v: best %d, %v; want %d", state, got, wins, want)
				}
			}
		}
	}
}

func TestPilesThatTheFirstPlayerLoses(t *testing.T) {
	for rule, want := range map[Rule][]int{
		Even:      {3, 5, 9, 13, 29, 49, 77, 205, 533, 865, 1397, 3661, 9581},
		LastWins:  {3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987, 1597, 2584, 4181, 6765},
		LastLoses: {3, 4, 6, 9, 14, 22, 35, 56, 90, 145, 234, 378, 611, 988, 1598, 2585, 4182, 6766},
		Most:      {3},
	} {
		var solver Solver
		var got []int
		for pile := range 10_000 {
			setup := Setup{rule, 2, pile}
			if solution, err := solver.Solve(setup); err == nil && solution.Winner(position(t, setup)) == 1 {
				got = append(got, pile)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", rule, got, want)
		}
	}
}

func TestWinningOpenings(t *testing.T) {
	for pile, want := range map[int][]int{23: {1, 5}, 57: {8}, 99: {2, 22}} {
		opening := position(t, Setup{Even, 2, pile})
		solution := solve(t, new(Solver), opening.Setup)
		var got []int
		for take := 1; take <= opening.Most(); take++ {
			if solution.wins(opening, take) {
				got = append(got, take)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d: %v, want %v", pile, got, want)
		}
	}
}

func TestUnsolvedGames(t *testing.T) {
	for setup, want := range map[Setup]error{{Most, 2, 1001}: nil, {Most, 2, 1003}: ErrUnsolved, {Even, 3, 7}: ErrUnsolved} {
		if _, err := new(Solver).Solve(setup); !errors.Is(err, want) {
			t.Errorf("%+v: %v, want %v", setup, err, want)
		}
	}
}

// TestLevelsAgainstRandomPlay logs, with -v, the win rates that docs/performance.md states.
func TestLevelsAgainstRandomPlay(t *testing.T) {
	const games = 10_000
	for _, rule := range rules() {
		opening := position(t, Setup{rule, 2, 99})
		solution := solve(t, new(Solver), opening.Setup)
		rates := map[Level]float64{}
		for _, level := range []Level{Easy, Normal, Perfect} {
			for seed := range uint64(games) {
				random, seat := rand.New(rand.NewPCG(seed, 0)), int(seed%2)
				state, hadItWon := opening, false
				for !state.Over() {
					take := 1 + random.IntN(state.Most())
					if state.Mover() == seat {
						hadItWon = hadItWon || solution.Winner(state) == seat
						take = solution.Choose(state, level, random)
					}
					var err error
					if state, err = state.Take(take); err != nil {
						t.Fatalf("%s, %s, seed %d: %v", rule, level, seed, err)
					}
				}
				if solution.Winner(state) == seat {
					rates[level] += 100.0 / games
				} else if level == Perfect && hadItWon {
					t.Fatalf("%s, seed %d: perfect dropped a won game", rule, seed)
				}
			}
		}
		t.Logf("%s: %.1f%% easy, %.1f%% normal, %.1f%% perfect", rule, rates[Easy], rates[Normal], rates[Perfect])
		if rates[Easy] > 40 || rates[Normal] < 60 || rates[Normal] > rates[Perfect] {
			t.Errorf("%s: the levels are out of order: %v", rule, rates)
		}
	}
}

func BenchmarkSolver(b *testing.B) {
	for _, setup := range []Setup{{Even, 2, 999_999}, {LastWins, 2, 999_999}, {LastLoses, 2, 999_999}, {Most, 2, MaxSolvedMost}} {
		opening := position(b, setup)
		b.Run(string(setup.Rule)+"/first", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				solve(b, new(Solver), setup).Best(opening)
			}
		})
		b.Run(string(setup.Rule)+"/later", func(b *testing.B) {
			var solver Solver
			solve(b, &solver, setup)
			for b.Loop() {
				solve(b, &solver, setup).Best(opening)
			}
		})
	}
}
