package standin

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"
)

type object = map[string]any

// User is a user's ID, as an option's value.
type User string

// Options are a command's arguments: each a User, a string, a bool or an int.
type Options map[string]any

// Interaction is what somebody did. Give it a Command, or a Button and perhaps a dialog's Answer.
type Interaction struct {
	ID, From, Channel string
	Command           string
	Options           Options
	Typing            string // the option that wants suggestions
	Button, Answer    string
	MessageAge        time.Duration
	Thread            bool
	Direct            bool  // in a direct message with the bot
	Group             bool  // in any other direct message or group chat
	UserInstall       bool  // in a server that has not installed the bot
	Denied            int64 // the permissions that the bot lacks
	Granted           int64 // those that the sender has
}

// Encode returns an interaction as Discord sends it.
func (d *Discord) Encode(i Interaction) []byte {
	const allowed, textChannel, directMessage, groupChat, thread = 309237697536, 0, 1, 3, 11
	id := cmp.Or(i.ID, d.ID(time.Now()))
	payload := object{
		"id": id, "token": InteractionToken + id, "application_id": BotID,
		"guild_id": "800", "channel_id": i.Channel, "channel": object{"type": textChannel},
		"app_permissions": strconv.FormatInt(allowed&^i.Denied, 10),
		"member":          object{"user": user(User(i.From)), "permissions": strconv.FormatInt(i.Granted, 10)},
	}
	if i.Thread {
		payload["channel"] = object{"type": thread}
	}
	if i.Direct || i.Group {
		delete(payload, "guild_id")
		delete(payload, "member")
		payload["user"], payload["channel"], payload["context"] = user(User(i.From)), object{"type": directMessage}, 1
	}
	if i.Group {
		payload["channel"], payload["context"] = object{"type": groupChat}, 2
	}
	if i.Group || i.UserInstall {
		payload["authorizing_integration_owners"] = object{"1": i.From}
	}
	switch {
	case i.Typing != "":
		payload["type"], payload["data"] = 4, commandData(i)
	case i.Command != "":
		payload["type"], payload["data"] = 2, commandData(i)
	case i.Answer != "":
		label := object{"type": 18, "component": object{"type": 4, "value": i.Answer}}
		payload["type"], payload["data"] = 5, object{"custom_id": i.Button, "components": []object{label}}
	default:
		payload["type"], payload["data"] = 3, object{"custom_id": i.Button}
	}
	if i.Command == "" {
		payload["message"] = object{"id": d.ID(time.Now().Add(-i.MessageAge))}
	}
	raw, _ := json.Marshal(payload) // maps of plain values always encode
	return raw
}

func user(id User) object { return object{"id": id, "username": "user" + id, "bot": id == BotID} }

func commandData(i Interaction) object {
	options, users := []object{}, object{}
	for name, value := range i.Options {
		kind := 3
		switch v := value.(type) {
		case int:
			kind = 4
		case bool:
			kind = 5
		case User:
			kind, users[string(v)] = 6, user(v)
		}
		option := object{"name": name, "type": kind, "value": value}
		if name == i.Typing {
			option["focused"] = true
		}
		options = append(options, option)
	}
	name, sub, nested := strings.Cut(i.Command, " ")
	if nested {
		options = []object{{"name": sub, "type": 1, "options": options}}
	}
	return object{"name": name, "options": options, "resolved": object{"users": users}}
}

// Ask sends an interaction to the bot through deliver, and waits for the call that answers it. A deferral is not an answer.
func (d *Discord) Ask(ctx context.Context, i Interaction, deliver func(payload []byte) error) (Call, error) {
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	i.ID = cmp.Or(i.ID, d.ID(time.Now()))
	answer := make(chan Call, 1)
	d.mu.Lock()
	d.waiting[i.ID] = answer
	d.mu.Unlock()
	if err := deliver(d.Encode(i)); err != nil {
		return Call{}, err
	}
	select {
	case call := <-answer:
		return d.settled(i, call), nil
	case <-ctx.Done():
		return Call{}, fmt.Errorf("no answer to %+v: %w", i, ctx.Err())
	}
}

// settled returns the public follow-up that replaces a filled placeholder, or the given answer if none comes.
func (d *Discord) settled(i Interaction, answer Call) Call {
	if i.Command == "" || !strings.HasPrefix(answer.Route, "PATCH") {
		return answer
	}
	for end := time.Now().Add(time.Second); time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
		followUps := d.Calls("POST /webhooks/" + BotID + "/" + InteractionToken + i.ID)
		if len(followUps) > 0 {
			return followUps[0]
		}
	}
	return answer
}
