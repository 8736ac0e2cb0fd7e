package play

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Handle answers a request. Whatever the reply announces has been committed.
// There is always a reply: an error or a panic is logged, and the sender gets an apology.
func (core *Core) Handle(ctx context.Context, r chat.Request) chat.Reply {
	c := core.newCall(ctx, r)
	if r.Typing != "" {
		return core.suggest(c)
	}
	began := c.Now
	route, action := core.route(c)
	c.updateNames()
	reply, err := c.run(action)
	c.savePlaces(err == nil)
	if err != nil {
		reply = c.replyToError(route, err)
	}
	reply = c.finish(reply)
	reply = core.drawPicture(ctx, reply, began)
	if core.handled != nil {
		core.handled(route, reply.Outcome, core.now().Sub(began))
	}
	return reply
}

func (core *Core) suggest(c *Call) chat.Reply {
	suggest, ok := core.suggestions[c.Command]
	if !ok {
		return chat.Reply{}
	}
	return chat.Reply{Choices: suggest(c)}
}

// route finds the action for a call. The name goes into metrics and logs, so it is never a text that a user chose.
func (core *Core) route(c *Call) (name string, action Action) {
	if action, ok := core.actions[c.Command]; ok {
		return c.Command, action
	}
	c.Press = chat.ParsePress(c.Button)
	button, ok := core.buttons[c.Press.Action]
	if ok && len(c.Press.Numbers) == button.Numbers {
		return c.Press.Action, button.Run
	}
	return "unknown", func(c *Call) (chat.Reply, error) { return chat.Reply{}, c.Unknown() }
}

func (c *Call) replyToError(route string, err error) chat.Reply {
	if errors.Is(err, ErrDuplicate) {
		err = c.Refuse("core.repeated")
	}
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal.reply()
	}
	c.core.log.Error("a request failed", "route", route, "error", err)
	return chat.Apology(c.Reader)
}

// finish fills in the parts of a reply that are the core's to decide.
func (c *Call) finish(reply chat.Reply) chat.Reply {
	if reply.Outcome == "" {
		reply.Outcome = chat.Answered
	}
	if c.forcedPrivate {
		reply.Private = true
		reply.Ping = nil
	}
	if !c.CanPost || reply.Edit { // Only a new message replaces others, and editing those needs the right to post.
		reply.Replaces = nil
	}
	reply.Accepted = c.whenAccepted(reply)
	return reply
}

// Refusal is an error that the sender sees as a private reply. It names the cause and says what to do.
type Refusal chat.Reply

func (r Refusal) Error() string { return r.Text }

func (r Refusal) reply() chat.Reply {
	reply := chat.Reply(r)
	reply.Private = true
	reply.Outcome = chat.Refused
	return reply
}

// Refuse returns a Refusal that says one message of the catalogues, in the sender's language.
func (c *Call) Refuse(id locale.Message, with ...locale.With) error {
	return Refusal{Text: c.Reader.Say(id, with...)}
}

// Unknown returns the Refusal for a command or a button that Parlor does not offer.
func (c *Call) Unknown() error { return c.Refuse("core.unknown") }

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

// errBug marks a failure that would happen again on every try: a panic, or a document that is not valid.
var errBug = errors.New("a bug in Parlor")

// recovering calls a function, and turns its panic into an error.
func recovering(run func() error) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("%w: panic: %v\n%s", errBug, cause, debug.Stack())
		}
	}()
	return run()
}
