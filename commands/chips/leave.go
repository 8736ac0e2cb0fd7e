package chips

import (
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

func resign(c *play.Call) (chat.Reply, error) {
	g, err := runningGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return leave(c, g, turns.Resigned)
}

func decline(c *play.Call) (chat.Reply, error) {
	g, err := pressedGame(c)
	if err == nil {
		err = turns.RequireRunning(c, g)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return leave(c, g, turns.Declined)
}

func leave(c *play.Call, g *game, why turns.Reason) (chat.Reply, error) {
	seat, seated := g.SeatOf(c.From)
	switch {
	case !seated:
		return chat.Reply{}, c.Refuse("chips.bystander")
	case why == turns.Declined && g.underway():
		return chat.Reply{}, turns.Refuse(c, g, "chips.decline_too_late")
	case g.unseat(seat):
		reply, err := saveAndShow(c, g)
		reply.Text = chat.Paragraphs(g.Language.Say("chips.left_table", locale.With{"Name": c.From.SafeName()}), reply.Text)
		return reply, err
	}
	g.Finish(c, why, seat)
	return saveAndShow(c, g)
}

func stop(c *play.Call) (chat.Reply, error) {
	g, err := runningGame(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.Moderator:
	case c.Place.Guild == "" && (g.underway() || g.Starter != c.From.ID): // there are no moderators to ask
		return chat.Reply{}, c.Refuse("chips.stop_outside_server")
	case g.underway():
		return chat.Reply{}, c.Refuse("chips.stop_moderators_only")
	case g.Starter != c.From.ID:
		return chat.Reply{}, c.Refuse("chips.stop_starter_only")
	}
	g.Finish(c, stopped, 0)
	g.stopperName = c.From.SafeName()
	seat, seated := g.SeatOf(c.From)
	switch {
	case seated:
		g.End.Stopper = turns.APlayer
		g.End.Seat = seat
	case g.Starter == c.From.ID:
		g.End.Stopper = turns.TheStarter
	default:
		g.End.Stopper = turns.AModerator
	}
	return saveAndShow(c, g)
}

// forget resigns for a player who is being erased. A game that they only started for others goes on.
func forget(c *play.Call, g *game) error {
	seat, seated := g.SeatOf(c.From)
	if !seated {
		g.Starter = ""
		g.StarterName = ""
		return nil
	}
	if g.unseat(seat) {
		return nil
	}
	return turns.Forget(c, g, seat, verdict)
}
