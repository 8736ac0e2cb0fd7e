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

// heading sets a message as the first line of a screen.
func heading(l locale.Language, message locale.Message, with ...locale.With) string {
	return view.Heading(view.DiceEmoji, l.Say(message, with...))
}

// verdict is the heading of a finished game against HAL.
func verdict(l locale.Language, player chat.Person, score dicepoker.Score) string {
	outcome := byLead(score.Lead(), "dice.game_won", "dice.game_tied", "dice.game_lost")
	return heading(l, outcome, locale.With{"Mention": player.Mention()}, highAndLow(score))
}

// standing gives the rounds that each side has won so far. The score is from the first one's side.
func standing(l locale.Language, first, second string, score dicepoker.Score) string {
	return l.Say("dice.standing", locale.With{"First": first, "Second": second, "Won": strconv.Itoa(score.Won), "Lost": strconv.Itoa(score.Lost)})
}

// skippedRounds says why a game ended before its last round, and is empty if it did not.
func skippedRounds(l locale.Language, played, rounds int) string {
	if played == rounds {
		return ""
	}
	return l.Count("dice.decided", rounds-played)
}

func highAndLow(score dicepoker.Score) locale.With {
	return locale.With{"High": strconv.Itoa(max(score.Won, score.Lost)), "Low": strconv.Itoa(min(score.Won, score.Lost))}
}

// byLead picks the message for a player who is ahead (1), level (0) or behind (-1).
func byLead(lead int, ahead, level, behind locale.Message) locale.Message {
	return [...]locale.Message{behind, level, ahead}[1+lead]
}

func playAgain(l locale.Language, id string) [][]chat.Button {
	return [][]chat.Button{{{ID: id, Emoji: view.AgainEmoji, Label: l.Say("dice.button_again"), Style: chat.Primary}}}
}

// choiceButtons end the choice of dice to reroll, which is made alike at a table and in a duel.
func choiceButtons(l locale.Language, rerollID, standID string) []chat.Button {
	return []chat.Button{
		{ID: rerollID, Emoji: view.DiceEmoji, Label: l.Say("dice.button_reroll"), Style: chat.Primary},
		{ID: standID, Emoji: "✋", Label: l.Say("dice.button_stand")},
	}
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

func finishedRows(l locale.Language, round dicepoker.DuelRound) (rows [2]picture.Row) {
	for seat, side := range round {
		rows[seat] = pictureRow(l, side.Hand, round.Won(seat))
	}
	return rows
}

func pictureMarks(hand dicepoker.Hand, marked dicepoker.Dice) (marks [5]bool) {
	for place, die := range hand.Order() {
		marks[place] = marked.Has(die)
	}
	return marks
}

func halGreeting(l locale.Language, random *rand.Rand, player chat.Person) string {
	return chat.Pick(random, l.Lines("dice.hal_greetings", locale.With{"Name": player.SafeName()}))
}

// halComment follows a finished game.
func halComment(l locale.Language, random *rand.Rand, score dicepoker.Score) string {
	pool := byLead(score.Lead(), "dice.hal_after_losing", "dice.hal_after_a_tie", "dice.hal_after_winning")
	return chat.Pick(random, l.Lines(pool))
}
