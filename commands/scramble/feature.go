// Package scramble runs a channel's race to unscramble words: its commands, buttons, board, clock and records.
// Which words are set and which guesses are right is in games/scramble; the wording is in the catalogue's scramble.toml.
package scramble

import (
	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Feature is Scramble, for the list of features.
func Feature() play.Feature {
	// A wrong guess is committed too, since it shows that the starter is not playing alone.
	return play.Feature{
		Commands: commands,
		Actions:  map[string]play.Action{"scramble": start, "guess": play.CommitEvenIfRefused(typedGuess)},
		Buttons: map[string]play.Button{
			"scramble:guess":   {Numbers: 1, Run: inRound(askForGuess)},                             // round
			"scramble:answer":  {Numbers: 1, Run: play.CommitEvenIfRefused(inRound(answeredGuess))}, // round
			"scramble:shuffle": {Numbers: 1, Run: inRound(shuffle)},                                 // round
			"scramble:stop":    {Run: stop},
			"scramble:door":    {Run: startFromMenu},
			"scramble:again":   {Numbers: 1, Run: play.OncePerPerson(playAgain)},    // see plan.button
			"scramble:thread":  {Numbers: 1, Run: play.OncePerPerson(playInThread)}, // the same
		},
		Clocks:  []play.Clock{play.NewClock(fallDue, forget)},
		Help:    play.Help{Topic: "scramble", Name: "scramble.help_name", Emoji: view.ScrambleEmoji, Page: "scramble.help_page"},
		Menu:    []play.MenuItem{{Order: 4, Emoji: view.ScrambleEmoji, Label: "scramble.door", Description: "scramble.door_pitch", Button: chat.ButtonID("scramble:door", partyMode)}},
		Stats:   stats,
		Ladders: ladders(),
		Colour:  view.ScrambleColour,
	}
}

func commands(l locale.Language) []chat.Command {
	rounds := chat.Option{Name: "rounds", Description: l.Say("scramble.option_rounds"), Kind: chat.NumberOption, Min: 1, Max: mostRounds}
	language := chat.Option{Name: "language", Description: l.Say("scramble.option_language"), Choices: chat.LanguageChoices()}
	mode := chat.Option{Name: "mode", Description: l.Say("scramble.option_mode"), Choices: []chat.Choice{
		{Value: chat.Value{Text: raceMode}, Label: l.Say("scramble.choice_race")},
		{Value: chat.Value{Text: partyMode}, Label: l.Say("scramble.choice_party")},
	}}
	word := chat.Option{Name: "word", Description: l.Say("scramble.option_word"), Required: true}
	return []chat.Command{
		{Name: "scramble", Description: l.Say("scramble.command"), Options: []chat.Option{rounds, language, mode}},
		{Name: "guess", Description: l.Say("scramble.command_guess"), Options: []chat.Option{word}},
	}
}
