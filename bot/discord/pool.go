package discord

import (
	"sync/atomic"
	"time"
)

const (
	// maxWorkers is how many jobs run before the next has to wait. More would only share the processors, at 40 KiB each.
	maxWorkers = 256
	// A full pool may be waiting and not working, so it still grows by one each growthPause, and at once for an urgent job.
	growthPause = time.Millisecond
	urgentAge   = 1500 * time.Millisecond
	maxWaiting  = 8192
	maxIdle     = 64
)

// workerPool runs jobs in order of arrival. In a burst it takes under half the memory of a goroutine for each job,
// and an idle worker need not grow a new stack.
type workerPool struct {
	waiting    chan job
	ready      chan func()
	size, idle atomic.Int32
}

type job struct {
	run   func()
	since time.Time
}

func newWorkerPool() *workerPool {
	p := &workerPool{waiting: make(chan job, maxWaiting), ready: make(chan func())}
	go func() {
		defer close(p.ready)
		for j := range p.waiting {
			p.assign(j)
		}
	}()
	return p
}

// run never waits, and may not follow close.
func (p *workerPool) run(work func()) {
	if len(p.waiting) == 0 && p.start(work) {
		return
	}
	select {
	case p.waiting <- job{work, time.Now()}:
	default:
		p.spawn(work)
	}
}

// close ends the goroutines once all jobs are done.
func (p *workerPool) close() { close(p.waiting) }

// start reports whether there was a goroutine for a job, or room for one.
func (p *workerPool) start(work func()) bool {
	select {
	case p.ready <- work:
	default:
		if p.size.Load() >= maxWorkers {
			return false
		}
		p.spawn(work)
	}
	return true
}

func (p *workerPool) assign(j job) {
	if p.start(j.run) {
		return
	}
	select {
	case p.ready <- j.run:
	case <-time.After(min(growthPause, urgentAge-time.Since(j.since))):
		p.spawn(j.run)
	}
}

func (p *workerPool) spawn(work func()) {
	p.size.Add(1)
	go func() {
		defer p.size.Add(-1)
		for ; work != nil; work = p.await() {
			work()
		}
	}()
}

// await returns the next job, or nil if the goroutine is not needed.
func (p *workerPool) await() func() {
	defer p.idle.Add(-1)
	if p.idle.Add(1) > maxIdle {
		return nil
	}
	return <-p.ready
}
