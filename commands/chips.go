package commands

import (
	"context"
	"errors"
	"slices"

	"parlor/games/chips"
)

func chipsCommand() Command {
	// The pile and the take have no bounds here, so that the referee answers and not Discord's client.
	terms := []Option{
		{Name: "chips", Description: "Chips in the pile (default 99, or 97 for three players)", Kind: NumberOption},
		{Name: "rule", Description: "What decides the game (default even)", Choices: []Choice{
			textChoice(chips.Even, "hold an even number"),
			textChoice(chips.LastWins, "take the last chip"),
			textChoice(chips.LastLoses, "avoid the last chip"),
			textChoice(chips.Most, "hold more chips"),
		}},
		{Name: "clock", Description: "Time for each move (default 10 minutes)", Kind: NumberOption, Choices: []Choice{
			{"30 seconds", Value{Number: 30}},
			{"2 minutes", Value{Number: 120}},
			{"10 minutes", Value{Number: 600}},
			{"1 hour", Value{Number: 3600}},
			{"1 day", Value{Number: 86400}},
		}},
		{Name: "level", Description: "How well HAL plays (default normal)", Choices: []Choice{
			textChoice(chips.Easy, "usually loses"),
			textChoice(chips.Normal, "errs early, exact near the end"),
			textChoice(chips.Perfect, "never errs"),
		}},
	}
	players := []Option{
		{Name: "player1", Description: "Who moves first", Kind: PersonOption, Required: true},
		{Name: "player2", Description: "Who moves second; name me to play HAL", Kind: PersonOption, Required: true},
		{Name: "player3", Description: "Who moves third, for a game of three", Kind: PersonOption},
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
			{Name: "hint", Description: "Ask for a winning move, in a game against HAL", run: (*Handler).hint},
			{Name: "review", Description: "See where the last game here was won and lost", run: (*Handler).review},
		},
		buttons: map[string]buttonRoute{
			"chips:join":    {0, (*Handler).join},
			"chips:hal":     {0, (*Handler).playHAL},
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
	return Game{}, refuse("No game is running here. %s\n-# The last game: %s", startOne, summary(last))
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
		return Game{}, refuse("That game is over. %s %s", summary(game), startOne)
	}
	return game, err
}

// announce lets HAL answer, saves the game after any that it displaces, and returns its board.
func (h *Handler) announce(ctx context.Context, r Request, game Game, displaced ...Game) (Reply, error) {
	if err := h.moveHAL(&game); err != nil {
		return Reply{}, err
	}
	edit := r.Button != "" && game.Revision > 0 && h.now().Sub(r.Message.Posted) < editWindow
	game.Board, game.Muted = r.ID, r.Muted
	if edit {
		game.Board = r.Message.ID
	}
	if err := h.commit(ctx, r, changeOf(append(displaced, game)...)); err != nil {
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
		case game.open(), player.Bot:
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
	if game.Muted != r.Muted {
		game.Muted = r.Muted
		err = h.commit(ctx, r, changeOf(game))
	}
	return board(game), err
}
