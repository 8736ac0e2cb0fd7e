// Package terminal is a hot seat: Parlor's commands for several people at one keyboard, with no token.
package terminal

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"parlor/commands"
)

// Handler answers requests, and knows whose move it is.
type Handler interface {
	Handle(context.Context, commands.Request) commands.Reply
	Awaited(ctx context.Context, channel string) (commands.Person, error)
}

// Options are a Playground's settings.
type Options struct {
	In  io.Reader // gets line editing if both it and Out are a terminal
	Out io.Writer
	Now func() time.Time
	// Pictures is the folder to save pictures in.
	Pictures string
}

// Playground is one channel, in which anyone may speak.
type Playground struct {
	options Options
	handler Handler
	speaker commands.Person // who spoke last
	dialog  *commands.Request

	mu    sync.Mutex
	out   io.Writer
	shown []shown // the messages that have buttons, newest last
}

type shown struct {
	commands.Reply
	id    string
	asker commands.Person
}

const (
	channel = "playground"
	// scrollback is how many messages stay clickable.
	scrollback = 50
	welcome    = `Parlor's playground. Try:
  /chips start @alice @bob chips:23
  /dice
  /anagram melon lemon
  /help
A number takes chips, a [label] presses its button, and "bob: 3" speaks as bob.
Ctrl-D leaves.
`
)

// New returns a Playground that has not yet read anything.
func New(options Options, handler Handler) *Playground {
	return &Playground{options: options, handler: handler, out: options.Out}
}

// Run answers lines until the input or ctx ends.
func (p *Playground) Run(ctx context.Context) error {
	console, err := openConsole(p.options.In, p.options.Out)
	if err != nil {
		return err
	}
	defer console.restore()
	p.mu.Lock()
	p.out = console.out
	p.mu.Unlock()
	if console.interactive {
		p.print(welcome)
	}
	for {
		line, err := console.next(ctx)
		if errors.Is(err, io.EOF) || ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
		if err := p.answer(ctx, line); err != nil {
			p.print(err.Error() + "\n")
		}
	}
}

// answer carries out one line. An error is advice for whoever typed it.
func (p *Playground) answer(ctx context.Context, text string) error {
	line, err := parseLine(text)
	if err != nil || line.text == "" {
		return err
	}
	r, err := p.request(ctx, line)
	if err != nil {
		return err
	}
	r.From = cmp.Or(line.speaker, r.From, firstPerson(r), named("player"))
	r.ID, r.Self, r.Place = rand.Text(), named("hal").ID, commands.Place{Guild: channel, Channel: channel}
	p.speaker = r.From
	reply := p.handler.Handle(ctx, r)
	if reply.Dialog != nil {
		p.dialog = &commands.Request{From: r.From, Button: reply.Dialog.ID}
	}
	p.show(reply, r.From)
	for _, notice := range reply.Notices {
		p.Post(notice)
	}
	return nil
}

// Reachable is always true: whoever runs the playground can type.
func (p *Playground) Reachable() bool { return true }

// Post prints a notice.
func (p *Playground) Post(notice commands.Notice) { p.show(notice.Reply, commands.Person{}) }

// firstPerson is who is likely to be speaking when nobody has yet: the first one that a command names.
func firstPerson(r commands.Request) commands.Person {
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		if person := r.Options[name].Person; person.ID != "" && !person.Bot {
			return person
		}
	}
	return commands.Person{}
}

// request reads a line as a command, a dialog's answer, a take or a button's label, in that order.
func (p *Playground) request(ctx context.Context, line line) (commands.Request, error) {
	r := commands.Request{From: p.speaker}
	if awaited, err := p.handler.Awaited(ctx, channel); err == nil {
		r.From = awaited
	}
	dialog := p.dialog
	p.dialog = nil
	count, isNumber := commands.ParseNumber(line.text)
	var err error
	switch {
	case line.text[0] == '/':
		r.Command, r.Options, err = parseCommand(line.text[1:])
	case dialog != nil:
		r = *dialog
		r.Answer = line.text
	case isNumber:
		r.Command, r.Options = "chips take", map[string]commands.Value{"count": {Number: count}}
	default:
		return p.press(r, line.text)
	}
	return r, err
}

// press finds the newest button with this label, or whose label starts with these words.
func (p *Playground) press(r commands.Request, label string) (commands.Request, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, message := range slices.Backward(p.shown) {
		for _, button := range slices.Concat(message.Buttons...) {
			if button.Disabled || !matchesLabel(label, button.Label) {
				continue
			}
			r.Button, r.Message.ID = button.ID, message.id
			if message.Personal {
				r.From = message.asker
			}
			return r, nil
		}
	}
	return r, fmt.Errorf("there is no button called %q; commands start with a slash, as in /help", label)
}

func (p *Playground) show(reply commands.Reply, asker commands.Person) {
	text := render(reply, asker, p.options.Now())
	if reply.Picture != nil {
		text += p.save(*reply.Picture) + "\n"
	}
	p.print(text)
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(reply.Buttons) > 0 {
		p.shown = append(p.shown[max(0, len(p.shown)-scrollback+1):], shown{reply, rand.Text(), asker})
	}
}

// save writes a picture over the last of its name, so that a viewer left open follows the game.
func (p *Playground) save(picture commands.Picture) string {
	path := filepath.Join(p.options.Pictures, "parlor-"+picture.Name)
	if err := os.WriteFile(path, picture.PNG, 0o644); err != nil {
		return "The picture was not saved: " + err.Error()
	}
	return "Picture: " + path
}

// print ends a paragraph. With nowhere to write, there is nowhere to report that either.
func (p *Playground) print(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, _ = io.WriteString(p.out, text+"\n")
}
