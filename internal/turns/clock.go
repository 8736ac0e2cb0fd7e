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

// needsReminder reports whether the clock still has to post the board in this turn.
func needsReminder(g Game) bool {
	m := g.match()
	return g.Turn().Stage == Begun && m.CanPost && (!m.Reminded || m.Showing == play.NotShown)
}

// due is when the clock next has something to do in a running game.
func due(g Game) time.Time {
	m := g.match()
	switch {
	case needsReminder(g):
		return m.TurnBegan.Add(min(patience, g.Turn().Time/2))
	case m.Showing == play.Posting:
		return Deadline(g).Add(play.LongestPosting)
	}
	return Deadline(g)
}

// OnDue is the clock's move, for play.NewClock: it reminds a slow player, or ends an overdue game.
// The player loses only if their turn is known to have been shown.
func OnDue[G Game](c *play.Call, g G) error {
	m, turn := g.match(), g.Turn()
	shown := m.Showing == play.Shown
	overdue := !c.Now.Before(Deadline(g))
	if needsReminder(g) && (!shown || !overdue) {
		remind(c, g)
		return nil
	}
	if turn.Stage == Begun && !shown {
		m.Finish(c, NeverShown, turn.Seat)
	} else {
		m.Finish(c, TimedOut, turn.Seat)
	}
	if err := g.OnEnd(c); err != nil || turn.Stage != Begun {
		return err
	}
	c.Post(g, NewMessage(c, g))
	return nil
}

func remind(c *play.Call, g Game) {
	m := g.match()
	m.Reminded = true
	if m.Showing == play.NotShown {
		m.Showing = play.Posting
	}
	reminder := NewMessage(c, g)
	nudge := m.Language.Say(g.Messages().Reminder, locale.With{"Name": m.Seats[g.Turn().Seat].SafeName()})
	reminder.Text = chat.Lines(nudge, reminder.Text)
	reminder.Replaces = []string{m.Message}
	c.Remind(g, reminder)
}

// Forget resigns for a player who is being erased, and tells the others in words that do not name them.
func Forget[G Game](c *play.Call, g G, seat int, verdict func(locale.Language, G) string) error {
	m := g.match()
	m.Finish(c, Resigned, seat)
	if err := g.OnEnd(c); err != nil || len(m.HumanIDs()) == 1 {
		return err
	}
	var others []string
	for _, player := range slices.Concat(m.Seats[:seat], m.Seats[seat+1:]) {
		others = append(others, player.SafeName())
	}
	why := m.Language.Say("core.player_left", locale.With{"Names": m.Language.And(others...)})
	c.Post(g, chat.Reply{Text: chat.Lines(why, verdict(m.Language, g)), Ping: WhomToPing(c, g)})
	return nil
}
