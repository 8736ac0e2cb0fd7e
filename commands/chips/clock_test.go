package chips_test

import (
	"fmt"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

// quietFor lets time pass with the clock running, and requires that it posts nothing.
func (p parlor) quietFor(seconds int) {
	p.t.Helper()
	if posts := p.Pass(time.Duration(seconds) * time.Second); len(posts) > 0 {
		p.t.Fatalf("within %d s, the clock posted:\n%s", seconds, posts[0].Text)
	}
}

// after requires one post, exactly so many seconds from now.
func (p parlor) after(seconds int) playtest.Seen {
	p.t.Helper()
	p.quietFor(seconds - 1)
	return p.only(p.Pass(time.Second))
}

// sweepAfter is after for a post that stays in the outbox.
func (p parlor) sweepAfter(seconds int) {
	p.t.Helper()
	p.quietFor(seconds - 1)
	p.Wait(time.Second)
	if err := p.Sweep(p.t.Context(), playtest.Shard()); err != nil {
		p.t.Fatal(err)
	}
}

func TestOneReminderThenForfeit(t *testing.T) {
	for clock, reminder := range map[int]int{30: 15, 120: 60, 600: 60} {
		p := newParlor(t)
		p.start(23, options{"clock": clock})
		p.play(1, 1)
		p.Press("ann", p.after(reminder).Pings("ann").Says("Still there, ANN?", "21 chips left"), "2")
		p.after(reminder).Pings("bob")
		p.take("bob", 0) // a strike buys neither time nor a second reminder
		p.after(clock-reminder).Says("BOB ran out of time", "<@ann> wins").Pings("ann", "bob")
		p.Slash("ann", "stats", nil).Says("Chips: 1 win, 0 losses")
	}
}

func TestOvertakenReminderIsNotSent(t *testing.T) {
	for name, meanwhile := range map[string]struct {
		command string
		count   int
		sent    int
	}{
		"a take":        {"chips take", 1, 0},
		"a resignation": {"chips resign", 0, 0},
		"a strike":      {"chips take", 0, 1}, // the move is still awaited
	} {
		p := newParlor(t)
		p.start(23, options{"clock": 30})
		p.sweepAfter(15)
		p.Slash("ann", meanwhile.command, options{"count": meanwhile.count})
		if sent := len(p.Posts()); sent != meanwhile.sent {
			t.Errorf("after %s, %d reminders went out", name, sent)
		}
	}
}

func TestTimeoutIsPostedAfterARestart(t *testing.T) {
	p := newParlor(t)
	p.start(23, options{"clock": 30})
	p.play(1, 1)
	p.after(15)
	p.sweepAfter(15)
	p.Restart()
	p.Press("ann", p.only(p.Posts()).Says("<@bob> wins"), "Rematch").Says("<@bob> to move")
}

func TestIgnoredChallengeCostsNothing(t *testing.T) {
	p := newParlor(t)
	p.start(23, options{"clock": 30})
	p.take("ann", 1)
	p.after(15)
	p.after(15).Says("no winner").Lacks("wins")
	p.Slash("bob", "stats", nil).Says(noRecord)
}

func TestTableClosesQuietlyAfterAnHour(t *testing.T) {
	p := newParlor(t)
	table := p.Slash("ann", "chips open", options{"clock": 30})
	p.quietFor(3599)
	p.take("ann", 1).Refused("press Join")
	p.quietFor(1)
	p.Press("bob", table, "Join").Refused("no longer open")
	p.take("ann", 1).Refused("closed before it was full")
}

func TestDowntimeIsGivenBack(t *testing.T) {
	p := newParlor(t)
	p.start(23, options{"clock": 30})
	p.play(1, 1)
	p.quietFor(10)
	p.Wait(24 * time.Hour)
	if err := p.CompensateDowntime(t.Context(), playtest.Shard()); err != nil {
		t.Fatal(err)
	}
	p.after(5).Pings("ann")
	p.after(15).Says("<@bob> wins")
}

func TestGameThatCannotPostSaysSoAndEndsOnTime(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	p.start(23, options{"clock": 30})
	p.play(1, 1).Says("no reminder")
	p.quietFor(29)
	p.Slash("ann", "chips status", nil).Says("to move")
	p.quietFor(1)
	p.take("ann", 1).Refused("ran out of time", "<@bob> wins")
}

func TestStatusNoticesThatTheBotMayPostAgain(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	p.start(23, options{"clock": 30})
	p.CanPost = true
	p.Slash("cy", "chips status", nil).Lacks("no reminder")
	p.after(15).Pings("ann")
}

func TestTimeoutRacingAMoveHasOneOutcome(t *testing.T) {
	p := newParlor(t)
	for channel := range 10 {
		p.Place.Channel = fmt.Sprint(channel)
		p.start(23, options{"clock": 30})
		p.play(1, 1)
		p.after(15)
		p.quietFor(14)
		p.Wait(time.Second)
		var sweeps errgroup.Group
		for range 2 {
			sweeps.Go(func() error { return p.Sweep(t.Context(), playtest.Shard()) })
		}
		move := p.take("ann", 1).Outcome
		if err := sweeps.Wait(); err != nil {
			t.Fatal(err)
		}
		if posted := len(p.Posts()); posted != map[chat.Outcome]int{chat.Answered: 0, chat.Refused: 1}[move] || move == chat.Failed {
			t.Fatalf("the move was %s, and %d timeouts were posted", move, posted)
		}
		p.Slash("ann", "chips resign", nil)
	}
}

func TestFinishedGamesAreKeptThirtyDays(t *testing.T) {
	p := newParlor(t)
	p.start(3, nil)
	over := p.play(1, 2)
	tidyAfter := func(d time.Duration) {
		p.Wait(d)
		if err := p.DeleteExpired(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	tidyAfter(29 * 24 * time.Hour)
	p.Press("bob", p.Press("ann", over, "Rematch"), "Decline") // which does not make the old game younger
	tidyAfter(24 * time.Hour)
	p.Slash("ann", "chips review", nil).Says("Nobody threw a win away")
	tidyAfter(time.Second)
	p.Press("ann", over, "Rematch").Refused("no longer")
	p.Slash("bob", "stats", nil).Says("Chips: 1 win")
}

func TestOneSweepClearsABacklog(t *testing.T) {
	const games = 450
	p := newParlor(t)
	for channel := range games {
		p.Place.Channel = fmt.Sprint(channel)
		p.start(23, options{"clock": 30})
	}
	if posted := p.Pass(15 * time.Second); len(posted) != games {
		t.Errorf("%d reminders", len(posted))
	}
}
