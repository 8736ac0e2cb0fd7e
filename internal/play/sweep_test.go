package play_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cenkalti/backoff/v5"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// sweep is Parlor.Pass that leaves the outbox full.
func sweep(t *testing.T, p *playtest.Parlor, d time.Duration) {
	t.Helper()
	p.Wait(d)
	if err := errors.Join(p.Options.Store.Heartbeat(t.Context(), playtest.Shard(), p.Now, time.Hour), p.Sweep(t.Context(), playtest.Shard())); err != nil {
		t.Fatal(err)
	}
}

func TestUnreadableMatchesDoNotStarveTheSweep(t *testing.T) {
	p := newTally(t)
	for i := range 250 {
		storeUnreadable(t, p, "broken"+strconv.Itoa(i))
	}
	p.Wait(time.Second)
	p.Slash("ann", "add", nil)
	wantPosts(t, p.Pass(time.Minute), "reminder")
}

func TestDowntimeIsGivenBack(t *testing.T) {
	p := newTally(t)
	p.Slash("ann", "add", nil)
	p.Pass(30 * time.Second)
	p.Wait(time.Hour)
	p.Restart()
	if err := p.CompensateDowntime(t.Context(), playtest.Shard()); err != nil {
		t.Fatal(err)
	}
	wantPosts(t, p.Pass(29*time.Second))
	wantPosts(t, p.Pass(time.Second), "reminder")
}

func TestAnOvertakenReminderIsDropped(t *testing.T) {
	p := newTally(t)
	p.Slash("ann", "add", nil)
	sweep(t, p, time.Minute)
	p.Slash("ann", "add", nil)
	wantPosts(t, p.Posts())
	sweep(t, p, time.Minute)
	sweep(t, p, time.Minute)
	p.Restart()
	wantPosts(t, p.Posts(), "over")
	wantPosts(t, p.Pass(time.Hour))
}

func TestFailedPosts(t *testing.T) {
	for name, c := range map[string]struct {
		failure error
		tries   []int // after 0, 2 and 60 seconds
	}{
		"an outage is retried":      {errors.New("HTTP 503"), []int{1, 2, 2}},
		"a rate limit is waited on": {backoff.RetryAfter(10), []int{1, 1, 2}},
		"a lost channel is dropped": {chat.ErrUndeliverable, []int{1, 1, 1}},
	} {
		p := newTally(t)
		p.Slash("ann", "add", nil)
		p.Slash("ann", "forget", nil)
		var nonces []string
		var tries []int
		for _, pause := range []time.Duration{0, 2 * time.Second, time.Minute} {
			p.Wait(pause)
			if err := p.Deliver(t.Context(), playtest.Shard(), func(_ context.Context, notice chat.Notice) (string, error) {
				if nonces = append(nonces, notice.ID); len(nonces) == 1 {
					return "", c.failure
				}
				return "posted", nil
			}); err != nil {
				t.Fatal(err)
			}
			tries = append(tries, len(nonces))
		}
		if !slices.Equal(tries, c.tries) || len(slices.Compact(nonces)) != 1 {
			t.Errorf("%s: tries %v, want %v, all with one of the nonces %q", name, tries, c.tries, nonces)
		}
	}
}

type outageWhenDue struct{ outage *error }

func (outageWhenDue) CheckAPI() error { return nil }

func (o outageWhenDue) CheckInbound(urgency play.Urgency) error {
	if urgency == play.ClockIsDue {
		return *o.outage
	}
	return nil
}

// An outage that nobody meets shows only when the clock is about to act.
func TestAnUnnoticedOutageIsGivenBackWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTally(t)
		var outage error
		start, began := p.Now, time.Now()
		p.Options.Now = func() time.Time { return start.Add(time.Since(began)) }
		p.Options.Health = outageWhenDue{&outage}
		sweepUntil := func(seconds time.Duration) []playtest.Seen {
			for p.Restart(); time.Since(began) < seconds*time.Second; time.Sleep(play.SweepInterval) {
				if err := p.Sweep(t.Context(), playtest.Shard()); err != nil {
					t.Fatal(err)
				}
			}
			return p.Posts()
		}
		p.Restart()
		p.Slash("ann", "add", nil)
		outage = play.Outage{Since: began.Add(10 * time.Second), Cause: errors.New("HTTP 503")}
		wantPosts(t, sweepUntil(61)) // due at 60 s, and the sweep that finds the outage lasts until 66 s
		outage = nil
		wantPosts(t, sweepUntil(66+50))
		wantPosts(t, sweepUntil(66+51), "reminder")
	})
}

// failPosts tries the notices that are ready, with an error for each, and counts them.
func failPosts(t *testing.T, p *playtest.Parlor, failure error) int {
	t.Helper()
	var tries atomic.Int32
	if err := p.Deliver(t.Context(), playtest.Shard(), func(context.Context, chat.Notice) (string, error) {
		tries.Add(1)
		return "", failure
	}); err != nil {
		t.Fatal(err)
	}
	return int(tries.Load())
}

func TestANoticeIsGivenUpAfterADay(t *testing.T) {
	p := newTally(t)
	p.Slash("ann", "add", nil)
	p.Slash("ann", "forget", nil)
	var tries []int
	for _, wait := range []time.Duration{24*time.Hour - time.Minute, 2 * time.Minute, time.Minute} {
		p.Wait(wait)
		tries = append(tries, failPosts(t, p, errors.New("HTTP 503")))
	}
	if !slices.Equal(tries, []int{1, 1, 0}) {
		t.Errorf("tries just before, just after and later: %v", tries)
	}
}

func TestNoClockRunsOutWhileTheCheckIsRunning(t *testing.T) {
	p := newTally(t)
	result := play.ErrChecking
	p.Options.Health = outageWhenDue{&result}
	p.Restart()
	p.Slash("ann", "add", nil)
	wantPosts(t, p.Pass(time.Minute))
	result = nil
	wantPosts(t, p.Pass(time.Second), "reminder")
}
