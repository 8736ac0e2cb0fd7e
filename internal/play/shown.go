package play

import (
	"context"
	"time"

	"parlor/internal/chat"
)

// TurnVisibility is what is known of whether a turn has reached its player. A player loses on time only if it is Shown.
type TurnVisibility string

// The states of a turn. They are stored, so they never change.
const (
	NotShown TurnVisibility = ""
	Posting  TurnVisibility = "posting" // A reminder with the board is in the outbox.
	Shown    TurnVisibility = "shown"
)

// MaxPostingTime is how long a turn can be Posting. After that the outbox gives its reminder up.
const MaxPostingTime = giveUpAfter

// markShown stores that a turn has reached its player, and gives the player at least half of its time from now.
func (core *Core) markShown(ctx context.Context, turn chat.Turn) error {
	return core.changeTurn(ctx, turn, func(h *Header, now time.Time) {
		if h.TurnVisibility == Shown {
			return
		}
		h.TurnVisibility = Shown
		earliestStart := now.Add(-h.stored.TurnTime / 2)
		if h.TurnBegan.Before(earliestStart) {
			h.TurnBegan = earliestStart
		}
	})
}

// markUndelivered stores that a turn's reminder could not be posted, so that its clock stops waiting for it.
func (core *Core) markUndelivered(ctx context.Context, turn chat.Turn) error {
	return core.changeTurn(ctx, turn, func(h *Header, _ time.Time) {
		if h.TurnVisibility == Posting {
			h.TurnVisibility = NotShown
			h.CanPost = false
		}
	})
}

// changeTurn changes the header of a running match, unless the match has moved on from the turn.
func (core *Core) changeTurn(ctx context.Context, turn chat.Turn, change func(h *Header, now time.Time)) error {
	if turn == (chat.Turn{}) {
		return nil
	}
	return core.update(ctx, func(c *Call) error {
		match, err := core.reload(ctx, Kind(turn.Kind), turn.Match)
		if match == nil {
			return err
		}
		h := match.header()
		if h.stored.Running() && h.stored.Step == turn.Step {
			change(h, c.Now)
			c.Save(match)
		}
		return nil
	})
}

// whenAccepted returns the function for Reply.Accepted, or nil if nothing has to be stored after the reply is sent.
func (c *Call) whenAccepted(reply chat.Reply) func(context.Context, chat.Sent) {
	isPublic := !reply.Private && !c.PrivateOnly
	needsMessageID := isPublic && (c.trackedRef != nil || reply.Replaces != nil)
	if !needsMessageID && reply.Turn == (chat.Turn{}) {
		return nil
	}
	return func(ctx context.Context, sent chat.Sent) {
		seenByAll := !sent.Private && (reply.Edit || !c.PrivateOnly)
		if needsMessageID && seenByAll && sent.Message != "" {
			c.core.noteNewMessage(ctx, c.Place, sent.Message, c.trackedRef, reply.Replaces)
		}
		seenByPlayer := seenByAll || reply.Awaits.ID == c.From.ID
		if !seenByPlayer {
			return
		}
		if err := c.core.markShown(ctx, reply.Turn); err != nil {
			c.core.log.Warn("a turn was shown, but that was not stored", "match", reply.Turn.Match, "error", err)
		}
	}
}
