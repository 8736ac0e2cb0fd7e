package terminal

import (
	"cmp"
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

// request reads a line as a command, a dialog's answer, a number, a button's label or a guess, in that order.
func (p *Playground) request(line line) (chat.Request, error) {
	dialog := p.dialog
	p.dialog = nil
	p.mu.Lock()
	defer p.mu.Unlock()
	r := chat.Request{From: cmp.Or(p.shown.awaited(), p.speaker)}
	labelled := func(b chat.Button) bool { return matchesLabel(line.text, b.Label) }
	answer := verb.ReplaceAllString(line.text, "")
	number, isNumber := chat.ParseNumberIn(p.language, answer)
	var err error
	switch {
	case line.text[0] == '/':
		r.Command, r.Options, err = p.parser().command(line.text[1:])
	case dialog != nil:
		r = *dialog
		r.Answer = answer
		if strings.HasPrefix(r.Button, "anagram:") { // "take" may be one of an anagram's words
			r.Answer = line.text
		}
	case isNumber:
		err = p.playNumber(&r, number)
	case build(&r, p.shown.newest(), line.text):
	case press(&r, p.shown, labelled):
	case press(&r, p.shown.newest(), asksForAWord):
		r.Answer = answer
	default:
		err = p.parser().advise("terminal.no_button", locale.With{"Label": strconv.Quote(line.text)})
	}
	return r, err
}

// build reads a line at a page of the anagram builder, where anything but a whole label is the player's own words.
// A label in the same case comes first, because the page may have both "more" and "More".
func build(r *chat.Request, page scrollback, text string) (found bool) {
	const ownWords = "anagram:word"
	if len(page) == 0 || !page[0].offers(ownWords) {
		return false
	}
	label := func(b chat.Button) string { return strings.TrimSuffix(b.Label, "…") }
	typed := strings.TrimSuffix(strings.TrimSuffix(text, "…"), "...")
	if press(r, page, func(b chat.Button) bool { return label(b) == typed }) ||
		press(r, page, func(b chat.Button) bool { return fold(label(b)) == fold(typed) }) {
		return true
	}
	r.Answer = text
	return press(r, page, func(b chat.Button) bool { return chat.ParsePress(b.ID).Action == ownWords })
}

// playNumber gives a number to the newest game that is played with numbers, and never to an older one.
// At a Chips board any number is a take, so that the referee hears the illegal ones too.
func (p *Playground) playNumber(r *chat.Request, number int) error {
	current := p.shown.current()
	i := slices.IndexFunc(current, playedWithNumbers)
	if i >= 0 && !current[i].offers("chips:take") {
		return p.pressNumber(r, current[i], number)
	}
	if i >= 0 {
		r.From = cmp.Or(current[i].Awaits, r.From)
	}
	r.Command = "chips take"
	r.Options = map[string]chat.Value{"count": {Number: number}}
	return nil
}

// pressNumber presses a button that shows a number. Among equal dice it prefers one that is not yet marked.
func (p *Playground) pressNumber(r *chat.Request, message shown, number int) error {
	shows := func(b chat.Button) bool {
		n, ok := numberOn(b)
		return ok && n == number
	}
	unmarked := func(b chat.Button) bool { return shows(b) && b.Style == chat.Plain }
	if press(r, scrollback{message}, unmarked) || press(r, scrollback{message}, shows) {
		return nil
	}
	labels := join(message.buttons(), func(b chat.Button) string { return b.Label })
	return p.parser().advise("terminal.no_number", locale.With{"Number": strconv.Itoa(number), "Choices": labels})
}

// playedWithNumbers reports whether a message has numbered buttons, or is a dice table between two rounds.
func playedWithNumbers(message shown) bool {
	return message.offers("dice:next") || slices.ContainsFunc(message.buttons(), func(b chat.Button) bool {
		_, ok := numberOn(b)
		return ok
	})
}

// numberLabel matches the label of a take, such as "3", or of a die, such as "B·3".
var numberLabel = regexp.MustCompile(`^(?:[A-Z]\W+)?(\d+)$`)

func numberOn(b chat.Button) (number int, ok bool) {
	match := numberLabel.FindStringSubmatch(b.Label)
	if match == nil {
		return 0, false
	}
	return chat.ParseNumber(match[1])
}

func asksForAWord(b chat.Button) bool {
	return strings.HasSuffix(chat.ParsePress(b.ID).Action, ":guess")
}

// press makes a request a press of the newest button that fits, by whoever its message is for.
func press(r *chat.Request, messages scrollback, fits func(chat.Button) bool) (found bool) {
	for _, message := range messages {
		for _, button := range message.buttons() {
			if !fits(button) {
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
