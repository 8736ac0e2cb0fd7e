package discord

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"parlor/commands"
)

// postPace keeps a burst of notices under Discord's 50 requests a second. A REST proxy keeps that count itself.
func postPace(options Options) *rate.Limiter {
	if options.APIURL != nil {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(40, 10)
}

// Post sends a message to a channel with the bot's token. A failure is only logged: the game has already moved on.
func (c *Client) Post(notice commands.Notice) {
	time.Sleep(c.pace.Reserve().Delay())
	ctx, cancel := context.WithTimeout(context.Background(), replyLimit)
	defer cancel()
	body := messageOf(notice.Reply)
	body.Nonce, body.EnforceNonce = rand.Text()[:25], true // so that Discord drops a retry whose first try did get through
	if _, err := c.callAsBot(ctx, http.MethodPost, discordgo.EndpointChannelMessages(notice.Channel), body); err != nil {
		c.options.Log.Warn("a notice was not posted", "channel", notice.Channel, "error", err)
	}
}

// muted reports whether Post would be refused in an interaction's channel. Replies need no permission.
func muted(i incoming) bool {
	has := func(permission int64) bool {
		return i.AppPermissions&(permission|discordgo.PermissionAdministrator) != 0
	}
	inChannels, inThreads := has(discordgo.PermissionSendMessages), has(discordgo.PermissionSendMessagesInThreads)
	switch {
	case i.GuildID == "":
		return false
	case !has(discordgo.PermissionViewChannel):
		return true
	case inChannels == inThreads:
		return !inChannels
	}
	// Only now does the kind of channel matter, which discordgo does not decode.
	var payload struct{ Channel discordgo.Channel }
	if json.Unmarshal(i.raw, &payload) == nil && payload.Channel.IsThread() {
		return !inThreads
	}
	return !inChannels
}
