package turns

import (
	"slices"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// The reminder comes after half of a turn, or after remindWithin if that is sooner.
const remindWithin = time.Minute

// Deadline is when the current turn runs out.
func Deadline(g Game) time.Time { return g.match().TurnBegan.Add(g.Turn().Time) }

// needsReminder reports whether the clock still has to post the board in this turn.
func needsReminder(g Game) bool {
	m := g.match()
	return g.Turn().Stage == Begun && m.CanPost && (!m.Reminded || m.TurnVisibility == play.NotShown)
}

// due is when OnDue has to run next.
func due(g Game) time.Time {
	m := g.match()
	switch {
	case needsReminder(g):
		return m.TurnBegan.Add(min(remindWithin, g.Turn().Time/2))
	case m.TurnVisibility == play.Posting: // The turn cannot run out while its reminder is waiting to be delivered.
		return Deadline(g).Add(play.MaxPostingTime)
	}
	return Deadline(g)
}

// OnDue is the first argument of play.NewClock for a game of turns. It reminds a slow player, or ends an overdue game.
// The player loses only if their turn is known to have been shown.
func OnDue[G Game](c *play.Call, g G) error {
	m, turn := g.match(), g.Turn()
	shown := m.TurnVisibility == play.Shown
	overdue := !c.Now.Before(Deadline(g))
	lost := shown && overdue
	if needsReminder(g) && !lost {
		remind(c, g)
		return nil
	}
	if turn.Stage == Begun && !shown {
		m.Finish(c, NeverShown, turn.Seat)
	} else {
		m.Finish(c, TimedOut, turn.Seat)
	}
	if err := g.OnEnd(c); err != nil {
		return err
	}
	if turn.Stage == Begun {
		c.Post(g, NewMessage(c, g))
	}
	return nil
}

func remind(c *play.Call, g Game) {
	m := g.match()
	m.Reminded = true
	if m.TurnVisibility == play.NotShown {
		m.TurnVisibility = play.Posting
	}
	reminder := NewMessage(c, g)
	nudge := m.Language.Say(g.Messages().Reminder, locale.With{"Name": m.Seats[g.Turn().Seat].SafeName()})
	reminder.Text = chat.Lines(nudge, reminder.Text)
	reminder.Replaces = []string{m.Message}
	c.Remind(g, reminder)
}

// Forget resigns the game for a player who has used /forget, and tells the other people in a message that does not name
// that player. The function verdict returns the line that says who has won.
func Forget[G Game](c *play.Call, g G, seat int, verdict func(locale.Language, G) string) error {
	m := g.match()
	m.Finish(c, Resigned, seat)
	if err := g.OnEnd(c); err != nil {
		return err
	}
	if len(m.HumanIDs()) == 1 { // There is nobody to tell.
		return nil
	}
	var others []string
	for _, player := range slices.Concat(m.Seats[:seat], m.Seats[seat+1:]) {
		others = append(others, player.SafeName())
	}
	why := m.Language.Say("core.player_left", locale.With{"Names": m.Language.And(others...)})
	c.Post(g, chat.Reply{Text: chat.Lines(verdict(m.Language, g), why), Ping: WhomToPing(c, g)})
	return nil
}
