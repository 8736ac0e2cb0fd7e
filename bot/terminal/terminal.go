// Package terminal is a hot seat: Parlor's commands for several people at one keyboard, with no token.
package terminal

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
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
	NoColour bool            // A terminal gets plain text too.
}

// Playground is one channel, in which anyone may speak.
type Playground struct {
	options  Options
	core     Core
	language locale.Language
	speaker  chat.Person // who spoke last
	dialog   *chat.Request

	turn sync.Mutex // keeps a notice from printing before the reply that caused it

	mu      sync.Mutex
	console console
	shown   scrollback
}

const channel = "playground"

// Open returns a Playground that has not yet read anything.
func Open(options Options, core Core) *Playground {
	return &Playground{options: options, core: core, language: cmp.Or(options.Language, locale.English), console: console{out: options.Out}}
}

// Run answers lines until the input or ctx ends.
func (p *Playground) Run(ctx context.Context) error {
	console, err := openConsole(p.options.In, p.options.Out, p.complete)
	if err != nil {
		return err
	}
	defer console.restore()
	p.mu.Lock()
	p.console = console
	p.mu.Unlock()
	p.greet(ctx)
	for {
		line, err := console.next(ctx)
		if errors.Is(err, io.EOF) || ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
		err = p.answer(ctx, line)
		if errors.Is(err, errQuit) {
			return nil
		}
		if err != nil {
			p.print(p.renderer().wrap(err.Error()) + "\n")
		}
	}
}

// greet shows the /play card, and then the board of a Chips game that an earlier run left unfinished.
func (p *Playground) greet(ctx context.Context) {
	p.turn.Lock()
	defer p.turn.Unlock()
	request := p.fillIn(chat.Request{Command: "play"})
	card := p.core.Handle(ctx, request)
	card.Picture = nil // The banner is not worth a file that nobody asked for.
	p.post(ctx, card, request.From)
	if p.console.interactive() {
		p.print(p.renderer().smallPrint(p.language.Say("terminal.welcome")) + "\n")
	}
	status := p.fillIn(chat.Request{Command: "chips status"})
	board := p.core.Handle(ctx, status)
	if board.Awaits.ID != "" {
		p.post(ctx, board, status.From)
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
	r.From = cmp.Or(line.speaker, r.From)
	r = p.fillIn(r)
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
	p.post(ctx, reply, r.From)
	return nil
}

// fillIn adds what Discord would send with any request.
func (p *Playground) fillIn(r chat.Request) chat.Request {
	r.ID = rand.Text()
	r.From = cmp.Or(r.From, firstPlayer(r), named(p.language.Say("terminal.player")))
	r.BotID = named("hal").ID
	r.Place = chat.Place{Guild: channel, Channel: channel}
	r.Reader = p.language
	r.CanPost = true
	r.CanEmbed = true
	r.CanManageRoles = true
	r.Manager = true
	return r
}

// post shows a reply, and tells the core that it was shown.
func (p *Playground) post(ctx context.Context, reply chat.Reply, asker chat.Person) {
	message := p.show(reply, asker)
	if reply.Accepted != nil {
		reply.Accepted(ctx, chat.Sent{Message: message, Private: reply.Private})
	}
}

func (p *Playground) parser() parser { return parser{p.language, p.core.Commands(p.language)} }
