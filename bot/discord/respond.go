package discord

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"runtime/debug"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"

	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"
)

const (
	// deferAfter leaves one of Discord's three seconds for the network.
	deferAfter = 2 * time.Second
	// A replayed interaction older than this may have expired by the time that its answer arrives.
	freshFor    = 1500 * time.Millisecond
	handleLimit = 8 * time.Second
	replyLimit  = 20 * time.Second

	// maxWorkers is how many interactions are answered at once. More would only share the processors, at 40 KiB each.
	maxWorkers = 256
	// The workers may all be waiting for Discord, so an interaction that has queued for this long starts anyway.
	longestQueue = 1500 * time.Millisecond
)

// arrival says how and when an interaction arrived. The zero value means that it is live and has not waited.
type arrival struct {
	at       time.Time
	replayed bool       // after a resume
	caller   *heldReply // over HTTP
}

// respond answers an interaction that has entered, whichever way it came, and ignores one that it has already seen.
func (c *Client) respond(i *interaction, came arrival) {
	defer c.inFlight.Done()
	defer came.caller.release()
	repeated, _ := c.seen.ContainsOrAdd(i.ID, struct{}{})
	if repeated {
		return
	}
	release := c.awaitWorker()
	defer release()
	// Not the program's context: a reply in flight is finished during shutdown.
	ctx, cancel := context.WithTimeout(context.Background(), replyLimit)
	defer cancel()
	x := exchange{c, i, came.caller}

	var age time.Duration
	if !came.at.IsZero() {
		age = time.Since(came.at)
	}
	if came.replayed {
		sent, _ := discordgo.SnowflakeTimestamp(i.ID) // without one, it looks too old
		age = time.Since(sent)
	}
	var err error
	switch {
	case i.Type == discordgo.InteractionApplicationCommandAutocomplete:
		err = c.suggest(ctx, x)
	case came.replayed && (age < 0 || age > freshFor):
		err = c.answerIfStillAwaited(ctx, x)
	default:
		err = c.answerWithin(ctx, x, deferAfter-age)
	}
	if err != nil {
		c.options.Log.Warn("a reply was not delivered", "interaction", i.ID, "error", err)
	}
}

// awaitWorker waits until fewer than maxWorkers interactions are being answered, or for longestQueue.
func (c *Client) awaitWorker() (release func()) {
	release = func() { c.workers.Release(1) }
	if c.workers.TryAcquire(1) {
		return release
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestQueue)
	defer cancel()
	if c.workers.Acquire(ctx, 1) != nil {
		return func() {}
	}
	return release
}

// answerWithin defers a reply that takes longer than patience.
func (c *Client) answerWithin(ctx context.Context, x exchange, patience time.Duration) error {
	deferred := make(chan error, 1)
	slow := time.AfterFunc(patience, func() { deferred <- x.postpone(ctx) })
	reply := c.handle(ctx, x.interaction)
	if slow.Stop() {
		return x.answer(ctx, reply)
	}
	if err := <-deferred; err != nil {
		return err
	}
	return x.complete(ctx, reply)
}

// answerIfStillAwaited runs an interaction only after Discord has accepted a deferral, so that no game changes without a
// reply. Discord thus decides whether the interaction has expired, because this host's clock may be wrong.
func (c *Client) answerIfStillAwaited(ctx context.Context, x exchange) error {
	if err := x.postpone(ctx); err != nil {
		return err
	}
	return x.complete(ctx, c.handle(ctx, x.interaction))
}

// suggest answers for an option that is being typed. That cannot be deferred, and a failure suggests nothing.
func (c *Client) suggest(ctx context.Context, x exchange) error {
	prompt, cancel := context.WithTimeout(ctx, deferAfter)
	defer cancel()
	answer := suggestionsOf(c.handle(prompt, x.interaction).Choices)
	if x.caller.fill(answer) {
		return nil
	}
	_, err := x.send(ctx, http.MethodPost, x.callbackURL(), answer, nil)
	return err
}

// sender is one way to deliver a reply.
type sender func(context.Context, chat.Reply) (message string, err error)

// announce sends a reply, and calls its Accepted function once Discord has accepted it.
func announce(ctx context.Context, reply chat.Reply, send sender) error {
	message, err := send(ctx, reply)
	if err == nil && reply.Accepted != nil {
		reply.Accepted(ctx, chat.Sent{Message: message, Private: reply.Private})
	}
	return err
}

