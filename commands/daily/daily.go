// Package daily is /daily: three private puzzles a day, and a streak for finishing them.
// It owns each person's diary, the buttons and the wording. The puzzles and the streak rule are in games/daily.
package daily

import (
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// The buttons' actions, and the numbers that each carries after the day's. None has a key: the diary is the sender's.
const (
	menuButton    = "daily:menu"
	openButton    = "daily:open"   // puzzle
	takeButton    = "daily:take"   // count
	markButton    = "daily:mark"   // die, 1 to mark or 0 to clear
	rerollButton  = "daily:reroll" // tries used
	standButton   = "daily:stand"
	guessButton   = "daily:guess"
	answerDialog  = "daily:answer" // tries used
	shuffleButton = "daily:shuffle"
	giveUpButton  = "daily:giveup"
	shareButton   = "daily:share"
	playButton    = "daily:play" // under a share, for anyone; it opens the day on which it is pressed
)

// Feature is the daily.
func Feature() play.Feature {
	return play.Feature{
		Commands: func(l locale.Language) []chat.Command {
			return []chat.Command{{Name: "daily", Description: l.Say("daily.command")}}
		},
		Actions: map[string]play.Action{"daily": today},
		Buttons: map[string]play.Button{
			menuButton:    {Numbers: 1, Run: pressed(visit.menu)},
			openButton:    {Numbers: 2, Run: pressed(visit.open)},
			takeButton:    {Numbers: 2, Run: move(chipsPuzzle, visit.take)},
			markButton:    {Numbers: 3, Run: move(dicePuzzle, visit.mark)},
			rerollButton:  {Numbers: 2, Run: move(dicePuzzle, visit.reroll)},
			standButton:   {Numbers: 1, Run: move(dicePuzzle, visit.stand)},
			guessButton:   {Numbers: 1, Run: pressed(visit.askForGuess)},
			answerDialog:  {Numbers: 2, Run: move(wordPuzzle, visit.guess)},
			shuffleButton: {Numbers: 1, Run: pressed(visit.shuffle)},
			giveUpButton:  {Numbers: 1, Run: move(wordPuzzle, visit.giveUp)},
			shareButton:   {Numbers: 1, Run: play.OncePerPerson(share)},
			playButton:    {Numbers: 1, Run: today},
		},
		Help:  play.Help{Topic: "daily", Choice: "daily.help_choice", Summary: "daily.help_summary", Page: "daily.help_page"},
		Stats: stats,
		Ladder: &play.Ladder{
			Game: "daily", Choice: "daily.ladder_choice", Contest: streaks,
			Title: "daily.ladder_title", Empty: "daily.ladder_empty", Legend: "daily.ladder_legend",
			Row: "daily.ladder_row", Placed: "daily.ladder_placed", Unplaced: "daily.ladder_unplaced",
		},
	}
}

func buttonID(action string, day daily.Day, numbers ...int) string {
	return chat.ButtonID(action, "", append([]int{int(day)}, numbers...)...)
}
