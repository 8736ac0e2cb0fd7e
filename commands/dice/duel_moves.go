package dice

import (
	"cmp"
	"errors"

	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// challenge begins a duel with someone whom the sender asks to play.
func challenge(c *play.Call, whom chat.Person, m mode, rounds int) (*duel, error) {
	switch {
	case whom.ID == c.From.ID:
		return nil, c.Refuse("dice.duel_yourself")
	case whom.Bot:
		return nil, c.Refuse("dice.duel_bot")
	case c.Place.Community() == "":
		return nil, c.Refuse("dice.duel_absent", named(whom))
	}
	unpinged, err := turns.Challenge(c, whom)
	if err != nil {
		return nil, err
	}
	if err := checkRoundsAndCountStart(c, rounds); err != nil {
		return nil, err
	}
	d := &duel{Match: turns.New(c, c.From, whom), Mode: m, Game: dicepoker.Duel{Length: rounds}}
	d.Unpinged = unpinged
	d.Silenced = len(unpinged) > 0
	return d, nil
}

func startDuel(c *play.Call) (chat.Reply, error) {
	d, err := challenge(c, c.Options["opponent"].Person, askedMode(c), askedRounds(c))
	if err != nil {
		return chat.Reply{}, err
	}
	return turns.Show(c, d)
}

func offerDuel(c *play.Call) (chat.Reply, error) {
	if c.Place.Community() == "" {
		return chat.Reply{}, c.Refuse("dice.open_alone")
	}
	if err := cmp.Or(c.RequireAudience(), checkRoundsAndCountStart(c, askedRounds(c))); err != nil {
		return chat.Reply{}, err
	}
	return turns.Show(c, &duel{Match: turns.New(c, c.From), Mode: askedMode(c), Game: dicepoker.Duel{Length: askedRounds(c)}, Joined: true})
}

func rematch(c *play.Call) (chat.Reply, error) {
	last, seat, err := pressedDuel(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !last.Over() || !last.accepted(): // no message of it has this button
		return chat.Reply{}, c.Unknown()
	case last.Rematch != "":
		return chat.Reply{}, refuseSecondRematch(c, last)
	}
	d, err := challenge(c, last.Seats[1-seat], last.Mode, last.Game.Length)
	if err != nil {
		return chat.Reply{}, err
	}
	// If the other is forgotten meanwhile, the last duel is gone and the commit fails, so that they are not seated again.
	last.Rematch = d.ID
	c.Save(last)
	return turns.Show(c, d)
}

// refuseSecondRematch shows the first while it runs, so that two who press at once end up in the same duel.
func refuseSecondRematch(c *play.Call, last *duel) error {
	switch next, err := play.Load[duel](c, last.Rematch); {
	case errors.Is(err, play.ErrNotFound), err == nil && next.Over():
		return c.Refuse("dice.duel_rematch_over")
	case err != nil:
		return err
	default:
		return turns.Refuse(c, next, "dice.duel_rematch_sent")
	}
}

func accept(c *play.Call) (chat.Reply, error) {
	d, seat, err := pressedChallenge(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case d.open():
		return chat.Reply{}, c.Refuse("dice.open_own")
	case seat != opponent:
		return chat.Reply{}, c.Refuse("dice.duel_not_yours_to_accept", named(d.Seats[opponent]))
	}
	throw := dicepoker.ClassicDuel
	if d.Mode == drawMode {
		throw = dicepoker.DrawDuel
	}
	return advance(c, d, throw(d.Game.Length, c.Random))
}

// decline is also how the challenger withdraws.
func decline(c *play.Call) (chat.Reply, error) {
	d, seat, err := pressedChallenge(c)
	if err != nil {
		return chat.Reply{}, err
	}
	d.Finish(c, turns.Declined, seat)
	return turns.Show(c, d)
}

// markInDuel edits the pressed message, however old: a mark is not a move.
func markInDuel(c *play.Call) (chat.Reply, error) {
	d, err := pressedTurn(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if d.Marked, err = afterMark(c, d.Marked); err != nil {
		return chat.Reply{}, err
	}
	return turns.Edit(c, d), nil
}

func rerollInDuel(c *play.Call) (chat.Reply, error) {
	d, err := pressedTurn(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if d.Marked == 0 {
		return chat.Reply{}, c.Refuse("dice.none_marked")
	}
	return advance(c, d, d.Game.Choose(d.Marked, c.Random))
}

func standInDuel(c *play.Call) (chat.Reply, error) {
	d, err := pressedTurn(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return advance(c, d, d.Game.Choose(0, c.Random))
}

// advance shows the next turn of a game that has moved on, or ends the duel with it.
// The opponent's first move clears the count of the challenger's unanswered challenges. Accepting a draw duel is not enough:
// the challenger could resign at once, and be free to pester again.
func advance(c *play.Call, d *duel, game dicepoker.Duel) (chat.Reply, error) {
	mover := d.Turn().Seat
	wasUnderway := d.underway()
	d.Game = game
	d.Marked = 0
	d.Moved(c)
	if d.underway() && !wasUnderway && !d.Joined {
		if err := turns.Answered(c, d.Seats[challenger].ID); err != nil {
			return chat.Reply{}, err
		}
	}
	if game.Over() {
		d.Finish(c, turns.PlayedOut, mover)
	}
	return turns.Show(c, d)
}

// resign ends the duel. Either player may press it, on any of the duel's messages.
func resign(c *play.Call) (chat.Reply, error) {
	d, seat, err := pressedDuel(c)
	if err == nil {
		err = turns.RequireRunning(c, d)
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !d.accepted():
		return chat.Reply{}, turns.Refuse(c, d, d.Messages().MovedOn)
	}
	d.Finish(c, turns.Resigned, seat)
	return turns.Show(c, d)
}

// forget resigns for a player who is being erased, or drops their challenge without posting a message.
func forget(c *play.Call, d *duel) error {
	seat, _ := d.SeatOf(c.From)
	if d.accepted() {
		return turns.Forget(c, d, seat, victory)
	}
	d.Finish(c, turns.Declined, seat)
	return d.OnEnd(c)
}

// pressedDuel loads a button's duel, running or not, if the sender plays in it. Accepting an open one seats them.
func pressedDuel(c *play.Call) (d *duel, seat int, err error) {
	if d, err = turns.Pressed[duel](c); err != nil {
		return nil, 0, err
	}
	seat, seated := d.SeatOf(c.From)
	switch {
	case seated:
		return d, seat, nil
	case !d.open():
		return nil, 0, c.Refuse("dice.duel_bystander", bothNames(d))
	case d.Over():
		return nil, 0, turns.RequireRunning(c, d)
	case c.Press.Action != acceptButton:
		return nil, 0, c.Refuse("dice.open_not_yours", named(d.Seats[challenger]))
	}
	d.Seats = append(d.Seats, c.From)
	return d, opponent, c.RequireAudience()
}

// pressedStep is pressedDuel for a button that is good for one step only.
func pressedStep(c *play.Call) (d *duel, seat int, err error) {
	if d, seat, err = pressedDuel(c); err != nil {
		return nil, 0, err
	}
	return d, seat, cmp.Or(turns.RequireStep(c, d, c.Press.Numbers[1]), c.RequireVisibleMove())
}

// pressedChallenge is pressedStep for a duel that is not yet accepted.
func pressedChallenge(c *play.Call) (*duel, int, error) {
	d, seat, err := pressedStep(c)
	if err == nil && d.accepted() {
		err = c.Unknown()
	}
	return d, seat, err
}

// pressedTurn is pressedStep for the player to move.
func pressedTurn(c *play.Call) (*duel, error) {
	d, seat, err := pressedStep(c)
	switch {
	case err != nil:
		return nil, err
	case !d.accepted():
		return nil, c.Unknown()
	case seat != d.Turn().Seat:
		return nil, c.Refuse("dice.duel_not_your_turn", named(d.Seats[d.Turn().Seat]))
	}
	return d, nil
}
