package chips

import (
	"errors"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/play"
)

// Kind implements play.Snapshot.
func (*game) Kind() play.Kind { return "chips" }

// Describe implements play.Snapshot.
func (g *game) Describe() play.Facts {
	facts := play.Facts{HoldsChannel: true, Players: peopleAt(g.Seats), Step: g.state.Turn}
	if g.over() {
		facts.Ended, facts.Reviewable = g.End.At, g.reviewable()
	} else {
		facts.Starter, facts.Due = g.Starter, g.due()
	}
	return facts
}

// peopleAt are the IDs of all but HAL.
func peopleAt(seats []chat.Person) (ids []string) {
	for _, player := range seats {
		if !player.Bot {
			ids = append(ids, player.ID)
		}
	}
	return ids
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
	case g.state.Over() != (g.over() && g.End.Reason == playedOut):
		return errors.New("the ending does not fit the pile")
	case g.over() && (g.End.Seat < 0 || g.End.Seat >= len(g.Seats) || g.End.At.IsZero()):
		return errors.New("the ending lacks its seat or its time")
	case g.over() && len(g.End.Ratings) != 0 && len(g.End.Ratings) != len(g.Seats):
		return errors.New("the ratings do not fit the seats")
	case !g.over() && g.mover().Bot:
		return errors.New("the game waits for HAL")
	case g.Mood < 0 || g.Mood >= moods || g.Strikes < 0 || g.Strikes > maxStrikes || g.Strikes == maxStrikes && !g.over():
		return errors.New("the referee's counts are out of range")
	}
	return nil
}

// seatsFit reports whether different players fill the game, with HAL as at most one of two, or one waits at a table for two.
func (g *game) seatsFit() bool {
	people := 0
	for seat, player := range g.Seats {
		if first, _ := g.seatOf(player); first != seat {
			return false
		}
		if !player.Bot {
			people++
		}
	}
	switch len(g.Seats) {
	case 1:
		return people == 1 && g.Setup.Players == 2 && g.state.Turn == 0
	case 2:
		return people >= 1 && g.Setup.Players == 2
	}
	return people == len(g.Seats) && people == g.Setup.Players
}