func (c *Client) handle(ctx context.Context, i *interaction) (reply chat.Reply) {
	defer func() {
		cause := recover()
		if cause != nil {
			c.options.Log.Error("an interaction caused a panic", "cause", cause, "stack", string(debug.Stack()))
			reply = chat.Apology(locale.Of(i.Locale))
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, handleLimit)
	defer cancel()
	return c.core.Handle(ctx, c.request(i))
}

// exchange makes the calls that answer one interaction.
type exchange struct {
	client      *Client
	interaction *interaction
	caller      *heldReply // nil on the gateway
}

// answer sends a reply as the interaction's first answer.
func (x exchange) answer(ctx context.Context, reply chat.Reply) error {
	// An inline answer saves a request, but does not show that it was accepted, and Discord is not known to take files
	// in one. Nor does it report a refusal, which is to be expected where AutoMod reads the replies of a user install.
	moderated := x.interaction.userInstallOnly() && x.interaction.GuildID != ""
	if reply.Picture == nil && reply.Accepted == nil && !moderated && x.caller.fill(callbackOf(reply)) {
		return nil
	}
	err := announce(ctx, reply, x.callBack)
	if refusal(err).ofContent() {
		return errors.Join(err, x.recoverBlocked(ctx, reply, x.callBackOrFollowUp, x.callBackOrFollowUp))
	}
	return err
}

// recoverBlocked follows a reply whose content Discord refused. It tells the sender, and shows a board without its names.
func (x exchange) recoverBlocked(ctx context.Context, reply chat.Reply, again, privately sender) error {
	if reply.Anonymous == "" || reply.Private {
		return x.explain(ctx, reply, privately)
	}
	anonymous := reply.WithoutNames()
	if reply.Edit && x.interaction.privateOnly() { // The others see only an edit, and that has to be the first answer.
		return errors.Join(announce(ctx, anonymous, again), x.explain(ctx, reply, x.callBackOrFollowUp))
	}
	anonymous.Edit = false
	return errors.Join(x.explain(ctx, reply, privately), announce(ctx, anonymous, x.followUp))
}

// explain tells the sender that a reply was blocked, what was saved and, if Discord lets it through in private, the reply itself.
func (x exchange) explain(ctx context.Context, reply chat.Reply, send sender) error {
	explanation := x.privateReply("core.blocked_saved")
	if reply.Dialog != nil || reply.Outcome == chat.Refused || reply.Outcome == chat.Failed {
		explanation = x.privateReply("core.blocked_unchanged")
	}
	whole := chat.Reply{Text: chat.Paragraphs(explanation.Text, reply.WithoutPicture().Text), Private: true, Accepted: reply.Accepted}
	if reply.Personal || reply.Private { // a shared board's buttons would move the game where nobody else sees it
		whole.Buttons = reply.Buttons
	}
	if chat.Fits(whole.Text) {
		if err := announce(ctx, whole, send); !refusal(err).ofContent() {
			return err
		}
	}
	return announce(ctx, explanation, send)
}

// callBackOrFollowUp follows a refused first answer, which Discord may or may not have counted as one.
func (x exchange) callBackOrFollowUp(ctx context.Context, reply chat.Reply) (message string, err error) {
	message, err = x.callBack(ctx, reply)
	if refusal(err).code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return x.followUp(ctx, reply)
	}
	return message, err
}

func (x exchange) callBack(ctx context.Context, reply chat.Reply) (message string, err error) {
	defer x.caller.release()
	url := x.callbackURL()
	if reply.Accepted != nil {
		url += "?with_response=true"
	}
	raw, err := x.send(ctx, http.MethodPost, url, callbackOf(reply), reply.Picture)
	var response struct {
		Resource struct{ Message struct{ ID string } }
	}
	if reply.Accepted == nil || decode(raw, &response) != nil {
		return "", err
	}
	return response.Resource.Message.ID, err
}

func (x exchange) callbackURL() string {
	return discordgo.EndpointInteractionResponse(x.interaction.ID, x.interaction.Token)
}

