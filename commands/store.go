package commands

import (
	"context"
	"errors"
	"time"
)

// What a Store reports.
var (
	ErrNotFound = errors.New("not stored")
	ErrConflict = errors.New("changed since it was read")
	ErrRepeated = errors.New("already committed")
)

// Store keeps everything that outlives a request. A look-up of one thing fails with ErrNotFound.
type Store interface {
	// Commit stores all of a change or none of it, and returns once it is on disk.
	Commit(ctx context.Context, change Change) error

	Game(ctx context.Context, id string) (Game, error)
	RunningGame(ctx context.Context, channel string) (Game, error)
	LastGame(ctx context.Context, channel string) (Game, error)
}

// commit stores a change on behalf of a request, at most once.
func (h *Handler) commit(ctx context.Context, r Request, change Change) error {
	change.Receipt, change.At = r.ID, h.now()
	return h.store.Commit(ctx, change)
}

// Change is one transaction.
type Change struct {
	// Receipt names the cause. A recent change with the same one makes this fail with ErrRepeated.
	Receipt string
	At      time.Time
	// Games are saved in order. ErrConflict means that a revision is out of date or a channel is taken.
	Games []Game
}
