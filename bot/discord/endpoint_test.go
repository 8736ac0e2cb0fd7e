package discord

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/standin"
)

func TestEndpoint(t *testing.T) {
	r := newRig(t, always(chat.Reply{Text: "ok"}))
	ping, now := []byte(`{"type":1}`), time.Now()
	command := r.Encode(standin.Interaction{From: "1", Command: "dice"})
	huge := []byte(`{"type":1}` + strings.Repeat(" ", maxBody))
	for name, c := range map[string]struct {
		body   []byte
		header http.Header
		want   int
	}{
		"ping":             {ping, r.Sign(ping, now), 200},
		"four minutes old": {ping, r.Sign(ping, now.Add(-4*time.Minute)), 200},
		"a command":        {command, r.Sign(command, now), 200},
		"unsigned":         {command, http.Header{}, 401},
		"altered":          {command, r.Sign(ping, now), 401},
		"six minutes old":  {ping, r.Sign(ping, now.Add(-6*time.Minute)), 401},
		"from the future":  {ping, r.Sign(ping, now.Add(6*time.Minute)), 401},
		"not JSON":         {[]byte("?"), r.Sign([]byte("?"), now), 400},
		"over 1 MiB":       {huge, r.Sign(huge, now), 413},
	} {
		request, response := httptest.NewRequest(http.MethodPost, "/interactions", bytes.NewReader(c.body)), httptest.NewRecorder()
		request.Header = c.header
		if (endpoint{r.client, r.PublicKey()}).ServeHTTP(response, request); response.Code != c.want {
			t.Errorf("%s: status %d, want %d", name, response.Code, c.want)
		}
	}
}

func TestOnlyAPlainAndPromptReplyGoesInline(t *testing.T) {
	for name, c := range map[string]struct {
		reply           chat.Reply
		slow            bool
		userInstallOnly bool
		inline          int // the callback's type
	}{
		"a message":        {reply: chat.Reply{Text: "ok"}, inline: 4},
		"an edit":          {reply: chat.Reply{Text: "ok", Edit: true}, inline: 7},
		"a picture":        {reply: chat.Reply{Text: "ok", Picture: &chat.Picture{Name: "a.png", PNG: []byte("png")}}},
		"one to be told":   {reply: chat.Reply{Text: "ok", Accepted: func(context.Context, chat.Sent) {}}},
		"a user install's": {reply: chat.Reply{Text: "ok"}, userInstallOnly: true},
		"a slow one":       {reply: chat.Reply{Text: "ok"}, slow: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			answered := make(chan struct{})
			r := newRig(t, func(chat.Request) chat.Reply {
				if c.slow {
					<-answered
				}
				return c.reply
			})
			press := r.Encode(standin.Interaction{From: "1", Button: "a:b:c", UserInstall: c.userInstallOnly})
			request, response := httptest.NewRequest(http.MethodPost, "/interactions", bytes.NewReader(press)), httptest.NewRecorder()
			request.Header = r.Sign(press, time.Now())
			endpoint{r.client, r.PublicKey()}.ServeHTTP(response, request)
			close(answered)
			r.client.drain()

			calls := r.Calls(standin.InteractionToken)
			if c.inline == 0 {
				if response.Code != http.StatusAccepted || response.Body.Len() > 0 || len(calls) == 0 || calls[len(calls)-1].Content != "ok" {
					t.Errorf("answered %d %s, and called %v", response.Code, response.Body, calls)
				}
				return
			}
			var noEmbeds, noFiles string
			if c.reply.Edit { // or a picture that was left out would leave the last one standing
				noEmbeds, noFiles = `,"embeds":[]`, `,"attachments":[]`
			}
			want := fmt.Sprintf(`{"type":%d,"data":{"content":"ok"%s,"components":[],"allowed_mentions":{"parse":[]}%s}}`, c.inline, noEmbeds, noFiles)
			if response.Body.String() != want || response.Header().Get("Content-Type") != "application/json" || len(calls) > 0 {
				t.Errorf("answered %d %s, and called %v", response.Code, response.Body, calls)
			}
		})
	}
}
