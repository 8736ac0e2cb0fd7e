package terminal

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// argument matches an optional "name:", then a quoted or a bare value. An apostrophe inside a word is no quote,
// and the hour of 21:00 is no name.
var argument = regexp.MustCompile(`(?:([A-Za-z]\w*):[\s\pZ]*)?(?:["“]([^"”]*)["”]|'([^']*)'\B|([^\s\pZ]+))`)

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

// parser does the work of Discord's client. Its errors are advice for whoever typed.
type parser struct {
	language locale.Language
	commands []chat.Command
}

func (p parser) advise(id locale.Message, with locale.With) error {
	return errors.New(p.language.Say(id, with))
}

// command finds the command and checks its options.
func (p parser) command(text string) (name string, values map[string]chat.Value, err error) {
	tokens := tokenize(text)
	command := chat.Command{Subcommands: p.commands}
	for len(command.Subcommands) > 0 {
		i := slices.IndexFunc(command.Subcommands, func(c chat.Command) bool {
			return len(tokens) > 0 && strings.EqualFold(c.Name, tokens[0].raw)
		})
		if i < 0 {
			return "", nil, p.advise("terminal.subcommand", locale.With{
				"Command": name, "Choices": join(command.Subcommands, func(c chat.Command) string { return c.Name }),
			})
		}
		command, tokens = command.Subcommands[i], tokens[1:]
		name = strings.TrimSpace(name + " " + command.Name)
	}
	typed, err := p.assign(command.Options, tokens)
	if err == nil {
		values, err = p.convert(command.Options, typed)
	}
	if err != nil {
		return "", nil, fmt.Errorf("/%s: %w", name, err)
	}
	return name, values, nil
}

// assign gives each token to an option. As in Discord, free text runs on until the next option's name.
func (p parser) assign(options []chat.Option, tokens []token) (map[string]string, error) {
	typed := map[string]string{}
	var runsOn string
	for _, t := range tokens {
		i := slices.IndexFunc(options, func(o chat.Option) bool { return o.Name == t.name })
		if i < 0 {
			if t.name != "" {
				t.value = t.raw
			}
			if runsOn != "" {
				typed[runsOn] += " " + t.value
				continue
			}
			i = p.nextFree(options, typed, t.value)
		}
		if i < 0 || t.name != "" && t.name != options[i].Name && !freeText(options[i]) {
			return nil, p.advise("terminal.no_option", locale.With{"Text": strconv.Quote(t.raw), "Usage": p.usage(options)})
		}
		option := options[i]
		if _, ok := typed[option.Name]; ok {
			return nil, p.advise("terminal.twice", locale.With{"Option": option.Name})
		}
		typed[option.Name], runsOn = t.value, ""
		quoted := !strings.HasSuffix(t.raw, t.value)
		if freeText(option) && !quoted {
			runsOn = option.Name
		}
	}
	return typed, nil
}

// nextFree finds the option for a value without a name: the first free one that accepts it, or else the first free one.
// So "@alice @bob 23" passes over player3.
func (p parser) nextFree(options []chat.Option, typed map[string]string, text string) int {
	first := -1
	for i, option := range options {
		_, taken := typed[option.Name]
		if taken || option.Kind == chat.PersonOption && !option.Required && i > 0 && !strings.HasPrefix(text, "@") {
			continue
		}
		if _, err := p.value(option, text); err == nil || option.Required {
			return i
		}
		if first < 0 {
			first = i
		}
	}
	return first
}

func freeText(o chat.Option) bool { return o.Kind == chat.TextOption && len(o.Choices) == 0 }

func (p parser) convert(options []chat.Option, typed map[string]string) (map[string]chat.Value, error) {
	values := map[string]chat.Value{}
	for _, option := range options {
		text, given := typed[option.Name]
		if !given {
			if option.Required {
				return nil, p.advise("terminal.missing", locale.With{"Option": option.Name, "Usage": p.usage(options)})
			}
			continue
		}
		v, err := p.value(option, text)
		if err != nil {
			return nil, err
		}
		values[option.Name] = v
	}
	return values, nil
}

// value reads an option's text. Its error says what the option takes.
func (p parser) value(option chat.Option, text string) (chat.Value, error) {
	number, isNumber := chat.ParseNumberIn(p.language, text)
	with := locale.With{
		"Option": option.Name, "Text": strconv.Quote(text),
		"Choices": join(option.Choices, choiceText), "Min": strconv.Itoa(option.Min), "Max": strconv.Itoa(option.Max),
	}
	switch {
	case len(option.Choices) > 0:
		for _, choice := range option.Choices {
			if strings.EqualFold(text, choiceText(choice)) || strings.EqualFold(text, choice.Label) {
				return choice.Value, nil
			}
		}
		return chat.Value{}, p.advise("terminal.want_choice", with)
	case option.Kind == chat.PersonOption:
		name := strings.TrimSuffix(strings.TrimPrefix(text, "@"), ",")
		if !isName(name) {
			return chat.Value{}, p.advise("terminal.want_name", with)
		}
		return chat.Value{Person: named(name)}, nil
	case option.Kind == chat.TextOption:
		return chat.Value{Text: text}, nil
	case option.Kind == chat.FlagOption:
		set := strings.EqualFold(text, "true")
		if set || strings.EqualFold(text, "false") {
			return chat.FlagValue(set), nil
		}
		return chat.Value{}, p.advise("terminal.want_flag", with)
	case option.Max != 0 && (!isNumber || number < option.Min || number > option.Max):
		return chat.Value{}, p.advise("terminal.want_range", with)
	case !isNumber:
		return chat.Value{}, p.advise("terminal.want_number", with)
	}
	return chat.Value{Number: number}, nil
}

func choiceText(choice chat.Choice) string {
	if choice.Value.Text != "" {
		return choice.Value.Text
	}
	return fmt.Sprint(choice.Value.Number)
}

func (p parser) usage(options []chat.Option) string {
	if len(options) == 0 {
		return p.language.Say("terminal.no_options")
	}
	return p.language.Say("terminal.options", locale.With{"Options": join(options, func(o chat.Option) string { return o.Name })})
}

func join[T any](items []T, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return strings.Join(names, ", ")
}
