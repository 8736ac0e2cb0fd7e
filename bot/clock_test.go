package bot

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
)

// busyGames has a notice for a stuck channel at every other sweep, and one for a working channel in between.
type busyGames struct {
	sweeps, tidies atomic.Int32
	outbox         chan string
	posted         chan struct{}
}

func (*busyGames) CompensateDowntime(context.Context, play.Shard) error { return nil }

func (g *busyGames) NoticeQueued() <-chan struct{} { return g.posted }

func (g *busyGames) DeleteExpired(context.Context) error {
	return fmt.Errorf("clean-up %d fails, which stops nothing", g.tidies.Add(1))
}

func (g *busyGames) Sweep(context.Context, play.Shard) error {
	g.outbox <- []string{"working", "stuck"}[g.sweeps.Add(1)%2]
	g.posted <- struct{}{}
	return nil
}

func (g *busyGames) Deliver(ctx context.Context, _ play.Shard, post chat.Poster) (err error) {
	select {
	case channel := <-g.outbox:
		_, err = post(ctx, chat.Notice{Channel: channel})
	default:
	}
	return err
}

type slowFrontEnd struct {
	stuck, working atomic.Int32
}

func (f *slowFrontEnd) Deliver(_ context.Context, notice chat.Notice) (string, error) {
	if notice.Channel == "working" {
		f.working.Add(1)
	} else {
		time.Sleep(time.Hour)
		f.stuck.Add(1)
	}
	return "", nil
}

func TestClockIgnoresSlowChannels(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		games, front := &busyGames{outbox: make(chan string, 10), posted: make(chan struct{}, 10)}, &slowFrontEnd{}
		err := clock{games, play.Shard{Count: 1}, front.Deliver, slog.New(slog.DiscardHandler)}.runDuring(t.Context(), func(context.Context) error {
			time.Sleep(9100 * time.Millisecond)
			if posted := front.working.Load(); posted != 5 {
				t.Errorf("%d notices reached the working channel, want 5", posted)
			}
			games.outbox <- "working" // as the last reply in flight might leave
			return nil
		})
		if err != nil || games.sweeps.Load() != 10 || games.tidies.Load() != 1 || front.stuck.Load() != 5 || front.working.Load() != 6 {
			t.Errorf("%v; %d sweeps, %d clean-ups, %d slow posts, %d quick ones",
				err, games.sweeps.Load(), games.tidies.Load(), front.stuck.Load(), front.working.Load())
		}
	})
}
