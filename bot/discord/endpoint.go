package discord

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"parlor/internal/play"

	"github.com/bwmarrin/discordgo"
)

const (
	maxBody = 1 << 20
	maxSkew = 5 * time.Minute
	// Discord must hear from the endpoint within three seconds, even if the callback is still being retried.
	acceptAfter = 2500 * time.Millisecond
)

// RunEndpoint passes the handler for signed interactions to serve. When serve returns, it finishes the replies in flight.
func (c *Client) RunEndpoint(ctx context.Context, key ed25519.PublicKey, notes Notes, serve func(context.Context, http.Handler) error) error {
	defer c.drain()
	if c.app.Key != "" && !strings.EqualFold(c.app.Key, hex.EncodeToString(key)) {
		c.options.Log.Warn("DISCORD_PUBLIC_KEY is not this application's, so Discord's requests will be refused: " +
			"copy it from General Information in the developer portal")
	}
	check, err := newEndpointCheck(ctx, c, notes)
	if err != nil {
		return err
	}
	c.health.checkInbound.Store(new(func(urgency play.Urgency) { check.run(ctx, urgency) }))
	return serve(ctx, endpoint{c, key})
}

type endpoint struct {
	client *Client
	key    ed25519.PublicKey
}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		http.Error(w, "the body is over 1 MiB", http.StatusRequestEntityTooLarge)
		return
	}
	if string(body) == checkText {
		_, _ = w.Write(body) // If this fails, so does the check.
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	if err != nil || !fresh(r.Header.Get("X-Signature-Timestamp")) || !discordgo.VerifyInteraction(r, e.key) {
		http.Error(w, "the signature is wrong, or over five minutes old", http.StatusUnauthorized)
		return
	}
	e.client.health.inbound.pass()
	var i interaction
	switch err := decode(body, &i); {
	case err != nil || i.ID == "" && i.Type != discordgo.InteractionPing:
		http.Error(w, "not an interaction", http.StatusBadRequest)
	case i.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"type":1}`) // if Discord has gone, it asks again
	case !e.client.enter():
		http.Error(w, "shutting down", http.StatusServiceUnavailable)
	default:
		e.answer(w, r, &i)
	}
}

// answer holds the response until there is a reply to put in it, or Discord has had its first answer by callback.
func (e endpoint) answer(w http.ResponseWriter, r *http.Request, i *interaction) {
	waiting, stop := context.WithTimeout(r.Context(), acceptAfter)
	defer stop()
	held := &heldReply{inline: make(chan callback), over: waiting.Done(), stop: stop}
	go e.client.respond(i, arrival{at: time.Now(), caller: held})
	select {
	case answer := <-held.inline:
		contentType, raw, err := encode(answer, nil)
		if err == nil {
			w.Header().Set("Content-Type", contentType)
			_, err = w.Write(raw)
		}
		if err != nil {
			e.client.options.Log.Warn("a reply was not delivered", "interaction", i.ID, "error", err)
		}
	case <-held.over:
		w.WriteHeader(http.StatusAccepted)
	}
}

// heldReply is the HTTP response to one of Discord's requests, while it is still open. A nil heldReply accepts no answer.
type heldReply struct {
	inline chan callback
	over   <-chan struct{}
	stop   func()
}

// fill reports whether the response was still open, and has taken the answer.
func (h *heldReply) fill(answer callback) bool {
	if h == nil {
		return false
	}
	select {
	case h.inline <- answer:
		return true
	case <-h.over:
		return false
	}
}

// release sends an empty response, unless a response has been sent already.
func (h *heldReply) release() {
	if h != nil {
		h.stop()
	}
}

func fresh(timestamp string) bool {
	seconds, err := strconv.ParseInt(timestamp, 10, 64)
	return err == nil && time.Since(time.Unix(seconds, 0)).Abs() <= maxSkew
}
