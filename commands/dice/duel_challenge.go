package dice

import (
	"errors"

	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// challenge is the one way in which a duel begins: the sender asks someone to play.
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
	d.Unpinged, d.Silenced = unpinged, len(unpinged) > 0
	return d, nil
}

func startDuel(c *play.Call) (chat.Reply, error) {
	d, err := challenge(c, c.Options["opponent"].Person, askedMode(c), askedRounds(c))
	if err != nil {
		return chat.Reply{}, err
	}
	return turns.Show(c, d)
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
	d, seat, err := pressedStep(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case d.accepted():
		return chat.Reply{}, c.Unknown()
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
	d, seat, err := pressedStep(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case d.accepted():
		return chat.Reply{}, c.Unknown()
	}
	d.Finish(c, turns.Declined, seat)
	return turns.Show(c, d)
}
