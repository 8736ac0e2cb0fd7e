package chips_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

const threadButton = "Play in a thread"

// busyParlor may open threads, and its channel is held by cy and dee.
func busyParlor(t *testing.T) parlor {
	p := newParlor(t)
	p.MayThread = true
	p.occupy()
	return p
}

func (p parlor) occupy() {
	p.Press("dee", p.Slash("cy", "chips open", nil), "Join")
	p.take("cy", 1)
	p.take("dee", 1)
}

func (p parlor) wantThreads(names ...string) {
	p.t.Helper()
	if !slices.Equal(p.Threads, names) {
		p.t.Fatalf("opened %q, want %q", p.Threads, names)
	}
}

func TestThreadStartsTheGameAsAsked(t *testing.T) {
	p := busyParlor(t)
	offer := p.start(20, options{"rule": "last-wins", "clock": 30}).Refused("already running")
	p.Restart()
	p.Press("bob", offer, threadButton).Refused("Only whoever asked")
	p.only(p.Together(6, func(int) playtest.Seen { return p.Press("ann", offer, threadButton) })).Says("<#thread-1>")
	p.Restart()
	p.Press("ann", offer, threadButton).Refused()
	p.wantThreads("Chips · ANN and BOB")
	board := p.only(p.Posts()).Says("ANN vs BOB", "take 1 to 19").Pings("ann", "bob")
	p.Slash("cy", "chips status", nil).Says("97 chips left")
	p.Place.Channel = board.Channel
	p.Press("ann", board, "4").Says("16 chips left")
	p.after(15).Pings("bob")
}

func TestTableAndRematchGetAThreadToo(t *testing.T) {
	p := newParlor(t)
	p.MayThread = true
	p.start(3, options{"player2": playtest.HAL()})
	over := p.take("ann", 1)
	p.occupy()
	p.Press("ann", p.Press("ann", over, "Rematch").Refused(), threadButton)
	p.only(p.Posts()).Says("HAL took 1", "<@ann> to move")
	p.Press("bob", p.Slash("bob", "chips open", options{"chips": 7}).Refused(), threadButton)
	table := p.only(p.Posts())
	p.wantThreads("Chips · HAL and ANN", "Chips · BOB")
	p.Place.Channel = table.Channel
	p.Press("ann", table, "Join").Says("7 chips left")
}

func TestThreadNameIsPlainAndKeepsItsOrder(t *testing.T) {
	p := busyParlor(t)
	p.Press("ann", p.start(3, options{"player2": chat.Person{ID: "bob", Name: "*דן*\u202e"}}), threadButton)
	p.wantThreads("Chips · ANN and \u2068*דן*\u2069")
}

func TestNoThreadIsOpenedForAGameThatIsRefused(t *testing.T) {
	for refusal, meanwhile := range map[string]func(parlor){
		"challenges off": func(p parlor) { p.Slash("bob", "challenges", nil) },
		"has run out":    func(p parlor) { p.Wait(15 * time.Minute) },
		"Ask again":      func(p parlor) { p.Slash("bob", "forget", nil) },
		"That offer":     func(p parlor) { p.Slash("ann", "forget", nil) },
		"would not let me": func(p parlor) {
			p.Adjust = func(r *chat.Request) {
				r.OpenThread = func(context.Context, string) (string, error) { return "", errors.New("forbidden") }
			}
		},
		"too many": func(p parlor) {
			p.Options.StartLimit = func(string) (time.Time, bool) { return p.Now, false }
			p.Restart()
		},
	} {
		p := busyParlor(t)
		offer := p.start(23, nil)
		meanwhile(p)
		p.Press("ann", offer, threadButton).Refused(refusal)
		p.wantThreads()
		if posts := p.Posts(); len(posts) > 0 {
			t.Errorf("posted:\n%s", posts[0].Text)
		}
	}
}

func TestThreadIsOfferedOnlyToAGameThatCouldStartInOne(t *testing.T) {
	p := busyParlor(t)
	wantLabels(t, p.start(22, nil).Refused("odd"), "")
	p.Slash("bob", "challenges", nil)
	wantLabels(t, p.start(23, nil).Refused("challenges off"), "")
	p.MayThread = false
	wantLabels(t, p.Slash("ann", "chips open", nil).Refused("already running"), "")
}

func TestADoubleClickOnTwoReplicasOpensOneThread(t *testing.T) {
	p := newParlor(t)
	p.MayThread = true
	p.start(23, nil)
	offer := p.start(23, nil)
	p.Adjust = func(r *chat.Request) {
		p.Adjust = nil
		open := r.OpenThread
		r.OpenThread = func(ctx context.Context, name string) (string, error) {
			p.Restart() // the second click reaches another process meanwhile
			p.Press("ann", offer, "Play in a thread").Refused("already")
			return open(ctx, name)
		}
	}
	if p.Press("ann", offer, "Play in a thread").Says("<#thread-1>"); len(p.Threads) != 1 {
		t.Errorf("opened %q", p.Threads)
	}
}
