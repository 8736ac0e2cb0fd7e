package terminal

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"parlor/commands"
)

// argument matches an optional "name:", then a quoted or a bare value. An apostrophe inside a word is no quote.
var argument = regexp.MustCompile(`(?:(\w+):[\s\pZ]*)?(?:["“]([^"”]*)["”]|'([^']*)'\B|([^\s\pZ]+))`)

type token struct {
	name, value string
	raw         string
}

func tokenize(text string) []token {
	var tokens []token
	for _, m := range argument.FindAllStringSubmatch(text, -1) {
		tokens = append(tokens, token{strings.ToLower(m[1]), m[2] + m[3] + m[4], m[0]})
	}
	return tokens
}

// parseCommand does the work of Discord's client: it finds the command and checks its options.
func parseCommand(text string) (name string, values map[string]commands.Value, err error) {
	tokens := tokenize(text)
	command := commands.Command{Subcommands: commands.List()}
	for len(command.Subcommands) > 0 {
		i := slices.IndexFunc(command.Subcommands, func(c commands.Command) bool {
			return len(tokens) > 0 && strings.EqualFold(c.Name, tokens[0].raw)
		})
		if i < 0 {
			return "", nil, fmt.Errorf("after /%s comes one of: %s", name,
				join(command.Subcommands, func(c commands.Command) string { return c.Name }))
		}
		command, tokens = command.Subcommands[i], tokens[1:]
		name = strings.TrimSpace(name + " " + command.Name)
	}
	typed, err := assign(command.Options, tokens)
	if err == nil {
		values, err = convert(command.Options, typed)
	}
	if err != nil {
		return "", nil, fmt.Errorf("/%s: %w", name, err)
	}
	return name, values, nil
}

// assign gives each token to an option. As in Discord, free text runs on until the next option's name.
func assign(options []commands.Option, tokens []token) (map[string]string, error) {
	typed := map[string]string{}
	var runsOn string
	for _, t := range tokens {
		i := slices.IndexFunc(options, func(o commands.Option) bool { return o.Name == t.name })
		if i < 0 {
			if t.name != "" {
				t.value = t.raw
			}
			if runsOn != "" {
				typed[runsOn] += " " + t.value
				continue
			}
			i = nextFree(options, typed, t.value)
		}
		if i < 0 || t.name != "" && t.name != options[i].Name && !freeText(options[i]) {
			return nil, fmt.Errorf("%q fits no option (%s)", t.raw, usage(options))
		}
		option := options[i]
		if _, twice := typed[option.Name]; twice {
			return nil, fmt.Errorf("%s is given twice", option.Name)
		}
		typed[option.Name], runsOn = t.value, ""
		if quoted := !strings.HasSuffix(t.raw, t.value); freeText(option) && !quoted {
			runsOn = option.Name
		}
	}
	return typed, nil
}

// nextFree finds the option for a value without a name: the first free one that accepts it, or else the first free one.
// So "@alice @bob 23" passes over player3.
func nextFree(options []commands.Option, typed map[string]string, text string) int {
	first := -1
	for i, option := range options {
		_, taken := typed[option.Name]
		if taken || option.Kind == commands.PersonOption && !option.Required && i > 0 && !strings.HasPrefix(text, "@") {
			continue
		}
		if _, err := value(option, text); err == nil || option.Required {
			return i
		}
		if first < 0 {
			first = i
		}
	}
	return first
}

func freeText(o commands.Option) bool { return o.Kind == commands.TextOption && len(o.Choices) == 0 }

func convert(options []commands.Option, typed map[string]string) (map[string]commands.Value, error) {
	values := map[string]commands.Value{}
	for _, option := range options {
		text, given := typed[option.Name]
		if !given {
			if option.Required {
				return nil, fmt.Errorf("%s is missing (%s)", option.Name, usage(options))
			}
			continue
		}
		v, err := value(option, text)
		if err != nil {
			return nil, fmt.Errorf("%s must be %w, not %q", option.Name, err, text)
		}
		values[option.Name] = v
	}
	return values, nil
}

// value reads an option's text. Its error says what the option takes.
func value(option commands.Option, text string) (commands.Value, error) {
	number, isNumber := commands.ParseNumber(text)
	switch {
	case len(option.Choices) > 0:
		for _, choice := range option.Choices {
			if strings.EqualFold(text, choiceText(choice)) || strings.EqualFold(text, choice.Label) {
				return choice.Value, nil
			}
		}
		return commands.Value{}, fmt.Errorf("one of %s", join(option.Choices, choiceText))
	case option.Kind == commands.PersonOption:
		name := strings.TrimSuffix(strings.TrimPrefix(text, "@"), ",")
		if !wholeName.MatchString(name) {
			return commands.Value{}, errors.New("a name of up to 32 letters or digits, such as @alice")
		}
		return commands.Value{Person: named(name)}, nil
	case option.Kind == commands.TextOption:
		return commands.Value{Text: text}, nil
	case option.Max != 0 && (!isNumber || number < option.Min || number > option.Max):
		return commands.Value{}, fmt.Errorf("a whole number from %d to %d", option.Min, option.Max)
	case !isNumber:
		return commands.Value{}, errors.New("a whole number")
	}
	return commands.Value{Number: number}, nil
}

func choiceText(choice commands.Choice) string {
	if choice.Value.Text != "" {
		return choice.Value.Text
	}
	return fmt.Sprint(choice.Value.Number)
}

func usage(options []commands.Option) string {
	if len(options) == 0 {
		return "it has none"
	}
	return "options: " + join(options, func(o commands.Option) string { return o.Name })
}

func join[T any](items []T, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return strings.Join(names, ", ")
}
