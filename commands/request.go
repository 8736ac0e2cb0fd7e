// Package commands turns what a person asked for into what Parlor says back. It owns all wording, and
// who may do what and when. Rules are in games; delivery and SQL are the front ends' and the store's.
package commands

import "time"

// Person is a user. The ID is who they are; the name is only what they were last called.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
}

// Place is a channel or thread. A direct message has no guild.
type Place struct {
	Guild   string `json:"guild"`
	Channel string `json:"channel"`
}

// Request is a command, a button press or a dialog's answer.
type Request struct {
	ID        string // the same when an interaction is delivered again
	From      Person
	Moderator bool // the sender has Manage Messages here
	Place     Place
	Muted     bool   // the bot may reply here, but not post by itself
	Self      string // the bot's own ID; naming it seats HAL

	Command string // such as "chips start"; empty for a button or dialog
	Options map[string]Value

	Button  string  // the ID of the button or dialog
	Answer  string  // what was typed into the dialog
	Message Message // the message that holds the button
}

// Value is an option's value, in the field that its Kind selects.
type Value struct {
	Text   string
	Number int
	Person Person
}

// Message identifies something that Parlor posted.
type Message struct {
	ID     string
	Posted time.Time
}

func (r Request) hal() Person { return Person{ID: r.Self, Name: "HAL", Bot: true} }

func (r Request) number(option string, otherwise int) int {
	if value, given := r.Options[option]; given {
		return value.Number
	}
	return otherwise
}

func (r Request) text(option, otherwise string) string {
	if value, given := r.Options[option]; given {
		return value.Text
	}
	return otherwise
}
