package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"strconv"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"parlor/games/chips"
)

// Options are a Handler's dependencies. Only Store is required.
type Options struct {
	Store  Store
	Log    *slog.Logger
	Now    func() time.Time
	Random rand.Source // must be safe for as many goroutines as call the Handler
	Limit  Limit
	// Handled is told of every request. The route is a command's name or a button's action.
	Handled func(route string, outcome Outcome, took time.Duration)
}

// Handler answers requests from any front end. No game lives only in its memory.
type Handler struct {
	store    Store
	log      *slog.Logger
	now      func() time.Time
	random   *rand.Rand
	limit    Limit
	admitted *lru.Cache[string, struct{}] // by request ID
	handled  func(string, Outcome, time.Duration)
	solver   chips.Solver
	recent   recentGames
	searches *semaphore.Weighted
	commands map[string]Command
	buttons  map[string]buttonRoute
}

// New returns a Handler for every command in List.
func New(o Options) *Handler {
	h := &Handler{
		store:    o.Store,
		log:      cmp.Or(o.Log, slog.Default()),
		now:      o.Now,
		random:   rand.New(cmp.Or[rand.Source](o.Random, runtimeSource{})),
		limit:    o.Limit,
		handled:  o.Handled,
		recent:   newRecentGames(),
		searches: semaphore.NewWeighted(searchWorkers()),
		commands: map[string]Command{},
		buttons:  map[string]buttonRoute{},
	}
	h.admitted, _ = lru.New[string, struct{}](256) // it fails only for a size below 1
	if h.now == nil {
		h.now = time.Now
	}
	for _, command := range List() {
		maps.Copy(h.buttons, command.buttons)
		if command.run != nil {
			h.commands[command.Name] = command
		}
		for _, sub := range command.Subcommands {
			h.commands[command.Name+" "+sub.Name] = sub
		}
	}
	return h
}

// runtimeSource is Go's ChaCha8 generator, which the operating system seeds: past throws do not reveal the next.
type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// maxAttempts bounds how often a request that loses a race starts again from the stored game.
const maxAttempts = 20

// Handle always has a reply: errors and panics are logged, and become an apology.
// Whatever the reply announces has been committed.
func (h *Handler) Handle(ctx context.Context, r Request) Reply {
	began := h.now()
	route, run := h.route(r)
	reply := h.answer(ctx, route, run)
	if h.handled != nil {
		h.handled(route, reply.Outcome, h.now().Sub(began))
	}
	return reply
}

func (h *Handler) answer(ctx context.Context, route string, run action) Reply {
	reply, err := attempt(ctx, run)
	for n := 1; errors.Is(err, ErrConflict) && n < maxAttempts; n++ {
		reply, err = attempt(ctx, run)
	}
	if errors.Is(err, ErrRepeated) {
		err = refusal("I have already done that one. Look for my answer below.")
	}
	if cause, refused := errors.AsType[refusal](err); refused {
		err = refusalWith{Reply{Text: string(cause)}}
	}
	if with, refused := errors.AsType[refusalWith](err); refused {
		with.Private, with.Outcome = true, Refused
		return with.Reply
	}
	if err != nil {
		h.log.Error("a request failed", "route", route, "error", err)
		return Apology()
	}
	reply.Outcome = Answered
	return reply
}

type action func(context.Context) (Reply, error)

func attempt(ctx context.Context, run action) (reply Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return run(ctx)
}

// route finds what to run. Its name is one of a fixed set, whatever the request holds.
func (h *Handler) route(r Request) (name string, run action) {
	if command, known := h.commands[r.Command]; known {
		return r.Command, func(ctx context.Context) (Reply, error) { return command.run(h, ctx, r) }
	}
	p := parseButtonID(r.Button)
	if button, known := h.buttons[p.action]; known && len(p.numbers) == button.numbers {
		return p.action, func(ctx context.Context) (Reply, error) { return button.run(h, ctx, r, p) }
	}
	return "unknown", func(context.Context) (Reply, error) { return Reply{}, errUnknown }
}

const errUnknown = refusal("I don't know that command or button. `/help` lists what I can do.")
