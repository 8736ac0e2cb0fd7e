package chips

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
)

const (
	longestPatience = time.Minute // before the reminder
	tableLifetime   = time.Hour   // of a table that nobody joins
)

func (g *game) timeForMove() time.Duration { return time.Duration(g.Clock) * time.Second }

func (g *game) deadline() time.Time {
	if g.open() {
		return g.TurnBegan.Add(tableLifetime)
	}
	return g.TurnBegan.Add(g.timeForMove())
}

// due is when the clock next has something to do in a running game.
func (g *game) due() time.Time {
	if g.open() || g.Reminded || !g.CanPost {
		return g.deadline()
	}
	return g.TurnBegan.Add(min(longestPatience, g.timeForMove()/2))
}

// fallDue reminds a slow player, or ends an overdue game. A table closes without a word.
func fallDue(c *play.Call, g *game) error {
	if c.Now.Before(g.deadline()) {
		g.Reminded, g.LastReminder = true, c.Now.UTC().Truncate(time.Millisecond) // as exact as a message's time
		c.Remind(g, pinging(g, reminder(g)))
		return nil
	}
	g.end(timedOut, g.state.Mover(), c.Now)
	if err := settle(c, g); err != nil {
		return err
	}
	if !g.open() && g.CanPost {
		c.Post(g, pinging(g, board(g.Language, g)))
	}
	return nil
}

func pinging(g *game, notice chat.Reply) chat.Reply {
	notice.Ping = concerned(g, chat.Person{})
	return notice
}
