package discord

import (
	"strconv"

	"parlor/internal/chat"
	"parlor/internal/locale"

	"github.com/bwmarrin/discordgo"
)

// registrations describes the commands as Discord wants them.
func registrations(core Core, offered availability) []outline {
	var list []outline
	for _, command := range core.Commands(locale.English) {
		r := describe(command)
		r.Contexts, r.Installs = offered.of(command)
		if command.ForManagers {
			r.Permissions = strconv.Itoa(discordgo.PermissionManageServer)
		}
		list = append(list, r)
	}
	for code := range discordgo.Locales {
		language := locale.Of(string(code))
		if language != locale.English {
			for i, command := range core.Commands(language) {
				list[i].translate(code, describe(command))
			}
		}
	}
	return list
}

func describe(command chat.Command) outline {
	o := outline{Name: command.Name, Description: command.Description}
	for _, sub := range command.Subcommands {
		option := describe(sub)
		option.Type = int(discordgo.ApplicationCommandOptionSubCommand)
		o.Options = append(o.Options, option)
	}
	for _, option := range command.Options {
		o.Options = append(o.Options, describeOption(option))
	}
	return o
}

func describeOption(option chat.Option) outline {
	o := outline{Name: option.Name, Description: option.Description, Required: option.Required, Autocomplete: option.Suggests}
	switch option.Kind {
	case chat.PersonOption:
		o.Type = int(discordgo.ApplicationCommandOptionUser)
	case chat.FlagOption:
		o.Type = int(discordgo.ApplicationCommandOptionBoolean)
	case chat.TextOption:
		o.Type, o.MaxLength = int(discordgo.ApplicationCommandOptionString), option.Max
	case chat.NumberOption:
		o.Type = int(discordgo.ApplicationCommandOptionInteger)
		if option.Max != 0 {
			o.MinValue, o.MaxValue = new(float64(option.Min)), new(float64(option.Max))
		}
	}
	for _, choice := range option.Choices {
		c := outline{Name: choice.Label, Value: choice.Value.Text}
		if option.Kind == chat.NumberOption {
			c.Value = choice.Value.Number
		}
		o.Choices = append(o.Choices, c)
	}
	return o
}

// translate adds the words of the same outline in another language. Of the names, only a choice's can differ.
func (o *outline) translate(code discordgo.Locale, translated outline) {
	o.Names.add(code, translated.Name, o.Name)
	o.Descriptions.add(code, translated.Description, o.Description)
	for i := range o.Options {
		o.Options[i].translate(code, translated.Options[i])
	}
	for i := range o.Choices {
		o.Choices[i].translate(code, translated.Choices[i])
	}
}

type localizations map[discordgo.Locale]string

// add leaves out a text that is also the English one. Discord would drop it, and the commands would never compare equal.
func (w *localizations) add(code discordgo.Locale, text, english string) {
	if text == english {
		return
	}
	if *w == nil {
		*w = localizations{}
	}
	(*w)[code] = text
}
