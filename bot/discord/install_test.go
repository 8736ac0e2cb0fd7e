package discord

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/internal/chat"
	"parlor/internal/standin"
)

const forServers, forAll, forManagers = "[0 1] [0]", "[0 1 2] [0 1]", "[0] [0]"

// mustOffer requires a global command's contexts and integration types.
func (r *rig) mustOffer(name, want string) {
	r.t.Helper()
	all := r.Commands("")
	command := all[slices.IndexFunc(all, func(c standin.Command) bool { return c["name"] == name })]
	if got := fmt.Sprint(command["contexts"], command["integration_types"]); got != want {
		r.t.Errorf("/%s is offered to %s, want %s", name, got, want)
	}
}

func (r *rig) mustLog(phrases ...string) {
	r.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(r.log.String(), phrase) {
			r.t.Errorf("want %q in:\n%s", phrase, &r.log)
		}
	}
}

func TestUserInstallIsRegisteredOnceThePortalAllowsIt(t *testing.T) {
	for _, portal := range []any{nil, map[string]struct{}{"0": {}}} {
		r := &rig{t: t, Discord: standin.Start(t, func(d *standin.Discord) { d.Application = map[string]any{"integration_types_config": portal} })}
		r.reopen("")
		r.mustOffer("chips", forServers)
		r.mustLog("tick User Install", "scope=bot", "integration_type=1")

		allowed := &rig{t: t, Discord: standin.Start(t)}
		allowed.SetCommands("", r.Commands("")...)
		if puts := allowed.reopen(""); puts != 1 || strings.Contains(allowed.log.String(), "WARN") {
			t.Errorf("%d overwrites, and\n%s", puts, &allowed.log)
		}
		allowed.mustOffer("chips", forAll)
		allowed.mustOffer("settings", forManagers)
		allowed.mustLog("scope=bot", "integration_type=1")
	}
}

func TestARefusedUserInstallLeavesABotForServers(t *testing.T) {
	r, refuse := &rig{Discord: standin.Start(t), t: t}, standin.Fault{Route: "PUT", Status: http.StatusBadRequest}
	r.Fail(refuse, refuse)
	if _, err := Open(t.Context(), r.options(), handlerFunc(nil)); err == nil || strings.Contains(r.log.String(), "User Install") {
		t.Errorf("refused for another cause: got %v, and\n%s", err, &r.log)
	}
	r.Fail(refuse)
	r.reopen("")
	r.mustOffer("chips", forServers)
	r.mustLog("tick User Install")
}

func TestAUserInstallCannotPostAndUsesOneFollowUp(t *testing.T) {
	for community, where := range map[string]standin.Interaction{"group-70": {Group: true}, "800": {UserInstall: true}} {
		t.Run(community, func(t *testing.T) {
			t.Parallel()
			var r *rig
			var got chat.Request
			r = newRig(t, func(request chat.Request) chat.Reply {
				standin.Await(t, time.Minute, "the deferral", func() bool { return len(r.Calls("/callback")) > 0 })
				got = request
				return chat.Reply{Text: "done"}
			})
			where.From, where.Channel, where.Command, where.Granted = "1", "70", "dice", discordgo.PermissionAdministrator
			r.send(where)
			if got.Place.Community() != community || got.CanPost || got.OpenThread != nil || got.Manager || got.PrivateOnly {
				t.Errorf("got %+v", got)
			}
			if followUps, posts := r.Calls("POST /webhooks/"), r.Calls("/channels/"); len(followUps) != 1 || len(posts) > 0 {
				t.Errorf("%d follow-ups and %d posts", len(followUps), len(posts))
			}
		})
	}
}

func TestWhereRepliesArePrivateOnly(t *testing.T) {
	const (
		userInstallOnly             = `"guild_id":"8","authorizing_integration_owners":{"1":"1"}`
		view, send, inThreads       = discordgo.PermissionViewChannel, discordgo.PermissionSendMessages, discordgo.PermissionSendMessagesInThreads
		externalApps, inAnyChat     = 1 << 50, discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
		inAChannel, inAPublicThread = userInstallOnly + `,"channel":{"type":0}`, userInstallOnly + `,"channel":{"type":11}`
	)
	for _, c := range []struct {
		place       string
		sender, app int64
		want        bool
	}{
		{inAChannel, send | externalApps, view | send, false},
		{inAChannel, send | externalApps, inAnyChat, false},
		{inAChannel, discordgo.PermissionAdministrator, inAnyChat, false},
		{inAChannel, send, view | send, true},
		{inAChannel, externalApps, inAnyChat, true},
		{inAChannel, send | externalApps, view, true},
		{inAPublicThread, inThreads | externalApps, view | inThreads, false},
		{inAPublicThread, send | externalApps, view | send, true},
		{`"guild_id":"8","authorizing_integration_owners":{"0":"8","1":"1"}`, 0, view, false},
		{`"context":2`, 0, inAnyChat, false},
	} {
		if r := translated(t, fmt.Sprintf(`{"app_permissions":"%d","member":{"permissions":"%d"},%s}`, c.app, c.sender, c.place)); r.PrivateOnly != c.want {
			t.Errorf("%+v: PrivateOnly is %v", c, r.PrivateOnly)
		}
	}
}
