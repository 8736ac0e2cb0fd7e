// Package turns is what games of turns share: seats and endings, challenges, the reminder and the deadline, whom to
// ping, whether a move edits its board or posts a new one, and outdated buttons. Rules and words are each game's own.
package turns

import (
	"errors"
	"slices"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Game is a snapshot that embeds Match.
type Game interface {
	play.Document
	// Turn is what the game waits for or, once it is over, how far it came.
	Turn() Turn
	// Board shows the game at any stage, and pings nobody.
	Board(locale.Language) chat.Reply
	// OnEnd stages what follows from its end, such as the result. Its last board is shown afterwards.
	OnEnd(*play.Call) error
	Messages() Messages
	match() *Match
}

// Turn is one wait in a game.
type Turn struct {
	Stage Stage
	Step  int           // changes with each move
	Seat  int           // whose move it is; at an open table, the host's
	Time  time.Duration // allowed for it
}

// Stage is whether play has begun. Until it has, nobody is reminded, and time runs out without a word.
type Stage int

// The stages.
const (
	Open    Stage = iota // anyone may take a seat
	Offered              // one player has yet to accept
	Begun
)

// Messages are what a game says where this package speaks for it.
type Messages struct {
	Reminder            locale.Message         // may use Name
	Gone, Over, MovedOn locale.Message         // why a button no longer works
	JoinRefusal         func(...string) string // sets a refusal above the board
}

// Match is the part of a game that this package keeps.
type Match struct {
	play.Header
	Seats    []chat.Person `json:"seats"`
	Unpinged []string      `json:"unpinged,omitempty"` // players whom nothing may ping until they move
	Reminded bool          `json:"reminded,omitempty"` // in this turn
	End      *Ending       `json:"end,omitempty"`

	// To store each message's ID would cost a second write, so the newest is known by its cause: a request, or the clock.
	LastPost     string    `json:"board,omitempty"` // the ID of that message, or of the request which it answered
	LastReminder time.Time `json:"last_reminder,omitzero"`
}

// Ending is how a game ended.
type Ending struct {
	Reason Reason    `json:"reason"`
	Seat   int       `json:"seat"` // whose doing it was
	At     time.Time `json:"at"`

	Stopper Stopper       `json:"stopper,omitempty"`
	Ratings []play.Rating `json:"ratings,omitempty"` // by seat, if it was rated
	Unrated bool          `json:"unrated,omitempty"` // its players had had their rated games of the day
}

// Reason is why a game ended. A game may add its own.
type Reason string

// The reasons of every game.
const (
	PlayedOut  Reason = "played-out"
	Resigned   Reason = "resigned"
	TimedOut   Reason = "timed-out"
	Declined   Reason = "declined"
	NeverShown Reason = "never-shown" // time ran out on a turn that its player could not see, so nobody has lost
)

// Stopper is who called a game off, if it can be.
type Stopper string

// The stoppers.
const (
	APlayer    Stopper = "player" // the one in the ending's seat
	TheStarter Stopper = "starter"
	AModerator Stopper = "moderator"
)

// New is a match that begins with a call, in its channel.
func New(c *play.Call, seats ...chat.Person) Match {
	return Match{Header: play.NewHeader(c), Seats: seats}
}

func (m *Match) match() *Match { return m } //nolint:unused // games in other packages embed it

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.End != nil }

// SeatOf finds a person's seat.
func (m *Match) SeatOf(person chat.Person) (seat int, seated bool) {
	seat = slices.IndexFunc(m.Seats, func(p chat.Person) bool { return p.ID == person.ID })
	return seat, seat >= 0
}

// Rename notes what someone is called, if they play.
func (m *Match) Rename(person chat.Person) {
	if seat, seated := m.SeatOf(person); seated {
		m.Seats[seat].Name = person.Name
	}
}

// Moved starts the next turn after the sender's move, which also lets them be pinged.
func (m *Match) Moved(c *play.Call) {
	m.TurnBegan = c.Now
	m.Reminded = false
	m.Showing = play.NotShown
	m.Unpinged = slices.DeleteFunc(m.Unpinged, func(id string) bool { return id == c.From.ID })
}

// Finish ends the match. Show then settles it; a game that ends unseen calls its own Settle.
func (m *Match) Finish(c *play.Call, why Reason, seat int) {
	m.End = &Ending{Reason: why, Seat: seat, At: c.Now.UTC()}
}

// ValidateEnding is the shared part of a game's Validate, which knows whether the rules have run their course.
func (m *Match) ValidateEnding(playedOut bool) error {
	for seat, player := range m.Seats {
		if first, _ := m.SeatOf(player); first != seat {
			return errors.New("a player has two seats")
		}
	}
	switch {
	case playedOut != (m.Over() && m.End.Reason == PlayedOut):
		return errors.New("the ending does not fit the moves")
	case m.Over() && (m.End.Seat < 0 || m.End.Seat >= len(m.Seats) || m.End.At.IsZero()):
		return errors.New("the ending lacks its seat or its time")
	case m.Over() && len(m.End.Ratings) != 0 && len(m.End.Ratings) != len(m.Seats):
		return errors.New("the ratings do not fit the seats")
	}
	return nil
}

// HumanIDs are the IDs of all the players but HAL.
func (m *Match) HumanIDs() (ids []string) {
	for _, player := range m.Seats {
		if !player.Bot {
			ids = append(ids, player.ID)
		}
	}
	return ids
}

// Metadata is the shared part of a game's Describe.
func Metadata(g Game) play.Metadata {
	m, turn := g.match(), g.Turn()
	facts := play.Metadata{Players: m.HumanIDs(), Step: turn.Step, TurnTime: turn.Time}
	if m.Over() {
		facts.Ended = m.End.At
	} else {
		facts.Due = due(g)
	}
	return facts
}
