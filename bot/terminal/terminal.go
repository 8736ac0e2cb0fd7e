// Package terminal is a hot seat: Parlor's commands for several people at one keyboard, with no token.
package terminal

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Core describes the commands and answers them.
type Core interface {
	Commands(locale.Language) []chat.Command
	Handle(context.Context, chat.Request) chat.Reply
}

// Options are a Playground's settings.
type Options struct {
	In  io.Reader // gets line editing if both it and Out are a terminal
	Out io.Writer
	Now func() time.Time
	// Pictures is the folder to save pictures in.
	Pictures string
	Language locale.Language // English unless set
}

// Playground is one channel, in which anyone may speak.
type Playground struct {
	options  Options
	core     Core
	language locale.Language
	speaker  chat.Person // who spoke last
	dialog   *chat.Request

	turn sync.Mutex // keeps a notice from printing before the reply that caused it

	mu    sync.Mutex
	out   io.Writer
	shown []shown // the messages that have buttons, newest last
}

type shown struct {
	chat.Reply
	id    string
	asker chat.Person
}

const (
	channel = "playground"
	// scrollback is how many messages stay clickable.
	scrollback = 50
)

// Open returns a Playground that has not yet read anything.
func Open(options Options, core Core) *Playground {
	return &Playground{options: options, core: core, language: cmp.Or(options.Language, locale.English), out: options.Out}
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
		p.print(p.language.Say("terminal.welcome"))
	}
	for {
		line, err := console.next(ctx)
		if errors.Is(err, io.EOF) || ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
		if err := p.answer(ctx, line); errors.Is(err, errQuit) {
			return nil
		} else if err != nil {
			p.print(err.Error() + "\n")
		}
	}
}

var errQuit = errors.New("quit")

// answer carries out one line. Any error but errQuit is advice for whoever typed it.
func (p *Playground) answer(ctx context.Context, text string) error {
	line, err := p.parser().line(text)
	if err != nil || line.text == "" {
		return err
	}
	switch strings.ToLower(strings.TrimPrefix(line.text, "/")) {
	case "quit", "exit":
		return errQuit
	}
	word, _, _ := strings.Cut(line.text, " ")
	if strings.EqualFold(word, "help") {
		line.text = "/" + line.text
	}
	r, err := p.request(line)
	if err != nil {
		return err
	}
	r.From = cmp.Or(line.speaker, r.From, firstPlayer(r), named(p.language.Say("terminal.player")))
	r.ID, r.BotID, r.Place = rand.Text(), named("hal").ID, chat.Place{Guild: channel, Channel: channel}
	r.CanPost, r.CanEmbed, r.Manager, r.Reader = true, true, true, p.language
	p.speaker = r.From
	p.turn.Lock()
	defer p.turn.Unlock()
	reply := p.core.Handle(ctx, r)
	if reply.Dialog != nil {
		r.ID, r.Button = rand.Text(), reply.Dialog.ID
		if r.Answer == "" {
			p.dialog = &r
		} else { // a guess was typed without waiting to be asked
			reply = p.core.Handle(ctx, r)
		}
	}
	message := p.show(reply, r.From)
	if reply.Accepted != nil {
		reply.Accepted(ctx, chat.Sent{Message: message, Private: reply.Private})
	}
	return nil
}

func (p *Playground) parser() parser { return parser{p.language, p.core.Commands(p.language)} }

// Deliver is a chat.Poster that prints.
func (p *Playground) Deliver(_ context.Context, notice chat.Notice) (message string, err error) {
	p.turn.Lock()
	defer p.turn.Unlock()
	if notice.RemovesButtons { // what is printed stays, and its buttons know that they are old
		return notice.Edits, nil
	}
	if notice.OnlyEdit {
		p.showChange(notice)
		return notice.Edits, nil
	}
	return p.show(notice.Reply, chat.Person{}), nil
}

// showChange prints only the lines that an edit brings, if its message is still in the scrollback.
func (p *Playground) showChange(edit chat.Notice) {
	var fresh []string
	p.mu.Lock()
	i := slices.IndexFunc(p.shown, func(m shown) bool { return m.id == edit.Edits })
	if i >= 0 {
		before := strings.Split(p.shown[i].Text, "\n")
		fresh = slices.DeleteFunc(strings.Split(edit.Reply.Text, "\n"), func(line string) bool { return line == "" || slices.Contains(before, line) })
		p.shown[i].Reply = edit.Reply
	}
	p.mu.Unlock()
	if len(fresh) > 0 {
		p.print(plain(p.language, chat.Lines(fresh...), p.options.Now()) + "\n")
	}
}

func (p *Playground) show(reply chat.Reply, asker chat.Person) (message string) {
	message = rand.Text()
	text := render(p.language, reply, asker, p.options.Now())
	if reply.Picture != nil {
		text += p.save(*reply.Picture) + "\n"
	}
	p.print(text)
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(reply.Buttons) > 0 {
		// Nobody else could press a private answer. A refusal's buttons are a copy of the shared board's.
		reply.Personal = reply.Personal || reply.Private && reply.Outcome == chat.Answered
		p.shown = append(p.shown[max(0, len(p.shown)-scrollback+1):], shown{reply, message, asker})
	}
	return message
}

// save writes a picture over the last of its name, so that a viewer left open follows the game.
func (p *Playground) save(picture chat.Picture) string {
	path := filepath.Join(p.options.Pictures, "parlor-"+picture.Name)
	if err := os.WriteFile(path, picture.PNG, 0o600); err != nil {
		return p.language.Say("terminal.picture_lost", locale.With{"Cause": err.Error()})
	}
	return p.language.Say("terminal.picture", locale.With{"Path": path})
}

// print ends a paragraph. With nowhere to write, there is nowhere to report that either.
func (p *Playground) print(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, _ = io.WriteString(p.out, text+"\n")
}
