package discord

import (
	"cmp"
	"errors"

	"parlor/internal/chat"
	"parlor/internal/locale"

	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"
)

// interaction has the fields that Parlor reads, from the gateway or over HTTP. discordgo's type lacks some of them,
// decodes its data three times, and fails on a kind of component that it does not know.
type interaction struct {
	ID          string                    `json:"id"`
	Type        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	AppID       string                    `json:"application_id"`
	Locale      string                    `json:"locale"`
	GuildLocale string                    `json:"guild_locale"`

	GuildID        string             `json:"guild_id"`
	ChannelID      string             `json:"channel_id"`
	Channel        channel            `json:"channel"`
	AppPermissions int64              `json:"app_permissions,string"`
	Context        interactionContext `json:"context"`
	Installs       struct {
		Server string `json:"0"`
		User   string `json:"1"`
	} `json:"authorizing_integration_owners"`

	Member member `json:"member"` // in a server
	User   user   `json:"user"`   // elsewhere

	Message struct { // that holds the button, if any
		ID    string                 `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data input `json:"data"`
}

type channel struct {
	Type   discordgo.ChannelType `json:"type"`
	Thread struct {
		Locked bool `json:"locked"`
	} `json:"thread_metadata"`
}

func (c channel) isThread() bool {
	return c.Type == discordgo.ChannelTypeGuildPublicThread || c.Type == discordgo.ChannelTypeGuildNewsThread ||
		c.Type == discordgo.ChannelTypeGuildPrivateThread
}

// toSend is the permission that a message needs here.
func (c channel) toSend() int64 {
	if c.isThread() {
		return discordgo.PermissionSendMessagesInThreads
	}
	return discordgo.PermissionSendMessages
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

type member struct {
	User        user   `json:"user"`
	Nick        string `json:"nick"`
	Permissions int64  `json:"permissions,string"`
}

// input is a command, a press or a dialog's answer.
type input struct {
	Name     string     `json:"name"`
	Options  []argument `json:"options"`
	Resolved resolved   `json:"resolved"`

	CustomID string  `json:"custom_id"`
	Fields   []field `json:"components"`
}

// resolved describes, by ID, what a command's options name or mention.
type resolved struct {
	Users    map[string]user   `json:"users"`
	Members  map[string]member `json:"members"`
	Roles    map[string]titled `json:"roles"`
	Channels map[string]titled `json:"channels"`
}

type titled struct {
	Name string `json:"name"`
}

// argument is an option's value, or a subcommand with its own.
type argument struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   any                                    `json:"value"` // a string, a number or a bool
	Options []argument                             `json:"options"`
	Focused bool                                   `json:"focused"`
}

// field is a part of a dialog: an input, or the row or label around one.
type field struct {
	Type     discordgo.ComponentType `json:"type"`
	Value    any                     `json:"value"` // its type depends on the kind of input
	Row      []field                 `json:"components"`
	Labelled *field                  `json:"component"`
}

// decode reads what arrives with every move, in under half of the standard library's time.
// A json.RawMessage in the result is a part of raw.
func decode(raw []byte, into any) error {
	rest, err := json.Parse(raw, into, json.DontCopyRawMessage)
	if err == nil && len(rest) > 0 {
		return errors.New("text follows the JSON")
	}
	return err
}

// onMessage reports whether a button led to the interaction, directly or through a dialog.
func (i *interaction) onMessage() bool { return i.Message.ID != "" }

// userInstallOnly reports whether the bot is in this chat only through a user install.
// The bot's token then gives no access to the chat.
func (i *interaction) userInstallOnly() bool {
	return i.Context == inPrivateChannel || i.Installs.User != "" && i.Installs.Server == ""
}

// privateOnly reports whether the server shows the replies of a user install only to the sender.
func (i *interaction) privateOnly() bool {
	const useExternalApps = 1 << 50 // discordgo lacks it
	if !i.userInstallOnly() || i.GuildID == "" {
		return false
	}
	// A user install has a few default permissions in every chat. The bot's permissions describe this channel
	// only if they include View Channel.
	canView := i.AppPermissions&discordgo.PermissionViewChannel != 0
	canSend := i.AppPermissions&(i.Channel.toSend()|discordgo.PermissionAdministrator) != 0
	barred := canView && !canSend
	return barred || !i.senderMay(useExternalApps) || !i.senderMay(i.Channel.toSend())
}

// may reports whether the bot has a permission in the interaction's channel.
func (i *interaction) may(permission int64) bool {
	return !i.userInstallOnly() && i.AppPermissions&(permission|discordgo.PermissionAdministrator) != 0
}

// senderMay reports whether the sender has a permission in the interaction's channel.
func (i *interaction) senderMay(permission int64) bool {
	return i.Member.Permissions&(permission|discordgo.PermissionAdministrator) != 0
}

// request translates an interaction. One without a sender, or of a kind that Parlor never asks for, has neither a
// command nor a button, which the core refuses.
func (c *Client) request(i *interaction) chat.Request {
	r := chat.Request{
		ID:                i.ID,
		From:              person(cmp.Or(i.Member.User, i.User), i.Member.Nick),
		Moderator:         i.senderMay(discordgo.PermissionManageMessages),
		Manager:           i.senderMay(discordgo.PermissionManageServer) && !i.userInstallOnly(),
		Place:             chat.Place{Guild: i.GuildID, Channel: i.ChannelID, Group: i.Context == inPrivateChannel},
		CanPost:           canPost(i),
		MissingPermission: lacks(i),
		CanEmbed:          i.GuildID == "" || i.may(discordgo.PermissionEmbedLinks),
		CanManageRoles:    i.may(discordgo.PermissionManageRoles),
		PrivateOnly:       i.privateOnly(),
		OpenThread:        c.threadOpener(i),
		BotID:             cmp.Or(c.app.Bot.ID, c.app.ID),
		Reader:            locale.Of(i.Locale),
	}
	ids := c.commandIDs.Load()
	if ids != nil {
		r.CommandIDs = *ids
	}
	if i.GuildLocale != "" {
		r.ServerLanguage = locale.Of(i.GuildLocale)
	}
	if i.onMessage() {
		// The ID carries the time of posting, which an edit does not change.
		posted, _ := discordgo.SnowflakeTimestamp(i.Message.ID)
		r.Message = chat.Message{ID: i.Message.ID, Posted: posted, Private: i.Message.Flags&discordgo.MessageFlagsEphemeral != 0}
	}
	if r.From.ID == "" {
		return r
	}
	switch i.Type {
	case discordgo.InteractionApplicationCommand:
		r.Command, r.Options = command(i.Data)
		r.Names = names(i.Data.Resolved)
	case discordgo.InteractionApplicationCommandAutocomplete:
		r.Typing = focused(i.Data.Options)
		if r.Typing != "" { // Without this check, the half-typed command would run.
			r.Command, r.Options = command(i.Data)
		}
	case discordgo.InteractionMessageComponent, discordgo.InteractionModalSubmit:
		r.Button, r.Answer = i.Data.CustomID, answer(i.Data.Fields...)
	}
	return r
}

func person(u user, nick string) chat.Person {
	return chat.Person{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

func command(data input) (string, map[string]chat.Value) {
	name, options := data.Name, data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		name, options = name+" "+options[0].Name, options[0].Options
	}
	values := make(map[string]chat.Value, len(options))
	for _, option := range options {
		switch value := option.Value.(type) {
		case float64:
			values[option.Name] = chat.Value{Number: int(value)}
		case bool:
			values[option.Name] = chat.FlagValue(value)
		case string:
			if option.Type == discordgo.ApplicationCommandOptionUser {
				named := cmp.Or(data.Resolved.Users[value], user{ID: value})
				values[option.Name] = chat.Value{Person: person(named, data.Resolved.Members[value].Nick)}
			} else {
				values[option.Name] = chat.Value{Text: value}
			}
		}
	}
	return name, values
}

// focused names the option that is being typed.
func focused(options []argument) (name string) {
	for _, option := range options {
		if option.Focused {
			return option.Name
		}
		name = cmp.Or(name, focused(option.Options))
	}
	return name
}

func names(known resolved) chat.Names {
	all := chat.Names{}
	for id, u := range known.Users {
		all["<@"+id+">"] = person(u, known.Members[id].Nick).Name
	}
	for id, role := range known.Roles {
		all["<@&"+id+">"] = role.Name
	}
	for id, channel := range known.Channels {
		all["<#"+id+">"] = channel.Name
	}
	return all
}

// answer finds the text of a dialog's only input.
func answer(fields ...field) (text string) {
	for _, f := range fields {
		switch {
		case f.Type == discordgo.TextInputComponent:
			text, _ = f.Value.(string)
			return text
		case f.Labelled != nil:
			text = cmp.Or(text, answer(*f.Labelled))
		default:
			text = cmp.Or(text, answer(f.Row...))
		}
	}
	return text
}
