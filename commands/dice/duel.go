package dice

import (
	"errors"
	"time"

	"parlor/games/dicepoker"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// duel is a game between two people, from the challenge on.
type duel struct {
	turns.Match
	Mode     mode           `json:"mode"`
	Game     dicepoker.Duel `json:"game"`
	Marked   dicepoker.Dice `json:"marked,omitempty"`
	Silenced bool           `json:"silenced,omitempty"` // the challenge did not ping the opponent, and says so
	Joined   bool           `json:"joined,omitempty"`   // it was open to anyone, so nobody was challenged
	Rematch  string         `json:"rematch,omitempty"`  // the duel that Play again led to
}

// The seats.
const challenger, opponent = 0, 1

// timeToAnswer is how long a player has to accept a challenge or to take a turn.
const timeToAnswer = 10 * time.Minute

func (*duel) Kind() play.Kind { return "duel" }

func (d *duel) Metadata() play.Metadata { return turns.Metadata(d) }

func (d *duel) Validate() error {
	switch err := d.Game.Validate(); {
	case err != nil:
		return err
	case d.Game.Length > maxRounds, d.Marked > dicepoker.AllDice:
		return errors.New("the rounds or the marks are out of range")
	case len(d.Seats) != 2 && (!d.open() || d.accepted()):
		return errors.New("the seats do not hold two people")
	case d.Mode != drawMode && (d.Mode != classicMode || d.accepted() && !d.Game.Over()):
		return errors.New("the mode does not fit the game")
	}
	return d.ValidateEnding(d.Game.Over())
}

// open reports whether the challenge names no opponent, so that anyone may accept it.
func (d *duel) open() bool { return len(d.Seats) == 1 }

func (d *duel) accepted() bool { return len(d.Game.Rounds) > 0 }

// underway reports whether both have chosen, and so have shown that they are there to play.
func (d *duel) underway() bool { return len(d.Game.Finished()) > 0 }

// counts reports whether an ended duel has a result. A resignation always has, or a bad first throw could be dropped for free.
func (d *duel) counts() bool {
	return d.underway() && d.End.Reason != turns.NeverShown || d.End.Reason == turns.Resigned
}

// Turn has a step for the acceptance and for each choice.
func (d *duel) Turn() turns.Turn {
	if d.open() {
		return turns.Turn{Stage: turns.Open, Time: timeToAnswer}
	}
	if !d.accepted() {
		return turns.Turn{Stage: turns.Offered, Seat: opponent, Time: timeToAnswer}
	}
	return turns.Turn{Stage: turns.Begun, Step: 1 + d.Game.Choices, Seat: d.Game.Chooser(), Time: timeToAnswer}
}

// lead is 1 if the challenger won a duel that counts, -1 if the opponent did, and 0 for a tie.
func (d *duel) lead() int {
	switch {
	case d.End.Reason == turns.PlayedOut:
		return d.Game.Score().Lead()
	case d.End.Seat == challenger:
		return -1
	}
	return 1
}

// OnEnd stages the result, if the duel counts, or notes a challenge that was not accepted.
func (d *duel) OnEnd(c *play.Call) error {
	d.Marked = 0
	switch {
	case d.open():
	case !d.accepted():
		d.Unpinged = []string{d.Seats[opponent].ID} // who is not troubled with its end
		return turns.Unanswered(c, d.Seats[challenger].ID, d.Seats[opponent])
	case d.counts():
		return recordDuel(c, d)
	}
	return nil
}
