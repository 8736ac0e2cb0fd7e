package turns

import (
	"errors"
	"slices"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// editWindow is how long a move edits the newest board. An edit notifies nobody, and a busy channel buries it.
const editWindow = 30 * time.Second

// Show stages a game that the sender has begun or moved on, settles it if that ended it, and returns its board:
// in place of the pressed one while that is fresh, and otherwise as a new message.
func Show(c *play.Call, g Game) (chat.Reply, error) {
	m := g.match()
	c.Save(g)
	if m.Over() {
		if err := g.Settle(c); err != nil {
			return chat.Reply{}, err
		}
	}
	fresh := m.isNewest(c.Message) && c.Now.Sub(c.Message.Posted) < editWindow
	if c.Button == "" || m.Revision == 0 || !fresh && !c.Hushed { // hushed, the others would not see a new one
		reply := Notice(c, g)
		if c.Button != "" && m.Revision > 0 { // a typed move is worth no further request
			reply.Replaces = m.Boards(c)
		}
		if !m.Over() && (c.Button != "" || m.Revision == 0) {
			c.Track(g)
		}
		return reply, nil
	}
	m.LastPost = c.Message.ID
	return Edit(c, g), nil
}

// Edit stages a change that is no move, and returns the board in place of the pressed one, however old.
func Edit(c *play.Call, g Game) chat.Reply {
	c.Save(g)
	l := g.match().Language
	if c.Message.Private {
		l = c.Reader
	}
	reply := g.Board(l)
	reply.Edit, reply.Private = true, c.Message.Private
	return reply
}

// Notice is the board as a new message, which takes over from the one before.
func Notice(c *play.Call, g Game) chat.Reply {
	m := g.match()
	m.Posted(c)
	reply := g.Board(m.Language)
	reply.Ping = Concerned(c, g)
	return reply
}

// Posted notes that a call adds a public message to the match, so that no move edits an earlier one.
func (m *Match) Posted(c *play.Call) {
	if c.From.ID == "" {
		m.LastReminder = c.Now.UTC().Truncate(time.Millisecond) // as exact as a message's time
	} else {
		m.LastPost = c.ID
	}
}

// Boards are the messages that a press knows to have the match's buttons: the tracked one, and its own if that is public.
func (m *Match) Boards(c *play.Call) []string {
	if c.Message.Private {
		return []string{m.Message}
	}
	return []string{m.Message, c.Message.ID}
}

func (m *Match) isNewest(message chat.Message) bool {
	return !message.Private && !message.Before(m.LastPost) && !message.Posted.Before(m.LastReminder)
}

// Concerned are the people to ping with a board: all if a new game has begun at once, then the one awaited, and at the
// end whoever did not end it.
func Concerned(c *play.Call, g Game) (ids []string) {
	m, turn := g.match(), g.Turn()
	for seat, player := range m.Seats {
		switch {
		case turn.Stage == Open, player.Bot, slices.Contains(m.Unpinged, player.ID):
		case m.Over() && player.ID != c.From.ID,
			!m.Over() && (seat == turn.Seat || m.Revision == 0 && turn.Stage == Begun):
			ids = append(ids, player.ID)
		}
	}
	return ids
}

// Pressed loads the game that a button belongs to, running or not.
func Pressed[T any, G interface {
	*T
	Game
}](c *play.Call) (G, error) {
	g, err := play.Load[T, G](c, c.Press.Key)
	switch {
	case errors.Is(err, play.ErrNotFound), err == nil && g.match().Place.Channel != c.Place.Channel:
		return nil, c.Refuse(G(new(T)).Words().Gone)
	case err != nil:
		return nil, err
	}
	g.match().Rename(c.From)
	return g, nil
}

// NeedRunning refuses a button of a game that is over.
func NeedRunning(c *play.Call, g Game) error {
	if g.match().Over() {
		return Refuse(c, g, g.Words().Over)
	}
	return nil
}

// NeedStep is NeedRunning for a button that is good for one step only.
func NeedStep(c *play.Call, g Game, step int) error {
	if !g.match().Over() && g.Turn().Step != step {
		return Refuse(c, g, g.Words().MovedOn)
	}
	return NeedRunning(c, g)
}

// Refuse also shows the game as it stands, since the message that told of it may be buried or never have been sent.
func Refuse(c *play.Call, g Game, why locale.Message) error {
	reply := g.Board(c.Reader)
	reply.Text = g.Words().Join(c.Reader.Say(why), reply.Text)
	return play.Refusal(reply)
}
