package dice

import (
	"parlor/commands/picture"
	"parlor/commands/view"
	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// playClassic throws every round at once, so only the result is stored. HAL has the first seat.
func playClassic(c *play.Call, rounds int) (chat.Reply, error) {
	l := c.PublicLanguage()
	greeting := halGreeting(l, c.Random, c.From)
	game := dicepoker.ClassicDuel(rounds, c.Random)
	var score dicepoker.Score
	for _, round := range game.Rounds {
		score = score.After(round[1].Hand, round[0].Hand)
	}
	speech := view.HAL(greeting + " " + halComment(l, c.Random, score))
	reply := view.Embed(c.Request, view.DiceColour, chat.Lines(verdict(l, c.From, score), speech))
	reply.Picture = classicPicture(l, [2]string{l.Say("picture.hal"), c.From.Name}, game)
	reply.Buttons = playAgain(l, chat.ButtonID(classicAgainButton, play.NewID(), rounds))
	reply.Personal = true
	return reply, record(c, score)
}

// classicPicture shows every round of a game against HAL or of a duel.
func classicPicture(l locale.Language, names [2]string, game dicepoker.Duel) *chat.Picture {
	felt := picture.Classic{Names: names, Language: l}
	for _, round := range game.Rounds {
		felt.Rounds = append(felt.Rounds, finishedRows(l, round))
	}
	return &chat.Picture{Name: "game.png", Description: felt.Description(), Draw: felt.PNG}
}
