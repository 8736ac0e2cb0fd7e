package chips

import (
	"slices"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// editWindow is how long a board is edited in place. An edit notifies nobody, and a busy channel buries it.
const editWindow = 30 * time.Second

// saveAndShow stages a game that the sender has changed, settles it if that ended it, and returns its new board.
func saveAndShow(c *play.Call, g *game) (chat.Reply, error) {
	fresh := g.isNewest(c.Message) && c.Now.Sub(c.Message.Posted) < editWindow
	edit := c.Button != "" && g.Revision > 0 && (fresh || c.Hushed) // the others would not see a new board
	g.Board = c.ID
	if edit {
		g.Board = c.Message.ID
	}
	c.Save(g)
	// A link to the game leads to its last tracked board. That is not worth a second write for every typed move.
	if !edit && !g.over() && (g.state.Turn <= g.Setup.Players || c.Button != "") {
		c.Track(g)
	}
	if g.over() {
		if err := settle(c, g); err != nil {
			return chat.Reply{}, err
		}
	}
	reply := board(g.Language, g)
	reply.Edit, reply.Ping = edit, concerned(g, c.From)
	return reply, nil
}

// isNewest reports whether a message is the game's last word in its channel. To store each message's ID would cost a
// second write, so it goes by what caused the last one: a request, or the clock.
func (g *game) isNewest(m chat.Message) bool {
	return !m.Private && !m.Before(g.Board) && !m.Posted.Before(g.LastReminder)
}

// concerned are the people to ping with a board: all at the start, then the mover, and at the end whoever did not end it.
func concerned(g *game, sender chat.Person) (ids []string) {
	for _, player := range g.Seats {
		switch {
		case g.open(), player.Bot, slices.Contains(g.Unpinged, player.ID):
		case g.over() && player.ID != sender.ID,
			!g.over() && (g.Revision == 0 || player == g.mover()):
			ids = append(ids, player.ID)
		}
	}
	return ids
}

func status(c *play.Call) (chat.Reply, error) {
	g, err := runningGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if private := c.CountLookUp(); !private && !c.Hushed {
		g.Board = c.ID
		c.Track(g)
	}
	return board(c.In(g.Language), g), nil
}

// refuseWithBoard also shows the game as it stands, since the message that told of it may be buried or never have been sent.
func refuseWithBoard(c *play.Call, g *game, why locale.Message) error {
	reply := board(c.Reader, g)
	reply.Text = chat.Paragraphs(c.Reader.Say(why), reply.Text)
	return play.Refusal(reply)
}
