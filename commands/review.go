package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parlor/commands/picture"
	"parlor/games/chips"
)

// maxBlunders is how many a review names: half from the start of the game, half from its end.
const maxBlunders = 10

func (h *Handler) review(ctx context.Context, r Request) (Reply, error) {
	game, err := h.gameToReview(ctx, r.Place.Channel)
	if err != nil {
		return Reply{}, err
	}
	solution, err := h.solve(game.Setup)
	if err != nil {
		return Reply{}, err
	}
	chart := chartOf(game, solution)
	all := len(chart.Blunders)
	if all > maxBlunders {
		chart.Blunders = slices.Delete(chart.Blunders, maxBlunders/2, all-maxBlunders/2)
	}

	text := []string{
		fmt.Sprintf("**Review · %s vs %s**", game.Seats[0].called(), game.Seats[1].called()),
		fmt.Sprintf("From %s under `%s`, %s could force a win.", count(game.Setup.Pile, "chip"), game.Setup.Rule, game.Seats[chart.Positions[0].Leader].called()),
	}
	for _, move := range chart.Blunders {
		before, _ := chips.New(game.Setup, game.Takes[:move-1]...)
		best, _ := solution.Best(before)
		text = append(text, fmt.Sprintf("❌ Move %d: %s took %d of %d. Better: **take %d**.",
			move, game.Seats[before.Mover()].called(), game.Takes[move-1], before.Left, best))
	}
	switch {
	case all == 0:
		text = append(text, "Nobody threw a win away.")
	case all > maxBlunders:
		text = append(text, fmt.Sprintf("-# These are the first and last of %d moves that threw a win away.", all))
	}
	png, err := chart.PNG()
	return Reply{Text: lines(append(text, cause(game))...), Picture: &Picture{"review.png", png}}, err
}

func (h *Handler) gameToReview(ctx context.Context, channel string) (Game, error) {
	switch _, err := h.store.RunningGame(ctx, channel); {
	case err == nil:
		return Game{}, refusal("A game is running here, and a review could give its moves away. Ask again when it is over.")
	case !errors.Is(err, ErrNotFound):
		return Game{}, err
	}
	game, err := h.store.LastReviewable(ctx, channel)
	if errors.Is(err, ErrNotFound) {
		err = refusal("There is no finished two-player game here from the last 30 days. " + startOne)
	}
	return game, err
}

// chartOf replays a game. With best play the winner never changes, so every change is a blunder.
func chartOf(game Game, solution chips.Solution) picture.Chart {
	state, _ := chips.New(game.Setup)
	chart := picture.Chart{
		Names:     [2]string{game.Seats[0].Name, game.Seats[1].Name},
		Positions: []picture.Position{{Pile: state.Left, Leader: solution.Winner(state)}},
	}
	for i, take := range game.Takes {
		state, _ = state.Take(take)
		leader := solution.Winner(state)
		if leader != chart.Positions[i].Leader {
			chart.Blunders = append(chart.Blunders, i+1)
		}
		chart.Positions = append(chart.Positions, picture.Position{Pile: state.Left, Leader: leader})
	}
	return chart
}
