// Package chips seats people at a game of Chips: its commands, buttons, boards, referee and clock.
// The rules and the solver are in games/chips, and the words in the catalogue's chips.toml.
package chips

import (
	"slices"

	"parlor/commands/view"
	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// feature holds the solver's tables, which all games share.
type feature struct{ solver rules.Solver }

// Feature is Chips, for the list of features.
func Feature() play.Feature {
	f := &feature{}
	return play.Feature{
		Commands: commands,
		Actions: map[string]play.Action{
			"chips start":  f.start,
			"chips open":   f.openTable,
			"chips take":   play.WithCache(f.typedTake),
			"chips status": status,
			"chips resign": resign,
			"chips stop":   stop,
			"chips hint":   f.hint,
			"chips review": f.review,
		},
		Buttons: map[string]play.Button{
			"chips:table":   {Run: f.tableFromCard},
			"chips:learn":   {Run: f.learn},
			"chips:lesson":  {Numbers: 1, Run: f.continueLesson}, // the key is the takes; pile
			"chips:first":   {Run: f.startFirstGame},
			"chips:pile":    {Numbers: 1, Run: setPile},  // an index of tablePiles
			"chips:level":   {Numbers: 1, Run: setLevel}, // an index of levels
			"chips:join":    {Run: f.join},
			"chips:hal":     {Run: f.playHAL},
			"chips:take":    {Numbers: 2, Run: play.WithCache(f.pressedTake)},  // turn, count
			"chips:other":   {Numbers: 1, Run: askForTake},                     // turn
			"chips:answer":  {Numbers: 1, Run: play.WithCache(f.answeredTake)}, // turn
			"chips:decline": {Run: decline},
			"chips:rematch": {Run: f.rematch},
			"chips:thread":  {Run: play.OncePerPerson(f.playInThread)}, // the key is a proposal
			"chips:review":  {Run: f.review},
			"chips:rules":   {Numbers: 1, Run: howToPlay}, // the key is the rule; players
		},
		Menu: []play.MenuItem{
			{Order: 2, Emoji: view.ChipsEmoji, Label: "chips.door", Description: "chips.door_pitch", Button: chat.ButtonID("chips:table", "")},
			{Order: 5, Emoji: lessonEmoji, Label: "chips.door_learn", Description: "chips.door_learn_pitch", Button: chat.ButtonID("chips:learn", "")},
		},
		Clocks:  []play.Clock{play.NewClock(turns.OnDue[*game], forget)},
		Help:    play.Help{Topic: "chips", Name: "chips.help_name", Emoji: view.ChipsEmoji, Page: "chips.help_page"},
		Stats:   stats,
		Ladders: ladders(),
		Colour:  view.ChipsColour,
	}
}

// commands gives the pile and the take no bounds, so that the referee answers and not Discord's client.
func commands(l locale.Language) []chat.Command {
	players := []chat.Option{
		{Name: "player1", Description: l.Say("chips.option_player1"), Kind: chat.PersonOption, Required: true},
		{Name: "player2", Description: l.Say("chips.option_player2"), Kind: chat.PersonOption, Required: true},
		{Name: "player3", Description: l.Say("chips.option_player3"), Kind: chat.PersonOption},
	}
	seats := chat.Option{Name: "players", Description: l.Say("chips.option_players"), Kind: chat.NumberOption, Choices: []chat.Choice{
		{Label: "2", Value: chat.Value{Number: 2}},
		{Label: "3", Value: chat.Value{Number: 3}},
	}}
	count := []chat.Option{{Name: "count", Description: l.Say("chips.option_count"), Kind: chat.NumberOption, Required: true}}
	return []chat.Command{{
		Name: "chips", Description: l.Say("chips.command"),
		Subcommands: []chat.Command{
			{Name: "start", Description: l.Say("chips.command_start"), Options: slices.Concat(players, termOptions(l))},
			{Name: "open", Description: l.Say("chips.command_open"), Options: append(termOptions(l), seats)},
			{Name: "take", Description: l.Say("chips.command_take"), Options: count},
			{Name: "status", Description: l.Say("chips.command_status")},
			{Name: "resign", Description: l.Say("chips.command_resign")},
			{Name: "stop", Description: l.Say("chips.command_stop")},
			{Name: "hint", Description: l.Say("chips.command_hint")},
			{Name: "review", Description: l.Say("chips.command_review")},
		},
	}}
}

func termOptions(l locale.Language) []chat.Option {
	clock := func(seconds int, label locale.Message) chat.Choice {
		return chat.Choice{Label: l.Say(label), Value: chat.Value{Number: seconds}}
	}
	return []chat.Option{
		{Name: "chips", Description: l.Say("chips.option_chips"), Kind: chat.NumberOption},
		{Name: "rule", Description: l.Say("chips.option_rule"), Choices: []chat.Choice{
			chat.TextChoice(rules.Even, l.Say("chips.choice_even")),
			chat.TextChoice(rules.LastWins, l.Say("chips.choice_last_wins")),
			chat.TextChoice(rules.LastLoses, l.Say("chips.choice_last_loses")),
			chat.TextChoice(rules.Most, l.Say("chips.choice_most")),
		}},
		{Name: "clock", Description: l.Say("chips.option_clock"), Kind: chat.NumberOption, Choices: []chat.Choice{
			clock(30, "chips.choice_30_seconds"),
			clock(120, "chips.choice_2_minutes"),
			clock(600, "chips.choice_10_minutes"),
			clock(3600, "chips.choice_1_hour"),
			clock(86400, "chips.choice_1_day"),
		}},
		{Name: "level", Description: l.Say("chips.option_level"), Choices: []chat.Choice{
			chat.TextChoice(rules.Easy, l.Say("chips.choice_easy")),
			chat.TextChoice(rules.Normal, l.Say("chips.choice_normal")),
			chat.TextChoice(rules.Perfect, l.Say("chips.choice_perfect")),
		}},
	}
}
