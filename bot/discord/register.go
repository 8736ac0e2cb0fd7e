package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

// registerWait is how long the start waits for the registration. Its route can be rate-limited for hours.
const registerWait = 5 * time.Second

// register brings Discord's commands up to date. If that takes long, it goes on beside the running bot until ctx ends.
func (c *Client) register(ctx context.Context) error {
	waiting, stop := context.WithTimeout(ctx, registerWait)
	defer stop()
	done := make(chan error)
	go func() {
		err := c.persist(ctx, "register the commands", c.updateCommands)
		select {
		case done <- c.explainRegistration(err):
		case <-waiting.Done():
			if err != nil && ctx.Err() == nil {
				c.options.Log.Error("the commands stay as they were", "error", c.explainRegistration(err))
			}
		}
	}()
	select {
	case err := <-done:
		return err
	case <-waiting.Done():
		if ctx.Err() == nil {
			c.options.Log.Warn("serving whatever commands Discord already has, until the registration gets through")
		}
		return ctx.Err()
	}
}

func (c *Client) explainRegistration(err error) error {
	status := refusal(err).status
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errToken):
		return errToken
	case c.options.GuildID != "" && status != 0:
		return fmt.Errorf("cannot register the commands in DISCORD_GUILD_ID %s; check the ID, and invite the bot there first: %w", c.options.GuildID, err)
	}
	return fmt.Errorf("cannot register the commands; run `parlor doctor`: %w", err)
}

func (c *Client) updateCommands(ctx context.Context) error {
	guild := c.options.GuildID
	home, err := c.readScope(ctx, guild)
	if err != nil {
		return err
	}
	err = c.updateScope(ctx, home, c.availability())
	// Discord has no error code of its own for a kind of install that is off. It was the cause if the commands pass without it.
	if c.availability() == everywhere && refusal(err).status == http.StatusBadRequest {
		refused := err
		if err = c.updateScope(ctx, home, serversOnly); err == nil {
			c.options.Log.Warn("Discord refused the commands for User Install, so the bot is for servers only: "+userInstallRemedy, "cause", refused)
		}
	}
	if err != nil || guild == "" {
		return err
	}
	global, err := c.readScope(ctx, "")
	if err != nil || len(global.commands) == 0 {
		return err
	}
	c.options.Log.Warn("DISCORD_GUILD_ID is set, so the global commands are being removed, with the permissions that servers gave them: "+
		"unset it to bring the commands back, and develop with an application of its own", "commands", len(global.commands))
	_, err = c.overwrite(ctx, global, nil) // Otherwise that server would list every command twice.
	return err
}

// updateScope overwrites a scope's commands if they differ.
func (c *Client) updateScope(ctx context.Context, s scope, offered availability) error {
	wanted := registrations(c.core, offered)
	changed, err := s.changes(wanted)
	if err != nil {
		return backoff.Permanent(err)
	}
	c.noteCommandIDs(s.raw)
	if len(changed) == 0 {
		return nil
	}
	registered, err := c.overwrite(ctx, s, wanted)
	if err != nil {
		return err
	}
	c.noteCommandIDs(registered)
	c.options.Log.Info("registered the commands", "changed", changed)
	return nil
}

// noteCommandIDs keeps the IDs that Discord has given to the commands. A mention of a command needs its ID.
func (c *Client) noteCommandIDs(registered []json.RawMessage) {
	ids := map[string]string{}
	for _, raw := range registered {
		var command struct{ ID, Name string }
		if json.Unmarshal(raw, &command) == nil && command.ID != "" {
			ids[command.Name] = command.ID
		}
	}
	c.commandIDs.Store(&ids)
}

// scope is what Discord has registered in one server, or globally.
type scope struct {
	url         string
	global      bool
	raw         []json.RawMessage // as Discord sent them
	commands    []outline
	entryPoints []json.RawMessage // of Activities; Discord refuses an overwrite that leaves one out
}

func (c *Client) readScope(ctx context.Context, guild string) (scope, error) {
	s := scope{url: discordgo.EndpointApplicationGlobalCommands(c.app.ID), global: guild == ""}
	if !s.global {
		s.url = discordgo.EndpointApplicationGuildCommands(c.app.ID, guild)
	}
	held, err := fetch[[]json.RawMessage](ctx, c, s.url+"?with_localizations=true")
	s.raw = held
	for _, raw := range held {
		var command outline
		if err := json.Unmarshal(raw, &command); err != nil {
			return s, backoff.Permanent(err)
		}
		if command.Type == entryPoint {
			s.entryPoints = append(s.entryPoints, raw)
		} else {
			s.commands = append(s.commands, command)
		}
	}
	return s, err
}

func (c *Client) overwrite(ctx context.Context, s scope, commands []outline) (registered []json.RawMessage, err error) {
	body := []any{}
	for _, command := range commands {
		body = append(body, command)
	}
	for _, raw := range s.entryPoints {
		body = append(body, raw)
	}
	answer, err := c.callOnce(ctx, http.MethodPut, s.url, body, nil)
	_ = json.Unmarshal(answer, &registered) // Without the IDs, the commands in help merely cannot be pressed.
	return registered, err
}

// The types of command.
const slashCommand, entryPoint = 1, 4

// outline is all that matters of a command, an option or a choice. It leaves out what Discord adds, such as IDs,
// and encodes alike whether a field was absent, null, false or empty.
type outline struct {
	Type         int           `json:"type,omitempty"`
	Name         string        `json:"name"`
	Names        localizations `json:"name_localizations,omitempty"`
	Description  string        `json:"description,omitempty"`
	Descriptions localizations `json:"description_localizations,omitempty"`
	Options      []outline     `json:"options,omitempty"`

	Permissions string               `json:"default_member_permissions,omitempty"`
	NSFW        bool                 `json:"nsfw,omitempty"`
	Contexts    []interactionContext `json:"contexts,omitempty"`
	Installs    []integrationType    `json:"integration_types,omitempty"`

	Required     bool      `json:"required,omitempty"`
	Autocomplete bool      `json:"autocomplete,omitempty"`
	ChannelTypes []int     `json:"channel_types,omitempty"`
	MinValue     *float64  `json:"min_value,omitempty"`
	MaxValue     *float64  `json:"max_value,omitempty"`
	MinLength    int       `json:"min_length,omitempty"`
	MaxLength    int       `json:"max_length,omitempty"`
	Choices      []outline `json:"choices,omitempty"`

	Value any `json:"value,omitempty"` // a string or a number
}

// changes names the commands that an overwrite with the wanted ones would add, alter or remove.
func (s scope) changes(wanted []outline) ([]string, error) {
	unmatched := map[string]string{} // names, by the whole command
	for _, command := range slices.Concat(s.commands, wanted) {
		command.Type = cmp.Or(command.Type, slashCommand)
		command.Contexts, command.Installs = slices.Sorted(slices.Values(command.Contexts)), slices.Sorted(slices.Values(command.Installs))
		if !s.global {
			command.Contexts, command.Installs = nil, nil
		}
		whole, err := json.Marshal(command)
		if err != nil {
			return nil, err
		}
		if _, ok := unmatched[string(whole)]; ok {
			delete(unmatched, string(whole))
		} else {
			unmatched[string(whole)] = command.Name
		}
	}
	return slices.Compact(slices.Sorted(maps.Values(unmatched))), nil
}
