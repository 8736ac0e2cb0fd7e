package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"parlor/internal/chat"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

// role has the fields of a role that Parlor sends or reads.
type role struct {
	ID          string      `json:"id,omitempty"`
	Name        string      `json:"name"`
	Permissions string      `json:"permissions"`
	Colour      chat.Colour `json:"color"`
}

// noPermissions has to be sent, because a new role otherwise gets the permissions of @everyone.
const noPermissions = "0"

// changeRole makes one try at a change, and returns the role's ID if it made one.
func (c *Client) changeRole(ctx context.Context, change chat.RoleChange) (id string, err error) {
	if err := c.pace.Wait(ctx); err != nil {
		return "", err
	}
	memberRole := discordgo.EndpointGuildMemberRole(change.Guild, change.Person.ID, change.Role)
	switch change.Action {
	case chat.CreateRole:
		id, err = c.createRole(ctx, change)
	case chat.GiveRole:
		_, err = c.callOnce(ctx, http.MethodPut, memberRole, nil, nil)
	case chat.TakeRole:
		_, err = c.callOnce(ctx, http.MethodDelete, memberRole, nil, nil)
	case chat.DeleteRole:
		_, err = c.callOnce(ctx, http.MethodDelete, discordgo.EndpointGuildRole(change.Guild, change.Role), nil, nil)
	}
	code := refusal(err).code
	if code == discordgo.ErrCodeUnknownMember || code == discordgo.ErrCodeUnknownUser { // They have left the server.
		return "", nil
	}
	return id, withObstacle(err)
}

func (c *Client) createRole(ctx context.Context, change chat.RoleChange) (id string, err error) {
	if !change.TriedSince.IsZero() {
		id, err = c.findRole(ctx, change)
		if id != "" || err != nil {
			return id, err
		}
	}
	wanted := role{Name: change.Name, Permissions: noPermissions, Colour: change.Colour}
	answer, err := c.callOnce(ctx, http.MethodPost, discordgo.EndpointGuildRoles(change.Guild), wanted, nil)
	id = idOf(answer)
	if err == nil && id == "" {
		return "", errNotDiscord
	}
	if mayHaveWorked(err) {
		return "", fmt.Errorf("%w: %w", chat.ErrUnanswered, err)
	}
	return id, err
}

// mayHaveWorked reports an error after which Discord may still have carried the request out.
func mayHaveWorked(err error) bool {
	if _, ok := errors.AsType[*backoff.RetryAfterError](err); ok || err == nil {
		return false
	}
	status := refusal(err).status
	return status == 0 || status >= http.StatusInternalServerError && status != http.StatusServiceUnavailable
}

// findRole looks for the role that an earlier try made. It ignores a role that is older than that try or has permissions.
func (c *Client) findRole(ctx context.Context, change chat.RoleChange) (id string, err error) {
	const clockSkew = time.Minute
	roles, err := fetch[[]role](ctx, c, discordgo.EndpointGuildRoles(change.Guild))
	for _, r := range roles {
		made, _ := discordgo.SnowflakeTimestamp(r.ID) // Without a time, the role looks too old.
		if r.Name == change.Name && r.Permissions == noPermissions && made.After(change.TriedSince.Add(-clockSkew)) {
			return r.ID, nil
		}
	}
	return "", err
}
