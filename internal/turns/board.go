package turns

import (
	"errors"
	"slices"
	"strconv"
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
		if err := g.OnEnd(c); err != nil {
			return chat.Reply{}, err
		}
	}
	fresh := m.isNewest(c.Message) && c.Now.Sub(c.Message.Posted) < editWindow
	if c.Button == "" || m.Revision == 0 || !fresh && !c.PrivateOnly { // hushed, the others would not see a new one
		reply := NewMessage(c, g)
		if c.Button != "" && m.Revision > 0 { // a typed move is worth no further request
			reply.Replaces = m.BoardMessages(c)
		}
		if !m.Over() && (c.Button != "" || m.Revision == 0) {
			c.TrackMessage(g)
		}
		return reply, nil
	}
	m.LastPost = c.Message.ID
	return Edit(c, g), nil
}

// Board is the game's board. If its turn is not yet known to have been shown, the core stores that once Discord accepts it.
// The board that begins a turn is spared that write where the bot can post, since a slow player gets a reminder there.
func Board(c *play.Call, g Game, l locale.Language) chat.Reply {
	m, turn := g.match(), g.Turn()
	reply := g.Board(l)
	if m.Over() {
		return reply
	}
	reply.Awaits = m.Seats[turn.Seat]
	reminderWillDo := m.CanPost && !m.Reminded && m.TurnBegan.Equal(c.Now)
	if turn.Stage == Begun && m.Showing != play.Shown && !reminderWillDo {
		reply.Turn = chat.Turn{Kind: string(g.Kind()), Match: m.ID, Step: turn.Step}
		reply.Anonymous = anonymousBoard(g, l)
	}
	return reply
}

// anonymousBoard is the board's text with "Player 1" and so on for names. Without it, a player could keep their turn
// from being shown by taking a name that the server's AutoMod blocks.
func anonymousBoard(g Game, l locale.Language) string {
	m := g.match()
	seats := m.Seats
	defer func() { m.Seats = seats }()
	m.Seats = slices.Clone(seats)
	for seat := range m.Seats {
		if !m.Seats[seat].Bot {
			m.Seats[seat].Name = l.Say("core.player_number", locale.With{"Number": strconv.Itoa(seat + 1)})
		}
	}
	return g.Board(l).Text
}

// Edit stages a change that is no move, and returns the board in place of the pressed one, however old.
func Edit(c *play.Call, g Game) chat.Reply {
	c.Save(g)
	l := g.match().Language
	if c.Message.Private {
		l = c.Reader
	}
	reply := Board(c, g, l)
	reply.Edit, reply.Private = true, c.Message.Private
	return reply
}

// NewMessage is the board as a new message, which takes over from the one before.
func NewMessage(c *play.Call, g Game) chat.Reply {
	m := g.match()
	m.NoteNewMessage(c)
	reply := Board(c, g, m.Language)
	reply.Ping = WhomToPing(c, g)
	return reply
}

// NoteNewMessage notes that a call adds a public message to the match, so that no move edits an earlier one.
func (m *Match) NoteNewMessage(c *play.Call) {
	if c.From.ID == "" {
		m.LastReminder = c.Now.UTC().Truncate(time.Millisecond) // as exact as a message's time
	} else {
		m.LastPost = c.ID
	}
}

// BoardMessages are the messages that a press knows to have the match's buttons: the tracked one, and its own if that is public.
func (m *Match) BoardMessages(c *play.Call) []string {
	if c.Message.Private {
		return []string{m.Message}
	}
	return []string{m.Message, c.Message.ID}
}

func (m *Match) isNewest(message chat.Message) bool {
	return !message.Private && !message.Before(m.LastPost) && !message.Posted.Before(m.LastReminder)
}

// WhomToPing are the people to ping with a board: all if a new game has begun at once, then the one awaited, and at the
// end whoever did not end it.
func WhomToPing(c *play.Call, g Game) (ids []string) {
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
		return nil, c.Refuse(G(new(T)).Messages().Gone)
	case err != nil:
		return nil, err
	}
	g.match().Rename(c.From)
	return g, nil
}

// NeedRunning refuses a button of a game that is over.
func NeedRunning(c *play.Call, g Game) error {
	if g.match().Over() {
		return Refuse(c, g, g.Messages().Over)
	}
	return nil
}

// NeedStep is NeedRunning for a button that is good for one step only.
func NeedStep(c *play.Call, g Game, step int) error {
	if !g.match().Over() && g.Turn().Step != step {
		return Refuse(c, g, g.Messages().MovedOn)
	}
	return NeedRunning(c, g)
}

// Refuse also shows the game as it stands, since the message that told of it may be buried or never have been sent.
func Refuse(c *play.Call, g Game, why locale.Message) error {
	reply := Board(c, g, c.Reader)
	reply.Text = g.Messages().JoinRefusal(c.Reader.Say(why), reply.Text)
	return play.Refusal(reply)
}
