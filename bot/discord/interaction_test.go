package discord

import (
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"parlor/internal/chat"
)

func translated(t *testing.T, payload string) chat.Request {
	t.Helper()
	var i interaction
	if err := decode([]byte(payload), &i); err != nil {
		t.Fatal(err)
	}
	return new(Client).request(&i)
}

func TestTheSenderIsAMemberOrAUser(t *testing.T) {
	for sender, want := range map[string]chat.Person{
		`"member":{"nick":"Al","user":{"id":"1","username":"alice","global_name":"Alice"}}`: {ID: "1", Name: "Al"},
		`"member":{"nick":null,"user":{"id":"1","username":"alice","global_name":"Alice"}}`: {ID: "1", Name: "Alice"},
		`"user":{"id":"1","username":"alice","global_name":null}`:                           {ID: "1", Name: "alice"},
		`"member":{}`:               {},
		`"member":null,"user":null`: {},
	} {
		r := translated(t, `{"type":2,"data":{"name":"dice"},`+sender+`}`)
		if r.From != want || (r.Command == "dice") != (want.ID != "") {
			t.Errorf("%s: %q from %+v", sender, r.Command, r.From)
		}
	}
}

func TestANamedPersonNeedNotBeResolved(t *testing.T) {
	r := translated(t, `{"type":2,"user":{"id":"1"},"data":{"name":"stats","options":[{"name":"player","type":6,"value":"2"}]}}`)
	if named := r.Options["player"].Person; named.ID != "2" {
		t.Errorf("named %+v", named)
	}
}

func TestAutocompletionRunsNoCommand(t *testing.T) {
	if r := translated(t, `{"type":4,"user":{"id":"1"},"data":{"name":"dice"}}`); r.Command != "" {
		t.Errorf("ran %q", r.Command)
	}
}

func TestUnknownComponentsArePassedOver(t *testing.T) {
	r := translated(t, `{"type":5,"message":{"id":"9","components":[{"type":17,"components":[{"type":99}]}]},
		"data":{"components":[{"type":18,"component":{"type":23,"value":true}},{"type":18,"component":{"type":4,"value":"12"}}],
		"custom_id":"a:b:c"},"user":{"id":"1"}}`)
	if r.Button != "a:b:c" || r.Answer != "12" || r.Message.ID != "9" {
		t.Errorf("got %+v", r)
	}
}

func TestAnAnswerInAnActionRowIsRead(t *testing.T) {
	if r := translated(t, `{"type":5,"user":{"id":"1"},"data":{"components":[{"type":1,"components":[{"type":4,"value":"12"}]}]}}`); r.Answer != "12" {
		t.Errorf("got %+v", r)
	}
}

func TestWhereTheBotCanPost(t *testing.T) {
	const (
		inChannels = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages
		inThreads  = discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads
		anywhere   = discordgo.PermissionAdministrator
	)
	for _, c := range []struct {
		place   string
		allowed int64
		want    bool
	}{
		{`"guild_id":"8","channel":{"type":0}`, inChannels, true},
		{`"guild_id":"8","channel":{"type":0}`, inThreads, false},
		{`"guild_id":"8","channel":{"type":0}`, discordgo.PermissionSendMessages, false},
		{`"guild_id":"8","channel":{"type":11,"thread_metadata":{"locked":false}}`, inThreads, true},
		{`"guild_id":"8","channel":{"type":10}`, inChannels, false},
		{`"guild_id":"8","channel":{"type":11,"thread_metadata":{"locked":true}}`, anywhere, false},
		{`"guild_id":"8","channel":{"type":12}`, inChannels | inThreads, false},
		{`"guild_id":"8","authorizing_integration_owners":{"1":"1"}`, anywhere, false},
		{`"guild_id":"8","authorizing_integration_owners":{"0":"8","1":"1"}`, anywhere, true},
		{`"context":1,"authorizing_integration_owners":{"0":"0"}`, 0, true},
		{`"context":1,"authorizing_integration_owners":{"1":"1"}`, 0, true},
		{`"context":2`, 0, false},
	} {
		if r := translated(t, fmt.Sprintf(`{"app_permissions":"%d",%s}`, c.allowed, c.place)); r.CanPost != c.want {
			t.Errorf("%s with %d: CanPost is %v", c.place, c.allowed, r.CanPost)
		}
	}
}

func TestMentionsInTextHaveTheirNames(t *testing.T) {
	r := translated(t, `{"type":2,"user":{"id":"1"},"data":{"name":"anagram","resolved":{
		"users":{"2":{"id":"2","username":"bob"},"3":{"id":"3","username":"cy","global_name":"Cyril"}},"members":{"2":{"nick":"Bobby"}},
		"roles":{"2":{"name":"Mods"}},"channels":{"2":{"name":"general"},"4":{"name":null}}}}}`)
	if seen, err := r.Names.Read("<@2> <@!3> <@&2> <#2>"); seen != "Bobby Cyril Mods general" {
		t.Errorf("read %q, %v", seen, err)
	}
	if seen, err := r.Names.Read("<#4>"); err == nil {
		t.Errorf("a channel without a name was read as %q", seen)
	}
}
