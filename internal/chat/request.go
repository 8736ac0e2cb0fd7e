// Package chat is the conversation between a front end and the features: requests, replies, commands, button IDs and
// safe text. It knows no game and no store.
package chat

import (
	"context"
	"strings"
	"time"

	"parlor/internal/locale"
)

// Person is a user. The ID is who they are; the name is only what they were last called.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
}

// Place is a channel or thread. A direct message or group chat has no guild.
type Place struct {
	Guild   string `json:"guild"`
	Channel string `json:"channel"`
	Group   bool   `json:"group,omitempty"` // a group chat, or a direct message between two people
}

// Community names those who share records and ladders here: the server, or the group chat.
// It is stored, and empty where a person is alone with the bot.
func (p Place) Community() string {
	if p.Group {
		return "group-" + p.Channel
	}
	return p.Guild
}

// Request is a command, a button press or a dialog's answer, from any front end.
type Request struct {
	ID        string // It is the same when Discord delivers an interaction again.
	From      Person // the sender
	Moderator bool   // The sender has the Manage Messages permission here.
	Manager   bool   // The sender has the Manage Server permission, and the server has installed the bot.
	Place     Place
	BotID     string
	// CommandIDs has Discord's ID for each top-level command, where that is known. See CommandMention.
	CommandIDs map[string]string

	CanPost           bool       // The bot may post here by itself. It may always reply.
	MissingPermission Permission // If CanPost is false for want of a permission, this is the one.
	CanEmbed          bool
	CanManageRoles    bool
	// PrivateOnly means that the server shows each new message of the bot only to the sender. Everyone still sees an edit.
	// A server can do that when a person has installed the bot and the server has not.
	PrivateOnly bool
	OpenThread  ThreadOpener // It is nil where the bot may not open a thread.

	Reader         locale.Language // the sender's language
	ServerLanguage locale.Language // It is empty outside a server.

	Command string // the full name, such as "chips start"; empty for a button or a dialog
	Options map[string]Value
	Typing  string // While the command is still being typed, this is the option that wants suggestions.
	Names   Names  // the names behind the mentions in text options

	Button  string  // the ID of the button or the dialog
	Answer  string  // what was typed into the dialog
	Message Message // the message that has the button
}

// Permission is one that the bot needs to post.
type Permission int

// The permissions.
const (
	ViewChannel Permission = iota + 1
	SendMessages
	SendInThreads
)

// ThreadOpener opens a public thread in a request's channel, and returns its ID. The name is plain text.
type ThreadOpener func(ctx context.Context, name string) (channel string, err error)

// Value is an option's value, in the field that its Kind selects.
type Value struct {
	Text   string
	Number int
	Person Person
}

// FlagValue is the value of a flag option.
func FlagValue(set bool) Value {
	if set {
		return Value{Number: 1}
	}
	return Value{}
}

// Message identifies something that Parlor posted.
type Message struct {
	ID      string
	Posted  time.Time
	Private bool // only the request's sender sees it
}

// Before reports whether the message is older than another message, or a request. IDs are numbers that grow with time.
func (m Message) Before(id string) bool {
	return len(m.ID) < len(id) || len(m.ID) == len(id) && m.ID < id
}

// SeenOnlyAsEdit reports whether the others would see the reply if it edits the pressed message, but not otherwise.
func (r Request) SeenOnlyAsEdit() bool { return r.PrivateOnly && r.Button != "" && !r.Message.Private }

// CommandMention shows a command, such as "chips start", so that it can be pressed. Without its ID, it shows it as code.
func (r Request) CommandMention(command string) string {
	top, _, _ := strings.Cut(command, " ")
	id, ok := r.CommandIDs[top]
	if !ok {
		return "`/" + command + "`"
	}
	return "</" + command + ":" + id + ">"
}

// HAL is the bot as a player.
func (r Request) HAL() Person { return Person{ID: r.BotID, Name: "HAL", Bot: true} }

// Given reports whether the command has an option.
func (r Request) Given(option string) bool {
	_, given := r.Options[option]
	return given
}

// Number is the value of a number option.
func (r Request) Number(option string, otherwise int) int {
	if value, ok := r.Options[option]; ok {
		return value.Number
	}
	return otherwise
}

// Flag reports whether a flag option is given as true.
func (r Request) Flag(option string) bool { return r.Options[option].Number == 1 }

// Text is the value of a text option.
func (r Request) Text(option, otherwise string) string {
	if value, ok := r.Options[option]; ok {
		return value.Text
	}
	return otherwise
}
