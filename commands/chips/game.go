package chips

import (
	"bytes"
	"errors"
	"iter"
	"slices"
	"strconv"
	"time"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// game is a game of Chips between particular people, or an open table that waits for more.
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

// playerOf returns the player who moves at a turn. Turns count from 0.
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
	g.state = next
	g.Strikes = 0
	g.Takes.add(count)
	g.Moved(c)
	return nil
}

// winners are those who won a finished game: none, one, or two who share it.
func (g *game) winners() []chat.Person {
	why := g.End.Reason
	switch {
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

// OnEnd implements turns.Game. It notes who never answered, picks HAL's last remark and records the result.
func (g *game) OnEnd(c *play.Call) error {
	if err := turns.Unanswered(c, g.challenger(), g.Seats[min(g.state.Turn, len(g.Seats)):]...); err != nil {
		return err
	}
	g.remark = farewell(g, c.Random)
	g.Starter = ""
	g.StarterName = ""
	return recordResult(c, g)
}

// Kind implements play.Document.
func (*game) Kind() play.Kind { return "chips" }

// Metadata implements play.Document.
func (g *game) Metadata() play.Metadata {
	metadata := turns.Metadata(g)
	metadata.OnePerChannel = true
	if !g.Over() {
		metadata.Starter = g.Starter
	}
	return metadata
}

// Validate implements play.Document. It has to replay the takes, so it keeps the position that they lead to.
func (g *game) Validate() (err error) {
	g.state, err = rules.Replay(g.Setup, g.Takes.all())
	switch {
	case err != nil:
		return err
	case !g.seatsFit():
		return errors.New("the seats do not fit the game")
	case g.Clock < 1:
		return errors.New("the clock allows no time")
	case !g.Over() && g.mover().Bot:
		return errors.New("the game waits for HAL")
	case g.Strikes < 0 || g.Strikes > maxStrikes || g.Strikes == maxStrikes && !g.Over():
		return errors.New("the referee's count is out of range")
	}
	return g.ValidateEnding(g.state.Over())
}

// seatsFit reports whether players fill the game, with HAL as at most one of two, or people wait at a table.
func (g *game) seatsFit() bool {
	people := len(g.HumanIDs())
	switch {
	case g.open():
		return people >= 1 && people == len(g.Seats) && g.state.Turn == 0
	case len(g.Seats) == 2:
		return people >= 1 && g.Setup.Players == 2
	}
	return people == len(g.Seats) && people == g.Setup.Players
}

// takes are a game's moves, kept as they are stored: "7 11 5". A move adds to the text, and never reads or rewrites it.
type takes []byte

// MarshalText implements encoding.TextMarshaler.
func (t takes) MarshalText() ([]byte, error) { return t, nil }

// UnmarshalText implements encoding.TextUnmarshaler. The text is checked when it is replayed.
func (t *takes) UnmarshalText(text []byte) error {
	*t = bytes.Clone(text)
	return nil
}

func (t *takes) add(count int) {
	if len(*t) > 0 {
		*t = append(*t, ' ')
	}
	*t = strconv.AppendInt(*t, int64(count), 10)
}

// all yields the counts in order. Text that is not a number yields a count that every rule refuses.
func (t takes) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		if len(t) == 0 {
			return
		}
		for field := range bytes.SplitSeq(t, []byte(" ")) {
			count, _ := strconv.Atoi(string(field))
			if !yield(count) {
				return
			}
		}
	}
}

// beforeLast returns the count before the last one. There must be at least two.
func (t takes) beforeLast() int {
	earlier := t[:bytes.LastIndexByte(t, ' ')]
	count, _ := strconv.Atoi(string(earlier[bytes.LastIndexByte(earlier, ' ')+1:]))
	return count
}
