package play

import (
	"context"
	"time"

	"parlor/internal/chat"
)

// Showing is what is known of whether a turn has reached its player. A player loses on time only if it is Shown.
type Showing string

// The states of a turn. They are stored, so they never change.
const (
	NotShown Showing = ""
	Posting  Showing = "posting" // A reminder with the board is in the outbox.
	Shown    Showing = "shown"
)

// LongestPosting is how long a turn can be Posting. After that the outbox gives its reminder up.
const LongestPosting = giveUpAfter

// markShown stores that a turn has reached its player, who has at least half of its time from now.
func (core *Core) markShown(ctx context.Context, turn chat.Turn) error {
	return core.changeTurn(ctx, turn, func(h *Header, now time.Time) {
		if h.Showing == Shown {
			return
		}
		h.Showing = Shown
		halfSpent := now.Add(-h.stored.TurnTime / 2)
		if h.TurnBegan.Before(halfSpent) {
			h.TurnBegan = halfSpent
		}
	})
}

// markRefused stores that a turn's reminder could not be posted, so that its clock stops waiting for it.
func (core *Core) markRefused(ctx context.Context, turn chat.Turn) error {
	return core.changeTurn(ctx, turn, func(h *Header, _ time.Time) {
		if h.Showing == Posting {
			h.Showing = NotShown
			h.CanPost = false
		}
	})
}

// changeTurn changes the header of a running match, unless the match has moved on from the turn.
func (core *Core) changeTurn(ctx context.Context, turn chat.Turn, change func(h *Header, now time.Time)) error {
	if turn == (chat.Turn{}) {
		return nil
	}
	_, err := core.call(ctx, chat.Request{}).run(func(c *Call) (chat.Reply, error) {
		s, err := core.read(ctx, Ref{Kind: Kind(turn.Kind), ID: turn.Match})
		if s == nil {
			return chat.Reply{}, err
		}
		h := s.header()
		if h.stored.Running() && h.stored.Step == turn.Step {
			change(h, c.Now)
			c.Save(s)
		}
		return chat.Reply{}, nil
	})
	return err
}

// whenAccepted returns what to store once Discord has accepted a reply, or nil if there is nothing to store.
func (c *Call) whenAccepted(reply chat.Reply, tracked *Ref) func(context.Context, chat.Sent) {
	core, place, hushed := c.core, c.Place, c.PrivateOnly
	senderIsAwaited := reply.Awaits.ID == c.From.ID
	showsTurn := reply.Turn != (chat.Turn{})
	isLinked := (tracked != nil || reply.Replaces != nil) && !reply.Private && !hushed
	if !showsTurn && !isLinked {
		return nil
	}
	return func(ctx context.Context, sent chat.Sent) {
		seenByAll := !sent.Private && (reply.Edit || !hushed)
		if isLinked && seenByAll && sent.Message != "" {
			core.shown(ctx, tracked, place, reply, sent.Message)
		}
		if !seenByAll && !senderIsAwaited {
			return
		}
		if err := core.markShown(ctx, reply.Turn); err != nil {
			core.log.Warn("a turn was shown, but that was not stored", "match", reply.Turn.Match, "error", err)
		}
	}
}
