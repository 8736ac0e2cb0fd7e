package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/games/chips"
)

const defaultPile = 99

func (h *Handler) start(ctx context.Context, r Request) (Reply, error) {
	var seats []Person
	for _, option := range []string{"player1", "player2"} {
		if value, given := r.Options[option]; given {
			seats = append(seats, value.Person)
		}
	}
	if err := checkSeats(r, seats); err != nil {
		return Reply{}, err
	}
	return h.begin(ctx, r, terms(r, len(seats)), seats)
}

func checkSeats(r Request, seats []Person) error {
	for i, player := range seats {
		switch {
		case slices.ContainsFunc(seats[:i], func(p Person) bool { return p.ID == player.ID }):
			return refuse("You named %s twice. Name different players.", player.called())
		case player.Bot:
			return refuse("%s is a bot and cannot play. Name a person.", player.called())
		case r.Place.Guild == "" && player.ID != r.From.ID:
			return refuse("%s cannot see this direct message. Play in a server.", player.called())
		}
	}
	return nil
}

// terms is the game that a command's options ask for, with nobody seated.
func terms(r Request, players int) Game {
	return Game{Setup: chips.Setup{Rule: chips.Even, Players: players, Pile: r.number("chips", defaultPile)}}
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
	if err != nil {
		return Reply{}, err
	}
	return h.announce(ctx, r, game, displaced...)
}

// seat makes a new game on the terms of another.
func (h *Handler) seat(r Request, terms Game, seats []Person) (Game, error) {
	game := Game{ID: newID(), TurnBegan: h.now(), Place: r.Place, Setup: terms.Setup, Seats: seats, Starter: r.From.ID}
	game.Mood = h.random.IntN(moods)
	return game, checkSetup(game.Setup)
}

func checkSetup(setup chips.Setup) error {
	_, err := chips.New(setup)
	bad, isPile := errors.AsType[chips.PileError](err)
	if !isPile {
		return err
	}
	problem := "The pile must be **odd**, or the game could end in a draw."
	switch {
	case setup.Pile > chips.MaxPile:
		problem = "The pile can hold at most 1,000,000 chips."
	case setup.Pile < bad.Least && setup.Pile%2 == 0:
		problem = "The pile must be **odd** and hold at least **3** chips."
	case setup.Pile < bad.Least:
		problem = "The pile must hold at least **3** chips."
	}
	var nearest []string
	for _, pile := range bad.Nearest {
		nearest = append(nearest, "`chips:"+strconv.Itoa(pile)+"`")
	}
	return refuse("%s Try %s.", problem, strings.Join(nearest, " or "))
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
