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

	"golang.org/x/sync/errgroup"

	"parlor/bot/discord"
	"parlor/bot/sqlstore"
	"parlor/commands"
	"parlor/internal/play"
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
		return s.client.RunEndpoint(ctx, ed25519.PublicKey(b.settings.PublicKey), func(ctx context.Context, interactions http.Handler) error {
			routes := probes(s.ready)
			routes.Handle("POST /interactions", interactions)
			b.log.Info("serving /interactions", "address", b.settings.HTTPAddr)
			return listen(ctx, "HTTP_ADDR or PORT", b.settings.HTTPAddr, routes)
		})
	})
}

// service is a bot that has reached Discord.
type service struct {
	client *discord.Client
	store  *sqlstore.Store
}

// ready says why the bot cannot play, in words that anyone may read.
func (s service) ready(ctx context.Context) error {
	switch {
	case !s.client.Reachable():
		return errors.New("no interactions can arrive")
	case s.store.Ping(ctx) != nil:
		return errors.New("the database cannot be read or written")
	}
	return nil
}

var errNoToken = errors.New("DISCORD_TOKEN is not set: put your bot's token in .env (see .env.example) or name its file in DISCORD_TOKEN_FILE, " +
	"or try `parlor play`, which needs none")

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
		return errNoToken
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200) // the live heap is a few MiB, which at the default is collected many times a second under load
	}
	return b.withStore(ctx, defaultDatabase, func(store *sqlstore.Store) error {
		limit, err := newRateLimit(ctx, b.settings.RateLimit)
		if err != nil {
			return err
		}
		lookUps, err := newRateLimit(ctx, b.settings.RateLimit)
		if err != nil {
			return err
		}
		metrics := newMetrics(store.CountRunning)
		core := play.New(play.Options{Store: store, Log: b.log, Limit: limit, LookUps: lookUps, Handled: metrics.handled}, commands.Features(b.settings.links())...)
		group, ctx := errgroup.WithContext(ctx)
		var started atomic.Pointer[service]
		if b.settings.MetricsAddr != "" { // from the first, so that a bot which is waiting for Discord shows that it lives
			routes := probes(func(ctx context.Context) error {
				if s := started.Load(); s != nil {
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
			s := service{client, store}
			started.Store(&s)
			return clock{core, shard, client, b.log}.runDuring(ctx, func(ctx context.Context) error { return receive(ctx, s) })
		})
		return group.Wait()
	})
}
