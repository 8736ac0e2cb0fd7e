package turns

import (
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
		c.Remind(g, reminder)
		return nil
	}
	m.Finish(c, TimedOut, turn.Seat)
	if err := g.Settle(c); err != nil || turn.Stage != Begun {
		return err
	}
	c.Post(g, Notice(c, g))
	return nil
}

// Forget resigns for a player who is being erased, and tells the others.
func Forget(c *play.Call, g Game, seat int) error {
	g.match().Finish(c, Resigned, seat)
	if err := g.Settle(c); err != nil {
		return err
	}
	notice := Notice(c, g)
	notice.Buttons = nil // the game is erased with its player
	c.Post(g, notice)
	return nil
}
