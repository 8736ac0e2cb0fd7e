package chips

import (
	"errors"
	"math"
	"slices"
	"sync"
)

// MaxSolvedMost is the largest pile that is solved under Most, whose table grows with the square of the pile.
const MaxSolvedMost = 1001

// ErrUnsolved refuses a game of three, or one of Most beyond MaxSolvedMost.
var ErrUnsolved = errors.New("the solver does not cover this game")

// Solver works out each rule's table when it is first needed, and only as far as it is needed.
// The zero value is ready, and safe for concurrent use.
type Solver struct {
	mu       sync.Mutex
	smallest map[Rule][]int32
	margins  [][]int16
}

// Solution answers by look-up for every position of one game.
type Solution struct {
	// smallest is the smallest winning take by pile, and under Even by the parity of the mover's holding too.
	// A larger allowance never hurts, so the mover wins exactly when this take is allowed.
	smallest []int32
	// margins serves Most: by pile and allowance, how many more of the remaining chips the mover can get.
	margins [][]int16
}

// Solve returns the solution of a game, or ErrUnsolved.
func (s *Solver) Solve(setup Setup) (Solution, error) {
	if err := setup.check(); err != nil {
		return Solution{}, err
	}
	if setup.Players != 2 || setup.Rule == Most && setup.Pile > MaxSolvedMost {
		return Solution{}, ErrUnsolved
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	// Tables are only appended to, so earlier Solutions can be read meanwhile.
	if setup.Rule == Most {
		s.margins = extendMargins(s.margins, setup.Pile)
		return Solution{margins: s.margins}, nil
	}
	if s.smallest == nil {
		s.smallest = map[Rule][]int32{}
	}
	s.smallest[setup.Rule] = extendSmallest(s.smallest[setup.Rule], setup.Rule, setup.Pile)
	return Solution{smallest: s.smallest[setup.Rule]}, nil
}

// noTake marks a pile that the mover loses whatever the allowance.
const noTake = math.MaxInt32

// parityBits is 1 if the mover's parity is part of a position under this rule.
func (r Rule) parityBits() int {
	if r == Even {
		return 1
	}
	return 0
}

func extendSmallest(table []int32, rule Rule, upTo int) []int32 {
	bits := rule.parityBits()
	size := (upTo + 1) << bits
	table = slices.Grow(table, max(0, size-len(table)))
	for i := len(table); i < size; i++ {
		pile := i >> bits
		parity := i & bits
		opponent := (1 + pile + parity) & bits // the whole pile is odd
		take := 1
		for take < pile && int(table[(pile-take)<<bits|opponent]) <= 2*take {
			take++
		}
		if take >= pile && (rule == LastLoses || rule == Even && (parity+pile)%2 == 1) {
			take = noTake // only taking everything is left, and that loses
		}
		table = append(table, int32(take))
	}
	return table
}

func extendMargins(table [][]int16, upTo int) [][]int16 {
	for pile := len(table); pile <= upTo; pile++ {
		row := make([]int16, pile+1)
		best := int16(math.MinInt16)
		for take := 1; take <= pile; take++ {
			best = max(best, int16(take)-table[pile-take][min(2*take, pile-take)])
			row[take] = best
		}
		table = append(table, row)
	}
	return table
}

// Winner is the seat that wins from here if both play perfectly.
func (s Solution) Winner(state State) int {
	seat, over := state.Winner()
	if over {
		return seat
	}
	mover := state.Mover()
	var wins bool
	rule := state.Setup.Rule
	if rule == Most {
		wins = state.Held[mover]-state.Held[1-mover]+int(s.margins[state.Left][state.Most()]) > 0
	} else {
		wins = s.smallestWin(state) <= state.Most()
	}
	if wins {
		return mover
	}
	return 1 - mover
}

func (s Solution) smallestWin(state State) int {
	bits := state.Setup.Rule.parityBits()
	return int(s.smallest[state.Left<<bits|state.Held[state.Mover()]&bits])
}

// Best is the largest winning take, if the mover has one.
func (s Solution) Best(state State) (take int, wins bool) {
	if state.Over() || s.Winner(state) != state.Mover() {
		return 0, false
	}
	for take = state.Most(); !s.wins(state, take); {
		take = s.candidateBelow(state, take)
	}
	return take, true
}

func (s Solution) wins(state State, take int) bool {
	return s.Winner(state.after(take)) == state.Mover()
}

// candidateBelow is the next smaller take that can win. It reads the table directly, since there may be 500,000 to pass.
func (s Solution) candidateBelow(state State, take int) int {
	take--
	if s.smallest != nil {
		bits := state.Setup.Rule.parityBits()
		opponent := state.Held[1-state.Mover()] & bits
		for int(s.smallest[(state.Left-take)<<bits|opponent]) <= 2*take {
			take--
		}
	}
	return take
}
