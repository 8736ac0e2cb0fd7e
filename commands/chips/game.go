package chips

import (
	"slices"
	"time"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// game is a game of Chips between particular people, or an open table that waits for its second player.
type game struct {
	turns.Match
	terms
	voices
	Starter     string `json:"starter,omitempty"`      // kept only while the game runs
	StarterName string `json:"starter_name,omitempty"` // kept only until someone has moved
	Joined      bool   `json:"joined,omitempty"`       // it began at an open table, so nobody was challenged
	Takes       takes  `json:"takes,omitempty"`
	Strikes     int    `json:"strikes,omitempty"`

	state       rules.State // after Takes
	stopperName string      // never stored, because /forget finds a finished game only by its players
}

// The endings that are particular to Chips.
const (
	struckOut turns.Reason = "struck-out"
	stopped   turns.Reason = "stopped"
	replaced  turns.Reason = "replaced"
)

const (
	maxStrikes    = 5
	tableLifetime = time.Hour // of a table that nobody joins
)

// Turn implements turns.Game.
func (g *game) Turn() turns.Turn {
	if g.open() {
		return turns.Turn{Stage: turns.Open, Time: tableLifetime}
	}
	return turns.Turn{Stage: turns.Begun, Step: g.state.Turn, Seat: g.state.Mover(), Time: time.Duration(g.Clock) * time.Second}
}

// open reports whether the table lacks a player.
func (g *game) open() bool { return len(g.Seats) < g.Setup.Players }

// underway reports whether every player has moved, and so has agreed to play.
func (g *game) underway() bool { return g.state.Turn >= g.Setup.Players }

// alone reports whether the game is in a direct message with the bot, where nobody else can come.
func (g *game) alone() bool { return g.Place.Community() == "" }

func (g *game) reviewable() bool { return g.Setup.Players == 2 && g.underway() }

func (g *game) againstHAL() bool {
	return slices.ContainsFunc(g.Seats, func(p chat.Person) bool { return p.Bot })
}

func (g *game) mover() chat.Person { return g.playerOf(g.state.Turn) }

// playerOf is who takes at a turn, counted from 0.
func (g *game) playerOf(turn int) chat.Person { return g.Seats[turn%len(g.Seats)] }

// rename notes what someone is called, wherever the game names them.
func (g *game) rename(person chat.Person) {
	g.Rename(person)
	if g.Starter == person.ID && g.StarterName != "" {
		g.StarterName = person.Name
	}
}

// take plays for the mover. An illegal count changes nothing and gives a RangeError.
func (g *game) take(c *play.Call, count int) error {
	next, err := g.state.Take(count)
	if err != nil {
		return err
	}
	if next.Over() {
		g.Finish(c, turns.PlayedOut, g.state.Mover())
	}
	g.state, g.Strikes = next, 0
	g.Takes.add(count)
	g.Moved(c)
	return nil
}

// winners are those who won a finished game: none, one, or two who share it.
func (g *game) winners() []chat.Person {
	switch why := g.End.Reason; {
	case why == turns.PlayedOut:
		seat, _ := g.state.Winner()
		return []chat.Person{g.Seats[seat]}
	case why == struckOut, g.underway() && (why == turns.Resigned || why == turns.TimedOut):
		return slices.Concat(g.Seats[:g.End.Seat], g.Seats[g.End.Seat+1:])
	}
	return nil
}

// challenger is the ID of whoever called the players to the game, if anyone did.
func (g *game) challenger() string {
	if g.Joined {
		return ""
	}
	return g.Starter
}

// Settle implements turns.Game: who left the game unanswered, HAL's last word and the result.
func (g *game) Settle(c *play.Call) error {
	if err := turns.Unanswered(c, g.challenger(), g.Seats[min(g.state.Turn, len(g.Seats)):]...); err != nil {
		return err
	}
	g.Starter, g.StarterName, g.remark = "", "", farewell(g, c.Random)
	return recordResult(c, g)
}
