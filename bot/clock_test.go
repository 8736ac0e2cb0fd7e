package bot

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/commands"
)

// busyGames has a notice for a stuck channel and one for a working channel at every sweep.
type busyGames struct{ sweeps, tidies atomic.Int32 }

func (*busyGames) Resume(context.Context, commands.Shard) error { return nil }

func (g *busyGames) Tidy(context.Context) error {
	return fmt.Errorf("clean-up %d fails, which stops nothing", g.tidies.Add(1))
}

func (g *busyGames) Sweep(_ context.Context, _ commands.Shard, post func(commands.Notice)) error {
	g.sweeps.Add(1)
	post(commands.Notice{Channel: "stuck"})
	post(commands.Notice{Channel: "working"})
	return nil
}

type slowFrontEnd struct {
	away           atomic.Bool
	stuck, working atomic.Int32
}

func (f *slowFrontEnd) Reachable() bool { return !f.away.Load() }

func (f *slowFrontEnd) Post(notice commands.Notice) {
	if notice.Channel == "working" {
		f.working.Add(1)
		return
	}
	time.Sleep(time.Hour)
	f.stuck.Add(1)
}

func TestClockIgnoresSlowChannelsAndStopsWhileUnreachable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		games, front := &busyGames{}, &slowFrontEnd{}
		err := clock{games, commands.Shard{Count: 1}, front, slog.New(slog.DiscardHandler)}.runDuring(t.Context(), func(context.Context) error {
			time.Sleep(9500 * time.Millisecond)
			if posted := front.working.Load(); posted != 10 {
				t.Errorf("%d notices reached the working channel, want 10", posted)
			}
			front.away.Store(true)
			time.Sleep(time.Minute)
			return nil
		})
		if err != nil || games.sweeps.Load() != 10 || games.tidies.Load() != 2 || front.stuck.Load() != 10 {
			t.Errorf("%v; %d sweeps, %d clean-ups, %d slow posts finished", err, games.sweeps.Load(), games.tidies.Load(), front.stuck.Load())
		}
	})
}
