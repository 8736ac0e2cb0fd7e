package discord

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/standin"
)

func TestAColouredReplyIsAnEmbed(t *testing.T) {
	for want, reply := range map[string]chat.Reply{
		`"content":"","embeds":[{"description":"hi","color":255}]`:     {Text: "hi", Colour: 0xff, Edit: true},
		`"content":"<@2>","embeds":[{"description":"hi","color":255}]`: {Text: "hi", Colour: 0xff, Preface: "<@2>", Ping: []string{"2"}},
		`"content":"hi","embeds":[]`:                                   {Text: "hi", Edit: true},
	} {
		if call := newRig(t, always(reply)).send(standin.Interaction{From: "1", Button: "a:b:c"})[0]; !bytes.Contains(call.Body, []byte(want)) {
			t.Errorf("want %s in %s", want, call.Body)
		}
	}
}

func TestSuggestions(t *testing.T) {
	typing := standin.Interaction{From: "1", Command: "settings daily", Options: standin.Options{"time": "9", "timezone": "ber"}, Typing: "timezone"}
	const one = `{"name":"settings daily","value":"ber"}`
	for choices, handler := range map[string]handlerFunc{
		strings.Repeat(one+",", 24) + one: func(r chat.Request) chat.Reply {
			return chat.Reply{Choices: slices.Repeat([]chat.Choice{{Label: r.Command, Value: r.Options[r.Typing]}}, 26)}
		},
		"": func(chat.Request) chat.Reply { panic("a bug") },
	} {
		r, want := newRig(t, handler), fmt.Sprintf(`{"type":8,"data":{"choices":[%s]}}`, choices)
		if calls := r.sendRaw(r.Encode(typing), arrival{at: time.Now().Add(-deferAfter)}); len(calls) != 1 || string(calls[0].Body) != want {
			t.Errorf("the gateway's calls were %v", calls)
		}
		body := r.Encode(typing)
		request, response := httptest.NewRequest(http.MethodPost, "/interactions", bytes.NewReader(body)), httptest.NewRecorder()
		request.Header = r.Sign(body, time.Now())
		endpoint{r.client, r.PublicKey()}.ServeHTTP(response, request)
		if r.client.drain(); response.Body.String() != want {
			t.Errorf("the endpoint answered %s", response.Body)
		}
	}
}

func TestAHalfTypedCommandIsNeverRun(t *testing.T) {
	if _, request := requestOf(t, standin.Interaction{Typing: "an option that is not there"}); request.Command != "" {
		t.Errorf("got %+v", request)
	}
}
