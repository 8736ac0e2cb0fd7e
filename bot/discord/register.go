package discord

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// registration adds the fields that discordgo's type lacks.
type registration struct {
	discordgo.ApplicationCommand
	Contexts         []int `json:"contexts,omitempty"`
	IntegrationTypes []int `json:"integration_types,omitempty"`
}

const (
	contextGuild, contextBotDM = 0, 1
	installedInGuild           = 0
)

// register overwrites the commands, globally or in the one development server.
func (c *Client) register(ctx context.Context) error {
	global := registrations(true)
	if guild := c.options.GuildID; guild != "" {
		if _, err := c.callAsBot(ctx, http.MethodPut, discordgo.EndpointApplicationGuildCommands(c.app.ID, guild), registrations(false)); err != nil {
			return fmt.Errorf("cannot register the commands in DISCORD_GUILD_ID %s; check the ID, and invite the bot there first: %w", guild, err)
		}
		global = []registration{} // or that server would list every command twice
	}
	if _, err := c.callAsBot(ctx, http.MethodPut, discordgo.EndpointApplicationGlobalCommands(c.app.ID), global); err != nil {
		return fmt.Errorf("cannot register the commands: %w", err)
	}
	return nil
}

func registrations(global bool) []registration {
	var list []registration
	for _, command := range commands.List() {
		r := registration{ApplicationCommand: discordgo.ApplicationCommand{
			Name: command.Name, Description: command.Description, Options: describeOptions(command),
		}}
		if global {
			r.Contexts, r.IntegrationTypes = []int{contextGuild, contextBotDM}, []int{installedInGuild}
		}
		list = append(list, r)
	}
	return list
}

func describeOptions(command commands.Command) []*discordgo.ApplicationCommandOption {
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

func describeOption(option commands.Option) *discordgo.ApplicationCommandOption {
	o := &discordgo.ApplicationCommandOption{Name: option.Name, Description: option.Description, Required: option.Required}
	switch option.Kind {
	case commands.PersonOption:
		o.Type = discordgo.ApplicationCommandOptionUser
	case commands.TextOption:
		o.Type, o.MaxLength = discordgo.ApplicationCommandOptionString, option.Max
	case commands.NumberOption:
		o.Type = discordgo.ApplicationCommandOptionInteger
		if option.Max != 0 {
			o.MinValue, o.MaxValue = new(float64(option.Min)), float64(option.Max)
		}
	}
	for _, choice := range option.Choices {
		c := &discordgo.ApplicationCommandOptionChoice{Name: choice.Label, Value: choice.Value.Text}
		if option.Kind == commands.NumberOption {
			c.Value = choice.Value.Number
		}
		o.Choices = append(o.Choices, c)
	}
	return o
}
