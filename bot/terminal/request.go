package terminal

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// verb is a command's name that people put before a bare answer, as in "take 7" and "guess listen".
var verb = regexp.MustCompile(`(?i)^(?:take|guess)\s+`)

// request reads a line as a command, a dialog's answer, a take, a button's label or a guess, in that order.
func (p *Playground) request(line line) (chat.Request, error) {
	dialog := p.dialog
	p.dialog = nil
	p.mu.Lock()
	defer p.mu.Unlock()
	r := chat.Request{From: cmp.Or(awaited(p.shown), p.speaker)}
	newest := p.shown[max(0, len(p.shown)-1):]
	labelled := func(text string) func(chat.Button) bool {
		return func(b chat.Button) bool { return matchesLabel(text, b.Label) }
	}
	answer := verb.ReplaceAllString(line.text, "")
	count, isNumber := chat.ParseNumberIn(p.language, answer)
	var err error
	switch {
	case line.text[0] == '/':
		r.Command, r.Options, err = p.parser().command(line.text[1:])
	case dialog != nil:
		r = *dialog
		r.Answer = answer
	case isNumber && len(newest) > 0 && newest[0].Personal && press(&r, newest, labelled(answer)): // as in the daily and the lesson
	case isNumber:
		r.Command, r.Options = "chips take", map[string]chat.Value{"count": {Number: count}}
	case press(&r, p.shown, labelled(line.text)):
	case press(&r, newest, asksForAWord):
		r.Answer = answer
	default:
		err = errors.New(p.language.Say("terminal.no_button", locale.With{"Label": strconv.Quote(line.text)}))
	}
	return r, err
}

// awaited is the player whom the newest board waits for. Only the latest message of each feature still counts.
func awaited(messages []shown) chat.Person {
	passed := map[string]bool{}
	for _, message := range slices.Backward(messages) {
		if message.Personal {
			continue
		}
		feature, _, _ := strings.Cut(message.Buttons[0][0].ID, ":")
		if !passed[feature] && message.Awaits.ID != "" {
			return message.Awaits
		}
		passed[feature] = true
	}
	return chat.Person{}
}

func asksForAWord(b chat.Button) bool {
	return strings.HasSuffix(chat.ParsePress(b.ID).Action, ":guess")
}

// press makes a request a press of the newest button that fits, by whoever its message is for.
func press(r *chat.Request, messages []shown, fits func(chat.Button) bool) (found bool) {
	for _, message := range slices.Backward(messages) {
		for _, button := range slices.Concat(message.Buttons...) {
			if button.Disabled || !fits(button) {
				continue
			}
			r.Button, r.From = button.ID, cmp.Or(message.Awaits, r.From)
			r.Message = chat.Message{ID: message.id, Private: message.Private}
			if message.Personal {
				r.From = message.asker
			}
			return true
		}
	}
	return false
}

// firstPlayer is who is likely to be speaking when nobody has yet: the first player that a command names.
func firstPlayer(r chat.Request) chat.Person {
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		person := r.Options[name].Person
		if strings.HasPrefix(name, "player") && !person.Bot {
			return person
		}
	}
	return chat.Person{}
}
