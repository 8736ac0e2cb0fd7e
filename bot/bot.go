// Package bot reads the settings and wires a front end, the commands and the store into a running program.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"

	"parlor/bot/sqlstore"
	"parlor/bot/sqlstore/engine"
	"parlor/bot/terminal"
	"parlor/commands"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const defaultDatabase = "parlor.db"

// Bot is Parlor with its settings. Each of its modes runs until the context ends, and then stops cleanly.
type Bot struct {
	settings settings
	log      *slog.Logger
	noColour bool
}

// New reads the settings from an environment, as os.Environ gives it, and from .env in the working directory.
func New(environment []string, log io.Writer) (*Bot, error) {
	values, err := readVariables(environment, dotEnv)
	if err != nil {
		return nil, err
	}
	s, wrong := parseSettings(values)
	if len(wrong) > 0 {
		return nil, wrong.err()
	}
	b := &Bot{
		settings: s,
		log:      slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: s.LogLevel})),
		noColour: values["NO_COLOR"] != "" || values["TERM"] == "dumb",
	}
	if isFolder(dotEnv) {
		b.log.Warn(folderWarning)
	}
	return b, nil
}

// Play runs the playground in a language such as "de", until the input ends. It has no rate limit.
func (b *Bot) Play(ctx context.Context, language string, in io.Reader, out io.Writer) error {
	spoken, err := locale.Parse(language)
	if err != nil {
		return fmt.Errorf("-language: %w", err)
	}
	return b.withStore(ctx, "playground.db", func(store *sqlstore.Store, announce func()) error {
		defer announce() // on leaving, so that a newcomer sees the games first
		here, err := os.Getwd()
		if err != nil {
			return err
		}
		core := play.New(play.Options{Store: store, Log: b.log, Now: store.Now}, commands.Features(b.settings.links())...)
		playground := terminal.Open(terminal.Options{
			In: in, Out: out, Now: store.Now, Pictures: here, Language: spoken, NoColour: b.noColour,
		}, core)
		return clock{core, play.Shard{}, playground.Deliver, b.log}.runDuring(ctx, playground.Run)
	})
}

// announceIfNew returns a function to call once the database exists. If the file was missing, the function logs its path,
// because a start in the wrong folder creates an empty database.
func (b *Bot) announceIfNew(url string) func() {
	if at, err := engine.Locate(url); err == nil && at.Missing() {
		return func() { b.log.Info("made a new database", "path", at.Name) }
	}
	return func() {}
}

// withStore runs a mode that lasts until it is stopped. Being stopped while it is still starting is no failure either.
// The mode chooses when to call announce, which logs the path of a database that was just made.
func (b *Bot) withStore(ctx context.Context, fallback string, run func(store *sqlstore.Store, announce func()) error) error {
	url := cmp.Or(string(b.settings.Database), fallback)
	announce := b.announceIfNew(url)
	store, err := sqlstore.Open(ctx, url)
	if err != nil {
		err = fmt.Errorf("DATABASE_URL: %w", err)
	} else {
		err = errors.Join(run(store, announce), store.Close())
	}
	if ctx.Err() != nil && (errors.Is(err, ctx.Err()) || errors.Is(err, context.Cause(ctx))) {
		return nil
	}
	return err
}
