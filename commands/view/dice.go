package view

import (
	"fmt"
	"strings"

	"parlor/games/dicepoker"
	"parlor/internal/locale"
)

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
