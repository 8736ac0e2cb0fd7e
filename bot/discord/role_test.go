package discord

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/standin"
)

func TestARoleIsMadeWithNoPermissions(t *testing.T) {
	r := newRig(t, nil)
	id, err := r.client.changeRole(t.Context(), chat.RoleChange{Action: chat.CreateRole, Guild: "1", Name: "Champion", Colour: 7})
	calls := r.Calls("POST /guilds/1/roles")
	if err != nil || id == "" || len(calls) != 1 || string(calls[0].Body) != `{"name":"Champion","permissions":"0","color":7}` {
		t.Errorf("got %q, %v from %v", id, err, calls)
	}
}

func TestAfterALostAnswerOnlyOurOwnRoleIsAdopted(t *testing.T) {
	r := newRig(t, nil)
	change := chat.RoleChange{Action: chat.CreateRole, Guild: "1", Name: "Champion"}
	r.Fail(standin.Fault{Route: "POST /guilds/1/roles", Status: 500})
	if _, err := r.client.changeRole(t.Context(), change); !errors.Is(err, chat.ErrUnanswered) {
		t.Fatalf("got %v", err)
	}

	change.TriedSince = time.Now()
	ours := r.ID(change.TriedSince)
	r.Fail(standin.Fault{Route: "GET /guilds/1/roles", Status: 200, Body: fmt.Sprintf(`[
		{"id":%q,"name":"Champion","permissions":"0"},
		{"id":%q,"name":"Champion","permissions":"8"},
		{"id":%q,"name":"Moderator","permissions":"0"},
		{"id":%q,"name":"Champion","permissions":"0"}]`,
		r.ID(change.TriedSince.Add(-time.Hour)), r.ID(change.TriedSince), r.ID(change.TriedSince), ours)})
	id, err := r.client.changeRole(t.Context(), change)
	if id != ours || err != nil || len(r.Calls("POST /guilds/")) != 1 {
		t.Errorf("got %q, %v; want %q and no second role", id, err, ours)
	}
}

func TestARefusedRoleChangeNamesItsCause(t *testing.T) {
	for body, want := range map[string]error{
		`{"code":50013}`: chat.ErrNoPermission,
		`{"code":10011}`: chat.ErrRoleGone,
		`{"code":60003}`: chat.ErrNeedsTwoFactor,
		`{"code":10007}`: nil, // The person has left the server.
	} {
		r := newRig(t, nil)
		r.Fail(standin.Fault{Route: "PUT /guilds/1/members/2/roles/3", Status: 403, Body: body})
		_, err := r.client.changeRole(t.Context(), chat.RoleChange{Action: chat.GiveRole, Guild: "1", Person: chat.Person{ID: "2"}, Role: "3"})
		if !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", body, err, want)
		}
	}
}
