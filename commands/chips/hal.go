package chips

import (
	"errors"
	"strconv"

	rules "parlor/games/chips"
	"parlor/internal/locale"
	"parlor/internal/play"
)

func (f *feature) solve(c *play.Call, setup rules.Setup) (rules.Solution, error) {
	solution, err := f.solver.Solve(setup)
	if errors.Is(err, rules.ErrUnsolved) {
		err = c.Refuse("chips.unsolved", locale.With{"Pile": strconv.Itoa(rules.MaxSolvedMost)})
	}
	return solution, err
}

// moveHAL plays HAL's take if it is HAL's turn, so that a stored game never waits for HAL. It also sets HAL's remark.
func (f *feature) moveHAL(c *play.Call, g *game) error {
	g.remark = ""
	if !g.Over() && g.mover().Bot {
		solution, err := f.solve(c, g.Setup)
		if err != nil {
			return err
		}
		blundered := justBlundered(g, solution)
		if err := g.take(c, solution.Choose(g.state, g.Level, c.Random)); err != nil {
			return err
		}
		if !g.Over() {
			g.remark = remarkOnMove(g, solution, blundered, c.Random)
		}
	}
	return nil
}

// justBlundered reports whether the last take, if it was not the opening, threw a win away.
func justBlundered(g *game, solution rules.Solution) bool {
	return g.state.Turn > 1 && solution.Winner(g.state.Undo(g.Takes.beforeLast())) != solution.Winner(g.state)
}
