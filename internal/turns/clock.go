package turns

import (
	"slices"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// patience is the longest wait for a reminder. A short turn has it at half time.
const patience = time.Minute

// Deadline is when a running game's turn is lost.
func Deadline(g Game) time.Time { return g.match().TurnBegan.Add(g.Turn().Time) }

// due is when the clock next has something to do in a running game.
func due(g Game) time.Time {
	m, turn := g.match(), g.Turn()
	if turn.Stage != Begun || m.Reminded || !m.CanPost {
		return Deadline(g)
	}
	return m.TurnBegan.Add(min(patience, turn.Time/2))
}

// FallDue is the clock's move, for play.NewClock: it reminds a slow player, or ends an overdue game.
func FallDue[G Game](c *play.Call, g G) error {
	m, turn := g.match(), g.Turn()
	if c.Now.Before(Deadline(g)) {
		m.Reminded = true
		reminder := Notice(c, g)
		reminder.Text = chat.Lines(m.Language.Say(g.Words().Reminder, locale.With{"Name": m.Seats[turn.Seat].Called()}), reminder.Text)
		reminder.Replaces = []string{m.Message}
		c.Remind(g, reminder)
		return nil
	}
	if m.Finish(c, TimedOut, turn.Seat); m.Unseen {
		m.End.Reason = NeverShown
	}
	if err := g.Settle(c); err != nil || turn.Stage != Begun {
		return err
	}
	c.Post(g, Notice(c, g))
	return nil
}

// Forget resigns for a player who is being erased, and tells the others in words that do not name them.
func Forget[G Game](c *play.Call, g G, seat int, verdict func(locale.Language, G) string) error {
	m := g.match()
	m.Finish(c, Resigned, seat)
	if err := g.Settle(c); err != nil || len(m.People()) == 1 {
		return err
	}
	var others []string
	for _, player := range slices.Concat(m.Seats[:seat], m.Seats[seat+1:]) {
		others = append(others, player.Called())
	}
	why := m.Language.Say("core.player_left", locale.With{"Names": m.Language.And(others...)})
	c.Post(g, chat.Reply{Text: chat.Lines(why, verdict(m.Language, g)), Ping: Concerned(c, g)})
	return nil
}
