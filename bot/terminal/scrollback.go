package terminal

import (
	"slices"
	"strings"

	"parlor/internal/chat"
)

// shown is a message with buttons that has been printed.
type shown struct {
	chat.Reply
	id    string
	asker chat.Person
}

// buttons lists the buttons that can be pressed.
func (m shown) buttons() []chat.Button {
	return slices.DeleteFunc(slices.Concat(m.Buttons...), func(b chat.Button) bool { return b.Disabled })
}

// offers reports whether one of the message's buttons has this action, such as "chips:take".
func (m shown) offers(action string) bool {
	return slices.ContainsFunc(m.buttons(), func(b chat.Button) bool { return chat.ParsePress(b.ID).Action == action })
}

// feature names the feature that all the message's buttons belong to. It is empty for a menu that leads to several.
func (m shown) feature() string {
	first, _, _ := strings.Cut(m.Buttons[0][0].ID, ":")
	for _, button := range m.buttons() {
		if !strings.HasPrefix(button.ID, first+":") {
			return ""
		}
	}
	return first
}

// scrollback is the messages that stay clickable, newest first.
type scrollback []shown

const scrollbackLength = 50

func (s scrollback) with(message shown) scrollback {
	return append(scrollback{message}, s[:min(len(s), scrollbackLength-1)]...)
}

func (s scrollback) newest() scrollback { return s[:min(len(s), 1)] }

// current leaves out the messages that a game has moved on from. Each feature keeps its newest shared message and its
// newest personal one.
func (s scrollback) current() (current scrollback) {
	type source struct {
		feature  string
		personal bool
	}
	seen := map[source]bool{}
	for _, message := range s {
		from := source{message.feature(), message.Personal}
		if !seen[from] {
			current = append(current, message)
		}
		seen[from] = true
	}
	return current
}

// awaited is the player whom the newest shared board waits for.
func (s scrollback) awaited() chat.Person {
	for _, message := range s.current() {
		if !message.Personal && message.Awaits.ID != "" {
			return message.Awaits
		}
	}
	return chat.Person{}
}

// labels lists the labels that are worth offering, newest first.
func (s scrollback) labels() (labels []string) {
	for _, message := range s.current() {
		for _, button := range message.buttons() {
			labels = append(labels, button.Label)
		}
	}
	return labels
}
