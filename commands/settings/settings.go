// Package settings is what people decide for themselves: /challenges for a person, and /settings for a server.
// internal/play keeps the choices and applies them to every game.
package settings

import (
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// Feature is both commands.
func Feature() play.Feature {
	return play.Feature{
		Commands: commands,
		Actions: map[string]play.Action{
			"challenges":        challenges,
			"settings show":     forManagers(show),
			"settings language": forManagers(chooseLanguage),
			"settings remove":   forManagers(remove),
			"settings reset":    forManagers(offerReset),
		},
		Buttons: map[string]play.Button{resetButton: {Numbers: 1, Run: play.OncePerPerson(forManagers(reset))}},
		Help:    play.Help{Topic: "settings", Choice: "settings.help_choice", Summary: "settings.help_summary", Page: "settings.help_page"},
	}
}

func commands(l locale.Language) []chat.Command {
	language := chat.Option{
		Name: "language", Description: l.Say("settings.option_language"), Required: true,
		Choices: append([]chat.Choice{chat.TextChoice(automatic, l.Say("settings.choice_auto"))}, chat.LanguageChoices()...),
	}
	player := chat.Option{Name: "player", Description: l.Say("settings.option_player"), Kind: chat.PersonOption, Required: true}
	allow := chat.Option{Name: "allow", Description: l.Say("settings.option_allow"), Kind: chat.FlagOption, Required: true}
	return []chat.Command{
		{Name: "challenges", Description: l.Say("settings.command_challenges"), Options: []chat.Option{allow}},
		{Name: "settings", Description: l.Say("settings.command"), ForManagers: true, Subcommands: []chat.Command{
			{Name: "show", Description: l.Say("settings.command_show")},
			{Name: "language", Description: l.Say("settings.command_language"), Options: []chat.Option{language}},
			{Name: "remove", Description: l.Say("settings.command_remove"), Options: []chat.Option{player}},
			{Name: "reset", Description: l.Say("settings.command_reset")},
		}},
	}
}

func challenges(c *play.Call) (chat.Reply, error) {
	allow, done := c.Flag("allow"), locale.Message("settings.challenges_off")
	if allow {
		done = "settings.challenges_on"
	}
	return chat.Reply{Text: c.Reader.Say(done), Private: true}, turns.AllowChallenges(c, allow)
}

// forManagers checks the permission itself, because a server can hand a command to anyone. The reply is private.
func forManagers(action play.Action) play.Action {
	return func(c *play.Call) (chat.Reply, error) {
		if !c.Manager {
			return chat.Reply{}, c.Refuse("settings.managers_only")
		}
		reply, err := action(c)
		reply.Private = true
		return reply, err
	}
}
