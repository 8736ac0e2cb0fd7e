package engine

import "runtime"

// gather makes a batch of one item and those that are waiting behind it.
func gather[T any](first T, queue <-chan T, most int) []T {
	runtime.Gosched() // lets requests that are ready to run join in; with none, it costs nothing
	batch := []T{first}
	for len(batch) < most {
		select {
		case next := <-queue:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}
