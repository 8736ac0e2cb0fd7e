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

// showTable words a table. Its text alone is enough to play by.
func showTable(l locale.Language, random *rand.Rand, owner chat.Person, t *table) chat.Reply {
	heading := l.Say("dice.table_heading", locale.With{
		"Name":  owner.SafeName(),
		"Round": strconv.Itoa(t.Round.Number), "Rounds": strconv.Itoa(t.Rounds),
		"Won": strconv.Itoa(t.Score.Won), "Lost": strconv.Itoa(t.Score.Lost),
	})
	reply := chat.Reply{Picture: tablePicture(l, t), Personal: true}
	switch t.stage() {
	case choosing:
		reply.Text = chat.Lines(heading, choice(l, t))
		reply.Buttons = tableButtons(l, t)
	case betweenRounds:
		reply.Text = chat.Lines(heading, roundResult(l, t.Round))
		reply.Buttons = [][]chat.Button{{{ID: t.button(nextButton), Label: l.Say("dice.button_next"), Style: chat.Primary}}}
	case finished:
		reply.Text = chat.Paragraphs(chat.Lines(heading, roundResult(l, t.Round)), verdict(l, random, owner, t.Score))
		reply.Buttons = playAgain(l, chat.ButtonID(drawAgainButton, t.ID, t.Rounds))
	}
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

func choice(l locale.Language, t *table) string {
	player := t.Round.Player
	hal := t.Round.HAL
	order := l.Say("dice.you_choose_first")
	if t.Round.HALFirst() {
		order = chose(l, hal, "dice.hal_stood_first", "dice.hal_rerolled_first")
	}
	return chat.Lines(bothHands(l, showHand(l, player.Hand), showHand(l, hal.Hand)), order, marks(l, player.Hand, t.Marked))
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

func roundResult(l locale.Language, round dicepoker.Round) string {
	lead := round.Player.Hand.Compare(round.HAL.Hand)
	outcome := l.Say(byLead(lead, "dice.draw_won", "dice.draw_tied", "dice.draw_lost"), locale.With{
		"YourChoice": chose(l, round.Player, "dice.you_stood", "dice.you_rerolled"),
		"HALsChoice": chose(l, round.HAL, "dice.hal_stood", "dice.hal_rerolled"),
	})
	return chat.Lines(showdown(l, round.Player.Hand, round.HAL.Hand), outcome, advice(l, round))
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
