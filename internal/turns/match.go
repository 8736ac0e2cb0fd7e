// Package turns holds what all games of turns share: the players' seats, how a game ends, challenges, the reminder and the
// deadline, whom to ping, and whether a move edits the board or posts a new one. Each game brings its own rules and words.
//
// A game embeds [Match] and implements [Game]. The package's example is a whole small game.
package turns

import (
	"errors"
	"slices"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Game is a document that embeds Match.
type Game interface {
	play.Document
	// Turn returns the turn that the game is waiting for. After the end, it returns the last one.
	Turn() Turn
	// Board returns the message that shows the game as it stands, also after its end. It sets no Ping.
	Board(locale.Language) chat.Reply
	// OnEnd is called once, after Finish and before the last Board. It stages the result, such as new ratings.
	OnEnd(*play.Call) error
	// Messages returns the game's wording for the things that this package says.
	Messages() Messages
	match() *Match
}

// Turn is a wait for one player.
type Turn struct {
	Stage Stage
	Step  int           // a number that changes with each move
	Seat  int           // the index in Match.Seats of the player to move; while the game is Open, of the player who opened it
	Time  time.Duration // how long they may take
}

// Stage says whether play has begun. Before it has, there is no reminder, and no message when the time runs out.
type Stage int

// The stages.
const (
	Open    Stage = iota // Anyone may take a seat.
	Offered              // A particular player has yet to accept.
	Begun
)

// Messages are a game's own words for the things that this package says.
type Messages struct {
	Reminder locale.Message // Reminder stands above the board, and may use the placeholder Name.

	// These say why a button does not work.
	Gone    locale.Message // The game is no longer stored.
	Over    locale.Message // The game has ended.
	MovedOn locale.Message // The button is from an earlier turn.

	// JoinRefusal puts one of those above the board. It is chat.Lines or chat.Paragraphs.
	JoinRefusal func(...string) string
}

// Match holds the fields that all games of turns have. A game embeds it.
type Match struct {
	play.Header
	Seats    []chat.Person `json:"seats"`              // the players, in their order
	Unpinged []string      `json:"unpinged,omitempty"` // the IDs of players who get no ping until they have moved; see Challenge
	Reminded bool          `json:"reminded,omitempty"` // This turn has had its reminder.
	End      *Ending       `json:"end,omitempty"`      // It is nil while the game runs.

	// A move edits a board only if no later message of the game exists. Storing each message's ID would cost a second
	// write, so we store the ID of the last request that posted a message, and the time of the last reminder.
	// Discord's IDs grow with time, so a message can be
	// compared with the ID of a request.
	OldestEditableID string    `json:"board,omitempty"`        // a message's or a request's ID; older boards are not edited
	LastReminder     time.Time `json:"last_reminder,omitzero"` // when the clock last posted
}

// Ending is how a game ended.
type Ending struct {
	Reason Reason    `json:"reason"`
	Seat   int       `json:"seat"` // the player who ended it: who moved last, resigned or ran out of time
	At     time.Time `json:"at"`

	Stopper Stopper       `json:"stopper,omitempty"` // who stopped it, in a game that can be stopped
	Ratings []play.Rating `json:"ratings,omitempty"` // one for each seat, if the game was rated
	Unrated bool          `json:"unrated,omitempty"` // The players had used up their rated games of the day.
}

// Reason is why a game ended. A game may define more reasons.
type Reason string

// The reasons that every game has.
const (
	PlayedOut  Reason = "played-out" // The rules ended it.
	Resigned   Reason = "resigned"
	TimedOut   Reason = "timed-out"
	Declined   Reason = "declined"
	NeverShown Reason = "never-shown" // Time ran out on a turn that its player could not see, so nobody has lost.
)

// Stopper is who stopped a game without a result.
type Stopper string

// The people who can stop a game.
const (
	APlayer    Stopper = "player" // the one in Ending.Seat
	TheStarter Stopper = "starter"
	AModerator Stopper = "moderator"
)

// New returns a match that begins now, in the call's channel.
func New(c *play.Call, seats ...chat.Person) Match {
	return Match{Header: play.NewHeader(c), Seats: seats}
}

func (m *Match) match() *Match { return m } //nolint:unused // Games in other packages embed it.

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.End != nil }

// SeatOf finds a person's index in Seats.
func (m *Match) SeatOf(person chat.Person) (seat int, seated bool) {
	seat = slices.IndexFunc(m.Seats, func(p chat.Person) bool { return p.ID == person.ID })
	return seat, seat >= 0
}

// Rename updates a person's name, if they are one of the players.
func (m *Match) Rename(person chat.Person) {
	if seat, ok := m.SeatOf(person); ok {
		m.Seats[seat].Name = person.Name
	}
}

// Moved starts the next turn. A game calls it after each move of the sender, who may be pinged from then on.
func (m *Match) Moved(c *play.Call) {
	m.TurnBegan = c.Now
	m.Reminded = false
	m.TurnVisibility = play.NotShown
	m.Unpinged = slices.DeleteFunc(m.Unpinged, func(id string) bool { return id == c.From.ID })
}

// Finish ends the match. Show then calls the game's OnEnd. A caller that does not use Show has to call OnEnd itself.
func (m *Match) Finish(c *play.Call, why Reason, seat int) {
	m.End = &Ending{Reason: why, Seat: seat, At: c.Now.UTC()}
}

// ValidateEnding checks the seats and the ending. A game's Validate calls it, and says whether the game is over by its rules.
func (m *Match) ValidateEnding(playedOut bool) error {
	for seat, player := range m.Seats {
		first, _ := m.SeatOf(player)
		if first != seat {
			return errors.New("a player has two seats")
		}
	}
	switch {
	case playedOut != (m.Over() && m.End.Reason == PlayedOut):
		return errors.New("the ending does not fit the moves")
	case !m.Over():
		return nil
	case m.End.Seat < 0 || m.End.Seat >= len(m.Seats) || m.End.At.IsZero():
		return errors.New("the ending lacks its seat or its time")
	case len(m.End.Ratings) != 0 && len(m.End.Ratings) != len(m.Seats):
		return errors.New("the ratings do not fit the seats")
	}
	return nil
}

// HumanIDs returns the IDs of all the players except HAL, who is the bot.
func (m *Match) HumanIDs() (ids []string) {
	for _, player := range m.Seats {
		if !player.Bot {
			ids = append(ids, player.ID)
		}
	}
	return ids
}

// Metadata returns the play.Metadata of a game. The game's own Metadata method calls it, and may add to the result.
func Metadata(g Game) play.Metadata {
	m, turn := g.match(), g.Turn()
	meta := play.Metadata{Players: m.HumanIDs(), Step: turn.Step, TurnTime: turn.Time}
	if m.Over() {
		meta.Ended = m.End.At
	} else {
		meta.Due = due(g)
	}
	return meta
}
