package dice

import (
	"errors"

	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/play"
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
	unpinged, err := c.Challenge(whom)
	if err != nil {
		return nil, err
	}
	if err := checkRoundsAndCountStart(c, rounds); err != nil {
		return nil, err
	}
	return &duel{
		Header: play.NewHeader(c),
		Mode:   m, Seats: [2]chat.Person{c.From, whom}, Game: dicepoker.Duel{Length: rounds},
		Silenced: len(unpinged) > 0,
	}, nil
}

func startDuel(c *play.Call) (chat.Reply, error) {
	d, err := challenge(c, c.Options["opponent"].Person, askedMode(c), askedRounds(c))
	if err != nil {
		return chat.Reply{}, err
	}
	return postAnew(c, d), nil
}

func rematch(c *play.Call) (chat.Reply, error) {
	last, seat, err := pressedDuel(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !last.over() || !last.accepted(): // no message of it has this button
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
	return postAnew(c, d), nil
}

// refuseSecondRematch shows the first while it runs, so that two who press at once end up in the same duel.
func refuseSecondRematch(c *play.Call, last *duel) error {
	switch next, err := play.Load[duel](c, last.Rematch); {
	case errors.Is(err, play.ErrNotFound), err == nil && next.over():
		return c.Refuse("dice.duel_rematch_over")
	case err != nil:
		return err
	default:
		return refuseWithDuel(c, next, "dice.duel_rematch_sent")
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
	err = d.advance(c, throw(d.Game.Length, c.Random))
	return editOrPost(c, d), err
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
	err = d.end(c, declined, seat)
	return editOrPost(c, d), err
}
