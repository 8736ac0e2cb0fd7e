package commands_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"parlor/commands"
)

// faultyStore calls a hook in place of a commit, while one is set.
type faultyStore struct {
	commands.Store
	hook func() error
}

func (s *faultyStore) Commit(ctx context.Context, change commands.Change) error {
	if s.hook != nil {
		return s.hook()
	}
	return s.Store.Commit(ctx, change)
}

func TestFailureIsAPrivateApologyAndPlayGoesOn(t *testing.T) {
	for name, hook := range map[string]func() error{
		"failed write":      func() error { return errors.New("disk full") },
		"panic":             func() error { panic("dropped the chips") },
		"endless conflicts": func() error { return commands.ErrConflict },
	} {
		store := &faultyStore{}
		p := newParlor(t, func(o *commands.Options) { store.Store, o.Store = o.Store, store })
		p.start(23, nil)
		store.hook = hook
		for _, reply := range []seen{p.take("ann", 7), p.take("ann", 0), p.slash("ann", "dice", nil)} {
			if !reply.Private || reply.Text != commands.Apology().Text {
				t.Errorf("%s: got %+v", name, reply.Reply)
			}
		}
		store.hook = nil
		p.take("ann", 1).says("22 chips left")
	}
}

func seeded(seed uint64) func(*commands.Options) {
	return func(o *commands.Options) { o.Random = rand.NewPCG(seed, 0) }
}

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]int{
		"  3  ": 3, "+3": 3, "007": 7, "−2": -2, "１２": 12, "1,000": 1000, "12\u00a0345": 12345, strings.Repeat("9", 30): math.MaxInt,
	} {
		if got, ok := commands.ParseNumber(text); !ok || got != want {
			t.Errorf("%q: got %d, %v; want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "three", "1.5", "1,5", "1 2", "0x10", "1e3", "2²"} {
		if got, ok := commands.ParseNumber(text); ok {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestLongestRepliesFitAMessage(t *testing.T) {
	p := newParlor(t) // its send checks the length
	p.slash(strings.Repeat("_", 32), "dice", options{"rounds": 15}).says("Round 15")
	for _, filler := range [][2]string{{"*", "_"}, {"ﬃ", "ﬆ"}, {"a", "b"}} {
		p.slash("ann", "anagram", options{"text": "x" + strings.Repeat(filler[0], 199), "other": "y" + strings.Repeat(filler[1], 199)}).
			says("are not anagrams")
	}
	p.slash("ann", "anagram", options{"text": strings.Repeat("a", 201)}).refused("200")
}

func TestHelpShowsEveryCommand(t *testing.T) {
	p := newParlor(t)
	overview := p.slash("ann", "help", nil)
	for _, command := range commands.List() {
		overview.says("/" + command.Name)
		for _, sub := range command.Subcommands {
			overview.says("/" + command.Name + " " + sub.Name)
		}
		if command.Name == "help" {
			for _, topic := range command.Options[0].Choices {
				p.slash("ann", "help", options{"topic": topic.Value.Text}).lacks("/help chips")
			}
		}
	}
}

func TestOnlyWhatStartsCountsTowardTheLimit(t *testing.T) {
	starts := 0
	p := newParlor(t, func(o *commands.Options) {
		o.Limit = func(string) (time.Time, bool) { starts++; return time.Time{}, starts <= 2 }
	})
	game := p.slash("ann", "dice", nil)
	p.slash("ann", "anagram", options{"text": "listen", "include": "moon"}).refused("include")
	p.slash("ann", "anagram", options{"text": "melon lemon"}).says("are anagrams")
	again := p.press("ann", game, "Play again").says("Round 5")
	p.press("ann", game, "Play again").refused("already")
	p.press("ann", again, "Play again").refused("too many")
	p.press("ann", again, "Play again").refused("too many")
}
