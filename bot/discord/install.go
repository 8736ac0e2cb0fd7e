package discord

import (
	"fmt"

	"parlor/internal/chat"

	"github.com/bwmarrin/discordgo"
)

// reach is where the commands are offered.
type reach int

const (
	oneServer   reach = iota // that of DISCORD_GUILD_ID
	serversOnly              // those that installed the bot, and its direct messages
	everywhere               // also wherever a person goes who installed it
)

// setting is what Discord calls an interaction's context.
type setting int

const (
	inServer setting = iota
	inBotDM
	inGroup // any other direct message or group chat
)

// install is what Discord calls an integration type.
type install int

const (
	byServer install = iota
	byPerson
)

// of says in which settings, and through which installs, a command is offered. One server's commands name neither.
func (r reach) of(command chat.Command) ([]setting, []install) {
	switch {
	case r == oneServer:
		return nil, nil
	case command.ForManagers:
		return []setting{inServer}, []install{byServer}
	case r == serversOnly:
		return []setting{inServer, inBotDM}, []install{byServer}
	}
	return []setting{inServer, inBotDM, inGroup}, []install{byServer, byPerson}
}

// reach is the widest that the settings and the portal allow.
func (c *Client) reach() reach {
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

func (a application) personalInstall() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&integration_type=1&scope=applications.commands", a.ID)
}

const userInstallRemedy = "to play in direct messages, group chats and other servers, " +
	"tick User Install under Installation in the developer portal, and start the bot again"

// logInstalls gives the links, and the remedy if people cannot use theirs.
func (c *Client) logInstalls() {
	log := c.options.Log
	log.Info("invite the bot to a server", "link", c.app.invite())
	switch c.reach() {
	case everywhere:
		log.Info("or add it to your own account, to play in any chat", "link", c.app.personalInstall())
	case serversOnly:
		log.Warn("User Install is off, so the bot is for servers only: "+userInstallRemedy, "then_open", c.app.personalInstall())
	}
}
