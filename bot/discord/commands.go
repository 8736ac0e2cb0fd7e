package discord

import (
	"parlor/internal/chat"
	"parlor/internal/locale"

	"github.com/bwmarrin/discordgo"
)

// registration adds the fields that discordgo's type lacks.
type registration struct {
	discordgo.ApplicationCommand
	Contexts         []setting `json:"contexts,omitempty"`
	IntegrationTypes []install `json:"integration_types,omitempty"`
}

// registrations describes the commands as Discord wants them.
func registrations(core Core, offered reach) []registration {
	var list []registration
	for _, command := range core.Commands(locale.English) {
		r := registration{ApplicationCommand: discordgo.ApplicationCommand{
			Name: command.Name, Description: command.Description, Options: describeOptions(command),
		}}
		r.Contexts, r.IntegrationTypes = offered.of(command)
		if command.ForManagers {
			r.DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
		}
		list = append(list, r)
	}
	translate(list, core)
	return list
}

func describeOptions(command chat.Command) []*discordgo.ApplicationCommandOption {
	var options []*discordgo.ApplicationCommandOption
	for _, sub := range command.Subcommands {
		options = append(options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name, Description: sub.Description, Options: describeOptions(sub),
		})
	}
	for _, option := range command.Options {
		options = append(options, describeOption(option))
	}
	return options
}

func describeOption(option chat.Option) *discordgo.ApplicationCommandOption {
	o := &discordgo.ApplicationCommandOption{Name: option.Name, Description: option.Description, Required: option.Required}
	switch option.Kind {
	case chat.PersonOption:
		o.Type = discordgo.ApplicationCommandOptionUser
	case chat.FlagOption:
		o.Type = discordgo.ApplicationCommandOptionBoolean
	case chat.TextOption:
		o.Type, o.MaxLength = discordgo.ApplicationCommandOptionString, option.Max
	case chat.NumberOption:
		o.Type = discordgo.ApplicationCommandOptionInteger
		if option.Max != 0 {
			o.MinValue, o.MaxValue = new(float64(option.Min)), float64(option.Max)
		}
	}
	for _, choice := range option.Choices {
		c := &discordgo.ApplicationCommandOptionChoice{Name: choice.Label, Value: choice.Value.Text}
		if option.Kind == chat.NumberOption {
			c.Value = choice.Value.Number
		}
		o.Choices = append(o.Choices, c)
	}
	return o
}

// translate adds every language's descriptions and choices to the English commands. Names stay as they are.
func translate(list []registration, core Core) {
	for code := range discordgo.Locales {
		language := locale.Of(string(code))
		if language == locale.English {
			continue
		}
		for i, command := range core.Commands(language) {
			if list[i].DescriptionLocalizations == nil {
				list[i].DescriptionLocalizations = &map[discordgo.Locale]string{}
			}
			(*list[i].DescriptionLocalizations)[code] = command.Description
			translateOptions(list[i].Options, describeOptions(command), code)
		}
	}
}

func translateOptions(options, translated []*discordgo.ApplicationCommandOption, code discordgo.Locale) {
	for i, option := range options {
		addWording(&option.DescriptionLocalizations, code, translated[i].Description)
		for j, choice := range option.Choices {
			addWording(&choice.NameLocalizations, code, translated[i].Choices[j].Name)
		}
		translateOptions(option.Options, translated[i].Options, code)
	}
}

func addWording(wordings *map[discordgo.Locale]string, code discordgo.Locale, text string) {
	if *wordings == nil {
		*wordings = map[discordgo.Locale]string{}
	}
	(*wordings)[code] = text
}
