package engine

import (
	"context"
	"database/sql"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"
)

// scrubber rids SQLite's files of what has been deleted. secure_delete zeroes a row where it lies, but older copies
// remain in the WAL, and in the unused middle of pages that the row was once moved out of.
//
// It works in the background after a person is forgotten, and at the start, in case a crash cut that short.
type scrubber struct {
	readers Querier
	chores  chores
	wanted  chan struct{}
	forgot  atomic.Bool
	stop    func()
	stopped chan struct{}
}

// scrubPause lets a run of requests share one scrub.
const scrubPause = 500 * time.Millisecond

func newScrubber(readers Querier, chores chores) *scrubber {
	ctx, stop := context.WithCancel(context.Background())
	s := &scrubber{readers: readers, chores: chores, wanted: make(chan struct{}, 1), stop: stop, stopped: make(chan struct{})}
	s.request()
	go s.run(ctx)
	return s
}

func (s *scrubber) request() {
	select {
	case s.wanted <- struct{}{}:
	default:
	}
}

func (s *scrubber) run(ctx context.Context) {
	defer close(s.stopped)
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wanted:
		}
		if err := s.follow(ctx); err != nil && ctx.Err() == nil {
			slog.Warn("deleted data is still in the database's files; trying again", "error", err)
			s.request()
			pause(ctx, 10*time.Second)
		}
	}
}

// follow scrubs, and does so again as the letters that were waiting leave the outbox, since any of them may name
// the person. It returns when all have left, or when a new request takes over.
func (s *scrubber) follow(ctx context.Context) error {
	if !pause(ctx, scrubPause) {
		return nil
	}
	waiting, err := s.letters(ctx)
	if err == nil {
		err = s.scrub(ctx)
	}
	for err == nil && len(waiting) > 0 && len(s.wanted) == 0 && pause(ctx, scrubPause) {
		var present []string
		if present, err = s.letters(ctx); err != nil {
			break
		}
		before := len(waiting)
		waiting = slices.DeleteFunc(waiting, func(id string) bool {
			_, found := slices.BinarySearch(present, id)
			return !found
		})
		if len(waiting) < before {
			err = s.scrub(ctx)
		}
	}
	return err
}

func (s *scrubber) letters(ctx context.Context) ([]string, error) {
	return QueryAll(ctx, s.readers, ScanValue[string], `SELECT id FROM outbox ORDER BY id`)
}

func (s *scrubber) scrub(ctx context.Context) error {
	if err := s.wipeGaps(ctx); err != nil {
		return err
	}
	return s.chores.do(ctx, emptyWAL)
}

// emptyWAL cannot finish while someone reads an older state of the database, as a backup does.
func emptyWAL(ctx context.Context, db *sql.DB) error {
	var busy bool
	var frames, moved int
	if err := db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved); err != nil || !busy {
		return err
	}
	return errBusy
}

// close scrubs once more if anyone was forgotten, since there may be no next start.
func (s *scrubber) close() {
	s.stop()
	<-s.stopped
	if !s.forgot.Swap(false) {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if err := s.scrub(ctx); err != nil {
		slog.Warn("deleted data may stay in the database's files until the next start", "error", err)
	}
}
