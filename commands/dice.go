package commands

import (
	"context"
	"fmt"

	"parlor/games/dicepoker"
)

const (
	defaultRounds = 5
	maxRounds     = 15
)

func diceCommand() Command {
	return Command{
		Name: "dice", Description: "Play dice poker against HAL",
		Options: []Option{
			{Name: "mode", Description: "Luck or skill (default classic)", Choices: []Choice{
				textChoice("classic", "all rounds at once"),
				textChoice("draw", "reroll any dice once a round"),
			}},
			{Name: "rounds", Description: "How many rounds (default 5)", Kind: NumberOption, Min: 1, Max: maxRounds},
		},
		run: (*Handler).dice,
		buttons: map[string]buttonRoute{
			"dice:classic": {1, (*Handler).classicAgain}, // the key is the last game; rounds
			"dice:draw":    {1, (*Handler).drawAgain},
			"dice:mark":    {3, (*Handler).markDie}, // round, die, 1 to mark or 0 to clear
			"dice:reroll":  {1, (*Handler).reroll},  // round
			"dice:stand":   {1, (*Handler).stand},
			"dice:next":    {1, (*Handler).nextRound},
		},
	}
}

func (h *Handler) dice(ctx context.Context, r Request) (Reply, error) {
	rounds := r.number("rounds", defaultRounds)
	if r.text("mode", "classic") == "draw" {
		return h.playDraw(ctx, r, rounds)
	}
	return h.playClassic(ctx, r, rounds)
}

func (h *Handler) classicAgain(ctx context.Context, r Request, p press) (Reply, error) {
	return h.playClassic(ctx, oncePerPerson(r), p.numbers[0])
}

func (h *Handler) admitDice(r Request, rounds int) error {
	if rounds < 1 || rounds > maxRounds {
		return refuse("A game has 1 to %d rounds. Choose a number in that range.", maxRounds)
	}
	return h.admit(r)
}

func (h *Handler) playClassic(ctx context.Context, r Request, rounds int) (Reply, error) {
	if err := h.admitDice(r, rounds); err != nil {
		return Reply{}, err
	}
	text := []string{halGreeting(h.random, r.From)}
	var score dicepoker.Score
	for round := 1; round <= rounds; round++ {
		hal, player := dicepoker.Throw(h.random), dicepoker.Throw(h.random)
		score = score.After(player, hal)
		title := fmt.Sprintf("**Round %d**", round)
		if player.Compare(hal) == 0 {
			title += " · a tie"
		}
		text = append(text, title, showdown(player, hal))
	}
	return Reply{
		Text:     lines(append(text, h.diceVerdict(r.From, score))...),
		Buttons:  againButton("dice:classic", newID(), rounds),
		Personal: true,
	}, h.commit(ctx, r, Change{Results: diceResult(r, score)})
}

func diceResult(r Request, score dicepoker.Score) []Result {
	return []Result{{Guild: r.Place.Guild, Contest: diceContest, Players: []Person{r.From}, Scores: []int{score.Lead()}}}
}

func againButton(action, game string, rounds int) [][]Button {
	return [][]Button{{{ID: buttonID(action, game, rounds), Label: "Play again", Style: Primary}}}
}

// showdown shows a round's final hands, HAL's first, and marks the better one.
func showdown(player, hal dicepoker.Hand) string {
	mark := func(hand, other dicepoker.Hand) string {
		if hand.Compare(other) > 0 {
			return " 🏆"
		}
		return ""
	}
	return "HAL: " + showHand(hal) + mark(hal, player) + "\nYou: " + showHand(player) + mark(player, hal)
}

func showHand(hand dicepoker.Hand) string {
	return fmt.Sprintf("`%d %d %d %d %d` · %s", hand[0], hand[1], hand[2], hand[3], hand[4], rankName(hand.Rank()))
}

func rankName(rank dicepoker.Rank) string {
	return [...]string{"Nothing", "One pair", "Two pairs", "Three of a kind", "Full house", "Four of a kind", "Five of a kind"}[rank]
}

func (h *Handler) diceVerdict(player Person, score dicepoker.Score) string {
	verdict := "The **game is tied**"
	switch score.Lead() {
	case 1:
		verdict = "**" + player.mention() + " wins the game**"
	case -1:
		verdict = "**HAL wins the game**"
	}
	return fmt.Sprintf("\n%s, %d–%d.\n%s", verdict, max(score.Won, score.Lost), min(score.Won, score.Lost), halComment(h.random, score.Lead()))
}
