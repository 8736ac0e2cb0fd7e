package chat

import (
	"context"
	"errors"
	"time"
)

// Notice is something that the bot does in a server by itself, and not as a reply. Usually it posts or edits a message.
type Notice struct {
	ID             string // at most 25 characters, and the same each time that it is tried
	Channel        string
	Reply          Reply
	Edits          string // the ID of a message that it replaces, if any
	OnlyEdit       bool   // If that message cannot be edited, nothing is posted instead.
	RemovesButtons bool   // The edit only takes the buttons away, and has no Reply.

	Role *RoleChange // If this is set, the other fields are empty.
}

// RoleChange makes or deletes a role, or gives or takes one.
type RoleChange struct {
	Action RoleAction
	Guild  string

	// These are for CreateRole.
	Name   string
	Colour Colour
	// TriedSince is when an earlier try began whose result is not known. A role that it made is used in place of a new one.
	TriedSince time.Time

	// These are for the other actions.
	Role   string
	Person Person
}

// RoleAction is what a RoleChange does.
type RoleAction int

// The actions.
const (
	CreateRole RoleAction = iota // The role has no permissions.
	GiveRole
	TakeRole
	DeleteRole
)

// Poster delivers a notice, and returns the ID of the message or the role that it made.
// The notice is tried again after any error that is not an Obstacle.
type Poster func(context.Context, Notice) (id string, err error)

// Obstacle is Discord's reason for refusing a notice, where trying again is no use. It is stored, so its values never change.
type Obstacle string

// The obstacles. Each is also ErrUndeliverable, to errors.Is.
const (
	ErrUndeliverable  Obstacle = "undeliverable"       // None of the other reasons applies.
	ErrChannelGone    Obstacle = "the channel is gone" // It has been deleted, or the bot can no longer see it.
	ErrNoPermission   Obstacle = "a permission is missing"
	ErrThreadLocked   Obstacle = "the thread is locked"
	ErrContentBlocked Obstacle = "the content was blocked"
	ErrRoleGone       Obstacle = "the role is gone"
	ErrTooManyRoles   Obstacle = "the server has too many roles"
	ErrNeedsTwoFactor Obstacle = "the server requires two-factor authentication"
)

func (o Obstacle) Error() string { return string(o) }

// Is makes every Obstacle match ErrUndeliverable.
func (o Obstacle) Is(target error) bool { return target == ErrUndeliverable }

// ErrPaused means that nothing may be posted anywhere, for as long as the backoff.RetryAfterError beside it says.
var ErrPaused = errors.New("a rate limit pauses all posts")

// ErrUnanswered means that Discord may have done what it was asked, although no answer says so.
var ErrUnanswered = errors.New("the result is not known")
