package engine

import (
	"context"
	"database/sql"
	"runtime"
	"sync"
)

// queue gives a worker all the waiting items as one batch. It never delays an item to make a batch larger.
type queue[T any] struct {
	items   chan T
	open    context.Context
	stop    func()
	workers sync.WaitGroup
}

func newQueue[T any](workers, maxBatch int, work func(batch []T)) *queue[T] {
	q := &queue[T]{items: make(chan T)}
	q.open, q.stop = context.WithCancel(context.Background())
	for range workers {
		q.workers.Go(func() {
			for {
				select {
				case first := <-q.items:
					work(q.gather(first, maxBatch))
				case <-q.open.Done():
					return
				}
			}
		})
	}
	return q
}

// put returns once a worker has the item.
func (q *queue[T]) put(ctx context.Context, item T) error {
	select {
	case q.items <- item:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-q.open.Done():
		return sql.ErrConnDone
	}
}

func (q *queue[T]) gather(first T, most int) []T {
	runtime.Gosched() // lets requests that are ready to run join in; with none, it costs nothing
	batch := []T{first}
	for len(batch) < most {
		select {
		case next := <-q.items:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

func (q *queue[T]) close() {
	q.stop()
	q.workers.Wait()
}
