package chips

import (
	"errors"
	"math/rand/v2"
	"strconv"

	"parlor/commands/view"
	rules "parlor/games/chips"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

func (f *feature) solve(c *play.Call, setup rules.Setup) (rules.Solution, error) {
	solution, err := f.solver.Solve(setup)
	if errors.Is(err, rules.ErrUnsolved) {
		err = c.Refuse("chips.unsolved", locale.With{"Pile": strconv.Itoa(rules.MaxSolvedMost)})
	}
	return solution, err
}

// justBlundered reports whether the last take, if it was not the opening, threw a win away.
func justBlundered(g *game, solution rules.Solution) bool {
	return g.state.Turn > 1 && solution.Winner(g.state.Undo(g.Takes.beforeLast())) != solution.Winner(g.state)
}

const (
	fewChips = 6  // a pile that HAL calls small
	bigTake  = 10 // the least that HAL calls large, if it was also a quarter of the pile
)

// remarkOnMove follows a take of HAL's that has not ended the game. HAL greets with its first, and then speaks about
// one time in three. It would rather be silent than repeat itself.
func remarkOnMove(g *game, solution rules.Solution, blundered bool, random *rand.Rand) string {
	if g.state.Turn <= len(g.Seats) {
		return view.HAL(g.say(g.Language.Lines("chips.hal_greeting", locale.With{"Name": g.mover().SafeName()}), random))
	}
	if random.IntN(3) > 0 {
		return ""
	}
	var lines []string
	for _, topic := range topics(g, solution, blundered) {
		lines = append(lines, g.unheard(g.Language.Lines(topic))...)
	}
	if len(lines) == 0 {
		return ""
	}
	return view.HAL(g.say(lines, random))
}

// topics are the pools whose lines are true after HAL's take. HAL claims no more foresight than its level has.
func topics(g *game, solution rules.Solution, blundered bool) (pools []locale.Message) {
	state := g.state
	ahead := solution.Winner(state) != state.Mover()
	switch {
	case state.Left == 1:
		return []locale.Message{"chips.hal_forced"}
	case g.Level == rules.Easy:
		pools = append(pools, "chips.hal_easy")
	case ahead && blundered:
		return []locale.Message{"chips.hal_blunder"}
	case !g.Level.Exact(state):
		pools = append(pools, "chips.hal_musing")
	case ahead:
		pools = append(pools, "chips.hal_ahead", "chips.hal_musing")
	default:
		pools = append(pools, "chips.hal_behind")
	}
	switch {
	case state.Left <= fewChips:
		pools = append(pools, "chips.hal_few_left")
	case state.Last >= bigTake && 3*state.Last >= state.Left:
		pools = append(pools, "chips.hal_big_take")
	case state.Last == 1:
		pools = append(pools, "chips.hal_small_take")
	}
	return pools
}

// farewell closes a game against HAL, unless it was called off.
func farewell(g *game, random *rand.Rand) string {
	var pool locale.Message
	why := g.End.Reason
	switch {
	case !g.againstHAL():
		return ""
	case why == turns.PlayedOut && g.winners()[0].Bot:
		pool = "chips.hal_won"
	case why == turns.PlayedOut:
		pool = "chips.hal_lost"
	case why == turns.Resigned:
		pool = "chips.hal_resigned"
	case why == turns.TimedOut:
		pool = "chips.hal_timed_out"
	case why == struckOut:
		pool = "chips.hal_struck_out"
	default:
		return ""
	}
	return view.HAL(g.say(g.Language.Lines(pool), random))
}
