package discord

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// incoming is an interaction, with the JSON that it was decoded from.
type incoming struct {
	*discordgo.Interaction
	raw []byte
}

// request translates an interaction. What it cannot read stays empty, which the handler refuses.
func (c *Client) request(i incoming) commands.Request {
	r := commands.Request{ID: i.ID, Place: commands.Place{Guild: i.GuildID, Channel: i.ChannelID}, Muted: muted(i), Self: cmp.Or(c.app.Bot.ID, c.app.ID)}
	if i.Member != nil {
		r.From = person(i.Member.User, i.Member)
		r.Moderator = i.Member.Permissions&(discordgo.PermissionManageMessages|discordgo.PermissionAdministrator) != 0
	} else {
		r.From = person(i.User, nil)
	}
	if i.Message != nil {
		// The ID carries the time of posting, which an edit does not change.
		posted, _ := discordgo.SnowflakeTimestamp(i.Message.ID)
		r.Message = commands.Message{ID: i.Message.ID, Posted: posted}
	}
	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		r.Command, r.Options = command(data)
	case discordgo.MessageComponentInteractionData:
		r.Button = data.CustomID
	case discordgo.ModalSubmitInteractionData:
		r.Button, r.Answer = data.CustomID, answer(data.Components)
	}
	return r
}

func person(user *discordgo.User, member *discordgo.Member) commands.Person {
	p := commands.Person{ID: user.ID, Name: cmp.Or(user.GlobalName, user.Username), Bot: user.Bot}
	if member != nil {
		p.Name = cmp.Or(member.Nick, p.Name)
	}
	return p
}

func command(data discordgo.ApplicationCommandInteractionData) (string, map[string]commands.Value) {
	name, options := data.Name, data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		name, options = name+" "+options[0].Name, options[0].Options
	}
	values := make(map[string]commands.Value, len(options))
	for _, option := range options {
		switch value := option.Value.(type) {
		case float64:
			values[option.Name] = commands.Value{Number: int(value)}
		case string:
			if option.Type == discordgo.ApplicationCommandOptionUser {
				values[option.Name] = commands.Value{Person: person(data.Resolved.Users[value], data.Resolved.Members[value])}
			} else {
				values[option.Name] = commands.Value{Text: value}
			}
		}
	}
	return name, values
}

// answer finds the text of a dialog's only field.
func answer(components []discordgo.MessageComponent) string {
	for _, component := range components {
		switch c := component.(type) {
		case *discordgo.ActionsRow:
			return answer(c.Components)
		case *discordgo.TextInput:
			return c.Value
		}
	}
	return ""
}
