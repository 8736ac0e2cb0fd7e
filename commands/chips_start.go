package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

func (h *Handler) start(ctx context.Context, r Request) (Reply, error) {
	var seats []Person
	for _, option := range []string{"player1", "player2", "player3"} {
		if value, given := r.Options[option]; given {
			if value.Person.ID == r.Self {
				value.Person = r.hal()
			}
			seats = append(seats, value.Person)
		}
	}
	if err := checkSeats(r, seats); err != nil {
		return Reply{}, err
	}
	return h.begin(ctx, r, terms(r, len(seats)), seats)
}

func (h *Handler) openTable(ctx context.Context, r Request) (Reply, error) {
	return h.begin(ctx, r, terms(r, 2), []Person{r.From})
}

func (h *Handler) join(ctx context.Context, r Request, p press) (Reply, error) {
	table, err := h.pressedTable(ctx, r, p)
	if err != nil {
		return Reply{}, err
	}
	if table.Seats[0].ID == r.From.ID {
		return Reply{}, refusal("This is your own table. Wait for someone else to join.")
	}
	return h.fill(ctx, r, table, r.From)
}

func (h *Handler) pressedTable(ctx context.Context, r Request, p press) (Game, error) {
	table, err := h.pressedGame(ctx, r, p)
	if err == nil && (table.End != nil || !table.open()) {
		return Game{}, refusal("That table is no longer open. Offer your own with `/chips open`.")
	}
	return table, err
}

// fill closes an open table and starts its game.
func (h *Handler) fill(ctx context.Context, r Request, table Game, opponent Person) (Reply, error) {
	game, err := h.seat(r, table, []Person{table.Seats[0], opponent})
	if err != nil {
		return Reply{}, err
	}
	game.Starter = table.Starter
	table.end(replaced, 0, h.now())
	return h.announce(ctx, r, game, table)
}

func (h *Handler) rematch(ctx context.Context, r Request, p press) (Reply, error) {
	last, err := h.pressedGame(ctx, r, p)
	if err != nil {
		return Reply{}, err
	}
	seat := last.seatOf(r.From.ID)
	if seat < 0 {
		return Reply{}, refusal("Only its players can ask for a rematch. Offer your own game with `/chips open`.")
	}
	last.Seats[seat] = r.From // their name may have changed
	return h.begin(ctx, r, last, slices.Concat(last.Seats[1:], last.Seats[:1]))
}

// begin starts a game on the given terms, if the channel is free or can be freed.
func (h *Handler) begin(ctx context.Context, r Request, terms Game, seats []Person) (Reply, error) {
	game, err := h.seat(r, terms, seats)
	if err != nil {
		return Reply{}, err
	}
	displaced, err := h.vacate(ctx, r.Place)
	if err == nil {
		err = h.admit(r)
	}
	if err != nil {
		return Reply{}, err
	}
	return h.announce(ctx, r, game, displaced...)
}

// seat makes a new game on the terms of another.
func (h *Handler) seat(r Request, terms Game, seats []Person) (Game, error) {
	game := Game{ID: newID(), TurnBegan: h.now(), Place: r.Place, Seats: seats, Starter: r.From.ID}
	game.Setup, game.Clock, game.Level, game.Mood = terms.Setup, terms.Clock, terms.Level, h.random.IntN(moods)
	err := checkSetup(game.Setup)
	if err == nil && game.againstHAL() {
		_, err = h.solve(game.Setup)
	}
	return game, err
}

// vacate refuses if a game holds the channel, and ends one that has idled too long to hold it.
func (h *Handler) vacate(ctx context.Context, place Place) (displaced []Game, err error) {
	holder, err := h.store.RunningGame(ctx, place.Channel)
	switch {
	case errors.Is(err, ErrNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	}
	free := holder.TurnBegan.Add(idleLimit)
	if !holder.underway() && !h.now().Before(free) {
		holder.end(replaced, 0, h.now())
		return []Game{holder}, nil
	}
	link := fmt.Sprintf("https://discord.com/channels/%s/%s/%s", cmp.Or(place.Guild, "@me"), place.Channel, holder.Board)
	text := "[A game is already running here](" + link + "); `/chips status` shows it. To play at the same time, start yours in a thread."
	if !holder.underway() {
		text += " If nobody moves, a new game may replace it " + relative(free) + "."
	}
	return nil, refusal(text)
}
