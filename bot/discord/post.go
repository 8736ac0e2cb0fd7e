package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"parlor/internal/chat"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

// postPace keeps a burst of notices under Discord's 50 requests a second. A REST proxy keeps that count itself.
func postPace(options Options) *rate.Limiter {
	if options.APIURL != nil {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(40, 10)
}

// Deliver is a chat.Poster that uses the bot's token. It leaves waiting and trying again to the outbox.
func (c *Client) Deliver(ctx context.Context, notice chat.Notice) (message string, err error) {
	message, err = c.sendNotice(ctx, notice)
	switch code := refusal(err).code; {
	case code == discordgo.ErrCodeUnknownMessage && notice.Edits != "":
		notice.Edits = ""
	case code == discordgo.ErrCodeMissingPermissions && notice.Reply.Picture != nil: // the text tells what it shows
		notice.Reply.Picture = nil
	default:
		return message, err
	}
	return c.Deliver(ctx, notice)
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
	answer, err := c.callOnce(ctx, method, url, body, notice.Reply.Picture)
	switch refused := refusal(err); {
	case refused.code == discordgo.ErrCodeUnknownChannel, refused.code == discordgo.ErrCodeUnknownGuild, refused.code == discordgo.ErrCodeMissingAccess:
		err = fmt.Errorf("%w: %w", chat.ErrChannelGone, err)
	case refused.status != http.StatusUnauthorized && refused.status/100 == 4:
		err = fmt.Errorf("%w: %w", chat.ErrUndeliverable, err)
	}
	return idOf(answer), err
}

// canPost reports whether Deliver would be let into an interaction's channel. Replies need no permission.
func canPost(i *interaction) bool {
	switch {
	case i.GuildID == "":
		return !i.guest()
	case !i.may(discordgo.PermissionViewChannel), i.Channel.Thread.Locked:
		return false
	case i.Channel.Type == discordgo.ChannelTypeGuildPrivateThread: // the permissions do not say whether the bot was invited
		return false
	}
	return i.may(i.Channel.toSend())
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
