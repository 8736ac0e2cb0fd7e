// Parlor is a Discord bot for small games: Chips, dice poker, anagrams, Scramble and a daily puzzle.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"unicode"

	"parlor/bot"

	"golang.org/x/term"
)

// version is set by the linker in a release.
var version string

const usage = `Parlor brings Chips, dice poker, anagrams, Scramble and a daily puzzle to Discord.

Usage:
  parlor               run the bot on Discord's gateway
  parlor play [-language L]
                       play in this terminal, in en, es, fr, de or pt-BR; needs no token
  parlor http          run the bot behind Discord's signed HTTP interactions
  parlor doctor        check the settings, the database and Discord; changes nothing
  parlor backup FILE   copy the SQLite database, also while the bot runs; - is standard output
  parlor transfer URL  copy DATABASE_URL into an empty database, SQLite or PostgreSQL;
                       refuses while a bot is using it
  parlor anagram [-language L | -words FILE] [-max-words N] PHRASE
                       print every anagram of at most N words (default 4)
  parlor -version

Settings come from the environment, then from .env; .env.example explains each.
`

var errUsage = errors.New("see `parlor -help`")

func main() {
	err := run(context.Background(), os.Args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
	case err != nil:
		fmt.Fprintln(os.Stderr, "parlor:", err)
		if errors.Is(err, errUsage) {
			os.Exit(2)
		}
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("parlor", flag.ContinueOnError)
	showVersion := flags.Bool("version", false, "")
	if err := parse(flags, args); err != nil {
		return err
	}
	if *showVersion {
		fmt.Println("parlor", currentVersion())
		return nil
	}
	args = flags.Args()
	switch flags.Arg(0) { // these need no settings, and have nothing to finish, so a signal ends them at once
	case "help":
		return flag.ErrHelp
	case "anagram":
		return anagram(ctx, args[1:])
	}
	return runBot(untilSignal(ctx), args)
}

// untilSignal ends a context at the first request to stop. A second ends the program at once.
func untilSignal(ctx context.Context) context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(ctx, signals...)
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE) // a terminal that closes hangs up twice, and ends the reader of the log
		stop()
	})
	return ctx
}

func runBot(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("parlor", flag.ContinueOnError)
	var mode string
	if len(args) > 0 {
		mode, args = args[0], args[1:]
	}
	var language string
	if mode == "play" {
		flags.StringVar(&language, "language", "en", "")
	}
	if err := parse(flags, args); err != nil {
		return err
	}
	operand, count := flags.Arg(0), flags.NArg()
	var start func(*bot.Bot) error
	switch {
	case mode == "doctor" && count == 0:
		return bot.Doctor(ctx, os.Environ(), os.Stdout)
	case mode == "" && count == 0:
		start = func(b *bot.Bot) error { return b.Gateway(ctx) }
	case mode == "http" && count == 0:
		start = func(b *bot.Bot) error { return b.HTTP(ctx) }
	case mode == "play" && count == 0:
		start = func(b *bot.Bot) error { return b.Play(ctx, language, os.Stdin, os.Stdout) }
	case mode == "backup" && count == 1 && operand == "-":
		if term.IsTerminal(int(os.Stdout.Fd())) {
			return errors.New("a terminal would garble the backup: redirect it to a file, and give `docker compose exec` its -T")
		}
		start = func(b *bot.Bot) error { return b.StreamBackup(ctx, os.Stdout) }
	case mode == "backup" && count == 1:
		start = func(b *bot.Bot) error { return b.Backup(ctx, operand) }
	case mode == "transfer" && count == 1:
		start = func(b *bot.Bot) error { return b.Transfer(ctx, operand, os.Stdout) }
	case mode == "transfer":
		return fmt.Errorf("transfer takes one database, in quotes if it has spaces: %w", errUsage)
	default: // the arguments are not repeated, as one may hold a password
		return fmt.Errorf("cannot run %q with %d arguments: %w", mode, count, errUsage)
	}
	b, err := bot.New(os.Environ(), os.Stderr)
	if err != nil {
		return err
	}
	return start(b)
}

func anagram(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("anagram", flag.ContinueOnError)
	words, language, maxWords := flags.String("words", "", ""), flags.String("language", "", ""), flags.Int("max-words", 4, "")
	if err := parse(flags, args); err != nil {
		return err
	}
	if *words != "" && *language != "" {
		return fmt.Errorf("-language and -words each choose the word list, so give only one: %w", errUsage)
	}
	if *maxWords < 1 {
		return fmt.Errorf("-max-words must be 1 or more: %w", errUsage)
	}
	if flags.NArg() == 0 || slices.ContainsFunc(flags.Args()[1:], func(arg string) bool { return len(arg) > 1 && arg[0] == '-' }) {
		return fmt.Errorf("anagram takes its flags and then a phrase: %w", errUsage)
	}
	phrase := strings.Join(flags.Args(), " ")
	if strings.ContainsFunc(phrase, unicode.IsDigit) {
		fmt.Fprintln(os.Stderr, "parlor: digits are left out")
	}
	return bot.ListAnagrams(ctx, os.Stdout, phrase, cmp.Or(*language, "en"), *words, *maxWords)
}

func parse(flags *flag.FlagSet, args []string) error {
	flags.SetOutput(io.Discard)
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("%w: %w", err, errUsage)
	}
	return nil
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version)
	}
	return version
}
