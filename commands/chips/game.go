package chips

import (
	"slices"
	"time"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/play"
)

// game is a game of Chips between particular people, or an open table that waits for its second player.
type game struct {
	play.Header
	terms
	Seats   []chat.Person `json:"seats"`
	Starter string        `json:"starter,omitempty"` // kept only while the game runs
	Takes   takes         `json:"takes,omitempty"`
	Strikes int           `json:"strikes,omitempty"`
	voices
	Reminded bool    `json:"reminded,omitempty"` // in this turn
	Board    string  `json:"board"`              // the ID of its newest message, or of the request which that answered
	End      *ending `json:"end,omitempty"`

	// A released replica drops these, so a game has to go on without them.
	StarterName  string    `json:"starter_name,omitempty"` // kept only until someone has moved
	Joined       bool      `json:"joined,omitempty"`       // it began at an open table, so nobody was challenged
	Unpinged     []string  `json:"unpinged,omitempty"`     // players whom nothing may ping until they move
	LastReminder time.Time `json:"last_reminder,omitzero"`

	state rules.State // after Takes
}

// ending is how a game ended.
type ending struct {
	Reason reason    `json:"reason"`
	Seat   int       `json:"seat"` // whose doing it was
	At     time.Time `json:"at"`

	Stopper stopper       `json:"stopper,omitempty"`
	Ratings []play.Rating `json:"ratings,omitempty"` // by seat
	Unrated bool          `json:"unrated,omitempty"` // its players had had their rated games of the day

	stopperName string // never stored, because /forget finds a finished game only by its players
}

// stopper is who stopped a game.
type stopper string

const (
	aPlayer    stopper = "player" // the one in the ending's seat
	theStarter stopper = "starter"
	aModerator stopper = "moderator"
)

type reason string

const (
	playedOut reason = "played-out"
	struckOut reason = "struck-out"
	resigned  reason = "resigned"
	timedOut  reason = "timed-out"
	declined  reason = "declined"
	stopped   reason = "stopped"
	replaced  reason = "replaced"
)

const maxStrikes = 5

// open reports whether the table lacks a player.
func (g *game) open() bool { return len(g.Seats) < g.Setup.Players }

// underway reports whether every player has moved, and so has agreed to play.
func (g *game) underway() bool { return g.state.Turn >= g.Setup.Players }

func (g *game) over() bool { return g.End != nil }

// alone reports whether the game is in a direct message with the bot, where nobody else can come.
func (g *game) alone() bool { return g.Place.Community() == "" }

func (g *game) reviewable() bool { return g.Setup.Players == 2 && g.underway() }

func (g *game) againstHAL() bool {
	return slices.ContainsFunc(g.Seats, func(p chat.Person) bool { return p.Bot })
}

func (g *game) mover() chat.Person { return g.playerOf(g.state.Turn) }

// playerOf is who takes at a turn, counted from 0.
func (g *game) playerOf(turn int) chat.Person { return g.Seats[turn%len(g.Seats)] }

func (g *game) seatOf(person chat.Person) (seat int, seated bool) {
	seat = slices.IndexFunc(g.Seats, func(p chat.Person) bool { return p.ID == person.ID })
	return seat, seat >= 0
}

// rename notes what someone is called, wherever the game names them.
func (g *game) rename(person chat.Person) {
	if seat, seated := g.seatOf(person); seated {
		g.Seats[seat].Name = person.Name
	}
	if g.Starter == person.ID && g.StarterName != "" {
		g.StarterName = person.Name
	}
}

// take plays for the mover. An illegal count changes nothing and gives a RangeError.
func (g *game) take(count int, now time.Time) error {
	next, err := g.state.Take(count)
	if err != nil {
		return err
	}
	if next.Over() {
		g.end(playedOut, g.state.Mover(), now)
	}
	g.state = next
	g.Takes.add(count)
	g.Strikes, g.Reminded, g.TurnBegan = 0, false, now
	return nil
}

func (g *game) strike(now time.Time) {
	if g.Strikes++; g.Strikes == maxStrikes {
		g.end(struckOut, g.state.Mover(), now)
	}
}

// end is to be followed by settle.
func (g *game) end(why reason, seat int, now time.Time) {
	g.End = &ending{Reason: why, Seat: seat, At: now.UTC()}
}

// winners are those who won a finished game: none, one, or two who share it.
func (g *game) winners() []chat.Person {
	switch why := g.End.Reason; {
	case why == playedOut:
		seat, _ := g.state.Winner()
		return []chat.Person{g.Seats[seat]}
	case why == struckOut, g.underway() && (why == resigned || why == timedOut):
		return slices.Concat(g.Seats[:g.End.Seat], g.Seats[g.End.Seat+1:])
	}
	return nil
}