// postpone acknowledges before the reply is known, in a way that shows the channel nothing.
func (x exchange) postpone(ctx context.Context) error {
	defer x.caller.release()
	deferral := callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if !x.interaction.onMessage() {
		deferral = callback{discordgo.InteractionResponseDeferredChannelMessageWithSource, new(messageOf(chat.Reply{Private: true}))}
	}
	_, err := x.send(ctx, http.MethodPost, x.callbackURL(), deferral, nil)
	return err
}

// complete delivers a reply after postpone.
func (x exchange) complete(ctx context.Context, reply chat.Reply) error {
	if reply.Dialog != nil { // a dialog cannot follow a deferral
		reply = x.privateReply("core.dialog_late")
	}
	hasPlaceholder := !x.interaction.onMessage()
	send, privately := x.followUp, x.followUp
	if hasPlaceholder {
		send, privately = x.publish, x.editOriginal
	}
	if reply.Edit || hasPlaceholder && reply.Private {
		send = x.editOriginal
	}
	err := announce(ctx, reply, send)
	if refusal(err).ofContent() {
		return errors.Join(err, x.recoverBlocked(ctx, reply, send, privately))
	}
	return err
}

// publish replaces a private placeholder, which cannot be made public, with a public message. The order matters: a follow-up
// goes into a placeholder that is still empty, and Discord may refuse a follow-up after an empty placeholder was deleted.
func (x exchange) publish(ctx context.Context, reply chat.Reply) (message string, err error) {
	if _, err = x.editOriginal(ctx, x.privateReply("core.answer_follows")); err == nil {
		message, err = x.followUp(ctx, reply)
	}
	if err != nil {
		if !refusal(err).ofContent() { // which recoverBlocked deals with
			_, _ = x.editOriginal(ctx, reply) // so that the sender, at least, may see it
		}
		return "", err
	}
	_, _ = x.send(ctx, http.MethodDelete, x.originalURL(), nil, nil) // if this fails, a harmless line stays
	return message, nil
}

// privateReply returns a message that only the sender sees.
func (x exchange) privateReply(words locale.Message) chat.Reply {
	return chat.Reply{Text: locale.Of(x.interaction.Locale).Say(words), Private: true}
}

func (x exchange) originalURL() string {
	return discordgo.EndpointInteractionResponseActions(x.interaction.AppID, x.interaction.Token)
}

// editOriginal replaces the placeholder, or the message whose button was pressed.
func (x exchange) editOriginal(ctx context.Context, reply chat.Reply) (message string, err error) {
	m := messageOf(reply)
	m.Flags = 0 // an edit cannot set them
	raw, err := x.send(ctx, http.MethodPatch, x.originalURL(), m, reply.Picture)
	return idOf(raw), err
}

func (x exchange) followUp(ctx context.Context, reply chat.Reply) (message string, err error) {
	url := discordgo.EndpointFollowupMessage(x.interaction.AppID, x.interaction.Token)
	raw, err := x.send(ctx, http.MethodPost, url, messageOf(reply), reply.Picture)
	return idOf(raw), err
}

// send calls an endpoint that has the interaction's token in its URL, and returns the answer's body.
func (x exchange) send(ctx context.Context, method, url string, body any, picture *chat.Picture) (answer []byte, err error) {
	contentType, raw, err := encode(body, picture)
	if err != nil {
		return nil, err
	}
	tries := 0
	err = call(ctx, x.interaction.Token, func(within discordgo.RequestOption) (err error) {
		tries++
		answer, err = inOwnBucket(x.client.webhooks, method, url, contentType, raw, within)
		return err
	})
	if err != nil {
		x.client.health.replyFailed.Store(true)
	}
	if tries > 1 && refusal(err).code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return nil, nil // an earlier try got through, and only its answer was lost
	}
	return answer, err
}

// idOf returns the ID in Discord's answer, or "" if there is none.
func idOf(answer []byte) string {
	var made struct{ ID string }
	_ = json.Unmarshal(answer, &made)
	return made.ID
}

func encode(body any, picture *chat.Picture) (contentType string, raw []byte, err error) {
	if picture != nil {
		return discordgo.MultipartBodyWithJSON(body, []*discordgo.File{{Name: picture.Name, ContentType: "image/png", Reader: bytes.NewReader(picture.PNG)}})
	}
	if body == nil {
		return "", nil, nil
	}
	raw, err = json.Append(make([]byte, 0, 1536), body, 0) // a board fits, and its mentions' angle brackets stay unescaped
	return "application/json", raw, err
}
