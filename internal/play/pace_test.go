package play_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cenkalti/backoff/v5"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// withNotices is a Parlor whose outbox holds a notice for each of so many channels.
func withNotices(t *testing.T, count int) *playtest.Parlor {
	p := playtest.New(t)
	var change play.Change
	for i := range count {
		id := strconv.Itoa(i)
		change.Notices = append(change.Notices, play.QueuedNotice{
			ID: id, Place: chat.Place{Guild: "1", Channel: id}, Made: p.Now, Body: []byte(`{"purpose":"news","reply":{"text":"hello"}}`),
		})
	}
	if err := p.Options.Store.Commit(t.Context(), change); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestReplicasShareOnePace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const notices = 600
		p := withNotices(t, notices)
		p.Options.Now, p.Options.PostGap = time.Now, time.Second/40
		var mu sync.Mutex
		var posted []time.Time
		end := time.Now().Add(17 * time.Second)
		var replicas sync.WaitGroup
		for range 8 {
			core := play.New(p.Options)
			replicas.Go(func() {
				for ; time.Now().Before(end); time.Sleep(time.Second / 2) {
					if err := core.Deliver(t.Context(), playtest.Shard(), func(context.Context, chat.Notice) (string, error) {
						mu.Lock()
						defer mu.Unlock()
						posted = append(posted, time.Now())
						return "1", nil
					}); err != nil {
						t.Error(err)
					}
				}
			})
		}
		if replicas.Wait(); len(posted) != notices {
			t.Fatalf("%d of %d were posted", len(posted), notices)
		}
		for i, at := range posted[40:] {
			if at.Sub(posted[i]) < time.Second {
				t.Fatalf("41 posts within %v", at.Sub(posted[i]))
			}
		}
	})
}

func TestAGlobalLimitPausesEveryReplica(t *testing.T) {
	for name, wait := range map[string]time.Duration{"it ends": time.Second, "the clock is set back": -time.Hour} {
		p := withNotices(t, 100)
		var tries atomic.Int64
		if err := p.Deliver(t.Context(), playtest.Shard(), func(context.Context, chat.Notice) (string, error) {
			tries.Add(1)
			return "", errors.Join(chat.ErrPaused, &backoff.RetryAfterError{Duration: 24 * time.Hour})
		}); err != nil || tries.Load() != 40 {
			t.Fatalf("%d tries, %v; want one batch", tries.Load(), err)
		}
		p.Restart()
		if p.Wait(59 * time.Second); len(p.Posts()) > 0 {
			t.Error("a post during the pause")
		}
		if p.Wait(wait); len(p.Posts()) < 60 {
			t.Errorf("the pause goes on after %s", name)
		}
	}
}

func TestTheNoticeThatMetABanGoesLastAfterThePause(t *testing.T) {
	p := withNotices(t, 1)
	ban := errors.Join(chat.ErrPaused, &backoff.RetryAfterError{Duration: time.Minute})
	var tries []int
	for _, wait := range []time.Duration{0, time.Minute, time.Second} {
		p.Wait(wait)
		tries = append(tries, failPosts(t, p, ban))
	}
	if !slices.Equal(tries, []int{1, 0, 1}) {
		t.Errorf("tries at the ban, as the pause ends, and a second later: %v", tries)
	}
}
