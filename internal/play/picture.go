package play

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"parlor/internal/chat"
)

const (
	// pictureDeadline is how long after a request its picture may still be started. Discord waits three seconds for a reply.
	pictureDeadline = time.Second
	// If more than picturesPerWorker are waiting for each worker, the bot is overloaded. It then draws no picture for
	// overloadPause, and spends its processors on replies.
	picturesPerWorker = 16
	overloadPause     = 250 * time.Millisecond
)

// drawing limits how many pictures are drawn at once. Each takes a processor and about a megabyte.
type drawing struct {
	workers      *semaphore.Weighted
	pending      atomic.Int64 // the pictures that are waiting or being drawn
	maxPending   int64
	lastOverload atomic.Int64 // in Unix milliseconds
}

func newDrawing() *drawing {
	workers := int64(max(1, runtime.GOMAXPROCS(0)/2))
	return &drawing{workers: semaphore.NewWeighted(workers), maxPending: workers * picturesPerWorker}
}

// overloaded reports whether too many pictures are pending, or were a moment ago.
func (d *drawing) overloaded(now time.Time) bool {
	if d.pending.Load() > d.maxPending {
		d.lastOverload.Store(now.UnixMilli())
	}
	return now.Sub(time.UnixMilli(d.lastOverload.Load())).Abs() < overloadPause
}

// drawPicture draws a reply's picture. If that is not possible, the picture's description takes its place.
func (core *Core) drawPicture(ctx context.Context, reply chat.Reply, requested time.Time) chat.Reply {
	if reply.Picture == nil || !reply.Picture.AltTextFits() {
		return reply.WithoutPicture()
	}
	drawn := core.draw(ctx, reply.Picture, requested)
	if drawn == nil {
		return reply.WithoutPicture()
	}
	reply.Picture = drawn
	return reply
}

// draw returns a picture with its PNG. It returns nil if drawing fails or would make the reply late.
func (core *Core) draw(ctx context.Context, picture *chat.Picture, requested time.Time) *chat.Picture {
	core.drawing.pending.Add(1)
	defer core.drawing.pending.Add(-1)
	ctx, cancel := context.WithTimeout(ctx, pictureDeadline-core.now().Sub(requested))
	defer cancel()
	if core.drawing.overloaded(core.now()) || core.drawing.workers.Acquire(ctx, 1) != nil {
		core.log.Debug("a picture was left out to answer in time", "name", picture.Name)
		return nil
	}
	defer core.drawing.workers.Release(1)
	drawn := *picture
	err := recovering(func() (err error) {
		drawn.PNG, err = picture.Draw()
		return err
	})
	if err != nil {
		core.log.Error("a picture was not drawn", "name", picture.Name, "error", err)
		return nil
	}
	return &drawn
}
