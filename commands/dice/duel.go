package dice

import (
	"errors"
	"slices"
	"time"

	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/play"
)

// duel is a game between two people, from the challenge on. The challenger has seat 0.
type duel struct {
	play.Header
	Mode     mode           `json:"mode"`
	Seats    [2]chat.Person `json:"seats"`
	Game     dicepoker.Duel `json:"game"`
	Marked   dicepoker.Dice `json:"marked,omitempty"`
	Newest   post           `json:"newest"`
	Silenced bool           `json:"silenced,omitempty"` // the challenge does not ping the opponent
	Reminded bool           `json:"reminded,omitempty"` // in this turn
	End      *ending        `json:"end,omitempty"`
	Rematch  string         `json:"rematch,omitempty"` // the duel that Play again led to
}

// The seats.
const challenger, opponent = 0, 1

// post numbers a duel's public messages from 1. Its buttons carry the number, so a press tells whether its message
// is the newest, even before Discord has said what ID that one got.
type post int

// inPrivate is the number of a message that only one person sees.
const inPrivate post = 0

// ending is how a duel ended.
type ending struct {
	Reason  reason        `json:"reason"`
	Seat    int           `json:"seat"` // whose doing it was
	At      time.Time     `json:"at"`
	Ratings []play.Rating `json:"ratings,omitempty"` // by seat, if it was rated
}

type reason string

const (
	declined  reason = "declined"
	lapsed    reason = "lapsed"
	playedOut reason = "played-out"
	resigned  reason = "resigned"
	timedOut  reason = "timed-out"
)

func (*duel) Kind() play.Kind { return "duel" }

func (d *duel) Describe() play.Facts {
	facts := play.Facts{Players: []string{d.Seats[challenger].ID, d.Seats[opponent].ID}, Step: d.step()}
	if d.over() {
		facts.Ended = d.End.At
	} else {
		facts.Due = d.due()
	}
	return facts
}

func (d *duel) Validate() error {
	switch err := d.Game.Validate(); {
	case err != nil:
		return err
	case d.Game.Length > maxRounds, d.Marked > dicepoker.AllDice:
		return errors.New("the rounds or the marks are out of range")
	case d.Seats[challenger].ID == d.Seats[opponent].ID:
		return errors.New("the seats do not hold two people")
	case d.Mode != drawMode && (d.Mode != classicMode || d.accepted() && !d.Game.Over()):
		return errors.New("the mode does not fit the game")
	case d.Game.Over() != (d.over() && d.End.Reason == playedOut):
		return errors.New("the ending does not fit the game")
	case d.over() && (d.End.Seat != challenger && d.End.Seat != opponent || d.End.At.IsZero()):
		return errors.New("the ending lacks its seat or its time")
	case d.over() && len(d.End.Ratings) != 0 && len(d.End.Ratings) != len(d.Seats):
		return errors.New("the ratings do not fit the seats")
	}
	return nil
}

func (d *duel) accepted() bool { return len(d.Game.Rounds) > 0 }

// underway reports whether both have chosen, and so have shown that they are there to play.
func (d *duel) underway() bool { return len(d.Game.Finished()) > 0 }

// counts reports whether an ended duel has a result. A resignation always has, or a bad first throw could be dropped for free.
func (d *duel) counts() bool { return d.underway() || d.End.Reason == resigned }

func (d *duel) over() bool { return d.End != nil }

// step changes with the acceptance and with each choice.
func (d *duel) step() int {
	if !d.accepted() {
		return 0
	}
	return 1 + d.Game.Choices
}

// awaited is the seat that a running duel waits for.
func (d *duel) awaited() int {
	if !d.accepted() {
		return opponent
	}
	return d.Game.Chooser()
}

func (d *duel) seatOf(person chat.Person) (seat int, seated bool) {
	seat = slices.IndexFunc(d.Seats[:], func(p chat.Person) bool { return p.ID == person.ID })
	return seat, seat >= 0
}

// lead is 1 if the challenger won a duel that counts, -1 if the opponent did, and 0 for a tie.
func (d *duel) lead() int {
	switch {
	case d.End.Reason == playedOut:
		return d.Game.Score().Lead()
	case d.End.Seat == challenger:
		return -1
	}
	return 1
}

// advance starts the next turn in a game that has moved on, or ends the duel with it.
// The opponent's move that gets the duel underway clears the challenger's slate. Accepting a draw duel is not enough:
// the challenger could resign at once, and be free to pester again.
func (d *duel) advance(c *play.Call, game dicepoker.Duel) error {
	mover, wasUnderway := d.awaited(), d.underway()
	d.Game, d.Marked, d.Reminded, d.TurnBegan = game, 0, false, c.Now
	if d.underway() && !wasUnderway {
		if err := c.Answered(d.Seats[challenger].ID); err != nil {
			return err
		}
	}
	if game.Over() {
		return d.end(c, playedOut, mover)
	}
	return nil
}

// end stages the result too, if the duel counts, or notes a challenge that was not accepted.
func (d *duel) end(c *play.Call, why reason, seat int) error {
	d.End, d.Marked = &ending{Reason: why, Seat: seat, At: c.Now.UTC()}, 0
	switch {
	case !d.accepted():
		return c.Unanswered(d.Seats[challenger].ID, d.Seats[opponent])
	case d.counts():
		return recordDuel(c, d)
	}
	return nil
}
