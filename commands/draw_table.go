package commands

import (
	"fmt"
	"strings"

	"parlor/commands/picture"
	"parlor/games/dicepoker"
)

// tableReply shows a table. Its text alone is enough to play by.
func (h *Handler) tableReply(player Person, table Table) (Reply, error) {
	round := table.Round
	text := fmt.Sprintf("**Draw poker · %s** · round %d of %d\nYou %d, HAL %d\n", player.called(), round.Number, table.Rounds, table.Score.Won, table.Score.Lost)
	reply := Reply{Personal: true}
	switch {
	case table.finished():
		reply.Text = text + roundResult(round) + "\n" + h.diceVerdict(player, table.Score)
		reply.Buttons = againButton("dice:draw", table.ID, table.Rounds)
	case round.Over:
		reply.Text = text + roundResult(round)
		reply.Buttons = [][]Button{{{ID: buttonID("dice:next", table.ID, round.Number), Label: "Next round", Style: Primary}}}
	default:
		reply.Text, reply.Buttons = text+roundChoice(table), choiceButtons(table)
	}
	png, err := picture.Table{HAL: pictureRow(round.HAL.Hand, 0), Player: pictureRow(round.Player.Hand, table.Marked)}.PNG()
	reply.Picture = &Picture{"table.png", png}
	return reply, err
}

func pictureRow(hand dicepoker.Hand, marked dicepoker.Dice) picture.Row {
	row := picture.Row{Faces: hand, Caption: rankName(hand.Rank())}
	for i := range hand {
		row.Marked[i] = marked.Has(i)
	}
	return row
}

func roundChoice(table Table) string {
	round := table.Round
	order := "You choose first; HAL will see how it went."
	if round.HALFirst() {
		order = "HAL " + chose(round.HAL) + ", and is done."
	}
	marks := "Press the dice to throw again, then Reroll. Or Stand."
	if table.Marked != 0 {
		marks = "Marked to reroll: " + nameDice(round.Player.Hand, table.Marked) + "."
	}
	return lines("HAL: "+showHand(round.HAL.Hand), "You: "+showHand(round.Player.Hand), order, marks)
}

func choiceButtons(table Table) [][]Button {
	var dice []Button
	for i, face := range table.Round.Player.Hand {
		die := Button{ID: buttonID("dice:mark", table.ID, table.Round.Number, i, 1), Label: fmt.Sprintf("%c·%d", 'A'+i, face)}
		if table.Marked.Has(i) {
			die.ID, die.Style = buttonID("dice:mark", table.ID, table.Round.Number, i, 0), Danger
		}
		dice = append(dice, die)
	}
	return [][]Button{dice, {
		{ID: buttonID("dice:reroll", table.ID, table.Round.Number), Label: "Reroll", Style: Primary},
		{ID: buttonID("dice:stand", table.ID, table.Round.Number), Label: "Stand"},
	}}
}

func roundResult(round dicepoker.Round) string {
	outcome := [...]string{"HAL takes the round.", "The round is a tie.", "You take the round."}[1+round.Player.Hand.Compare(round.HAL.Hand)]
	var advice string
	if best, missed := round.Missed(); missed && best == 0 {
		advice = "💡 Your best choice was to stand."
	} else if missed {
		advice = "💡 Your best choice was to reroll " + nameDice(round.Player.Thrown, best) + "."
	}
	return lines(
		showdown(round.Player.Hand, round.HAL.Hand),
		fmt.Sprintf("You %s, and HAL %s. **%s**", chose(round.Player), chose(round.HAL), outcome),
		advice,
	)
}

func chose(side dicepoker.Side) string {
	switch n := side.Rerolled.Count(); n {
	case 0:
		return "stood"
	case 1:
		return "rerolled 1 die"
	default:
		return fmt.Sprintf("rerolled %d dice", n)
	}
}

// nameDice gives "A (2), D (1)": each die by its letter and face.
func nameDice(hand dicepoker.Hand, dice dicepoker.Dice) string {
	var names []string
	for i, face := range hand {
		if dice.Has(i) {
			names = append(names, fmt.Sprintf("%c (%d)", 'A'+i, face))
		}
	}
	return strings.Join(names, ", ")
}
