package commands

import "context"

func (h *Handler) resign(ctx context.Context, r Request) (Reply, error) {
	game, err := h.runningGame(ctx, r)
	if err != nil {
		return Reply{}, err
	}
	return h.leave(ctx, r, game, resigned)
}

func (h *Handler) decline(ctx context.Context, r Request, p press) (Reply, error) {
	game, err := h.pressedRunningGame(ctx, r, p)
	if err != nil {
		return Reply{}, err
	}
	if game.underway() && game.seatOf(r.From.ID) >= 0 {
		return Reply{}, refusal("Everyone has moved, so it is too late to decline. `/chips resign` gives the game up.")
	}
	return h.leave(ctx, r, game, declined)
}

func (h *Handler) leave(ctx context.Context, r Request, game Game, reason Reason) (Reply, error) {
	seat := game.seatOf(r.From.ID)
	if seat < 0 {
		return Reply{}, errBystander
	}
	game.end(reason, seat, h.now())
	return h.announce(ctx, r, game)
}

func (h *Handler) stop(ctx context.Context, r Request) (Reply, error) {
	game, err := h.runningGame(ctx, r)
	switch {
	case err != nil:
		return Reply{}, err
	case r.Moderator:
	case game.underway():
		return Reply{}, refusal("Everyone has moved, so stopping this game takes the Manage Messages permission. A player can use `/chips resign`.")
	case game.Starter != r.From.ID:
		return Reply{}, refusal("Only whoever started this game, or someone with Manage Messages, can stop it. A player can press Decline.")
	}
	game.end(stopped, 0, h.now())
	return h.announce(ctx, r, game)
}
