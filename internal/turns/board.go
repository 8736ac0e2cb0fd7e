package turns

import (
	"slices"
	"strconv"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// A move edits a board only if the board is newer than editWindow.
// An edit notifies nobody, and an old message may have scrolled away.
const editWindow = 30 * time.Second

// Show is the last step of an action that starts a game, moves in it or ends it. It saves the game, calls OnEnd if the game
// is over, and returns the board. If the pressed message is recent, it is edited to show the new board.
// Otherwise the board is sent as a new message.
func Show(c *play.Call, g Game) (chat.Reply, error) {
	m := g.match()
	c.Save(g)
	if m.Over() {
		if err := g.OnEnd(c); err != nil {
			return chat.Reply{}, err
		}
	}
	isNewGame := m.Revision == 0
	isPress := c.Button != "" && !isNewGame
	isRecent := m.isNewest(c.Message) && c.Now.Sub(c.Message.Posted) < editWindow
	// Where new messages are private, an edit is the only thing that the other players would see.
	if isPress && (isRecent || c.PrivateOnly) {
		m.OldestEditableID = c.Message.ID
		return Edit(c, g), nil
	}
	reply := NewMessage(c, g)
	// A typed move neither removes old buttons nor stores its message's ID, so it costs only one write and one request.
	if isPress {
		reply.Replaces = m.BoardMessages(c)
	}
	if !m.Over() && (isPress || isNewGame) {
		c.TrackMessage(g)
	}
	return reply, nil
}

// Edit saves the game and returns its board in place of the pressed one, however old that is.
// It is for a change that is not a move, such as selecting a die.
func Edit(c *play.Call, g Game) chat.Reply {
	c.Save(g)
	language := g.match().Language
	if c.Message.Private {
		language = c.Reader
	}
	reply := Board(c, g, language)
	reply.Edit = true
	reply.Private = c.Message.Private
	return reply
}

// NewMessage returns the board as a new public message, with its pings.
func NewMessage(c *play.Call, g Game) chat.Reply {
	m := g.match()
	m.NoteNewMessage(c)
	reply := Board(c, g, m.Language)
	reply.Ping = WhomToPing(c, g)
	return reply
}

// Board calls the game's Board, and asks the core to store that the turn was shown once Discord has accepted the message.
// If the bot can post, a turn's first board is not marked as shown. That saves a write, and the reminder marks it later.
func Board(c *play.Call, g Game, l locale.Language) chat.Reply {
	m, turn := g.match(), g.Turn()
	reply := g.Board(l)
	if m.Over() {
		return reply
	}
	reply.Awaits = m.Seats[turn.Seat]
	reminderWillShowIt := m.CanPost && !m.Reminded && m.TurnBegan.Equal(c.Now)
	if turn.Stage == Begun && m.TurnVisibility != play.Shown && !reminderWillShowIt {
		reply.Turn = chat.Turn{Kind: string(g.Kind()), Match: m.ID, Step: turn.Step}
		reply.Anonymous = anonymousBoard(g, l)
	}
	return reply
}

// anonymousBoard is the board's text with "Player 1" and so on in place of the names. Without it, a player could keep
// their turn from being shown by choosing a nickname that the server's AutoMod blocks.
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
	return g.Board(l).WithoutPicture().Text
}

// NoteNewMessage notes that the call adds a public message to the game, so that no later move edits an earlier board.
func (m *Match) NoteNewMessage(c *play.Call) {
	fromClock := c.From.ID == ""
	if fromClock {
		m.LastReminder = c.Now.UTC().Truncate(time.Millisecond) // A message's time is no more exact than this.
	} else {
		m.OldestEditableID = c.ID
	}
}

// BoardMessages returns the public messages that are known to have the game's buttons: the tracked one and the pressed one.
func (m *Match) BoardMessages(c *play.Call) []string {
	if c.Message.Private {
		return []string{m.Message}
	}
	return []string{m.Message, c.Message.ID}
}

func (m *Match) isNewest(message chat.Message) bool {
	return !message.Private && !message.Before(m.OldestEditableID) && !message.Posted.Before(m.LastReminder)
}

// WhomToPing returns the IDs of the players whom a new board should notify.
func WhomToPing(c *play.Call, g Game) (ids []string) {
	m, turn := g.match(), g.Turn()
	if turn.Stage == Open {
		return nil
	}
	for seat, player := range m.Seats {
		var ping bool
		switch {
		case m.Over():
			ping = player.ID != c.From.ID
		case m.Revision == 0 && turn.Stage == Begun: // The game has started without asking its players.
			ping = true
		default:
			ping = seat == turn.Seat
		}
		if ping && !player.Bot && !slices.Contains(m.Unpinged, player.ID) {
			ids = append(ids, player.ID)
		}
	}
	return ids
}
