package chips

import (
	"math/rand/v2"
	"slices"
)

// Level is how well a computer player plays.
type Level string

// The levels.
const (
	Easy    Level = "easy"    // mostly looks for a losing take, or under Most a small one
	Normal  Level = "normal"  // guesses at half of its early takes, and is exact near the end
	Perfect Level = "perfect" // never drops a won game
)

// endgame is the pile from which Normal stops guessing.
const endgame = 20

// Exact reports whether the level makes no mistake from a position on.
func (l Level) Exact(state State) bool { return l == Perfect || l == Normal && state.Left <= endgame }

// Choose picks the mover's take in a game that is not over.
func (s Solution) Choose(state State, level Level, random *rand.Rand) int {
	guess := func() int { return 1 + random.IntN(state.Most()) }
	switch level {
	case Easy:
		if state.Setup.Rule == Most { // grabbing at random is good play under this rule
			return 1 + random.IntN(1+state.Most()/3)
		}
		take := guess()
		careless := random.IntN(10) > 0
		for tries := 20; careless && tries > 0 && s.wins(state, take); tries-- {
			take = guess()
		}
		return take
	case Normal:
		if !level.Exact(state) && random.IntN(2) == 0 {
			return guess()
		}
	}
	take, wins := s.Best(state)
	if wins {
		return take
	}
	if state.Setup.Rule == Most { // lose by as little as possible, so that one slip turns the game
		margins := s.margins[state.Left]
		return 1 + slices.Index(margins[1:], margins[state.Most()])
	}
	return 1 // it leaves the opponent the fewest ways to win
}
