package dice

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
)

const (
	timeToAnswer = 10 * time.Minute // a challenge, or a turn
	patience     = time.Minute      // before the reminder
)

func (d *duel) deadline() time.Time { return d.TurnBegan.Add(timeToAnswer) }

// due is when the clock next has something to do in a running duel.
func (d *duel) due() time.Time {
	if !d.accepted() || d.Reminded || !d.CanPost {
		return d.deadline()
	}
	return d.TurnBegan.Add(patience)
}

// fallDue reminds a slow player, or ends an overdue duel. A challenge lapses without a word.
func fallDue(c *play.Call, d *duel) error {
	switch {
	case !d.accepted():
		return d.end(c, lapsed, opponent)
	case c.Now.Before(d.deadline()):
		d.Reminded = true
		reminder := nextPost(d, chat.Person{})
		reminder.Text = chat.Lines(d.Language.Say("dice.duel_reminder", named(reminder.Awaits)), reminder.Text)
		c.Remind(d, reminder)
		return nil
	}
	err := d.end(c, timedOut, d.awaited())
	if d.CanPost {
		c.Post(d, nextPost(d, chat.Person{}))
	}
	return err
}

// forget resigns for a player who is being erased, or drops their challenge.
func forget(c *play.Call, d *duel) error {
	seat, _ := d.seatOf(c.From)
	if !d.accepted() {
		return d.end(c, declined, seat)
	}
	err := d.end(c, resigned, seat)
	if d.CanPost {
		notice := nextPost(d, c.From)
		notice.Buttons = nil // the duel is erased with its player, so it cannot be played again
		c.Post(d, notice)
	}
	return err
}
