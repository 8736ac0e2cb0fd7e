package bot

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/commands"
)

// frontEnd is what the clock needs of Discord or the terminal.
type frontEnd interface {
	// Reachable reports whether players can move. Time does not count while they cannot.
	Reachable() bool
	// Post delivers a notice as well as it can.
	Post(commands.Notice)
}

// timekeeper is the part of commands.Handler that runs without a request.
type timekeeper interface {
	Resume(context.Context, commands.Shard) error
	Sweep(context.Context, commands.Shard, func(commands.Notice)) error
	Tidy(context.Context) error
}

// clock drives reminders, timeouts and the clean-up.
type clock struct {
	games timekeeper
	shard commands.Shard
	front frontEnd
	log   *slog.Logger
}

const (
	tidyInterval = time.Minute
	choreLimit   = 30 * time.Second
	// maxPosts is how many notices may be on their way at once. Beyond that the sweep waits, which counts as downtime.
	maxPosts = 500
)

// runDuring keeps time for as long as serve runs, and then waits for the notices on their way.
func (c clock) runDuring(ctx context.Context, serve func(context.Context) error) error {
	if err := c.games.Resume(ctx, c.shard); err != nil {
		c.log.Error("the clock did not resume; the next sweep tries again", "error", err)
	}
	var posts errgroup.Group
	posts.SetLimit(maxPosts)
	post := func(notice commands.Notice) {
		posts.Go(func() error {
			c.front.Post(notice)
			return nil
		})
	}
	ticking, stop := context.WithCancel(ctx)
	var chores sync.WaitGroup
	chores.Go(func() { c.every(ticking, tidyInterval, "the clean-up", c.games.Tidy) })
	chores.Go(func() {
		c.every(ticking, commands.SweepInterval, "a sweep", func(ctx context.Context) error {
			if !c.front.Reachable() {
				return nil
			}
			return c.games.Sweep(ctx, c.shard, post)
		})
	})
	err := serve(ctx)
	stop()
	chores.Wait()
	return errors.Join(err, posts.Wait())
}

func (c clock) every(ctx context.Context, interval time.Duration, name string, chore func(context.Context) error) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for ctx.Err() == nil {
		limited, cancel := context.WithTimeout(ctx, choreLimit)
		if err := chore(limited); err != nil && ctx.Err() == nil {
			c.log.Error(name+" failed", "error", err)
		}
		cancel()
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}
