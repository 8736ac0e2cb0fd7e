package commands

import (
	"context"
	"errors"
	"fmt"

	"parlor/games/chips"
)

func (h *Handler) playHAL(ctx context.Context, r Request, p press) (Reply, error) {
	table, err := h.pressedTable(ctx, r, p)
	if err != nil {
		return Reply{}, err
	}
	if table.Seats[0].ID != r.From.ID {
		return Reply{}, refuse("Only %s can call HAL to this table. Press Join to play them yourself.", table.Seats[0].called())
	}
	return h.fill(ctx, r, table, r.hal())
}

func (h *Handler) solve(setup chips.Setup) (chips.Solution, error) {
	solution, err := h.solver.Solve(setup)
	if errors.Is(err, chips.ErrUnsolved) {
		err = refuse("Under `most`, HAL can work out piles of up to 1,001 chips. Play with `chips:%d` or fewer, or under another rule.", chips.MaxSolvedMost)
	}
	return solution, err
}

// moveHAL plays HAL's take if it is HAL's turn, so that a stored game never waits for HAL.
func (h *Handler) moveHAL(game *Game) error {
	if game.End != nil || !game.mover().Bot {
		return nil
	}
	solution, err := h.solve(game.Setup)
	if err != nil {
		return err
	}
	return game.take(solution.Choose(game.state(), game.Level, h.random), h.now())
}

func (h *Handler) hint(ctx context.Context, r Request) (Reply, error) {
	game, err := h.runningGame(ctx, r)
	if err != nil {
		return Reply{}, err
	}
	if !game.againstHAL() {
		return Reply{}, refusal("Hints are only for games against HAL. After this game, `/chips review` shows the best moves.")
	}
	if err := checkTurn(game, r.From); err != nil {
		return Reply{}, err
	}
	solution, err := h.solve(game.Setup)
	if err != nil {
		return Reply{}, err
	}
	text := halSays("There is no winning move. You will have to hope that I make a mistake.")
	if take, wins := solution.Best(game.state()); wins {
		text = fmt.Sprintf("%s\nTo stay on course for a win, **take %d**.", halSays("I am glad to help. It changes nothing between us."), take)
	}
	return Reply{Text: text, Private: true}, nil
}
