package play_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/time/rate"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// lockedStore fails every change of a match in a channel whose name begins with "locked".
type lockedStore struct {
	play.Store
	failure error
}

func (s lockedStore) Commit(ctx context.Context, change play.Change) error {
	if strings.HasPrefix(change.Rows[0].Place.Channel, "locked") {
		return s.failure
	}
	return s.Store.Commit(ctx, change)
}

func TestStuckMatchesHoldUpNoOthers(t *testing.T) {
	broken := errors.New("a bad page")
	for failure, want := range map[error]error{play.ErrConflict: nil, broken: broken} {
		p := newTally(t)
		p.Together(300, func(i int) playtest.Seen { // more than a sweep takes at once
			r := p.Request("ann", "add", nil)
			r.Place.Channel = "locked" + strconv.Itoa(i)
			return p.Send(r)
		})
		p.Wait(time.Second)
		p.Slash("ann", "add", nil)
		p.Options.Store = lockedStore{p.Options.Store, failure}
		p.Restart()
		p.Wait(time.Minute)
		err := errors.Join(p.Options.Store.Heartbeat(t.Context(), playtest.Shard(), p.Now, time.Hour), p.Sweep(t.Context(), playtest.Shard()))
		if !errors.Is(err, want) {
			t.Errorf("the sweep gave %v; want %v", err, want)
		}
		wantPosts(t, p.Posts(), "reminder")
	}
}

// backlog is an outbox that hands each letter out once, and counts the writes that it would make.
type backlog struct {
	play.Store
	mu                       sync.Mutex
	waiting, settled, writes int
}

func (b *backlog) Claim(_ context.Context, _ play.Shard, _ bool, now, _ time.Time, limit int) (letters []play.QueuedNotice, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for ; b.waiting > 0 && len(letters) < limit; b.waiting-- {
		letters = append(letters, play.QueuedNotice{ID: strconv.Itoa(b.waiting), Made: now, Body: []byte(`{"purpose":"news"}`)})
	}
	b.writes += min(len(letters), 1)
	return letters, nil
}

func (*backlog) ReservedUntil(_ context.Context, now time.Time) (time.Time, error) { return now, nil }

func (b *backlog) Postpone(ctx context.Context, _ string, _ time.Time) error {
	return b.DeleteNotices(ctx, nil)
}

func (b *backlog) DeleteNotices(_ context.Context, ids []string) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.settled, b.writes = b.settled+len(ids), b.writes+1
	return nil
}

// drain has 32 deliveries post 5,000 letters at Discord's pace, each with the same outcome.
func drain(t *testing.T, outcome error) (outbox *backlog, logLines int) {
	var log bytes.Buffer
	outbox, pace := &backlog{waiting: 5000}, rate.NewLimiter(40, 10)
	core := play.New(play.Options{Store: outbox, Log: slog.New(slog.NewTextHandler(&log, nil))})
	var deliveries sync.WaitGroup
	for range 32 {
		deliveries.Go(func() {
			if err := core.Deliver(t.Context(), playtest.Shard(), func(ctx context.Context, _ chat.Notice) (string, error) {
				return "", errors.Join(pace.Wait(ctx), outcome)
			}); err != nil {
				t.Error(err)
			}
		})
	}
	deliveries.Wait()
	return outbox, strings.Count(log.String(), "\n")
}

func TestABacklogDrainsAtDiscordsPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		outbox, logLines := drain(t, nil)
		if took := time.Since(began); took > 126*time.Second || outbox.settled != 5000 || outbox.writes > 2000 || logLines > 0 {
			t.Errorf("%d letters took %v, %d writes and %d lines of log", outbox.settled, took, outbox.writes, logLines)
		}
	})
}

func TestAnOutageDoesNotFloodTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if _, logLines := drain(t, errors.New("HTTP 503")); logLines == 0 || logLines > 125 {
			t.Errorf("%d lines of log in 125 seconds", logLines)
		}
	})
}
