package discord

import (
	"bytes"
	"context"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/standin"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

type handlerFunc func(chat.Request) chat.Reply

func (f handlerFunc) Handle(_ context.Context, r chat.Request) chat.Reply { return f(r) }

func (handlerFunc) Commands(language locale.Language) []chat.Command {
	return play.New(play.Options{}, commands.Features(commands.Links{})...).Commands(language)
}

func always(reply chat.Reply) handlerFunc {
	return func(chat.Request) chat.Reply { return reply }
}

type unobserved struct{}

func (unobserved) Reconnecting()  {}
func (unobserved) CallFailed(int) {}

// rig is a client beside a stand-in. It fails its test if a token reaches the log.
type rig struct {
	*standin.Discord
	t      *testing.T
	client *Client
	log    bytes.Buffer
}

func newRig(t *testing.T, handler handlerFunc) *rig {
	r := &rig{Discord: standin.Start(t), t: t}
	var err error
	if r.client, err = Open(t.Context(), r.options(), handler); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if log := r.log.String(); strings.Contains(log, standin.Token) || strings.Contains(log, standin.InteractionToken) {
			t.Errorf("a token reached the log:\n%s", log)
		}
	})
	return r
}

func (r *rig) options() Options {
	origin, _ := url.Parse(r.URL)
	log := slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	return Options{Token: standin.Token, APIURL: origin, Log: log, Observer: unobserved{}}
}

// send returns once the client has done all it will, with every call made so far with an interaction's token.
func (r *rig) send(i standin.Interaction) []standin.Call {
	return r.sendRaw(r.Encode(i), arrival{})
}

func (r *rig) sendRaw(raw []byte, came arrival) []standin.Call {
	var decoded interaction
	if err := decode(raw, &decoded); err != nil {
		r.t.Fatal(err)
	}
	r.client.enter()
	r.client.respond(&decoded, came)
	return r.Calls(standin.InteractionToken)
}

func TestInteractionsBecomeRequests(t *testing.T) {
	var got chat.Request
	r := newRig(t, handlerFunc(func(request chat.Request) chat.Reply {
		got = request
		return chat.Reply{Text: "ok"}
	}))
	r.send(standin.Interaction{ID: "7", From: "1", Channel: "5", Command: "chips start",
		Options: standin.Options{"player1": standin.User("2"), "chips": 23, "rule": "even", "flag": true}})
	want := chat.Request{
		ID: "7", From: chat.Person{ID: "1", Name: "user1"}, Place: chat.Place{Guild: "800", Channel: "5"},
		BotID: standin.BotID, CanPost: true, CanEmbed: true, Reader: locale.English, Command: "chips start",
		Options: map[string]chat.Value{"player1": {Person: chat.Person{ID: "2", Name: "user2"}}, "chips": {Number: 23}, "rule": {Text: "even"}, "flag": {Number: 1}},
		Names:   chat.Names{"<@2>": "user2"},
	}
	if got.CommandIDs["play"] == "" {
		t.Error("the ID of /play is not known")
	}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(got, "OpenThread", "CommandIDs")); diff != "" {
		t.Error(diff)
	}
	r.send(standin.Interaction{From: "1", Button: "chips:answer:x:0", Answer: "12", MessageAge: time.Hour})
	if got.Button != "chips:answer:x:0" || got.Answer != "12" || time.Since(got.Message.Posted) < time.Hour {
		t.Errorf("a dialog's answer became %+v", got)
	}
}

func TestRepliesBecomeCallbacks(t *testing.T) {
	for name, c := range map[string]struct {
		reply    chat.Reply
		callback int
		private  bool
	}{
		"public":  {chat.Reply{Text: "<@1> <@2> @everyone", Ping: []string{"2"}}, 4, false},
		"private": {chat.Reply{Text: "no", Private: true}, 4, true},
		"edit":    {chat.Reply{Text: "moved", Edit: true}, 7, false},
		"dialog":  {chat.Reply{Dialog: &chat.Dialog{ID: "a:b:c", Title: "Take", Label: "How many?"}}, 9, false},
	} {
		call := newRig(t, always(c.reply)).send(standin.Interaction{From: "1", Button: "a:b:c"})[0]
		if call.Callback != c.callback || call.Private() != c.private || call.Content != c.reply.Text ||
			!slices.Equal(call.Mentions.Users, c.reply.Ping) || len(call.Mentions.Parse) > 0 || call.Components == nil {
			t.Errorf("%s: sent %s", name, call.Body)
		}
		if c.reply.Dialog == nil {
			mustLimitMentions(t, call)
		} else if !bytes.Contains(call.Body, []byte(`[{"type":18,"component":{"type":4,"custom_id":"answer","style":1},"label":"How many?"}]`)) {
			t.Errorf("no Label in %s", call.Body)
		}
	}
}

