package discord

import (
	"encoding/json"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/standin"
)

// reopen starts the client again, and counts the overwrites that this took.
func (r *rig) reopen(guild string) int {
	r.t.Helper()
	before, options := len(r.Calls("PUT")), r.options()
	options.GuildID = guild
	if _, err := Open(r.t.Context(), options, handlerFunc(nil)); err != nil {
		r.t.Fatal(err)
	}
	return len(r.Calls("PUT")) - before
}

func TestOnlyAChangeIsRegistered(t *testing.T) {
	r := newRig(t, nil)
	slices.Reverse(r.Commands(""))
	if puts := r.reopen(""); puts != 0 {
		t.Errorf("%d overwrites of the same commands", puts)
	}
	r.Commands("")[0]["description"] = "Older words"
	if first, second := r.reopen(""), r.reopen(""); first != 1 || second != 0 {
		t.Errorf("%d and then %d overwrites after a change", first, second)
	}
}

func TestWhatCountsAsAChange(t *testing.T) {
	const wanted = `[{"name":"a","contexts":[0,1],"description_localizations":{"fr":"é"},"default_member_permissions":"32",
		"options":[{"type":4,"name":"n","min_value":0,"choices":[{"name":"one","value":1}]}]}]`
	var commands []outline
	if err := json.Unmarshal([]byte(wanted), &commands); err != nil {
		t.Fatal(err)
	}
	for edit, differs := range map[[2]string]bool{
		{`"name":"a"`, `"name":"a","id":"7","type":1,"nsfw":false,"dm_permission":true,"name_localizations":null`}: false,
		{`"name":"n"`, `"name":"n","required":false,"options":[],"description_localizations":{}`}:                  false,
		{`[0,1]`, `[1,0]`}:                           false,
		{`"é"`, `"\u00e9"`}:                          false,
		{`"value":1`, `"value":1.0`}:                 false,
		{`[0,1]`, `null`}:                            true,
		{`"é"`, `"e"`}:                               true,
		{`"32"`, `null`}:                             true,
		{`"min_value":0,`, ``}:                       true,
		{`"value":1`, `"value":"1"`}:                 true,
		{`"name":"n"`, `"name":"n","required":true`}: true,
		{`"name":"one"`, `"name":"one","name_localizations":{"de":"eins"}`}: true,
		{`[{"name":"a"`, `[{"name":"a","type":2},{"name":"a"`}:              true,
	} {
		held := scope{global: true}
		if err := json.Unmarshal([]byte(strings.Replace(wanted, edit[0], edit[1], 1)), &held.commands); err != nil {
			t.Fatal(err)
		}
		if changed, err := held.changes(commands); err != nil || slices.Equal(changed, []string{"a"}) != differs {
			t.Errorf("%s for %s: got %q, %v", edit[1], edit[0], changed, err)
		}
	}
}

func TestDevelopmentServerGetsTheCommandsAlone(t *testing.T) {
	r := &rig{Discord: standin.Start(t), t: t}
	launch := standin.Command{"type": 4.0, "name": "launch", "handler": 2.0}
	r.SetCommands("", launch)
	if puts := r.reopen("800"); puts != 1 || strings.Contains(r.log.String(), "WARN") || strings.Contains(string(r.Calls("PUT")[0].Body), "contexts") {
		t.Errorf("with no global command: %d overwrites, and\n%s", puts, &r.log)
	}
	r.reopen("")
	if puts := r.reopen("800"); puts != 1 || !strings.Contains(r.log.String(), "global commands are being removed") {
		t.Errorf("with global commands: %d overwrites, and\n%s", puts, &r.log)
	}
	if global := r.Commands(""); len(global) != 1 || !reflect.DeepEqual(global[0]["handler"], launch["handler"]) || len(r.Commands("800")) == 0 {
		t.Errorf("want only the entry point left, got %v", global)
	}
}

func TestRegistrationOutlastsABadPatch(t *testing.T) {
	t.Parallel()
	r := &rig{Discord: standin.Start(t), t: t}
	r.Fail(standin.Fault{Route: "/commands", Status: 502}, standin.Fault{Route: "PUT", Status: 0},
		standin.Fault{Route: "PUT", Status: 429, RetryAfter: "6"})
	if r.reopen(""); len(r.Commands("")) > 0 {
		t.Error("the start waited for the rate limit")
	}
	standin.Await(t, time.Minute, "the commands", func() bool { return len(r.Commands("")) > 0 })
	if puts := r.Calls("PUT"); len(puts) != 3 || puts[2].At.Sub(puts[1].At) < 6*time.Second {
		t.Errorf("%d overwrites, or one before Retry-After", len(puts))
	}
}

func TestARefusedRegistrationEndsTheStart(t *testing.T) {
	r := &rig{Discord: standin.Start(t), t: t}
	r.Fail(standin.Fault{Route: "/guilds/800", Status: http.StatusForbidden})
	options := r.options()
	options.GuildID = "800"
	if _, err := Open(t.Context(), options, handlerFunc(nil)); err == nil || !strings.Contains(err.Error(), "DISCORD_GUILD_ID") {
		t.Errorf("got %v", err)
	}
}
