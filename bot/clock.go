package bot

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"

	"golang.org/x/sync/errgroup"
)

// backgroundWork is the part of play.Core that runs without a request.
type backgroundWork interface {
	CompensateDowntime(context.Context, play.Shard) error
	Sweep(context.Context, play.Shard) error
	Deliver(context.Context, play.Shard, chat.Poster) error
	NoticeQueued() <-chan struct{}
	DeleteExpired(context.Context) error
}

// clock drives reminders, timeouts, the outbox and the clean-up.
type clock struct {
	games backgroundWork
	shard play.Shard
	post  chat.Poster
	log   *slog.Logger
}

const (
	cleanUpInterval = time.Minute
	taskLimit       = 30 * time.Second
	// Each delivery waits for its slowest channel, so several deliveries may run at once.
	maxDeliveries    = 32
	deliveryInterval = 450 * time.Millisecond
	deliveryPause    = 50 * time.Millisecond // lets a flood of notices fill its batches
	lastDelivery     = 3 * time.Second
)

// runDuring does the background work for as long as serve runs, and then delivers what is left in the outbox.
func (c clock) runDuring(ctx context.Context, serve func(context.Context) error) error {
	if err := c.games.CompensateDowntime(ctx, c.shard); err != nil {
		c.log.Error("the clock did not resume; the next sweep tries again", "error", err)
	}
	ticking, stop := context.WithCancel(ctx)
	var tasks sync.WaitGroup
	tasks.Go(func() { c.every(ticking, cleanUpInterval, "the clean-up", c.games.DeleteExpired) })
	tasks.Go(func() { c.every(ticking, play.SweepInterval, "a sweep", c.sweep) })
	tasks.Go(func() { c.keepDelivering(ticking) })
	err := serve(ctx)
	stop()
	tasks.Wait()
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastDelivery)
	defer cancel()
	c.deliver(last)
	return err
}

func (c clock) sweep(ctx context.Context) error { return c.games.Sweep(ctx, c.shard) }

// keepDelivering posts this process's notices at once, and looks regularly for retries and for the notices of other processes.
func (c clock) keepDelivering(ctx context.Context) {
	var deliveries errgroup.Group
	deliveries.SetLimit(maxDeliveries)
	for ctx.Err() == nil {
		deliveries.TryGo(func() error {
			c.deliver(ctx)
			return nil
		})
		time.Sleep(deliveryPause)
		select {
		case <-c.games.NoticeQueued():
		case <-time.After(deliveryInterval):
		case <-ctx.Done():
		}
	}
	_ = deliveries.Wait() // each has logged its own error
}

func (c clock) deliver(ctx context.Context) {
	if err := c.games.Deliver(ctx, c.shard, c.post); err != nil {
		c.log.Error("a delivery failed; its notices stay in the outbox", "error", err)
	}
}

func (c clock) every(ctx context.Context, interval time.Duration, name string, task func(context.Context) error) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for ctx.Err() == nil {
		limited, cancel := context.WithTimeout(ctx, taskLimit)
		if err := task(limited); err != nil && ctx.Err() == nil {
			c.log.Error(name+" failed", "error", err)
		}
		cancel()
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}