func TestSlowRepliesAreDeferredAndKeepTheirAudience(t *testing.T) {
	command, button := standin.Interaction{From: "1", Command: "dice"}, standin.Interaction{From: "1", Button: "a:b:c"}
	for name, c := range map[string]struct {
		interaction standin.Interaction
		reply       chat.Reply
		deferral    int
		methods     string
	}{
		"public command":  {command, chat.Reply{Text: "done"}, 5, "POST PATCH POST DELETE"},
		"private command": {command, chat.Reply{Text: "done", Private: true}, 5, "POST PATCH"},
		"button edit":     {button, chat.Reply{Text: "done", Edit: true}, 6, "POST PATCH"},
		"button refusal":  {button, chat.Reply{Text: "done", Private: true}, 6, "POST POST"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var r *rig
			r = newRig(t, handlerFunc(func(chat.Request) chat.Reply {
				standin.Await(t, time.Minute, "the deferral", func() bool { return len(r.Calls("/callback")) > 0 })
				return c.reply
			}))
			calls := r.send(c.interaction)
			var methods []string
			for _, call := range calls {
				methods = append(methods, strings.Fields(call.Route)[0])
			}
			calls = slices.DeleteFunc(calls, func(call standin.Call) bool { return strings.HasPrefix(call.Route, "DELETE") })
			for _, call := range calls[1:] {
				mustLimitMentions(t, call)
			}
			last := calls[len(calls)-1]
			private := last.Private() || strings.HasPrefix(last.Route, "PATCH") && calls[0].Private()
			if calls[0].Callback != c.deferral || strings.Join(methods, " ") != c.methods || last.Content != "done" || private != c.reply.Private {
				t.Errorf("got %v, from %s to %s", methods, calls[0].Body, last.Body)
			}
		})
	}
}

func TestPanicBecomesPrivateApology(t *testing.T) {
	r := newRig(t, handlerFunc(func(chat.Request) chat.Reply { panic("dropped the dice") }))
	call := r.send(standin.Interaction{From: "1", Command: "dice"})[0]
	if !call.Private() || call.Content != chat.Apology(locale.English).Text || !strings.Contains(r.log.String(), "dropped the dice") {
		t.Errorf("sent %s and logged %s", call.Body, &r.log)
	}
}

func TestRedeliveryIsAnsweredOnce(t *testing.T) {
	r := newRig(t, always(chat.Reply{Text: "ok"}))
	twice := standin.Interaction{ID: "7", From: "1", Command: "dice"}
	r.send(twice)
	if calls := r.send(twice); len(calls) != 1 {
		t.Errorf("%d answers", len(calls))
	}
}

func TestEditReplacesThePicture(t *testing.T) {
	r := newRig(t, always(chat.Reply{Text: "table", Edit: true, Picture: &chat.Picture{Name: "table.png", Description: "Dice", PNG: []byte("png")}}))
	if call := r.send(standin.Interaction{From: "1", Button: "a:b:c"})[0]; call.FileBytes != 3 || len(call.Attachments) != 1 || call.Attachments[0].Description != "Dice" {
		t.Errorf("sent %d bytes with %s", call.FileBytes, call.Body)
	}
}

// mustLimitMentions fails for a message that leaves it to Discord whom to ping.
func mustLimitMentions(t *testing.T, call standin.Call) {
	t.Helper()
	if !bytes.Contains(call.Body, []byte(`"allowed_mentions":{"parse":[]`)) {
		t.Errorf("no allowed_mentions in %s", call.Body)
	}
}

// replay delivers an interaction after a resume. An old one is deferred at once.
func (r *rig) replay(i standin.Interaction, age time.Duration) []standin.Call {
	i.ID = r.ID(time.Now().Add(-age))
	return r.sendRaw(r.Encode(i), arrival{replayed: true})
}

func TestNoticesLimitTheirMentions(t *testing.T) {
	r := newRig(t, nil)
	for _, edits := range []string{"", "7"} {
		if _, err := r.client.Deliver(t.Context(), chat.Notice{ID: "n", Channel: "5", Edits: edits, Reply: chat.Reply{Text: "@everyone"}}); err != nil {
			t.Fatal(err)
		}
		calls := r.Calls("/channels/5/messages")
		mustLimitMentions(t, calls[len(calls)-1])
	}
}

func TestAReplayActsOnlyIfItCanBeAnswered(t *testing.T) {
	for name, c := range map[string]struct {
		age              time.Duration
		status, callback int
	}{
		"fresh":                    {0, 200, 7},
		"expired":                  {4 * time.Second, 404, 6},
		"expired, by a slow clock": {-time.Hour, 404, 6},
		"fresh, by a fast clock":   {time.Hour, 200, 6},
	} {
		var acted bool
		r := newRig(t, func(chat.Request) chat.Reply {
			acted = true
			return chat.Reply{Text: "moved", Edit: true}
		})
		r.Fail(standin.Fault{Route: "/callback", Status: c.status})
		calls := r.replay(standin.Interaction{From: "1", Button: "a:b:c"}, c.age)
		announced := calls[len(calls)-1].Content == "moved"
		if acted != (c.status == 200) || announced != acted || calls[0].Callback != c.callback {
			t.Errorf("%s: acted %v, and called %v", name, acted, calls)
		}
	}
}

func TestALateDialogAsksForAnotherPress(t *testing.T) {
	r := newRig(t, always(chat.Reply{Dialog: &chat.Dialog{ID: "a:b:c", Title: "Take", Label: "How many?"}}))
	calls := r.replay(standin.Interaction{From: "1", Button: "a:b:c"}, deferAfter)
	if word := calls[len(calls)-1]; !word.Private() || !strings.Contains(word.Content, "Press the button again") {
		t.Errorf("sent %s", word.Body)
	}
}

func TestAReplyThatCannotGoPublicStaysWithItsSender(t *testing.T) {
	for _, spoilt := range []string{"PATCH /webhooks", "POST /webhooks"} {
		r := newRig(t, always(chat.Reply{Text: "moved", Accepted: func(context.Context, chat.Sent) { t.Error("a private message was linked to") }}))
		r.Fail(standin.Fault{Route: spoilt, Status: 403})
		calls := r.replay(standin.Interaction{From: "1", Command: "dice"}, deferAfter)
		if last := calls[len(calls)-1]; !strings.HasPrefix(last.Route, "PATCH") || last.Content != "moved" || len(r.Calls("DELETE")) > 0 {
			t.Errorf("after a failed %s: %v", spoilt, calls)
		}
	}
}
