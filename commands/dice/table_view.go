package dice

import (
	"strconv"

	"parlor/commands/picture"
	"parlor/commands/view"
	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// showTable shows a table to its owner, who is the sender.
func showTable(c *play.Call, l locale.Language, t *table) chat.Reply {
	round := l.Say("dice.table_round", locale.With{"Round": strconv.Itoa(t.Round.Number), "Rounds": strconv.Itoa(t.Rounds)})
	score := standing(l, c.From.SafeName(), l.Say("picture.hal"), t.Score)
	var text string
	var buttons [][]chat.Button
	switch t.stage() {
	case choosing:
		secondLine := score
		if t.Revision == 0 {
			secondLine = view.HAL(halGreeting(l, c.Random, c.From))
		}
		text = chat.Lines(view.Heading(view.DiceEmoji, round), secondLine, order(l, t.Round), l.Say("dice.how_to_mark"))
		buttons = tableButtons(l, t)
	case betweenRounds:
		outcome := byLead(t.Round.Player.Hand.Compare(t.Round.HAL.Hand), "dice.draw_won", "dice.draw_tied", "dice.draw_lost")
		text = chat.Lines(heading(l, outcome), score, choices(l, t.Round), advice(l, t.Round), view.SmallPrint(round))
		buttons = [][]chat.Button{{{ID: t.button(nextButton), Emoji: "▶️", Label: l.Say("dice.button_next"), Style: chat.Primary}}}
	case finished:
		text = chat.Lines(
			verdict(l, c.From, t.Score), view.HAL(halComment(l, c.Random, t.Score)), choices(l, t.Round), advice(l, t.Round),
			view.SmallPrint(c.From.SafeName()+" · "+round), skippedRounds(l, t.Round.Number, t.Rounds),
		)
		buttons = playAgain(l, chat.ButtonID(drawAgainButton, t.ID, t.Rounds))
	}
	reply := view.Embed(c.Request, view.DiceColour, text)
	reply.Picture = tablePicture(l, t)
	reply.Buttons = buttons
	reply.Personal = true
	return reply
}

func tablePicture(l locale.Language, t *table) *chat.Picture {
	player := t.Round.Player.Hand
	hal := t.Round.HAL.Hand
	felt := picture.Table{
		HAL:      pictureRow(l, hal, t.Round.Over && hal.Compare(player) > 0),
		Player:   pictureRow(l, player, t.Round.Over && player.Compare(hal) > 0),
		Language: l,
	}
	felt.Player.Marked = pictureMarks(player, t.Marked)
	return &chat.Picture{Name: "table.png", Description: felt.Description(), Draw: felt.PNG}
}

// order says who chooses first, and what HAL chose if it did.
func order(l locale.Language, round dicepoker.Round) string {
	if round.HALFirst() {
		return chose(l, round.HAL, "dice.hal_stood_first", "dice.hal_rerolled_first")
	}
	return l.Say("dice.you_choose_first")
}

func tableButtons(l locale.Language, t *table) [][]chat.Button {
	return [][]chat.Button{
		dieButtons(t.Round.Player.Hand, t.Marked, func(die, mark int) string { return t.button(markButton, die, mark) }),
		choiceButtons(l, t.button(rerollButton), t.button(standButton)),
	}
}

// button makes an ID that is good for the present round only.
func (t *table) button(action string, numbers ...int) string {
	return chat.ButtonID(action, t.ID, append([]int{t.Round.Number}, numbers...)...)
}

// choices says what both sides chose in a round that is over.
func choices(l locale.Language, round dicepoker.Round) string {
	return l.Say("dice.choices", locale.With{
		"First":  chose(l, round.Player, "dice.you_stood", "dice.you_rerolled"),
		"Second": chose(l, round.HAL, "dice.hal_stood", "dice.hal_rerolled"),
	})
}

// advice is empty unless the player missed their best choice, and did not win all the same.
// It names dice by their faces, since the letters have gone to the hand that the reroll left.
func advice(l locale.Language, round dicepoker.Round) string {
	best, missed := round.Missed()
	if !missed || round.Player.Hand.Compare(round.HAL.Hand) > 0 {
		return ""
	}
	thrown := round.Player.Thrown
	throw := locale.With{"Throw": view.Faces(thrown.Grouped().Faces(dicepoker.AllDice))}
	switch best {
	case 0:
		return l.Say("dice.best_was_to_stand", throw)
	case dicepoker.AllDice:
		return l.Say("dice.best_was_to_reroll_all", throw)
	}
	kept := thrown.Grouped().Faces(dicepoker.AllDice &^ thrown.Regroup(best))
	return l.Say("dice.best_was_to_reroll", throw, locale.With{"Kept": view.Faces(kept)})
}
