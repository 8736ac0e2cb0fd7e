package turns_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"parlor/bot/sqlstore"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// countdown is a whole game. Two players take turns to subtract 1 or 2, and whoever reaches 0 wins.
// A real game keeps its words in the catalogues, and its rules in a package under games.
type countdown struct {
	turns.Match
	Left  int `json:"left"`
	Moves int `json:"moves"`
}

func (*countdown) Kind() play.Kind           { return "countdown" }
func (g *countdown) Validate() error         { return g.ValidateEnding(g.Left == 0) }
func (g *countdown) Metadata() play.Metadata { return turns.Metadata(g) }

// OnEnd records the challenge as unanswered if the opponent never made a move.
// A rated game would also call c.Rate here.
func (g *countdown) OnEnd(c *play.Call) error {
	if g.Moves < 2 {
		return turns.Unanswered(c, g.Seats[0].ID, g.Seats[1])
	}
	return nil
}

func (g *countdown) Turn() turns.Turn {
	return turns.Turn{Stage: turns.Begun, Step: g.Moves, Seat: g.Moves % 2, Time: 2 * time.Second}
}

func (*countdown) Messages() turns.Messages {
	return turns.Messages{
		Reminder: "chips.reminder", Gone: "chips.game_gone", Over: "chips.game_over", MovedOn: "chips.earlier_turn", JoinRefusal: chat.Lines,
	}
}

func (g *countdown) Board(l locale.Language) chat.Reply {
	if g.Over() {
		return chat.Reply{Text: g.result(l)}
	}
	var row []chat.Button
	for n := 1; n <= min(2, g.Left); n++ {
		// The ID carries the step, so that a button of an earlier turn does nothing.
		row = append(row, chat.Button{ID: chat.ButtonID("countdown:subtract", g.ID, g.Moves, n), Label: fmt.Sprint(n)})
	}
	mover := g.Seats[g.Turn().Seat]
	return chat.Reply{Text: fmt.Sprintf("%d left, %s to move.", g.Left, mover.SafeName()), Buttons: [][]chat.Button{row}}
}

func (g *countdown) result(locale.Language) string {
	switch g.End.Reason {
	case turns.PlayedOut:
		return g.Seats[g.End.Seat].SafeName() + " wins."
	case turns.NeverShown:
		return "Nobody wins."
	}
	return g.Seats[1-g.End.Seat].SafeName() + " wins (" + string(g.End.Reason) + ")."
}

// start answers /countdown opponent.
func start(c *play.Call) (chat.Reply, error) {
	opponent := c.Options["opponent"].Person
	if opponent.ID == c.From.ID || opponent.Bot {
		return chat.Reply{}, play.Refusal{Text: "Name another person."}
	}
	unpinged, err := turns.Challenge(c, opponent)
	if err != nil {
		return chat.Reply{}, err
	}
	c.CountStart()
	g := &countdown{Match: turns.New(c, c.From, opponent), Left: 5}
	g.Unpinged = unpinged
	return turns.Show(c, g)
}

// subtract answers a press. It loads the game, checks the press, changes the game and shows it.
func subtract(c *play.Call) (chat.Reply, error) {
	step, n := c.Press.Numbers[0], c.Press.Numbers[1]
	g, err := turns.Pressed[countdown](c)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := turns.RequireStep(c, g, step); err != nil {
		return chat.Reply{}, err
	}
	seat := g.Turn().Seat
	if g.Seats[seat].ID != c.From.ID {
		return chat.Reply{}, play.Refusal{Text: "It is not your turn."}
	}
	if n < 1 || n > min(2, g.Left) {
		return chat.Reply{}, c.Unknown()
	}
	g.Left -= n
	g.Moves++
	g.Moved(c)
	if g.Moves == 2 { // This is the opponent's first move.
		if err := turns.Answered(c, g.Seats[0].ID); err != nil {
			return chat.Reply{}, err
		}
	}
	if g.Left == 0 {
		g.Finish(c, turns.PlayedOut, seat)
	}
	return turns.Show(c, g)
}

// forget runs when a player uses /forget.
func forget(c *play.Call, g *countdown) error {
	seat, _ := g.SeatOf(c.From)
	return turns.Forget(c, g, seat, func(l locale.Language, g *countdown) string { return g.result(l) })
}

// feature is the value that commands/features.go would list. It would also have Commands and Help.
func feature() play.Feature {
	return play.Feature{
		Actions: map[string]play.Action{"countdown": start},
		Buttons: map[string]play.Button{"countdown:subtract": {Numbers: 2, Run: subtract}},
		Clocks:  []play.Clock{play.NewClock(turns.OnDue[*countdown], forget)},
	}
}

// This example plays the game as a front end would: one move, and then a turn that runs out.
func Example() {
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "parlor")
	must(err)
	defer os.RemoveAll(folder)
	store, err := sqlstore.Open(ctx, filepath.Join(folder, "example.db"))
	must(err)
	defer store.Close()
	now := time.Now()
	core := play.New(play.Options{Store: store, Now: func() time.Time { return now }}, feature())

	ann, bob := chat.Person{ID: "1", Name: "Ann"}, chat.Person{ID: "2", Name: "Bob"}
	place := chat.Place{Guild: "1", Channel: "1"}
	options := map[string]chat.Value{"opponent": {Person: bob}}
	board := core.Handle(ctx, chat.Request{From: ann, Place: place, CanPost: true, Command: "countdown", Options: options})
	fmt.Println(board.Text)

	press := chat.Request{From: ann, Place: place, CanPost: true, Button: board.Buttons[0][1].ID}
	fmt.Println(core.Handle(ctx, press).Text)

	post := func(_ context.Context, notice chat.Notice) (message string, err error) {
		fmt.Println(notice.Reply.Text)
		return "", nil
	}
	shard := play.Shard{Count: 1}
	for range 2 {
		now = now.Add(play.SweepInterval)
		must(core.Sweep(ctx, shard))
		must(core.Deliver(ctx, shard, post))
	}
	// Output:
	// 5 left, Ann to move.
	// 3 left, Bob to move.
	// ⏰ Still there, Bob?
	// 3 left, Bob to move.
	// Ann wins (timed-out).
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
