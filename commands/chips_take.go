package commands

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"parlor/games/chips"
)

func (h *Handler) typedTake(ctx context.Context, r Request) (Reply, error) {
	count := r.number("count", 0)
	if game, guessed := h.recent.awaiting(r); guessed {
		return h.take(ctx, r, game, count)
	}
	game, err := h.runningGame(ctx, r)
	if err != nil {
		return Reply{}, err
	}
	if err := checkTurn(game, r.From); err != nil {
		return Reply{}, err
	}
	return h.take(ctx, r, game, count)
}

func (h *Handler) pressedTake(ctx context.Context, r Request, p press) (Reply, error) {
	if game, guessed := h.recent.awaiting(r); guessed && game.ID == p.key && game.turn() == p.numbers[0] {
		return h.take(ctx, r, game, p.numbers[1])
	}
	game, err := h.pressedTurn(ctx, r, p)
	if err != nil {
		return Reply{}, err
	}
	return h.take(ctx, r, game, p.numbers[1])
}

func (h *Handler) askForTake(ctx context.Context, r Request, p press) (Reply, error) {
	game, err := h.pressedTurn(ctx, r, p)
	if err != nil {
		return Reply{}, err
	}
	return Reply{Dialog: &Dialog{
		ID:    buttonID("chips:answer", game.ID, game.turn()),
		Title: "Take chips",
		Label: "How many? You may " + takeRange(game.state().Most()),
	}}, nil
}

func (h *Handler) answeredTake(ctx context.Context, r Request, p press) (Reply, error) {
	game, err := h.pressedTurn(ctx, r, p)
	if err != nil {
		return Reply{}, err
	}
	count, ok := ParseNumber(r.Answer)
	if !ok {
		return Reply{}, refuse("That is not a whole number, so no strike. Use digits: you may %s.", takeRange(game.state().Most()))
	}
	return h.take(ctx, r, game, count)
}

var wholeNumber = regexp.MustCompile(`^[+-]?(\d+|\d{1,3}(,\d{3})+|\d{1,3}( \d{3})+)$`)

// ParseNumber reads a whole number as people type it: padded, grouped in thousands, or in full-width digits.
// One too large for an int becomes the nearest int, which every limit refuses.
func ParseNumber(text string) (n int, ok bool) {
	text = strings.Join(strings.Fields(strings.ReplaceAll(width.Narrow.String(text), "−", "-")), " ")
	if !wholeNumber.MatchString(text) {
		return 0, false
	}
	n, _ = strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(text))
	return n, true
}

// pressedTurn loads a button's game, if the button is for this turn and the turn is the sender's.
func (h *Handler) pressedTurn(ctx context.Context, r Request, p press) (Game, error) {
	game, err := h.pressedRunningGame(ctx, r, p)
	if err != nil {
		return Game{}, err
	}
	if game.turn() != p.numbers[0] && game.seatOf(r.From.ID) >= 0 {
		return Game{}, refusal("That button is from an earlier turn. Use the latest board, or `/chips status` to post it again.")
	}
	return game, checkTurn(game, r.From)
}

const errBystander = refusal("You are not playing in this game. Start your own in a thread with `/chips open`.")

func checkTurn(game Game, sender Person) error {
	switch {
	case game.open():
		return refusal("The game has not begun: someone has to press Join first.")
	case game.seatOf(sender.ID) < 0:
		return errBystander
	case game.mover().ID != sender.ID:
		return refuse("It is not your turn. Wait for %s.", game.mover().called())
	}
	return nil
}

// take plays the mover's count, or has the referee answer it.
func (h *Handler) take(ctx context.Context, r Request, game Game, count int) (Reply, error) {
	err := game.take(count, h.now())
	if foul, illegal := errors.AsType[chips.RangeError](err); illegal {
		return h.scold(ctx, r, game, foul)
	}
	if err != nil {
		return Reply{}, err
	}
	return h.announce(ctx, r, game)
}
