package chips

import (
	"parlor/internal/chat"
	"parlor/internal/play"
)

func resign(c *play.Call) (chat.Reply, error) {
	g, err := runningGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return leave(c, g, resigned)
}

func decline(c *play.Call) (chat.Reply, error) {
	g, err := pressedRunningGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return leave(c, g, declined)
}

func leave(c *play.Call, g *game, why reason) (chat.Reply, error) {
	seat, seated := g.seatOf(c.From)
	switch {
	case !seated:
		return chat.Reply{}, c.Refuse("chips.bystander")
	case why == declined && g.underway():
		return chat.Reply{}, refuseWithBoard(c, g, "chips.decline_too_late")
	}
	g.end(why, seat, c.Now)
	return saveAndShow(c, g)
}

func stop(c *play.Call) (chat.Reply, error) {
	g, err := runningGame(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.Moderator:
	case g.underway():
		return chat.Reply{}, c.Refuse("chips.stop_moderators_only")
	case g.Starter != c.From.ID:
		return chat.Reply{}, c.Refuse("chips.stop_starter_only")
	}
	g.end(stopped, 0, c.Now)
	g.End.stopperName = c.From.Called()
	switch seat, seated := g.seatOf(c.From); {
	case seated:
		g.End.Stopper, g.End.Seat = aPlayer, seat
	case g.Starter == c.From.ID:
		g.End.Stopper = theStarter
	default:
		g.End.Stopper = aModerator
	}
	return saveAndShow(c, g)
}

// forget resigns for a player who is being erased. A game that they only started for others goes on.
func forget(c *play.Call, g *game) error {
	seat, seated := g.seatOf(c.From)
	if !seated {
		g.Starter, g.StarterName = "", ""
		return nil
	}
	g.end(resigned, seat, c.Now)
	if err := settle(c, g); err != nil {
		return err
	}
	if g.CanPost {
		// No buttons: the game is erased with its player.
		c.Post(g, chat.Reply{Text: board(g.Language, g).Text, Ping: concerned(g, c.From)})
	}
	return nil
}
