// Package daily is /daily: three private puzzles a day, their points and streak, and a server's morning post.
// It owns each person's history, the buttons and the wording. The puzzles and the streak rule are in games/daily.
package daily

import (
	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// These are the actions of the buttons. Every button carries the day's number, and then the numbers noted here.
// A button always acts on the history of whoever presses it, so its key only says whether it is for practice.
const (
	menuButton      = "daily:menu"
	openButton      = "daily:open" // puzzle
	takeButton      = "daily:move" // step, count
	rowButton       = "daily:row"
	rowDialogAction = "daily:rowis"
	whyButton       = "daily:why"
	guessButton     = "daily:guess"
	answerDialog    = "daily:answer" // tries used
	shuffleButton   = "daily:shuffle"
	giveUpButton    = "daily:giveup"
	shareButton     = "daily:share"
	playButton      = "daily:play"   // for anyone; it opens the day on which it is pressed
	remindButton    = "daily:remind" // It carries no numbers.

	practiceKey = "practice"
)

// Feature is the daily.
func Feature() play.Feature {
	return play.Feature{
		Commands: func(l locale.Language) []chat.Command {
			number := chat.Option{Name: "number", Description: l.Say("daily.option_number"), Kind: chat.NumberOption}
			return []chat.Command{{Name: "daily", Description: l.Say("daily.command"), Options: []chat.Option{number}}}
		},
		Actions: map[string]play.Action{"daily": begin},
		Buttons: map[string]play.Button{
			menuButton:      {Numbers: 1, Run: pressed(visit.openMenu)},
			openButton:      {Numbers: 2, Run: pressed(visit.open)},
			takeButton:      {Numbers: 3, Run: move(chipsPuzzle, visit.take)},
			rowButton:       {Numbers: 1, Run: ask(dicePuzzle, visit.rowDialog)},
			rowDialogAction: {Numbers: 1, Run: move(dicePuzzle, visit.guessRow)},
			whyButton:       {Numbers: 1, Run: pressed(visit.explainDice)},
			guessButton:     {Numbers: 1, Run: pressed(visit.askForGuess)},
			answerDialog:    {Numbers: 2, Run: move(wordPuzzle, visit.guess)},
			shuffleButton:   {Numbers: 1, Run: pressed(visit.shuffle)},
			giveUpButton:    {Numbers: 1, Run: move(wordPuzzle, visit.giveUp)},
			shareButton:     {Numbers: 1, Run: play.OncePerPerson(share)},
			remindButton:    {Run: toggleReminder},
			playButton:      {Numbers: 1, Run: begin},
		},
		Clocks:  []play.Clock{play.NewSchedule(post, postRefused)},
		OnErase: onErase,
		Setting: &play.Setting{Command: settingCommand, Run: configure, Suggest: suggestZones, Show: showSetting},
		Help:    play.Help{Topic: "daily", Name: "daily.help_name", Emoji: view.DailyEmoji, Page: "daily.help_page"},
		Stats:   stats,
		Ladders: ladders(),
		Colour:  view.DailyColour,
		Menu:    []play.MenuItem{{Order: 1, Emoji: view.DailyEmoji, Label: "daily.button_door", Description: "daily.door_pitch", Button: chat.ButtonID(playButton, "", 0)}},
	}
}
