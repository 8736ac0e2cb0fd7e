package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"parlor/internal/chat"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

// PostGap is the time between two notices of all processes together. It leaves ten of Discord's 50 requests a second
// for threads and second tries. A REST proxy keeps that count itself.
func PostGap(proxy *url.URL) time.Duration {
	if proxy != nil {
		return 0
	}
	return time.Second / 40
}

// postPace spreads out this process's requests, of which a notice may need several.
func postPace(options Options) *rate.Limiter {
	return rate.NewLimiter(rate.Every(PostGap(options.APIURL)), 10)
}

// Deliver is a chat.Poster that uses the bot's token. It leaves waiting and trying again to the outbox.
func (c *Client) Deliver(ctx context.Context, notice chat.Notice) (message string, err error) {
	if notice.Role != nil {
		return c.changeRole(ctx, *notice.Role)
	}
	if notice.OnlyEdit && notice.Edits == "" {
		return "", nil
	}
	message, err = c.sendNotice(ctx, notice)
	code := refusal(err).code
	switch {
	case code == discordgo.ErrCodeUnknownMessage && notice.Edits != "":
		notice.Edits = ""
	case errors.Is(err, errEmbedDropped):
		notice.Edits, notice.Reply.Colour = message, 0
	case (code == discordgo.ErrCodeMissingPermissions || code == discordgo.ErrCodeCannotSendEmptyMessage) && notice.Reply.Colour != 0:
		notice.Reply.Colour = 0
	case code == discordgo.ErrCodeMissingPermissions && notice.Reply.Picture != nil:
		notice.Reply = notice.Reply.WithoutPicture()
	case refusal(err).ofContent() && notice.Reply.Anonymous != "":
		notice.Reply = notice.Reply.WithoutNames()
	default:
		return message, err
	}
	return c.Deliver(ctx, notice)
}

// errEmbedDropped is for a message that Discord took without its text, as it may for want of Embed Links.
var errEmbedDropped = errors.New("the embed was dropped")

func showsNoEmbed(answer []byte) bool {
	var made struct {
		Embeds *[]struct{}            `json:"embeds"`
		Flags  discordgo.MessageFlags `json:"flags"`
	}
	return decode(answer, &made) == nil && (made.Embeds != nil && len(*made.Embeds) == 0 || made.Flags&discordgo.MessageFlagsSuppressEmbeds != 0)
}

func (c *Client) sendNotice(ctx context.Context, notice chat.Notice) (message string, err error) {
	if err := c.pace.Wait(ctx); err != nil {
		return "", err
	}
	notice.Reply.Edit = notice.Edits != ""
	method, url, body := http.MethodPatch, discordgo.EndpointChannelMessage(notice.Channel, notice.Edits), messageOf(notice.Reply)
	if !notice.Reply.Edit {
		method, url = http.MethodPost, discordgo.EndpointChannelMessages(notice.Channel)
		body.Nonce, body.EnforceNonce = notice.ID, true // so that Discord drops a retry whose first try did get through
	}
	var payload any = body
	if notice.RemovesButtons {
		payload = struct {
			Components []component `json:"components"`
			Mentions   *mentions   `json:"allowed_mentions"`
		}{body.Components, body.Mentions}
	}
	answer, err := c.callOnce(ctx, method, url, payload, notice.Reply.Picture)
	message = idOf(answer)
	if err == nil && message == "" {
		return "", errNotDiscord
	}
	if err == nil && notice.Reply.Colour != 0 && showsNoEmbed(answer) {
		return message, errEmbedDropped
	}
	return message, withObstacle(err)
}

// withObstacle adds a chat.Obstacle to an error in which Discord itself says that a notice can never be delivered.
func withObstacle(err error) error {
	obstacle := refusal(err).obstacle()
	if obstacle == "" {
		return err
	}
	return fmt.Errorf("%w: %w", obstacle, err)
}

func (e apiError) obstacle() chat.Obstacle {
	switch e.code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild, discordgo.ErrCodeMissingAccess:
		return chat.ErrChannelGone
	case discordgo.ErrCodeMissingPermissions:
		return chat.ErrNoPermission
	case discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked:
		return chat.ErrThreadLocked
	case codeAutoMod, codeAutoModTitle, codeHarmfulLink:
		return chat.ErrContentBlocked
	case discordgo.ErrCodeUnknownRole:
		return chat.ErrRoleGone
	case discordgo.ErrCodeMaximumGuildRolesReached:
		return chat.ErrTooManyRoles
	case codeNeedsTwoFactor:
		return chat.ErrNeedsTwoFactor
	case discordgo.ErrCodeCannotSendMessagesToThisUser, codeNoSharedHome, discordgo.ErrCodeCannotEditFromAnotherUser,
		discordgo.ErrCodeCannotSendMessagesInVoiceChannel, discordgo.ErrCodeCannotExecuteActionOnThisChannelType,
		discordgo.ErrCodeChannelVerificationLevelTooHigh:
		return chat.ErrUndeliverable
	}
	if e.ofContent() {
		return chat.ErrUndeliverable
	}
	return ""
}

// canPost reports whether Deliver would be let into an interaction's channel. Replies need no permission.
func canPost(i *interaction) bool {
	switch {
	case i.GuildID == "":
		return i.Context == inBotDM || !i.userInstallOnly()
	case !i.may(discordgo.PermissionViewChannel), i.Channel.Thread.Locked:
		return false
	case i.Channel.Type == discordgo.ChannelTypeGuildPrivateThread: // the permissions do not say whether the bot was invited
		return false
	}
	return i.may(i.Channel.toSend())
}

// lacks returns the missing permission that makes canPost false, if granting it would help.
func lacks(i *interaction) chat.Permission {
	switch {
	case i.GuildID == "" || i.userInstallOnly():
		return 0
	case !i.may(discordgo.PermissionViewChannel):
		return chat.ViewChannel
	case i.may(i.Channel.toSend()):
		return 0
	case i.Channel.isThread():
		return chat.SendInThreads
	}
	return chat.SendMessages
}

// threadOpener is nil where the bot could not open a thread, or could not post in it.
func (c *Client) threadOpener(i *interaction) chat.ThreadOpener {
	if i.GuildID == "" || !i.may(discordgo.PermissionViewChannel) ||
		!i.may(discordgo.PermissionCreatePublicThreads) || !i.may(discordgo.PermissionSendMessagesInThreads) {
		return nil
	}
	kind := discordgo.ChannelTypeGuildPublicThread
	switch i.Channel.Type {
	case discordgo.ChannelTypeGuildText:
	case discordgo.ChannelTypeGuildNews:
		kind = discordgo.ChannelTypeGuildNewsThread
	default:
		return nil
	}
	return func(ctx context.Context, name string) (string, error) {
		return c.openThread(ctx, i.ChannelID, kind, name)
	}
}

// openThread tries only once: a thread has no nonce, so a second try could open a second one.
func (c *Client) openThread(ctx context.Context, channel string, kind discordgo.ChannelType, name string) (string, error) {
	const longestName = 100
	letters := []rune(name)
	answer, err := c.callOnce(ctx, http.MethodPost, discordgo.EndpointChannelThreads(channel), struct {
		Name string                `json:"name"`
		Type discordgo.ChannelType `json:"type"`
	}{string(letters[:min(len(letters), longestName)]), kind}, nil)
	thread := idOf(answer)
	if err == nil && thread == "" {
		err = errors.New("no thread in Discord's answer")
	}
	return thread, err
}
