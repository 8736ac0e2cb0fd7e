package daily

import (
	"cmp"
	"slices"
)

// certain is a chance of one. Chances are whole numbers, so that every machine rounds them alike.
const certain = 1_000_000

// outlook is what comes of a take, for the side that makes it.
type outlook struct {
	take  int
	stars int  // the stars in the take
	wins  bool // against perfect play
	moves int  // to the end, counting this one, if the winner hurries and the loser delays
	// chance is how often you beat HAL from here if you see a take that wins at once, and otherwise choose at random.
	chance int
}

// chipsSolver remembers the outlook of the best take in each position that it has solved.
type chipsSolver map[Chips]outlook

// solve finds the mover's best take in a game that is not over. Of equal takes it chooses the smallest.
func (s chipsSolver) solve(p Chips) outlook {
	if best, ok := s[p]; ok {
		return best
	}
	options := s.options(p)
	best := slices.MinFunc(options, bestFirst)
	if !best.wins {
		// The hardest take to answer is not always the one that delays the end longest.
		for _, option := range options {
			best.moves = max(best.moves, option.moves)
		}
	}
	if p.Mover == You && best.moves > 1 {
		sum := 0
		for _, option := range options {
			sum += option.chance
		}
		best.chance = sum / len(options)
	}
	s[p] = best
	return best
}

// options has the outlook of every take that the mover may make, starting with 1.
func (s chipsSolver) options(p Chips) []outlook {
	options := make([]outlook, p.Most)
	for i := range options {
		next := p.After(i + 1)
		option := outlook{take: i + 1, stars: next.Stars[p.Mover] - p.Stars[p.Mover], wins: true, moves: 1}
		if next.WonBy(You) {
			option.chance = certain
		} else if !next.WonBy(HAL) {
			reply := s.solve(next)
			option.wins = !reply.wins
			option.moves += reply.moves
			option.chance = reply.chance
		}
		options[i] = option
	}
	return options
}

// bestFirst puts winning takes first. Of those, the best ends the game soonest and then gains most stars, which
// makes the win easy to follow. Of losing takes, the best leaves you the least chance and then the longest game.
func bestFirst(a, b outlook) int {
	switch {
	case a.wins && b.wins:
		if a.moves == 1 && b.moves == 1 {
			return 0 // more stars than the goal add nothing
		}
		return cmp.Or(cmp.Compare(a.moves, b.moves), cmp.Compare(b.stars, a.stars))
	case a.wins:
		return -1
	case b.wins:
		return 1
	}
	return cmp.Or(cmp.Compare(a.chance, b.chance), cmp.Compare(b.moves, a.moves))
}
