package terminal

import (
	"slices"
	"strings"

	"parlor/internal/chat"
)

// complete answers Tab. It returns the typed text with as much added as is certain, and lists the choices if nothing is.
func (p *Playground) complete(typed string) string {
	p.mu.Lock()
	labels := p.shown.labels()
	p.mu.Unlock()
	completed, choices := p.parser().complete(typed, labels)
	if len(choices) > 1 && len(completed) <= len(typed) {
		p.print(p.renderer().smallPrint(strings.Join(choices, "  ")))
	}
	return completed
}

// complete extends the last word of a command, or the start of a label, as far as the choices that fit it agree.
func (p parser) complete(typed string, labels []string) (completed string, choices []string) {
	start := strings.TrimLeft(typed, " ")
	start = strings.TrimPrefix(start, speakerPrefix.FindString(start))
	offered := labels
	if strings.HasPrefix(start, "/") {
		words := strings.Split(start[1:], " ")
		last := len(words) - 1
		start = words[last]
		offered = p.nextWords(words[:last], start)
	}
	for _, choice := range offered {
		if strings.HasPrefix(fold(choice), fold(start)) && !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	shared := commonPrefix(choices)
	if len(fold(shared)) < len(fold(start)) {
		return typed, choices
	}
	return strings.TrimSuffix(typed, start) + shared, choices
}

// nextWords lists what may follow a command's first words: subcommands, unused options, or the values of the option
// that is being typed.
func (p parser) nextWords(before []string, start string) (words []string) {
	command := chat.Command{Subcommands: p.commands}
	for _, word := range before {
		if word == "" || len(command.Subcommands) == 0 {
			continue
		}
		i := slices.IndexFunc(command.Subcommands, func(c chat.Command) bool { return strings.EqualFold(c.Name, word) })
		if i < 0 {
			return nil
		}
		command = command.Subcommands[i]
	}
	for _, subcommand := range command.Subcommands {
		words = append(words, subcommand.Name+" ")
	}
	for _, option := range command.Options {
		name := option.Name + ":"
		names := func(word string) bool { return strings.HasPrefix(fold(word), name) }
		switch {
		case names(start):
			for _, choice := range option.Choices {
				words = append(words, name+choiceText(choice)+" ")
			}
		case !slices.ContainsFunc(before, names):
			words = append(words, name)
		}
	}
	return words
}

func commonPrefix(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	prefix := []rune(texts[0])
	for _, text := range texts {
		for !strings.HasPrefix(text, string(prefix)) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	return string(prefix)
}
