// Package bot reads the settings and wires a front end, the commands and the store into a running program.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"time"

	"parlor/bot/discord"
	"parlor/bot/sqlstore"
	"parlor/bot/terminal"
	"parlor/commands"
)

// Bot is Parlor with its settings. Each of its modes runs until the context ends, and then stops cleanly.
type Bot struct {
	settings settings
	log      *slog.Logger
}

// New reads the settings from an environment, as os.Environ gives it, and from .env in the working directory.
func New(environment []string, log io.Writer) (*Bot, error) {
	s, err := loadSettings(environment, ".env")
	if err != nil {
		return nil, err
	}
	return &Bot{s, slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: s.LogLevel}))}, nil
}

// Gateway runs the bot on Discord's gateway.
func (b *Bot) Gateway(ctx context.Context) error {
	if b.settings.Token == "" {
		return errors.New("DISCORD_TOKEN is not set: put your bot's token in .env (see .env.example), or try `parlor play`, which needs none")
	}
	return b.withStore(ctx, "parlor.db", func(store *sqlstore.Store) error {
		options := discord.Options{Token: string(b.settings.Token), APIURL: b.settings.APIURL.url, Log: b.log}
		if b.settings.GuildID != 0 {
			options.GuildID = strconv.FormatUint(b.settings.GuildID, 10)
		}
		handler := commands.New(commands.Options{Store: store, Log: b.log})
		client, err := discord.Connect(ctx, options, handler)
		if err != nil {
			return err
		}
		return clock{handler, commands.Shard{Count: 1}, client, b.log}.runDuring(ctx, client.RunGateway)
	})
}

// Play runs the playground, until the input ends.
func (b *Bot) Play(ctx context.Context, in io.Reader, out io.Writer) error {
	return b.withStore(ctx, "playground.db", func(store *sqlstore.Store) error {
		handler := commands.New(commands.Options{Store: store, Log: b.log})
		playground := terminal.New(terminal.Options{In: in, Out: out, Now: time.Now, Pictures: "."}, handler)
		return clock{handler, commands.Shard{}, playground, b.log}.runDuring(ctx, playground.Run)
	})
}

func (b *Bot) withStore(ctx context.Context, fallback string, run func(*sqlstore.Store) error) error {
	store, err := sqlstore.Open(ctx, cmp.Or(b.settings.Database, fallback))
	if err != nil {
		return fmt.Errorf("DATABASE_URL: cannot use the database; name a file in a folder that Parlor may write to: %w", err)
	}
	return errors.Join(run(store), store.Close())
}
