package commands

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// SweepInterval is how often Sweep should be called while people can reach the bot.
	SweepInterval = time.Second
	// A longer silence than this between sweeps was downtime.
	sweepTolerance = 3 * SweepInterval
	// sweepBatch bounds the work between pulses, so that a backlog is not mistaken for downtime.
	sweepBatch = 200

	longestPatience = time.Minute // before the reminder
	tableLifetime   = time.Hour   // of a table that nobody attends to
	keepFinished    = 30 * 24 * time.Hour
	keepReceipts    = 15 * time.Minute // as long as an interaction's token lasts
)

// Shard is the share of Discord's servers that one process answers for: (guild >> 22) % Count == Index.
// The zero Shard is the terminal's, so a playground and a bot can share a database and keep their own clocks.
type Shard struct{ Index, Count int }

func (g Game) deadline() time.Time {
	if g.open() {
		return g.TurnBegan.Add(tableLifetime)
	}
	return g.TurnBegan.Add(time.Duration(g.Clock) * time.Second)
}

// Due is when the clock next has something to do in a running game.
func (g Game) Due() time.Time {
	if g.open() || g.Reminded || g.Muted {
		return g.deadline()
	}
	return g.TurnBegan.Add(min(longestPatience, time.Duration(g.Clock)*time.Second/2))
}

// Resume gives the shard's games back the time for which no process swept them.
func (h *Handler) Resume(ctx context.Context, shard Shard) error {
	return h.store.Pulse(ctx, shard, h.now(), sweepTolerance)
}

// Sweep reminds slow players and ends overdue games. Each notice is committed before it is passed to post,
// so however many processes sweep, it is posted at most once. Post may be called concurrently.
func (h *Handler) Sweep(ctx context.Context, shard Shard, post func(Notice)) error {
	for {
		now := h.now()
		if err := h.store.Pulse(ctx, shard, now, sweepTolerance); err != nil {
			return err
		}
		due, err := h.store.DueGames(ctx, shard, now, sweepBatch)
		if err == nil {
			err = h.tickAll(ctx, due, now, post)
		}
		if err != nil || len(due) < sweepBatch {
			return err
		}
	}
}

func (h *Handler) tickAll(ctx context.Context, due []string, now time.Time, post func(Notice)) error {
	var group errgroup.Group
	group.SetLimit(32)
	for _, id := range due {
		group.Go(func() error {
			_, err := attempt(ctx, func(ctx context.Context) (Reply, error) { return Reply{}, h.tick(ctx, id, now, post) })
			if errors.Is(err, ErrConflict) || errors.Is(err, ErrNotFound) {
				return nil // a move, or another process, came first
			}
			return err
		})
	}
	return group.Wait()
}

// tick is the clock's move in one game. It races a player's like any other.
func (h *Handler) tick(ctx context.Context, id string, now time.Time, post func(Notice)) error {
	game, err := h.store.Game(ctx, id)
	if err != nil || game.End != nil || now.Before(game.Due()) {
		return err
	}
	if now.Before(game.deadline()) {
		game.Reminded = true
	} else {
		game.end(timedOut, game.moverSeat(), now)
	}
	if err := h.store.Commit(ctx, changeOf(game)); err != nil {
		return err
	}
	if !game.open() && !game.Muted {
		reply := board(game)
		reply.Ping = concerned(game, Person{})
		if game.End == nil {
			reply.Text = "⏰ Still there, " + game.mover().called() + "?\n" + reply.Text
		}
		post(Notice{game.Place.Channel, reply})
	}
	return nil
}

// Tidy deletes what is no longer needed, so that storage grows with players and not with play.
func (h *Handler) Tidy(ctx context.Context) error {
	now := h.now()
	return h.store.Tidy(ctx, Expiry{Games: now.Add(-keepFinished), Solos: now, Receipts: now.Add(-keepReceipts)})
}
