package commands

import (
	"errors"
	"slices"
	"time"

	"parlor/games/chips"
)

// Game is a game of Chips between particular people, or an open table that waits for its second player.
// The tagged fields are its stored snapshot.
type Game struct {
	ID        string    `json:"-"`
	Revision  int       `json:"-"` // 0 until it is stored; every write adds one
	TurnBegan time.Time `json:"-"`

	Place    Place       `json:"place"`
	Setup    chips.Setup `json:"setup"`
	Clock    int         `json:"clock"` // seconds a move
	Level    chips.Level `json:"level"` // HAL's, if it plays
	Seats    []Person    `json:"seats"`
	Starter  string      `json:"starter,omitempty"` // kept only while the game runs
	Takes    Takes       `json:"takes,omitempty"`
	Strikes  int         `json:"strikes,omitempty"`
	Mood     int         `json:"mood,omitempty"`     // picks the referee's lines
	Reminded bool        `json:"reminded,omitempty"` // in this turn
	Muted    bool        `json:"muted,omitempty"`    // as the latest request found the channel
	Board    string      `json:"board"`              // the ID of the latest board, or of the request that it answered
	End      *End        `json:"end,omitempty"`
}

// End is how a game ended.
type End struct {
	Reason Reason    `json:"reason"`
	Seat   int       `json:"seat"` // whose doing it was
	At     time.Time `json:"at"`
}

// Reason is why a game ended.
type Reason string

const (
	playedOut Reason = "played-out"
	struckOut Reason = "struck-out"
	resigned  Reason = "resigned"
	timedOut  Reason = "timed-out"
	declined  Reason = "declined"
	stopped   Reason = "stopped"
	replaced  Reason = "replaced"
)

const (
	maxStrikes = 5
	// idleLimit is how long a game that somebody has not yet moved in can hold its channel.
	idleLimit = 2 * time.Minute
)

// Validate reports a snapshot that no play could have produced.
func (g Game) Validate() error {
	state, err := chips.New(g.Setup, g.Takes...)
	switch {
	case err != nil:
		return err
	case len(g.Seats) != g.Setup.Players && (len(g.Seats) != 1 || len(g.Takes) > 0):
		return errors.New("the seats do not fit the game")
	case state.Over() != (g.End != nil && g.End.Reason == playedOut):
		return errors.New("the ending does not fit the pile")
	case g.End != nil && (g.End.Seat < 0 || g.End.Seat >= len(g.Seats)):
		return errors.New("the ending names no seat")
	case g.Mood < 0 || g.Mood >= moods || g.Strikes < 0 || g.Strikes > maxStrikes || g.Strikes == maxStrikes && g.End == nil:
		return errors.New("the referee's counts are out of range")
	}
	return nil
}

// People maps the ID of everyone whom the game names to whether they are seated. HAL is nobody.
func (g Game) People() map[string]bool {
	people := map[string]bool{}
	if g.Starter != "" {
		people[g.Starter] = false
	}
	for _, player := range g.Seats {
		if !player.Bot {
			people[player.ID] = true
		}
	}
	return people
}

// Reviewable reports whether the game has two players who both moved.
func (g Game) Reviewable() bool { return g.Setup.Players == 2 && g.underway() }

func (g Game) againstHAL() bool {
	return slices.ContainsFunc(g.Seats, func(p Person) bool { return p.Bot })
}

// state replays the takes, which were checked as they were made and again when loaded.
func (g Game) state() chips.State {
	state, _ := chips.New(g.Setup, g.Takes...)
	return state
}

// open reports whether the table still lacks a player.
func (g Game) open() bool { return len(g.Seats) < g.Setup.Players }

// underway reports whether every player has moved, and so has agreed to play.
func (g Game) underway() bool { return len(g.Takes) >= g.Setup.Players }

func (g Game) turn() int { return len(g.Takes) }

func (g Game) moverSeat() int { return g.turn() % len(g.Seats) }

func (g Game) mover() Person { return g.Seats[g.moverSeat()] }

// seatOf is -1 for a bystander.
func (g Game) seatOf(id string) int {
	return slices.IndexFunc(g.Seats, func(p Person) bool { return p.ID == id })
}

// take plays for the mover. An illegal count changes nothing and gives a chips.RangeError.
func (g *Game) take(count int, now time.Time) error {
	next, err := g.state().Take(count)
	if err != nil {
		return err
	}
	if next.Over() {
		g.end(playedOut, g.moverSeat(), now)
	}
	g.Takes = append(slices.Clip(g.Takes), count)
	g.Strikes, g.Reminded, g.TurnBegan = 0, false, now
	return nil
}

func (g *Game) strike(now time.Time) {
	if g.Strikes++; g.Strikes == maxStrikes {
		g.end(struckOut, g.moverSeat(), now)
	}
}

func (g *Game) end(reason Reason, seat int, now time.Time) {
	g.End, g.Starter = &End{reason, seat, now.UTC()}, ""
}

// winners are the seats that won a finished game: none, one, or two who share it.
func (g Game) winners() []int {
	switch reason := g.End.Reason; {
	case reason == playedOut:
		seat, _ := g.state().Winner()
		return []int{seat}
	case reason == struckOut, g.underway() && (reason == resigned || reason == timedOut):
		var others []int
		for seat := range g.Seats {
			if seat != g.End.Seat {
				others = append(others, seat)
			}
		}
		return others
	}
	return nil
}
