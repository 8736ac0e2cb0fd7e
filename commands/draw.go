package commands

import (
	"cmp"
	"context"
	"errors"

	"parlor/games/dicepoker"
)

func (h *Handler) drawAgain(ctx context.Context, r Request, p press) (Reply, error) {
	return h.playDraw(ctx, oncePerPerson(r), p.numbers[0])
}

func (h *Handler) playDraw(ctx context.Context, r Request, rounds int) (Reply, error) {
	if err := h.admitDice(r, rounds); err != nil {
		return Reply{}, err
	}
	reply, err := h.showTable(ctx, r, Table{Solo: Solo{ID: newID(), Owner: r.From.ID}, Rounds: rounds, Round: dicepoker.Deal(1, h.random)})
	reply.Text = halGreeting(h.random, r.From) + "\n" + reply.Text
	return reply, err
}

// pressedRound loads a button's table, if it is the sender's and its round is at the stage that the button was made for.
func (h *Handler) pressedRound(ctx context.Context, r Request, p press, over bool) (Table, error) {
	table, err := h.store.Table(ctx, p.key)
	switch {
	case errors.Is(err, ErrNotFound), err == nil && !h.now().Before(table.Expires):
		return Table{}, refusal("That table has lapsed, as they do after an idle hour. Start another with `/dice mode:draw`.")
	case err != nil:
		return Table{}, err
	case table.Owner != r.From.ID:
		return Table{}, refusal("That table is someone else's. Get your own with `/dice mode:draw`.")
	case table.Round.Number != p.numbers[0] || table.Round.Over != over || table.finished():
		// The edit that should have replaced this button may have been lost, so the refusal offers the table as it stands.
		reply, err := h.tableReply(r.From, table)
		reply.Text = "That button has already been used. Your table stands like this:\n" + reply.Text
		return Table{}, cmp.Or[error](err, refusalWith{reply})
	}
	return table, nil
}

// markDie sets a mark, and does not flip it, so a double click marks once.
func (h *Handler) markDie(ctx context.Context, r Request, p press) (Reply, error) {
	table, err := h.pressedRound(ctx, r, p, false)
	if err != nil {
		return Reply{}, err
	}
	index, marked := p.numbers[1], p.numbers[2] == 1
	if index < 0 || index >= len(dicepoker.Hand{}) {
		return Reply{}, errUnknown
	}
	if table.Marked &^= 1 << index; marked {
		table.Marked |= 1 << index
	}
	return h.showTable(ctx, r, table)
}

func (h *Handler) reroll(ctx context.Context, r Request, p press) (Reply, error) {
	table, err := h.pressedRound(ctx, r, p, false)
	if err != nil {
		return Reply{}, err
	}
	if table.Marked == 0 {
		return Reply{}, refusal("No dice are marked. Press the ones to throw again, or Stand to keep them all.")
	}
	return h.playRound(ctx, r, table, table.Marked)
}

func (h *Handler) stand(ctx context.Context, r Request, p press) (Reply, error) {
	table, err := h.pressedRound(ctx, r, p, false)
	if err != nil {
		return Reply{}, err
	}
	return h.playRound(ctx, r, table, 0)
}

func (h *Handler) playRound(ctx context.Context, r Request, table Table, dice dicepoker.Dice) (Reply, error) {
	table.Round, table.Marked = table.Round.Play(dice, h.random), 0
	table.Score = table.Score.After(table.Round.Player.Hand, table.Round.HAL.Hand)
	return h.showTable(ctx, r, table)
}

func (h *Handler) nextRound(ctx context.Context, r Request, p press) (Reply, error) {
	table, err := h.pressedRound(ctx, r, p, true)
	if err != nil {
		return Reply{}, err
	}
	table.Round = dicepoker.Deal(table.Round.Number+1, h.random)
	return h.showTable(ctx, r, table)
}

// showTable saves a table, with its result if it has just finished, and draws it.
func (h *Handler) showTable(ctx context.Context, r Request, table Table) (Reply, error) {
	table.Expires = h.now().Add(tableLifetime)
	change := Change{Table: &table}
	if table.finished() {
		change.Results = diceResult(r, table.Score)
	}
	reply, err := h.tableReply(r.From, table)
	if err != nil {
		return Reply{}, err
	}
	reply.Edit = table.Revision > 0
	return reply, h.commit(ctx, r, change)
}
