package play

import (
	"cmp"
	"log/slog"
	"maps"
	"math/rand/v2"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Options are a Core's dependencies. Only Store is required.
type Options struct {
	Store       Store
	Log         *slog.Logger
	Now         func() time.Time
	Random      rand.Source   // must be safe for as many goroutines as call the Core
	StartLimit  RateLimit     // on games and searches
	LookUpLimit RateLimit     // on public replies that change nothing
	Health      Health        // without one, people can always play
	PostGap     time.Duration // between two notices, of all processes that share the Store
	// Handled is told of every request. The route is a command's name or a button's action.
	Handled func(route string, outcome chat.Outcome, took time.Duration)
}

// Core answers requests from any front end, and keeps time. No game lives only in its memory.
type Core struct {
	store   Store
	log     *slog.Logger
	now     func() time.Time
	random  *rand.Rand
	limit   RateLimit
	lookUps RateLimit
	postGap time.Duration
	health  Health
	handled func(string, chat.Outcome, time.Duration)

	features    []Feature
	actions     map[string]Action
	buttons     map[string]Button
	suggestions map[string]func(*Call) []chat.Choice
	clocks      map[Kind]Clock

	recentMu  sync.Mutex
	recent    *lru.Cache[heldChannel, Document]
	claimed   *lru.Cache[string, time.Time] // the receipts of costly calls, made or under way
	names     *lru.Cache[member, string]    // as their records have them
	queues    queues
	drawing   *drawing
	posted    chan struct{}
	inHand    *semaphore.Weighted // the letters that are claimed and not yet posted
	unhurried *semaphore.Weighted // likewise, of those that can wait
}

// New returns a Core for the given features.
func New(o Options, features ...Feature) *Core {
	core := &Core{
		store:       o.Store,
		log:         cmp.Or(o.Log, slog.Default()),
		now:         o.Now,
		random:      rand.New(cmp.Or[rand.Source](o.Random, runtimeSource{})),
		limit:       o.StartLimit,
		lookUps:     o.LookUpLimit,
		postGap:     o.PostGap,
		handled:     o.Handled,
		health:      cmp.Or[Health](o.Health, alwaysHealthy{}),
		features:    features,
		actions:     map[string]Action{},
		buttons:     map[string]Button{},
		suggestions: map[string]func(*Call) []chat.Choice{},
		clocks:      map[Kind]Clock{},
		queues:      newQueues(),
		drawing:     newDrawing(),
		posted:      make(chan struct{}, 1),
		inHand:      semaphore.NewWeighted(maxInHand),
		unhurried:   semaphore.NewWeighted(deliveryBatch),
	}
	// These fail only for a size below 1.
	core.recent, _ = lru.New[heldChannel, Document](1024)
	core.claimed, _ = lru.New[string, time.Time](1024)
	core.names, _ = lru.New[member, string](1024)
	if core.now == nil {
		core.now = time.Now
	}
	for _, feature := range features {
		maps.Copy(core.actions, feature.Actions)
		maps.Copy(core.buttons, feature.Buttons)
		maps.Copy(core.suggestions, feature.Suggestions)
		for _, clock := range feature.Clocks {
			core.clocks[clock.kind] = clock
		}
	}
	return core
}

// runtimeSource is Go's ChaCha8 generator, which the operating system seeds: past throws do not reveal the next.
type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }

// Commands describes every command in a language.
func (core *Core) Commands(language locale.Language) (all []chat.Command) {
	for _, feature := range core.features {
		all = append(all, feature.Commands(language)...)
	}
	return all
}
