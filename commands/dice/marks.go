package dice

import (
	"fmt"

	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/play"
)

// dieButtons offers a hand's dice, grouped. The IDs end in the die, and 1 to mark it or 0 to clear it.
// Dice may be stored as thrown, so a die's letter is its place as shown, and its ID names it as stored:
// a button marks the die on its label, in whatever order its message had them.
func dieButtons(hand dicepoker.Hand, marked dicepoker.Dice, id func(die, mark int) string) (row []chat.Button) {
	for place, die := range hand.Order() {
		button := chat.Button{ID: id(die, 1), Label: fmt.Sprintf("%c·%d", 'A'+place, hand[die])}
		if marked.Has(die) {
			button.ID = id(die, 0)
			button.Style = chat.Danger
		}
		row = append(row, button)
	}
	return row
}

// afterMark applies the press of one of dieButtons. It sets a mark, and does not flip it, so a double click marks once.
func afterMark(c *play.Call, marked dicepoker.Dice) (dicepoker.Dice, error) {
	last := len(c.Press.Numbers) - 1
	die := c.Press.Numbers[last-1]
	mark := c.Press.Numbers[last]
	switch {
	case die < 0 || die >= len(dicepoker.Hand{}):
		return marked, c.Unknown()
	case mark == 1:
		return marked | 1<<die, nil
	default:
		return marked &^ (1 << die), nil
	}
}
