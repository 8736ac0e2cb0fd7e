// Package records is /stats, /leaderboard and /forget: what Parlor keeps about people, across all games.
// Each game words its own lines and names its own ladder; internal/play stores and erases.
package records

import (
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Feature shows the records of the given games, in their order. The first ladder among them is the default.
func Feature(games ...play.Feature) play.Feature {
	ladders := leaderboardOf(games)
	return play.Feature{
		Commands: func(l locale.Language) []chat.Command { return commands(l, ladders) },
		Actions: map[string]play.Action{
			"stats":       stats(games),
			"leaderboard": ladders.typed,
			"forget":      offerToForget,
		},
		Buttons: map[string]play.Button{deleteButton: {Run: forget}, ladderButton: {Run: ladders.pressed}},
		Help:    play.Help{Topic: "records", Name: "records.help_name", Emoji: "🏆", Page: "records.help_page"},
	}
}

func commands(l locale.Language, ladders leaderboard) []chat.Command {
	game := chat.Option{Name: "game", Description: l.Say("records.option_game")}
	for _, ladder := range ladders {
		game.Choices = append(game.Choices, chat.TextChoice(ladder.Game, l.Say(ladder.Choice)))
	}
	return []chat.Command{
		{
			Name: "stats", Description: l.Say("records.command_stats"),
			Options: []chat.Option{{Name: "player", Description: l.Say("records.option_player"), Kind: chat.PersonOption}},
		},
		{Name: "leaderboard", Description: l.Say("records.command_leaderboard"), Options: []chat.Option{game}},
		{Name: "forget", Description: l.Say("records.command_forget")},
	}
}
