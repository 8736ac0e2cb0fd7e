package bot

import (
	"context"
	"crypto/ed25519"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"runtime/debug"
	"strconv"
	"sync/atomic"
	"time"

	"parlor/bot/discord"
	"parlor/bot/sqlstore"
	"parlor/commands"
	"parlor/internal/play"

	"github.com/sethvargo/go-limiter/memorystore"
	"golang.org/x/sync/errgroup"
)

// Gateway runs the bot on Discord's gateway.
func (b *Bot) Gateway(ctx context.Context) error {
	shard := play.Shard{Index: int(b.settings.ShardID), Count: int(b.settings.ShardCount)}
	return b.serve(ctx, shard, func(ctx context.Context, s service) error { return s.client.Listen(ctx, shard) })
}

// HTTP runs the bot behind Discord's signed HTTP interactions. Every such process answers for all servers.
func (b *Bot) HTTP(ctx context.Context) error {
	if b.settings.PublicKey == nil {
		return errors.New("DISCORD_PUBLIC_KEY is not set: copy it from General Information in the developer portal")
	}
	return b.serve(ctx, play.Shard{Count: 1}, func(ctx context.Context, s service) error {
		return s.client.RunEndpoint(ctx, ed25519.PublicKey(b.settings.PublicKey), s.core, func(ctx context.Context, interactions http.Handler) error {
			routes := probes(s.ready)
			routes.Handle("POST /interactions", interactions)
			b.log.Info("serving /interactions; type /play in Discord to begin", "address", b.settings.HTTPAddr)
			return listen(ctx, "HTTP_ADDR or PORT", b.settings.HTTPAddr, routes)
		})
	})
}

// service is a bot that has reached Discord.
type service struct {
	client *discord.Client
	core   *play.Core
	store  *sqlstore.Store
}

// laterHealth is the play.Health of a service that is not there yet when the core is made. No sweep runs before it is.
type laterHealth struct{ started *atomic.Pointer[service] }

func (h laterHealth) CheckInbound(u play.Urgency) error {
	return h.started.Load().client.CheckInbound(u)
}
func (h laterHealth) CheckAPI() error { return h.started.Load().client.CheckAPI() }

// ready says why the bot cannot play, in words that anyone may read.
func (s service) ready(ctx context.Context) error {
	if err := s.client.Ready(); err != nil {
		return err
	}
	if s.store.Ping(ctx) != nil {
		return errors.New("the database cannot be read or written")
	}
	return nil
}

func (s settings) discordOptions(log *slog.Logger, observer discord.Observer) discord.Options {
	options := discord.Options{Token: string(s.Token), APIURL: s.APIURL.url, Log: log, Observer: observer}
	if s.GuildID != 0 {
		options.GuildID = strconv.FormatUint(s.GuildID, 10)
	}
	return options
}

// serve wires all that the two ways of hearing from Discord have in common.
func (b *Bot) serve(ctx context.Context, shard play.Shard, receive func(context.Context, service) error) error {
	if b.settings.Token == "" {
		return missingToken(dotEnv)
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(170) // the live heap is a few MiB, which at the default is collected many times a second under load
	}
	return b.withStore(ctx, defaultDatabase, func(store *sqlstore.Store, announce func()) error {
		announce()
		limit, err := newRateLimit(ctx, b.settings.RateLimit)
		if err != nil {
			return err
		}
		lookUps, err := newRateLimit(ctx, b.settings.RateLimit)
		if err != nil {
			return err
		}
		metrics := newMetrics(store.CountRunning)
		var started atomic.Pointer[service]
		core := play.New(play.Options{
			Store: store, Log: b.log, Now: store.Now, StartLimit: limit, LookUpLimit: lookUps, Handled: metrics.handled,
			PostGap: discord.PostGap(b.settings.APIURL.url),
			Health:  laterHealth{&started},
		}, commands.Features(b.settings.links())...)
		group, ctx := errgroup.WithContext(ctx)
		if b.settings.MetricsAddr != "" { // from the first, so that a bot which is waiting for Discord shows that it lives
			routes := probes(func(ctx context.Context) error {
				s := started.Load()
				if s != nil {
					return s.ready(ctx)
				}
				return errors.New("waiting for Discord")
			})
			routes.Handle("GET /metrics", metrics.page)
			group.Go(func() error { return listen(ctx, "METRICS_ADDR", b.settings.MetricsAddr, routes) })
		}
		group.Go(func() error {
			client, err := discord.Open(ctx, b.settings.discordOptions(b.log, metrics), core)
			if err != nil {
				return err
			}
			debug.FreeOSMemory() // reading every catalogue to register the commands leaves garbage that an idle bot would keep
			s := service{client, core, store}
			started.Store(&s)
			group.Go(func() error { return client.WatchToken(ctx) })
			return clock{core, shard, client.Deliver, b.log}.runDuring(ctx, func(ctx context.Context) error { return receive(ctx, s) })
		})
		return group.Wait()
	})
}

// newRateLimit counts what each person does in this process, a minute at a time. It is nil for no limit.
func newRateLimit(ctx context.Context, perMinute uint32) (play.RateLimit, error) {
	if perMinute == 0 {
		return nil, nil
	}
	limiter, err := memorystore.New(&memorystore.Config{
		Tokens: uint64(perMinute), Interval: time.Minute, SweepInterval: time.Minute, SweepMinTTL: 2 * time.Minute,
	})
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = limiter.Close(ctx) })
	return func(person string) (time.Time, bool) {
		_, _, reset, allowed, closed := limiter.Take(ctx, person)
		return time.Unix(0, int64(reset)), allowed || closed != nil
	}, nil
}
