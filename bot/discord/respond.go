package discord

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

const (
	// deferAfter leaves a second of Discord's three for the journeys there and back.
	deferAfter  = 2 * time.Second
	handleLimit = 8 * time.Second
	replyLimit  = 20 * time.Second
)

// exchange is the answering of one interaction.
type exchange struct {
	interaction *discordgo.Interaction
	// session is thrown away afterwards: a lasting one would keep a rate-limit bucket for every token.
	session *discordgo.Session
}

// respond answers an admitted interaction, whichever way it came, and ignores one that it has already seen.
// It calls acknowledged, perhaps twice, once Discord has its first answer.
func (c *Client) respond(i incoming, acknowledged func()) {
	defer c.inFlight.Done()
	defer acknowledged()
	if repeated, _ := c.seen.ContainsOrAdd(i.ID, struct{}{}); repeated {
		return
	}
	// Not the program's context: a reply in flight is finished during shutdown.
	ctx, cancel := context.WithTimeout(context.Background(), replyLimit)
	defer cancel()
	x := exchange{i.Interaction, c.session("")}

	deferred := make(chan error, 1)
	slow := time.AfterFunc(deferAfter, func() {
		deferred <- x.postpone(ctx)
		acknowledged()
	})
	reply := c.handle(ctx, i)
	var err error
	if slow.Stop() {
		err = x.acknowledge(ctx, func() *discordgo.InteractionResponse { return callback(reply) })
	} else if err = <-deferred; err == nil {
		err = x.complete(ctx, reply)
	}
	if err != nil {
		c.options.Log.Warn("a reply was not delivered", "interaction", i.ID, "error", err)
	}
	for _, notice := range reply.Notices {
		c.inFlight.Go(func() { c.Post(notice) })
	}
}

// handle also survives an interaction that discordgo decoded only in part.
func (c *Client) handle(ctx context.Context, i incoming) (reply commands.Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			c.options.Log.Error("an interaction caused a panic", "cause", cause, "stack", string(debug.Stack()))
			reply = commands.Apology()
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, handleLimit)
	defer cancel()
	return c.handler.Handle(ctx, c.request(i))
}

// acknowledge builds the response anew for each try, because a file's reader is spent by one.
func (x exchange) acknowledge(ctx context.Context, response func() *discordgo.InteractionResponse) error {
	tries := 0
	err := call(ctx, func(within discordgo.RequestOption) error {
		tries++
		return x.session.InteractionRespond(x.interaction, response(), within)
	})
	if tries > 1 && refusal(err).code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return nil // an earlier try got through, and only its answer was lost
	}
	return err
}

// postpone acknowledges before the reply is known, in a way that shows the channel nothing.
func (x exchange) postpone(ctx context.Context) error {
	return x.acknowledge(ctx, func() *discordgo.InteractionResponse {
		if x.interaction.Message != nil {
			return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredMessageUpdate}
		}
		return &discordgo.InteractionResponse{
			Type: discordgo.InteractionResponseDeferredChannelMessageWithSource,
			Data: message(commands.Reply{Private: true}),
		}
	})
}

// complete delivers a reply after postpone. A command's placeholder is private for good,
// so a public reply removes it and follows as a new message, which can also ping.
func (x exchange) complete(ctx context.Context, reply commands.Reply) error {
	if reply.Dialog != nil { // a dialog cannot follow a deferral
		reply = commands.Apology()
	}
	hasPlaceholder := x.interaction.Message == nil
	if reply.Edit || hasPlaceholder && reply.Private {
		return call(ctx, func(within discordgo.RequestOption) error {
			_, err := x.session.InteractionResponseEdit(x.interaction, edit(reply), within)
			return err
		})
	}
	if hasPlaceholder {
		// If this fails, the follow-up still reaches the sender.
		_ = call(ctx, func(within discordgo.RequestOption) error {
			return x.session.InteractionResponseDelete(x.interaction, within)
		})
	}
	return call(ctx, func(within discordgo.RequestOption) error {
		_, err := x.session.FollowupMessageCreate(x.interaction, false, followUp(reply), within)
		return err
	})
}
