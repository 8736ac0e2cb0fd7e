package chips

import (
	"errors"

	rules "parlor/games/chips"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// Kind implements play.Snapshot.
func (*game) Kind() play.Kind { return "chips" }

// Describe implements play.Snapshot.
func (g *game) Describe() play.Facts {
	facts := turns.Describe(g)
	facts.HoldsChannel = true
	if g.Over() {
		facts.Reviewable = g.reviewable()
	} else {
		facts.Starter = g.Starter
	}
	return facts
}

// Validate implements play.Snapshot. It has to replay the takes, so it keeps the position that they lead to.
func (g *game) Validate() (err error) {
	g.state, err = rules.Replay(g.Setup, g.Takes.all())
	switch {
	case err != nil:
		return err
	case !g.seatsFit():
		return errors.New("the seats do not fit the game")
	case g.Clock < 1:
		return errors.New("the clock allows no time")
	case !g.Over() && g.mover().Bot:
		return errors.New("the game waits for HAL")
	case g.Strikes < 0 || g.Strikes > maxStrikes || g.Strikes == maxStrikes && !g.Over():
		return errors.New("the referee's count is out of range")
	}
	return g.Check(g.state.Over())
}

// seatsFit reports whether players fill the game, with HAL as at most one of two, or one waits at a table for two.
func (g *game) seatsFit() bool {
	people := len(g.People())
	switch len(g.Seats) {
	case 1:
		return people == 1 && g.Setup.Players == 2 && g.state.Turn == 0
	case 2:
		return people >= 1 && g.Setup.Players == 2
	}
	return people == len(g.Seats) && people == g.Setup.Players
}
