package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// exchange makes the calls that answer one interaction.
type exchange struct {
	interaction *discordgo.Interaction
	session     *discordgo.Session
}

func (x exchange) acknowledge(ctx context.Context, answer callback, picture *commands.Picture) error {
	return x.send(ctx, http.MethodPost, discordgo.EndpointInteractionResponse(x.interaction.ID, x.interaction.Token), answer, picture)
}

// postpone acknowledges before the reply is known, in a way that shows the channel nothing.
func (x exchange) postpone(ctx context.Context) error {
	if x.interaction.Message != nil {
		return x.acknowledge(ctx, callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}, nil)
	}
	return x.acknowledge(ctx, callback{discordgo.InteractionResponseDeferredChannelMessageWithSource, messageOf(commands.Reply{Private: true})}, nil)
}

// complete delivers a reply after postpone. A command's placeholder is private for good,
// so a public reply removes it and follows as a new message, which can also ping.
func (x exchange) complete(ctx context.Context, reply commands.Reply) error {
	if reply.Dialog != nil { // a dialog cannot follow a deferral
		reply = commands.Apology()
	}
	m, original := messageOf(reply), discordgo.EndpointInteractionResponseActions(x.interaction.AppID, x.interaction.Token)
	hasPlaceholder := x.interaction.Message == nil
	if reply.Edit || hasPlaceholder && reply.Private {
		m.Flags = 0 // an edit cannot set them
		return x.send(ctx, http.MethodPatch, original, m, reply.Picture)
	}
	if hasPlaceholder {
		_ = x.send(ctx, http.MethodDelete, original, nil, nil) // if this fails, the follow-up still reaches the sender
	}
	return x.send(ctx, http.MethodPost, discordgo.EndpointFollowupMessage(x.interaction.AppID, x.interaction.Token), m, reply.Picture)
}

// send calls an endpoint that has the interaction's token in its URL.
func (x exchange) send(ctx context.Context, method, url string, body any, picture *commands.Picture) error {
	contentType, raw, err := encode(body, picture)
	if err != nil {
		return err
	}
	tries := 0
	err = call(ctx, func(within discordgo.RequestOption) error {
		tries++
		// A bucket of its own, because the session's limiter would keep one for every token, for ever.
		_, err := x.session.RequestWithLockedBucket(method, url, contentType, raw, discordgo.NewRatelimiter().LockBucket(""), 0, within)
		return err
	})
	if tries > 1 && refusal(err).code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return nil // an earlier try got through, and only its answer was lost
	}
	return err
}

func encode(body any, picture *commands.Picture) (contentType string, raw []byte, err error) {
	if picture != nil {
		return discordgo.MultipartBodyWithJSON(body, []*discordgo.File{{Name: picture.Name, ContentType: "image/png", Reader: bytes.NewReader(picture.PNG)}})
	}
	if body == nil {
		return "", nil, nil
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // every mention has angle brackets
	err = encoder.Encode(body)
	return "application/json", out.Bytes(), err
}
