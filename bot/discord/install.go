package discord

import (
	"fmt"

	"parlor/internal/chat"

	"github.com/bwmarrin/discordgo"
)

// availability says where the commands are offered.
type availability int

const (
	oneServer   availability = iota // the server that DISCORD_GUILD_ID names
	serversOnly                     // the servers that installed the bot, and the bot's direct messages
	everywhere                      // also any chat of a user who installed the bot
)

// interactionContext is the kind of chat in which a command is used.
type interactionContext int

const (
	inGuild interactionContext = iota
	inBotDM
	inPrivateChannel // any other direct message or group chat
)

// integrationType says whether a server or a user installed the bot.
type integrationType int

const (
	guildInstall integrationType = iota
	userInstall
)

// of returns the contexts and integration types in which a command is offered.
// Commands that are registered in one server have neither.
func (a availability) of(command chat.Command) ([]interactionContext, []integrationType) {
	switch {
	case a == oneServer:
		return nil, nil
	case command.ForManagers:
		return []interactionContext{inGuild}, []integrationType{guildInstall}
	case a == serversOnly:
		return []interactionContext{inGuild, inBotDM}, []integrationType{guildInstall}
	}
	return []interactionContext{inGuild, inBotDM, inPrivateChannel}, []integrationType{guildInstall, userInstall}
}

// availability returns the widest availability that the settings and the developer portal allow.
func (c *Client) availability() availability {
	switch {
	case c.options.GuildID != "":
		return oneServer
	case c.app.Installs.User == nil:
		return serversOnly
	}
	return everywhere
}

const invitePermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionCreatePublicThreads | discordgo.PermissionSendMessagesInThreads | discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles

func (a application) invite() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot%%20applications.commands&permissions=%d",
		a.ID, int64(invitePermissions))
}

func (a application) userInstallLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&integration_type=1&scope=applications.commands", a.ID)
}

const userInstallRemedy = "to play in direct messages, group chats and other servers, " +
	"tick User Install under Installation in the developer portal, and start the bot again"

// logInstalls logs the install links, and says how to turn User Install on if it is off.
func (c *Client) logInstalls() {
	log := c.options.Log
	log.Info("invite the bot to a server", "link", c.app.invite())
	switch c.availability() {
	case everywhere:
		log.Info("or add it to your own account, to play in any chat", "link", c.app.userInstallLink())
	case serversOnly:
		log.Warn("User Install is off, so the bot is for servers only: "+userInstallRemedy, "then_open", c.app.userInstallLink())
	}
}
