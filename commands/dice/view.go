package dice

import (
	"math/rand/v2"
	"strconv"

	"parlor/commands/picture"
	"parlor/commands/view"
	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

func roundTitle(l locale.Language, number int, hand, other dicepoker.Hand) string {
	title := locale.Message("dice.round")
	if hand.Compare(other) == 0 {
		title = "dice.round_tied"
	}
	return l.Say(title, locale.With{"Round": strconv.Itoa(number)})
}

func showHand(l locale.Language, hand dicepoker.Hand) string { return view.Hand(l, hand.Grouped()) }

// finalHand shows a hand at the end of its round, and marks it if it beat the other.
func finalHand(l locale.Language, hand, other dicepoker.Hand) string {
	if hand.Compare(other) > 0 {
		return showHand(l, hand) + " 🏆"
	}
	return showHand(l, hand)
}

func showdown(l locale.Language, player, hal dicepoker.Hand) string {
	return bothHands(l, finalHand(l, player, hal), finalHand(l, hal, player))
}

func bothHands(l locale.Language, player, hal string) string {
	return l.Say("dice.hands", locale.With{"Yours": player, "HALs": hal})
}

// verdict closes a game: who won, and what HAL makes of it.
func verdict(l locale.Language, random *rand.Rand, player chat.Person, score dicepoker.Score) string {
	outcome := byLead(score.Lead(), "dice.game_won", "dice.game_tied", "dice.game_lost")
	return chat.Lines(l.Say(outcome, locale.With{"Mention": player.Mention()}, highAndLow(score)), halComment(l, random, score))
}

func highAndLow(score dicepoker.Score) locale.With {
	return locale.With{"High": strconv.Itoa(max(score.Won, score.Lost)), "Low": strconv.Itoa(min(score.Won, score.Lost))}
}

// byLead picks the message for a player who is ahead (1), level (0) or behind (-1).
func byLead(lead int, ahead, level, behind locale.Message) locale.Message {
	return [...]locale.Message{behind, level, ahead}[1+lead]
}

func playAgain(l locale.Language, id string) [][]chat.Button {
	return [][]chat.Button{{{ID: id, Label: l.Say("dice.button_again"), Style: chat.Primary}}}
}

// choiceButtons end the choice of dice to reroll, which is made alike at a table and in a duel.
func choiceButtons(l locale.Language, rerollID, standID string) []chat.Button {
	return []chat.Button{
		{ID: rerollID, Label: l.Say("dice.button_reroll"), Style: chat.Primary},
		{ID: standID, Label: l.Say("dice.button_stand")},
	}
}

// marks lists the marked dice, or says how to mark some.
func marks(l locale.Language, hand dicepoker.Hand, marked dicepoker.Dice) string {
	if marked == 0 {
		return l.Say("dice.how_to_mark")
	}
	return l.Say("dice.marked", locale.With{"Dice": lettered(hand.Grouped(), hand.Regroup(marked))})
}

func chose(l locale.Language, side dicepoker.Side, stood, rerolled locale.Message, with ...locale.With) string {
	if side.Rerolled == 0 {
		return l.Say(stood, with...)
	}
	return l.Count(rerolled, side.Rerolled.Count(), with...)
}

func pictureRow(l locale.Language, hand dicepoker.Hand, won bool) picture.Row {
	return picture.Row{Faces: hand.Grouped(), Caption: view.Rank(l, hand.Rank()), Won: won}
}

func pictureMarks(hand dicepoker.Hand, marked dicepoker.Dice) (marks [5]bool) {
	for place, die := range hand.Order() {
		marks[place] = marked.Has(die)
	}
	return marks
}

func halGreeting(l locale.Language, random *rand.Rand, player chat.Person) string {
	return view.HAL(chat.Pick(random, l.Lines("dice.hal_greetings", locale.With{"Name": player.SafeName()})))
}

// halComment follows a finished game.
func halComment(l locale.Language, random *rand.Rand, score dicepoker.Score) string {
	pool := byLead(score.Lead(), "dice.hal_after_losing", "dice.hal_after_a_tie", "dice.hal_after_winning")
	return view.HAL(chat.Pick(random, l.Lines(pool)))
}
