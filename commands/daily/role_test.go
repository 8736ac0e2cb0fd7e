package daily_test

import (
	"fmt"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

// wantRoles delivers what is waiting, and compares every role and its holders.
func (p parlor) wantRoles(t *testing.T, want string) {
	t.Helper()
	p.Pass(time.Minute)
	p.Pass(time.Minute)
	got := fmt.Sprint(p.Roles.Holders)
	if got != "map["+want+"]" {
		t.Errorf("the roles are %s, want %s", got, want)
	}
}

// crowned returns a server whose role Ann holds.
func crowned(t *testing.T) parlor {
	p := newParlor(t)
	p.configure(playtest.Options{"crown": true})
	p.wantRoles(t, "role-1:[]")
	p.finish("ann")
	p.finishWithoutWord("bob")
	p.nextPost(t)
	p.wantRoles(t, "role-1:[ann]")
	return p
}

func TestTheRoleFollowsTheCrown(t *testing.T) {
	p := crowned(t)
	p.finish("bob")
	p.nextPost(t)
	p.wantRoles(t, "role-1:[bob]")
	p.nextPost(t)
	p.wantRoles(t, "role-1:[]")
}

func TestTheRoleIsTakenBack(t *testing.T) {
	for name, c := range map[string]struct {
		act  func(parlor)
		want string
	}{
		"crown:False": {func(p parlor) { p.configure(playtest.Options{"crown": false}) }, "role-1:[]"},
		"/forget":     {func(p parlor) { p.forget("ann") }, "role-1:[bob]"},
		"removed":     {func(p parlor) { p.manage("settings remove", playtest.Options{"player": playtest.Person("ann")}) }, "role-1:[bob]"},
	} {
		t.Run(name, func(t *testing.T) {
			p := crowned(t)
			c.act(p)
			p.wantRoles(t, c.want)
		})
	}
}

func TestALostAnswerLeavesOneRoleWithOneHolder(t *testing.T) {
	p := newParlor(t)
	lost := map[chat.RoleAction]bool{}
	p.Roles.Fail = func(change chat.RoleChange) error {
		if lost[change.Action] {
			return nil
		}
		lost[change.Action] = true
		return chat.ErrUnanswered
	}
	p.configure(playtest.Options{"crown": true})
	p.wantRoles(t, "role-1:[]")
	for _, champion := range []string{"ann", "bob"} {
		p.finish(champion)
		p.nextPost(t)
		p.Restart()
		p.wantRoles(t, "role-1:["+champion+"]")
	}
}

func TestADeletedRoleIsMadeAgain(t *testing.T) {
	p := crowned(t)
	delete(p.Roles.Holders, "role-1")
	p.finish("bob")
	p.nextPost(t)
	p.wantRoles(t, "role-2:[bob]")
}

func TestTroubleWithTheRoleIsShownAndHoldsUpNoPost(t *testing.T) {
	p := crowned(t)
	p.Roles.Refuse = chat.ErrNoPermission
	p.finish("bob")
	p.nextPost(t).Says("👑 BOB")
	p.manage("settings show", nil).Says("Manage Roles")

	p.Roles.Refuse = nil
	p.finish("cy")
	p.nextPost(t)
	p.wantRoles(t, "role-1:[cy]")
	p.manage("settings show", nil).Lacks("Manage Roles")
}

func TestTheCrownNeedsManageRoles(t *testing.T) {
	p := newParlor(t)
	request := p.Request("owner", "settings daily", playtest.Options{"crown": true})
	request.Manager = true
	request.CanManageRoles = false
	p.Send(request).Refused("Manage Roles")
	p.wantRoles(t, "")
}

func TestARefusedTakingBackIsMadeGoodWithTheNextPost(t *testing.T) {
	for name, c := range map[string]struct {
		act  func(parlor)
		want string
	}{
		"crown:False": {func(p parlor) { p.configure(playtest.Options{"crown": false}) }, "role-1:[]"},
		"/forget":     {func(p parlor) { p.forget("ann") }, "role-2:[cy]"},
	} {
		t.Run(name, func(t *testing.T) {
			p := crowned(t)
			p.Roles.Refuse = chat.ErrNoPermission
			c.act(p)
			p.wantRoles(t, "role-1:[ann]")
			p.Roles.Refuse = nil
			p.finish("cy")
			p.nextPost(t)
			p.wantRoles(t, c.want)
			p.manage("settings show", nil).Lacks("Manage Roles")
		})
	}
}

func TestTheRoleFollowsADayThatReopensInTheWest(t *testing.T) {
	p := newParlor(t)
	p.configure(playtest.Options{"crown": true, "time": "00:30"})
	p.finishWithoutWord("ann")
	p.Pass(13 * time.Hour)
	p.configure(playtest.Options{"timezone": "America/New_York"})
	p.finish("bob")
	p.wantRoles(t, "role-1:[bob]")
}

func TestTurningTheCrownOnKeepsAnOverduePost(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	p.Wait(22 * time.Hour)
	p.configure(playtest.Options{"crown": true})
	p.until(t, "2030-01-02 10:00:01", 1)
}
