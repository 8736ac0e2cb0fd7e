package commands

import (
	"context"
	"errors"
	"slices"
)

func chipsCommand() Command {
	// The pile and the take have no bounds here, so that the referee answers and not Discord's client.
	terms := []Option{
		{Name: "chips", Description: "Chips in the pile (default 99)", Kind: NumberOption},
	}
	players := []Option{
		{Name: "player1", Description: "Who moves first", Kind: PersonOption, Required: true},
		{Name: "player2", Description: "Who moves second", Kind: PersonOption, Required: true},
	}
	take := []Option{{Name: "count", Description: "How many chips", Kind: NumberOption, Required: true}}
	return Command{
		Name: "chips", Description: "Take turns at a pile of chips, under a short-tempered referee",
		Subcommands: []Command{
			{Name: "start", Description: "Start a game between the players you name", Options: slices.Concat(players, terms), run: (*Handler).start},
			{Name: "open", Description: "Offer a game to whoever joins", Options: terms, run: (*Handler).openTable},
			{Name: "take", Description: "Take chips from the pile", Options: take, run: (*Handler).typedTake},
			{Name: "status", Description: "Post the board again", run: (*Handler).status},
			{Name: "resign", Description: "Give up the game", run: (*Handler).resign},
			{Name: "stop", Description: "End the game without a result", run: (*Handler).stop},
		},
		buttons: map[string]buttonRoute{
			"chips:join":    {0, (*Handler).join},
			"chips:take":    {2, (*Handler).pressedTake}, // turn, count
			"chips:other":   {1, (*Handler).askForTake},  // turn
			"chips:answer":  {1, (*Handler).answeredTake},
			"chips:decline": {0, (*Handler).decline},
			"chips:rematch": {0, (*Handler).rematch},
			"chips:rules":   {1, (*Handler).howToPlay}, // the key is the rule; players
		},
	}
}

// Awaited is the player whose move it is in a channel, or ErrNotFound.
func (h *Handler) Awaited(ctx context.Context, channel string) (Person, error) {
	game, err := h.store.RunningGame(ctx, channel)
	if err != nil {
		return Person{}, err
	}
	return game.mover(), nil
}

const startOne = "Start one with `/chips start` or `/chips open`."

// runningGame loads the channel's game. Without one it refuses, and tells how the last ended.
func (h *Handler) runningGame(ctx context.Context, r Request) (Game, error) {
	game, err := h.store.RunningGame(ctx, r.Place.Channel)
	if !errors.Is(err, ErrNotFound) {
		return game, err
	}
	last, err := h.store.LastGame(ctx, r.Place.Channel)
	switch {
	case errors.Is(err, ErrNotFound):
		return Game{}, refusal("No game is running here. " + startOne)
	case err != nil:
		return Game{}, err
	}
	return Game{}, refuse("No game is running here. %s\n-# The last game: %s", startOne, cause(last))
}

// pressedGame loads the game that a button belongs to, running or not.
func (h *Handler) pressedGame(ctx context.Context, r Request, p press) (Game, error) {
	game, err := h.store.Game(ctx, p.key)
	if errors.Is(err, ErrNotFound) || err == nil && game.Place.Channel != r.Place.Channel {
		return Game{}, refusal("I no longer have that game. " + startOne)
	}
	return game, err
}

// pressedRunningGame is pressedGame for the buttons that need the game to be running.
func (h *Handler) pressedRunningGame(ctx context.Context, r Request, p press) (Game, error) {
	game, err := h.pressedGame(ctx, r, p)
	if err == nil && game.End != nil {
		return Game{}, refuse("That game is over. %s %s", cause(game), startOne)
	}
	return game, err
}

// save commits the games that a request changed.
func (h *Handler) save(ctx context.Context, r Request, games ...Game) error {
	return h.commit(ctx, r, Change{Games: games})
}

// announce saves a game, after any that it displaces, and returns its board.
func (h *Handler) announce(ctx context.Context, r Request, game Game, displaced ...Game) (Reply, error) {
	edit := r.Button != "" && len(displaced) == 0 && game.Revision > 0 && h.now().Sub(r.Message.Posted) < editWindow
	game.Board = r.ID
	if edit {
		game.Board = r.Message.ID
	}
	if err := h.save(ctx, r, append(displaced, game)...); err != nil {
		return Reply{}, err
	}
	reply := board(game)
	reply.Edit, reply.Ping = edit, concerned(game, r.From)
	return reply, nil
}

// concerned are the people to ping with a board: all at the start, then the mover, and at the end whoever did not end it.
func concerned(game Game, sender Person) []string {
	var ids []string
	for seat, player := range game.Seats {
		switch {
		case game.open():
		case game.End != nil && player.ID != sender.ID,
			game.End == nil && (game.Revision == 0 || seat == game.moverSeat()):
			ids = append(ids, player.ID)
		}
	}
	return ids
}

func (h *Handler) status(ctx context.Context, r Request) (Reply, error) {
	game, err := h.runningGame(ctx, r)
	if err != nil {
		return Reply{}, err
	}
	return board(game), nil
}
