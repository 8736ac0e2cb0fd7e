package discord

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestABurstWaitsBrieflyAndFewGoroutinesStay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const jobs = 2 * maxWaiting
		p := newWorkerPool()
		defer p.close()
		for range 2 {
			var begun atomic.Int32
			finish := make(chan struct{})
			add := func(n int) {
				for range n {
					p.run(func() {
						begun.Add(1)
						<-finish
					})
				}
				synctest.Wait()
			}
			if add(2 * maxWorkers); begun.Load() != maxWorkers {
				t.Errorf("%d jobs began at once, want %d", begun.Load(), maxWorkers)
			}
			add(jobs - 2*maxWorkers)
			time.Sleep(urgentAge)
			if synctest.Wait(); begun.Load() != jobs {
				t.Errorf("%d of %d jobs began in time", begun.Load(), jobs)
			}
			close(finish)
			if synctest.Wait(); p.size.Load() != maxIdle {
				t.Errorf("%d goroutines stayed", p.size.Load())
			}
		}
	})
}
