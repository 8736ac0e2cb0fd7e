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
	Store Store
	Log   *slog.Logger
	Now   func() time.Time
	// Random has to be safe for as many goroutines as call the Core.
	Random rand.Source
	// StartLimit limits the games and searches that a person starts.
	StartLimit RateLimit
	// LookUpLimit limits the public replies that change nothing, such as that of /stats.
	LookUpLimit RateLimit
	// Health says whether people can play. Without it, they always can.
	Health Health
	// PostGap is the least time between two notices, counted over all processes that share the Store.
	PostGap time.Duration
	// Handled is called after every request, for metrics. The route is a command's name or a button's action.
	Handled func(route string, outcome chat.Outcome, took time.Duration)
}

// Core answers requests from any front end, and runs the clocks. It keeps no game only in memory.
type Core struct {
	store       Store
	log         *slog.Logger
	now         func() time.Time
	random      *rand.Rand
	startLimit  RateLimit
	lookUpLimit RateLimit
	postGap     time.Duration
	health      Health
	handled     func(string, chat.Outcome, time.Duration)

	features    []Feature
	actions     map[string]Action
	buttons     map[string]Button
	suggestions map[string]func(*Call) []chat.Choice
	clocks      map[Kind]Clock

	cacheMu      sync.Mutex
	cache        *lru.Cache[cacheKey, Document] // see WithCache
	claimedKeys  *lru.Cache[string, time.Time]  // see Call.claimKey
	storedNames  *lru.Cache[member, string]     // the names that people's records are known to have
	channelLocks channelLocks
	drawing      *drawing

	noticeQueued chan struct{}
	urgent       queue
	lowPriority  queue
}

const cacheSize = 1024

// New returns a Core for the given features.
func New(o Options, features ...Feature) *Core {
	core := &Core{
		store:        o.Store,
		log:          cmp.Or(o.Log, slog.Default()),
		now:          o.Now,
		random:       rand.New(cmp.Or[rand.Source](o.Random, runtimeSource{})),
		startLimit:   o.StartLimit,
		lookUpLimit:  o.LookUpLimit,
		postGap:      o.PostGap,
		handled:      o.Handled,
		health:       cmp.Or[Health](o.Health, alwaysHealthy{}),
		features:     features,
		actions:      map[string]Action{},
		buttons:      map[string]Button{},
		suggestions:  map[string]func(*Call) []chat.Choice{},
		clocks:       map[Kind]Clock{},
		channelLocks: newChannelLocks(),
		drawing:      newDrawing(),
		noticeQueued: make(chan struct{}, 1),
		urgent:       queue{batchSize: urgentBatch, inFlight: semaphore.NewWeighted(4 * urgentBatch)},
		lowPriority:  queue{batchSize: lowPriorityBatch, inFlight: semaphore.NewWeighted(2 * lowPriorityBatch), isLowPriority: true},
	}
	// lru.New fails only for a size below 1.
	core.cache, _ = lru.New[cacheKey, Document](cacheSize)
	core.claimedKeys, _ = lru.New[string, time.Time](cacheSize)
	core.storedNames, _ = lru.New[member, string](cacheSize)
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

// runtimeSource is Go's ChaCha8 generator, which the operating system seeds. Past throws do not reveal the next one.
type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }

// Commands describes every command in a language.
func (core *Core) Commands(language locale.Language) (all []chat.Command) {
	for _, feature := range core.features {
		all = append(all, feature.Commands(language)...)
	}
	return all
}
