// Package scramble runs a channel's race to unscramble words: its commands, buttons, board, clock and records.
// Which words are set and which guesses are right is in games/scramble; the wording is in the catalogue's scramble.toml.
package scramble

import (
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Feature is Scramble, for the list of features.
func Feature() play.Feature {
	return play.Feature{
		Commands: commands,
		Actions:  map[string]play.Action{"scramble": start, "guess": typedGuess},
		Buttons: map[string]play.Button{
			"scramble:guess":   {Numbers: 1, Run: inRound(askForGuess)},   // round
			"scramble:answer":  {Numbers: 1, Run: inRound(answeredGuess)}, // round
			"scramble:shuffle": {Numbers: 1, Run: inRound(shuffle)},       // round
			"scramble:stop":    {Run: stop},
			"scramble:again":   {Numbers: 1, Run: play.OncePerPerson(playAgain)},    // the key is the words' language; rounds
			"scramble:thread":  {Numbers: 1, Run: play.OncePerPerson(playInThread)}, // the same
		},
		Clocks:  []play.Clock{play.NewClock(fallDue, forget)},
		Help:    play.Help{Topic: "scramble", Name: "scramble.help_name", Page: "scramble.help_page"},
		Stats:   stats,
		Ladders: ladders(),
		Colour:  0x9B59D0,
	}
}

func commands(l locale.Language) []chat.Command {
	rounds := chat.Option{Name: "rounds", Description: l.Say("scramble.option_rounds"), Kind: chat.NumberOption, Min: 1, Max: mostRounds}
	language := chat.Option{Name: "language", Description: l.Say("scramble.option_language"), Choices: chat.LanguageChoices()}
	word := chat.Option{Name: "word", Description: l.Say("scramble.option_word"), Required: true}
	return []chat.Command{
		{Name: "scramble", Description: l.Say("scramble.command"), Options: []chat.Option{rounds, language}},
		{Name: "guess", Description: l.Say("scramble.command_guess"), Options: []chat.Option{word}},
	}
}
