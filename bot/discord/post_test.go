package discord

import (
	"errors"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"parlor/internal/chat"
	"parlor/internal/standin"
)

// requestOf is what the core is asked when an interaction arrives.
func requestOf(t *testing.T, i standin.Interaction) (r *rig, got chat.Request) {
	r = newRig(t, func(request chat.Request) chat.Reply {
		got = request
		return chat.Reply{Text: "ok"}
	})
	i.From, i.Command = "1", "dice"
	r.send(i)
	return r, got
}

func TestNoThreadIsOfferedWhereNoneCouldBeUsed(t *testing.T) {
	for _, i := range []standin.Interaction{
		{Thread: true}, {Denied: discordgo.PermissionCreatePublicThreads}, {Denied: discordgo.PermissionSendMessagesInThreads},
	} {
		if _, request := requestOf(t, i); request.OpenThread != nil {
			t.Errorf("offered in %+v", i)
		}
	}
}

func TestAThreadIsPublicAndTriedOnce(t *testing.T) {
	r, request := requestOf(t, standin.Interaction{Channel: "5"})
	r.Fail(standin.Fault{Route: "/threads", Status: 503})
	if _, err := request.OpenThread(t.Context(), "lost"); err == nil {
		t.Error("a 503 was no error")
	}
	thread, err := request.OpenThread(t.Context(), strings.Repeat("é", 101))
	calls := r.Calls("POST /channels/5/threads")
	if want := `{"name":"` + strings.Repeat("é", 100) + `","type":11}`; err != nil || thread == "" || len(calls) != 2 || string(calls[1].Body) != want {
		t.Errorf("got %q, %v from %v", thread, err, calls)
	}
}

func TestTheSendersPermissionsAreRead(t *testing.T) {
	for granted, want := range map[int64][2]bool{
		0:                                  {false, false},
		discordgo.PermissionManageMessages: {true, false},
		discordgo.PermissionManageServer:   {false, true},
		discordgo.PermissionAdministrator:  {true, true},
	} {
		if _, r := requestOf(t, standin.Interaction{Granted: granted}); [2]bool{r.Moderator, r.Manager} != want {
			t.Errorf("%d: moderator %v, manager %v", granted, r.Moderator, r.Manager)
		}
	}
}

func TestTheMissingPermissionIsNamed(t *testing.T) {
	for _, c := range []struct {
		standin.Interaction
		lacks    chat.Permission
		canEmbed bool
	}{
		{standin.Interaction{Denied: discordgo.PermissionEmbedLinks}, 0, false},
		{standin.Interaction{Denied: discordgo.PermissionSendMessages}, chat.SendMessages, true},
		{standin.Interaction{Denied: discordgo.PermissionSendMessages, Thread: true}, 0, true},
		{standin.Interaction{Denied: discordgo.PermissionSendMessagesInThreads, Thread: true}, chat.SendInThreads, true},
		{standin.Interaction{Denied: discordgo.PermissionViewChannel | discordgo.PermissionSendMessages}, chat.ViewChannel, true},
		{standin.Interaction{UserInstall: true}, 0, false},
	} {
		if _, r := requestOf(t, c.Interaction); r.MissingPermission != c.lacks || r.CanEmbed != c.canEmbed {
			t.Errorf("%+v: lacks %v, can embed %v", c.Interaction, r.MissingPermission, r.CanEmbed)
		}
	}
}

func TestAPostDoesWithoutEmbedLinks(t *testing.T) {
	for _, c := range []struct {
		standin.Fault
		then string
	}{
		{standin.Fault{Status: 403, Body: `{"code":50013}`}, "POST /channels/5/messages"},
		{standin.Fault{Status: 400, Body: `{"code":50006}`}, "POST /channels/5/messages"},
		{standin.Fault{Status: 200, Body: `{"id":"7","embeds":[]}`}, "PATCH /channels/5/messages/7"},
	} {
		r := newRig(t, nil)
		r.Fail(c.Fault)
		_, err := r.client.Deliver(t.Context(), chat.Notice{ID: "n", Channel: "5", Reply: chat.Reply{Text: "hi", Colour: 1}})
		if calls := r.Calls("/messages"); err != nil || len(calls) != 2 || calls[1].Route != c.then || calls[1].Content != "hi" || len(calls[1].Embeds) > 0 {
			t.Errorf("after %s: %v from %v", c.Body, err, calls)
		}
	}
}

func TestAMereEditIsNeverPostedAnew(t *testing.T) {
	for _, c := range []struct {
		standin.Fault
		retried bool
	}{{standin.Fault{Status: 404, Body: `{"code":10008}`}, false}, {standin.Fault{Status: 429, Body: `{"code":30046,"retry_after":5}`}, true}} {
		r := newRig(t, nil)
		r.Fail(c.Fault)
		message, err := r.client.Deliver(t.Context(), chat.Notice{ID: "n", Channel: "5", Edits: "7", OnlyEdit: true, Reply: chat.Reply{Text: "hi"}})
		if calls := r.Calls("/messages"); message != "" || (err != nil) != c.retried || errors.Is(err, chat.ErrUndeliverable) || len(calls) != 1 {
			t.Errorf("after %+v: %q, %v from %v", c, message, err, calls)
		}
	}
}
