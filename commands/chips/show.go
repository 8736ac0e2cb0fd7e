package chips

import (
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// saveAndShow is turns.Show, and tracks the board that a link to the game leads to.
// That is not worth a second write for every typed move.
func saveAndShow(c *play.Call, g *game) (chat.Reply, error) {
	reply, err := turns.Show(c, g)
	if reply.Edit {
		reply.Ping = turns.Concerned(c, g) // which notifies nobody, but highlights the board
	} else if !g.Over() && (g.state.Turn <= g.Setup.Players || c.Button != "") {
		c.Track(g)
	}
	return reply, err
}

func status(c *play.Call) (chat.Reply, error) {
	g, err := runningGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if private := c.CountLookUp(); !private && !c.Hushed {
		g.Posted(c)
		c.Track(g)
	}
	return g.Board(c.In(g.Language)), nil
}
