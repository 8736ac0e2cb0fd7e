package commands

import "context"

// Command describes a slash command, for front ends to register or parse.
type Command struct {
	Name, Description string
	Options           []Option
	Subcommands       []Command

	run     func(*Handler, context.Context, Request) (Reply, error)
	buttons map[string]buttonRoute
}

// Option is an argument of a command. Front ends enforce all that it states.
type Option struct {
	Name, Description string
	Kind              Kind
	Required          bool
	Choices           []Choice
	Min, Max          int // of a number, or of a text's length; no bounds when Max is 0
}

// Kind is the type of an option.
type Kind int

// The kinds.
const (
	TextOption Kind = iota
	NumberOption
	PersonOption
)

// Choice is one of an option's fixed values.
type Choice struct {
	Label string
	Value Value
}

// List returns every command.
func List() []Command {
	return []Command{chipsCommand(), diceCommand(), anagramCommand(), statsCommand(), leaderboardCommand(), forgetCommand(), helpCommand()}
}

func textChoice[T ~string](value T, meaning string) Choice {
	return Choice{string(value) + ": " + meaning, Value{Text: string(value)}}
}
