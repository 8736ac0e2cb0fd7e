package locale

import (
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Message names a sentence in the catalogues, such as "chips.left". Write it as one literal, which the tests can find.
type Message string

// With holds the values of a message's placeholders. They go in as they are, so escape what a user chose.
type With map[string]string

// Say returns the text of a message. If the language lacks it, Say uses English. If English lacks it too, Say panics.
func (l Language) Say(id Message, with ...With) string {
	return l.word(id, nil, with)
}

// Count is like Say, but uses the plural form for n, which is its placeholder Count.
// The number has no separators, because people type it back.
func (l Language) Count(id Message, n int, with ...With) string {
	return l.word(id, n, with)
}

// Lines is for a message that is a list of alternatives, one on each line. Each language has as many as it likes.
func (l Language) Lines(id Message, with ...With) []string {
	return strings.Split(strings.TrimSpace(l.Say(id, with...)), "\n")
}

// Name is what a language calls itself.
func (l Language) Name() string { return l.Say("core.language") }

// And lists items as in "a, b and c".
func (l Language) And(items ...string) string { return l.list("core.and", items) }

// Or lists items as in "a, b or c".
func (l Language) Or(items ...string) string { return l.list("core.or", items) }

func (l Language) list(id Message, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.Say(id, With{"First": strings.Join(items[:last], ", "), "Last": items[last]})
}

// GroupsWithDots reports whether a million is written 1.000.000.
func (l Language) GroupsWithDots() bool {
	return strings.Contains(message.NewPrinter(language.Make(string(l))).Sprint(1_000_000), ".")
}

func (l Language) word(id Message, count any, with []With) string {
	if load, ok := catalogues[l]; ok {
		text := load().text(id, count, with)
		if text != "" {
			return text
		}
	}
	if l != English {
		return English.word(id, count, with)
	}
	panic("the message " + string(id) + " is missing, or lacks a value")
}
