package discord

import (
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
