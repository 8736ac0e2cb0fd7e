package play_test

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// faultyStore calls a hook in place of a commit, while one is set.
type faultyStore struct {
	play.Store
	hook func() error
}

func (s *faultyStore) Commit(ctx context.Context, change play.Change) error {
	if s.hook != nil {
		return s.hook()
	}
	return s.Store.Commit(ctx, change)
}

func TestFailureIsAPrivateApologyAndPlayGoesOn(t *testing.T) {
	for name, hook := range map[string]func() error{
		"failed write":      func() error { return errors.New("disk full") },
		"panic":             func() error { panic("dropped the chips") },
		"endless conflicts": func() error { return play.ErrConflict },
	} {
		p := newTally(t)
		store := &faultyStore{Store: p.Options.Store}
		p.Options.Store = store
		p.Restart()
		p.Slash("ann", "add", nil)
		store.hook = hook
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		if reply := p.Handle(ctx, p.Request("ann", "add", nil)); !reply.Private || reply.Outcome != chat.Failed {
			t.Errorf("%s: got %+v", name, reply)
		}
		cancel()
		store.hook = nil
		p.Slash("ann", "add", nil).Says("count 2.")
	}
}

func TestACrowdGetsNoApology(t *testing.T) {
	p := newTally(t)
	if got := p.Together(100, func(i int) playtest.Seen { return p.Slash(strconv.Itoa(i), "add", nil) }); len(got) != 100 {
		t.Fatalf("%d of 100 were counted", len(got))
	}
	p.Slash("ann", "add", nil).Says("count 101.")
}

func TestARedeliveryCountsOnce(t *testing.T) {
	p := newTally(t)
	r := p.Request("ann", "add", nil)
	p.Send(r)
	p.Restart()
	p.Send(r).Refused("already")
	p.Slash("ann", "add", nil).Says("count 2.")
}

func TestAReplicaDoesNotTrustItsLastSave(t *testing.T) {
	p := newTally(t)
	first := p.Core
	p.Slash("ann", "add", nil)
	p.Restart()
	p.Slash("bob", "add", nil)
	p.Core = first
	p.Slash("ann", "add", nil).Says("count 3.")
}

func TestOnlyStartsAreLimited(t *testing.T) {
	p, starts := newTally(t), 0
	p.Options.StartLimit = func(string) (time.Time, bool) { starts++; return p.Now, starts == 1 }
	p.Restart()
	p.Slash("ann", "add", nil)
	p.Slash("ann", "add", nil).Says("count 2.")
	p.Place.Channel = "another"
	p.Slash("ann", "add", nil).Refused("too many")
}

func TestAnUnreadableMatchFreesItsChannel(t *testing.T) {
	p := newTally(t)
	storeUnreadable(t, p, p.Place.Channel)
	p.Slash("ann", "add", nil).Says("count 1.")
	if log := p.Log.String(); strings.Count(log, "quarantined") != 1 {
		t.Errorf("logged:\n%s", log)
	}
}

func TestForgettingReachesSomeoneWhoJoinedLater(t *testing.T) {
	p := newTally(t)
	p.Slash("ann", "add", nil)
	p.Slash("bob", "add", nil)
	p.Slash("bob", "forget", nil).Says("forgotten")
	wantPosts(t, p.Posts(), "over")
	if _, err := p.Options.Store.LastEndedIn(t.Context(), "tally", p.Place.Channel, 0); !errors.Is(err, play.ErrNotFound) {
		t.Errorf("the match remains: %v", err)
	}
	p.Slash("ann", "add", nil).Says("count 1.")
}

func TestAnInvalidMatchIsNeitherSavedNorAnnounced(t *testing.T) {
	p := newTally(t)
	p.Slash("ann", "add", nil)
	p.Slash("ann", "add", playtest.Options{"amount": -5}).Says("Sorry")
	p.Slash("ann", "add", nil).Says("count 2.")
}

func TestARefusalIsNeverBasedOnTheCache(t *testing.T) {
	p := newTally(t)
	first := p.Core
	p.Slash("ann", "add", nil)
	p.Restart()
	p.Slash("bob", "add", nil)
	p.Core = first
	p.Slash("ann", "add", playtest.Options{"expect": 3}).Says("count 3.")
}
