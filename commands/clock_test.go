package commands_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"parlor/commands"
)

// sweep runs the clock once, as a bot without shards does, and returns what it posts.
func (p *parlor) sweep() (posted []seen) {
	var mu sync.Mutex
	if err := p.Sweep(p.t.Context(), commands.Shard{Count: 1}, func(n commands.Notice) {
		mu.Lock()
		defer mu.Unlock()
		posted = append(posted, seen{n.Reply, p.t, p.now})
	}); err != nil {
		p.t.Error(err)
	}
	return posted
}

// quietFor lets time pass with the clock running, and requires that it posts nothing.
func (p *parlor) quietFor(seconds int) {
	p.t.Helper()
	for second := range seconds {
		p.wait(time.Second)
		if posted := p.sweep(); len(posted) > 0 {
			p.t.Fatalf("after %d s of %d, the clock posted:\n%s", second+1, seconds, posted[0].Text)
		}
	}
}

// after requires one post, exactly so many seconds from now.
func (p *parlor) after(seconds int) seen {
	p.t.Helper()
	p.quietFor(seconds - 1)
	p.wait(time.Second)
	posted := p.sweep()
	if len(posted) != 1 {
		p.t.Fatalf("after %d s, the clock posted %d messages", seconds, len(posted))
	}
	return posted[0]
}

func TestOneReminderThenForfeit(t *testing.T) {
	for clock, reminder := range map[int]int{30: 15, 120: 60, 600: 60} {
		p := newParlor(t)
		p.start(23, options{"clock": clock})
		p.play(1, 1)
		p.press("ann", p.after(reminder).pings("ann").says("21 chips left"), "2")
		p.after(reminder).pings("bob")
		p.take("bob", 0) // a strike buys neither time nor a second reminder
		p.after(clock-reminder).says("BOB ran out of time", "<@ann> wins")
		p.slash("ann", "stats", nil).says("Chips: 1 win, 0 losses")
	}
}

func TestIgnoredChallengeCostsNothing(t *testing.T) {
	p := newParlor(t)
	p.start(23, options{"clock": 30})
	p.take("ann", 1)
	p.after(15)
	p.after(15).says("no winner").lacks("wins")
	p.slash("bob", "stats", nil).says("Chips: 0 wins, 0 losses")
}

func TestDowntimeIsGivenBack(t *testing.T) {
	p := newParlor(t)
	p.start(23, options{"clock": 30})
	p.play(1, 1)
	p.quietFor(10)
	p.wait(24 * time.Hour)
	if err := p.Resume(t.Context(), commands.Shard{Count: 1}); err != nil {
		t.Fatal(err)
	}
	p.after(5).pings("ann")
	p.after(15).says("<@bob> wins")
}

func TestMutedGameSaysSoAndEndsOnTime(t *testing.T) {
	p := newParlor(t)
	p.muted = true
	p.start(23, options{"clock": 30})
	p.play(1, 1).says("no reminder")
	p.quietFor(29)
	p.slash("ann", "chips status", nil).says("to move")
	p.quietFor(1)
	p.take("ann", 1).refused("ran out of time", "<@bob> wins")
}

func TestTimeoutRacingAMoveHasOneOutcome(t *testing.T) {
	for range 10 {
		p := newParlor(t)
		p.start(23, options{"clock": 30})
		p.play(1, 1)
		p.after(15)
		p.quietFor(14)
		p.wait(time.Second)
		posts := make(chan int)
		for range 2 {
			go func() { posts <- len(p.sweep()) }()
		}
		moved := p.take("ann", 1).Outcome == commands.Answered
		if posted := <-posts + <-posts; posted > 1 || moved == (posted == 1) {
			t.Fatalf("moved: %v; timeouts posted: %d", moved, posted)
		}
	}
}

func TestFinishedGamesAreKeptThirtyDays(t *testing.T) {
	p := newParlor(t)
	p.start(3, nil)
	over := p.play(1, 2)
	tidyAfter := func(d time.Duration) {
		p.wait(d)
		if err := p.Tidy(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	tidyAfter(30 * 24 * time.Hour)
	p.slash("ann", "chips review", nil).says("From 3 chips")
	tidyAfter(time.Second)
	p.press("ann", over, "Rematch").refused("no longer")
	p.slash("bob", "stats", nil).says("Chips: 1 win")
	if dump := p.dump(); len(dump["games"])+len(dump["game_people"])+len(dump["receipts"]) > 0 {
		t.Errorf("left behind: %v", dump)
	}
}

func TestOneSweepClearsABacklog(t *testing.T) {
	const games = 450
	p := newParlor(t)
	for channel := range games {
		p.place.Channel = fmt.Sprint(channel)
		p.start(23, options{"clock": 30})
	}
	p.quietFor(14)
	p.wait(time.Second)
	if posted := p.sweep(); len(posted) != games {
		t.Errorf("%d reminders", len(posted))
	}
}
