package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Handle always has a reply: errors and panics are logged, and become an apology.
// Whatever the reply announces has been committed.
func (core *Core) Handle(ctx context.Context, r chat.Request) chat.Reply {
	c := core.call(ctx, r)
	if r.Typing != "" {
		if suggest := core.suggestions[r.Command]; suggest != nil {
			return chat.Reply{Choices: suggest(c)}
		}
		return chat.Reply{}
	}
	began := c.Now
	route, action := core.route(c)
	c.noteNames()
	reply, err := c.run(action)
	c.keepLocations(err == nil)
	if c.private {
		reply.Private, reply.Ping = true, nil
	}
	if errors.Is(err, ErrDuplicate) {
		err = c.Refuse("core.repeated")
	}
	reply.Outcome = cmp.Or(reply.Outcome, chat.Answered) // a refusal that had something to store says so itself
	if refusal, refused := errors.AsType[Refusal](err); refused {
		reply = refusal.reply()
	} else if err != nil {
		core.log.Error("a request failed", "route", route, "error", err)
		reply = chat.Apology(r.Reader)
	}
	reply.Accepted = c.whenAccepted(reply, c.trackedRef)
	reply.Picture = core.draw(ctx, reply.Picture, began)
	if core.handled != nil {
		core.handled(route, reply.Outcome, core.now().Sub(began))
	}
	return reply
}

// route finds what to run. Its name is one of a fixed set, whatever the request holds.
func (core *Core) route(c *Call) (name string, action Action) {
	if action, known := core.actions[c.Command]; known {
		return c.Command, action
	}
	c.Press = chat.ParsePress(c.Button)
	if button, known := core.buttons[c.Press.Action]; known && len(c.Press.Numbers) == button.Numbers {
		return c.Press.Action, button.Run
	}
	return "unknown", func(c *Call) (chat.Reply, error) { return chat.Reply{}, c.Unknown() }
}

// Refusal is an error that is a private reply, in its reader's language: the cause, and what to do.
type Refusal chat.Reply

func (r Refusal) Error() string { return r.Text }

// Refuse returns a Refusal of one message.
func (c *Call) Refuse(id locale.Message, with ...locale.With) error {
	return Refusal{Text: c.Reader.Say(id, with...)}
}

// CommitEvenIfRefused wraps an action whose staged changes are to be committed even if it returns a Refusal.
func CommitEvenIfRefused(action Action) Action {
	return func(c *Call) (chat.Reply, error) {
		reply, err := action(c)
		if refusal, ok := errors.AsType[Refusal](err); ok {
			return refusal.reply(), nil
		}
		return reply, err
	}
}

func (r Refusal) reply() chat.Reply {
	reply := chat.Reply(r)
	reply.Private = true
	reply.Outcome = chat.Refused
	return reply
}

// Unknown refuses a request that no message of ours could have led to.
func (c *Call) Unknown() error { return c.Refuse("core.unknown") }

var errPanic = errors.New("panic")

// safely turns a panic into an error.
func safely(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	return run()
}
