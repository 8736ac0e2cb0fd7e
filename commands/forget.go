package commands

import "context"

func forgetCommand() Command {
	return Command{
		Name: "forget", Description: "Erase all that Parlor has stored about you",
		run:     (*Handler).offerToForget,
		buttons: map[string]buttonRoute{"forget:delete": {0, (*Handler).forget}},
	}
}

func (h *Handler) offerToForget(context.Context, Request) (Reply, error) {
	return Reply{
		Text: "This resigns your running games, and erases your records, ratings, games and searches in **every server**. " +
			"It cannot be undone. To keep them, dismiss this message.",
		Buttons: [][]Button{{{ID: buttonID("forget:delete", "me"), Label: "Delete", Style: Danger}}},
		Private: true, Personal: true,
	}, nil
}

func (h *Handler) forget(ctx context.Context, r Request, _ press) (Reply, error) {
	games, err := h.store.RunningGamesOf(ctx, r.From.ID)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Text: "Done. I have erased all that I stored about you. Messages already posted stay where they are.", Private: true, Edit: true}
	for i := range games {
		game := &games[i]
		seat := game.seatOf(r.From.ID)
		if seat < 0 { // they only started it for others
			game.Starter = ""
			continue
		}
		game.end(resigned, seat, h.now())
		if !game.Muted {
			// No Rematch button: the game is erased with its player.
			reply.Notices = append(reply.Notices, Notice{game.Place.Channel, Reply{Text: board(*game).Text, Ping: concerned(*game, r.From)}})
		}
	}
	change := changeOf(games...)
	change.Forget = r.From.ID
	return reply, h.commit(ctx, r, change)
}
