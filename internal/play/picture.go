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
	// pictureDeadline is how long after its request a picture may still be begun. Discord waits three seconds for a reply.
	pictureDeadline = time.Second
	// A longer queue for each worker means a burst, in which the processors are better spent on replies.
	pictureQueue = 16
	burstPause   = 250 * time.Millisecond
)

// drawing bounds the pictures that are drawn at once, each of which takes a processor and about a megabyte.
type drawing struct {
	free   *semaphore.Weighted
	most   int64 // that may be drawn or waiting
	wanted atomic.Int64
	burst  atomic.Int64 // when the queue last overflowed, in Unix milliseconds
}

func newDrawing() *drawing {
	workers := int64(max(1, runtime.GOMAXPROCS(0)/2))
	return &drawing{free: semaphore.NewWeighted(workers), most: workers * pictureQueue}
}

// crowded counts a picture as wanted, and reports whether the queue is full, or was a moment ago.
func (d *drawing) crowded(now time.Time) bool {
	if d.wanted.Add(1) > d.most {
		d.burst.Store(now.UnixMilli())
	}
	return now.Sub(time.UnixMilli(d.burst.Load())).Abs() < burstPause
}

// draw leaves out a picture that fails or would be late: the move is made, and the text tells it.
func (core *Core) draw(ctx context.Context, picture *chat.Picture, asked time.Time) *chat.Picture {
	if picture == nil {
		return nil
	}
	defer core.drawing.wanted.Add(-1)
	ctx, cancel := context.WithTimeout(ctx, pictureDeadline-core.now().Sub(asked))
	defer cancel()
	if core.drawing.crowded(core.now()) || core.drawing.free.Acquire(ctx, 1) != nil {
		core.log.Debug("a picture was left out to answer in time", "name", picture.Name)
		return nil
	}
	defer core.drawing.free.Release(1)
	drawn := *picture
	if err := safely(func() (err error) {
		drawn.PNG, err = picture.Draw()
		return err
	}); err != nil {
		core.log.Error("a picture was not drawn", "name", picture.Name, "error", err)
		return nil
	}
	return &drawn
}
