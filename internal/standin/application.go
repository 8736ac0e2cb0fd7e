package standin

import (
	"encoding/hex"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
)

// Command is a registered command, as decoded JSON.
type Command = map[string]any

// Commands returns those of a server, or for "" the global ones.
func (d *Discord) Commands(guild string) []Command {
	if held, ok := d.commands.Load(guild); ok {
		return held.([]Command)
	}
	return []Command{}
}

// SetCommands replaces those of a server, or for "" the global ones.
func (d *Discord) SetCommands(guild string, commands ...Command) {
	d.commands.Store(guild, append([]Command{}, commands...))
}

func (d *Discord) serveApplication(w http.ResponseWriter, r *http.Request, body []byte) {
	if strings.HasSuffix(r.URL.Path, "/@me") {
		application := map[string]any{
			"id": BotID, "name": "Parlor", "verify_key": hex.EncodeToString(d.PublicKey()), "interactions_endpoint_url": d.Endpoint,
			"integration_types_config": map[string]struct{}{"0": {}, "1": {}},
		}
		maps.Copy(application, d.Application)
		_ = json.NewEncoder(w).Encode(application)
		return
	}
	_, guild, _ := strings.Cut(strings.TrimSuffix(r.URL.Path, "/commands"), "/guilds/")
	if r.Method == http.MethodPut {
		var sent []Command
		if err := json.Unmarshal(body, &sent); err != nil || sent == nil {
			http.Error(w, `{"code":50035,"message":"Invalid Form Body"}`, http.StatusBadRequest)
			return
		}
		if slices.ContainsFunc(d.Commands(guild), isEntryPoint) && !slices.ContainsFunc(sent, isEntryPoint) {
			http.Error(w, `{"code":50240,"message":"The entry point cannot be removed"}`, http.StatusBadRequest)
			return
		}
		for i, command := range sent {
			sent[i] = Command{"id": "1", "application_id": BotID, "version": "1", "type": 1.0, "nsfw": false, "default_member_permissions": nil}
			omitEmpty(command)
			maps.Copy(sent[i], command)
		}
		d.SetCommands(guild, sent...)
	}
	_ = json.NewEncoder(w).Encode(d.Commands(guild))
}

func isEntryPoint(command Command) bool { return command["type"] == 4.0 }

// omitEmpty drops what is null or false at any depth, as Discord does.
func omitEmpty(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			omitEmpty(item)
		}
	case map[string]any:
		maps.DeleteFunc(value, func(_ string, field any) bool {
			omitEmpty(field)
			return field == nil || field == false
		})
	}
}
