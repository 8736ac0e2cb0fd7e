// Package chat is the conversation between a front end and the features: requests, replies, commands, button IDs and
// safe text. It knows no game and no store.
package chat

import (
	"context"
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

// Request is a command, a button press or a dialog's answer.
type Request struct {
	ID                string // the same when an interaction is delivered again
	From              Person
	Moderator         bool // the sender has Manage Messages here
	Manager           bool // and Manage Server, in a server that has installed the bot
	Place             Place
	CanPost           bool       // the bot may post here by itself; it may always reply
	MissingPermission Permission // for want of which it may not, if that is why
	CanEmbed          bool
	PrivateOnly       bool         // the server shows every new message of the bot's only to the sender; an edit is still seen by all
	OpenThread        ThreadOpener // nil where the bot may not
	BotID             string       // the bot's own ID

	Reader         locale.Language // the sender's
	ServerLanguage locale.Language // empty outside a server

	Command string // such as "chips start"; empty for a button or dialog
	Options map[string]Value
	Typing  string // the option that wants suggestions, while the command is still being typed
	Names   Names  // for the mentions in text options

	Button  string  // the ID of the button or dialog
	Answer  string  // what was typed into the dialog
	Message Message // the message that holds the button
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

// SeenOnlyAsEdit reports a press on a public message, where the server would hide a new one from the others.
func (r Request) SeenOnlyAsEdit() bool { return r.PrivateOnly && r.Button != "" && !r.Message.Private }

// HAL is the bot as a player.
func (r Request) HAL() Person { return Person{ID: r.BotID, Name: "HAL", Bot: true} }

// Given reports whether the command has an option.
func (r Request) Given(option string) bool {
	_, given := r.Options[option]
	return given
}

// Number is the value of a number option.
func (r Request) Number(option string, otherwise int) int {
	if value, given := r.Options[option]; given {
		return value.Number
	}
	return otherwise
}

// Flag reports whether a flag option is given as true.
func (r Request) Flag(option string) bool { return r.Options[option].Number == 1 }

// Text is the value of a text option.
func (r Request) Text(option, otherwise string) string {
	if value, given := r.Options[option]; given {
		return value.Text
	}
	return otherwise
}
