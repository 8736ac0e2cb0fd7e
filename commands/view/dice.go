package view

import (
	"fmt"
	"strings"

	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Hand gives the dice in their order, and then the hand's name.
func Hand(l locale.Language, hand dicepoker.Hand) string {
	return Faces(hand.Faces(dicepoker.AllDice)) + " · " + Rank(l, hand.Rank())
}

// Faces sets some dice as code, one space apart.
func Faces(faces []int) string { return "`" + strings.Trim(fmt.Sprint(faces), "[]") + "`" }

// Rank names a hand.
func Rank(l locale.Language, rank dicepoker.Rank) string {
	return l.Say([...]locale.Message{
		dicepoker.Nothing:      "view.nothing",
		dicepoker.OnePair:      "view.one_pair",
		dicepoker.TwoPairs:     "view.two_pairs",
		dicepoker.ThreeOfAKind: "view.three_of_a_kind",
		dicepoker.FullHouse:    "view.full_house",
		dicepoker.FourOfAKind:  "view.four_of_a_kind",
		dicepoker.FiveOfAKind:  "view.five_of_a_kind",
	}[rank])
}

// Dice gives "A (2), D (1)": each die by its letter and face.
func Dice(hand dicepoker.Hand, dice dicepoker.Dice) string {
	var names []string
	for die, face := range hand {
		if dice.Has(die) {
			names = append(names, fmt.Sprintf("%c (%d)", 'A'+die, face))
		}
	}
	return strings.Join(names, ", ")
}

// DieButtons offers a hand's dice, grouped. The IDs end in the die, and 1 to mark it or 0 to clear it.
// Dice may be stored as thrown, so a die's letter is its place as shown, and its ID names it as stored:
// a button marks the die on its label, in whatever order its message had them.
func DieButtons(hand dicepoker.Hand, marked dicepoker.Dice, id func(die, mark int) string) (row []chat.Button) {
	for place, die := range hand.Order() {
		button := chat.Button{ID: id(die, 1), Label: fmt.Sprintf("%c·%d", 'A'+place, hand[die])}
		if marked.Has(die) {
			button.ID, button.Style = id(die, 0), chat.Danger
		}
		row = append(row, button)
	}
	return row
}

// AfterMark applies the press of one of DieButtons. It sets a mark, and does not flip it, so a double click marks once.
func AfterMark(c *play.Call, marked dicepoker.Dice) (dicepoker.Dice, error) {
	last := len(c.Press.Numbers) - 1
	switch die, mark := c.Press.Numbers[last-1], c.Press.Numbers[last]; {
	case die < 0 || die >= len(dicepoker.Hand{}):
		return marked, c.Unknown()
	case mark == 1:
		return marked | 1<<die, nil
	default:
		return marked &^ (1 << die), nil
	}
}
