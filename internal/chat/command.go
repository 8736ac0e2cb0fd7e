package chat

import "parlor/internal/locale"

// Command describes a slash command in one language, for front ends to register or parse.
type Command struct {
	Name, Description string
	Options           []Option
	Subcommands       []Command
	ForManagers       bool // it is offered only to those with Manage Server
}

// Option is an argument of a command. Front ends enforce all that it states.
type Option struct {
	Name, Description string
	Kind              Kind
	Required          bool
	Choices           []Choice
	Suggests          bool // It suggests values while it is typed, but accepts others too.
	Min, Max          int  // of a number, or of a text's length; no bounds when Max is 0
}

// Kind is the type of an option.
type Kind int

// The kinds.
const (
	TextOption Kind = iota
	NumberOption
	PersonOption
	FlagOption // true is the Number 1
)

// Choice is one of an option's fixed values.
type Choice struct {
	Label string
	Value Value
}

// TextChoice offers a value of a text option.
func TextChoice[T ~string](value T, label string) Choice {
	return Choice{label, Value{Text: string(value)}}
}

// LanguageChoices offers every language, each by its own name for itself.
func LanguageChoices() (choices []Choice) {
	for _, l := range locale.Languages() {
		choices = append(choices, TextChoice(l, l.Name()))
	}
	return choices
}
