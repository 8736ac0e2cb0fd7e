// Package settings is what people decide for themselves: /challenges for a person, and /settings for a server.
// internal/play keeps the choices and applies them to every game.
package settings

import (
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// Feature is both commands, with the settings and ladders of the given games.
func Feature(games ...play.Feature) play.Feature {
	var parts []play.Setting
	f := play.Feature{
		Commands: func(l locale.Language) []chat.Command { return commands(l, parts) },
		Actions: map[string]play.Action{
			"challenges":        challenges,
			"settings show":     forManagers(func(c *play.Call) (chat.Reply, error) { return show(c, parts) }),
			"settings language": forManagers(chooseLanguage),
			"settings remove":   forManagers(remove),
			"settings reset":    forManagers(offerReset),
		},
		Suggestions: map[string]func(*play.Call) []chat.Choice{},
		Buttons:     map[string]play.Button{resetButton: {Numbers: 1, Run: play.OncePerPerson(reset(games))}},
		Help:        play.Help{Topic: "settings", Name: "settings.help_name", Emoji: "🔧", Page: "settings.help_page"},
	}
	for _, game := range games {
		part := game.Setting
		if part != nil {
			name := "settings " + part.Command(locale.English).Name
			parts = append(parts, *part)
			f.Actions[name] = forManagers(part.Run)
			f.Suggestions[name] = part.Suggest
		}
	}
	return f
}

func commands(l locale.Language, parts []play.Setting) []chat.Command {
	language := chat.Option{
		Name: "language", Description: l.Say("settings.option_language"), Required: true,
		Choices: append([]chat.Choice{chat.TextChoice(automatic, l.Say("settings.choice_auto"))}, chat.LanguageChoices()...),
	}
	player := chat.Option{Name: "player", Description: l.Say("settings.option_player"), Kind: chat.PersonOption, Required: true}
	allow := chat.Option{Name: "allow", Description: l.Say("settings.option_allow"), Kind: chat.FlagOption, Required: true}
	all := []chat.Command{
		{Name: "challenges", Description: l.Say("settings.command_challenges"), Options: []chat.Option{allow}},
		{Name: "settings", Description: l.Say("settings.command"), ForManagers: true, Subcommands: []chat.Command{
			{Name: "show", Description: l.Say("settings.command_show")},
			{Name: "language", Description: l.Say("settings.command_language"), Options: []chat.Option{language}},
			{Name: "remove", Description: l.Say("settings.command_remove"), Options: []chat.Option{player}},
			{Name: "reset", Description: l.Say("settings.command_reset")},
		}},
	}
	for _, part := range parts {
		all[1].Subcommands = append(all[1].Subcommands, part.Command(l))
	}
	return all
}

func challenges(c *play.Call) (chat.Reply, error) {
	allow := c.Flag("allow")
	done := locale.Message("settings.challenges_off")
	if allow {
		done = "settings.challenges_on"
	}
	return chat.Reply{Text: c.Reader.Say(done), Private: true}, turns.AllowChallenges(c, allow)
}

// needManager checks the permission itself, because a server can hand a command to anyone.
func needManager(c *play.Call) error {
	if !c.Manager {
		return c.Refuse("settings.managers_only")
	}
	return nil
}

// forManagers limits an action to the server's managers, and makes its reply private.
func forManagers(action play.Action) play.Action {
	return func(c *play.Call) (chat.Reply, error) {
		if err := needManager(c); err != nil {
			return chat.Reply{}, err
		}
		reply, err := action(c)
		reply.Private = true
		return reply, err
	}
}
