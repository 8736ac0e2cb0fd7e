package commands_test

import (
	"crypto/rand"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"parlor/bot/sqlstore"
	"parlor/commands"
)

// parlor is a Handler on a real store, with a clock that stands still until the test moves it.
type parlor struct {
	*commands.Handler
	t        testing.TB
	database string
	store    *sqlstore.Store
	now      time.Time
	place    commands.Place
	muted    bool
}

// newParlor lets each of adjust change the handler's options.
func newParlor(t testing.TB, adjust ...func(*commands.Options)) *parlor {
	return openParlor(t, filepath.Join(t.TempDir(), "test.db"), adjust...)
}

// newParlorFrom works on a copy of a database.
func newParlorFrom(t testing.TB, original string) *parlor {
	database := filepath.Join(t.TempDir(), "test.db")
	raw, err := os.ReadFile(original)
	if err != nil || os.WriteFile(database, raw, 0o600) != nil {
		t.Fatal("cannot copy the database: ", err)
	}
	return openParlor(t, database)
}

func openParlor(t testing.TB, database string, adjust ...func(*commands.Options)) *parlor {
	p := &parlor{
		t: t, database: database,
		now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC), place: commands.Place{Guild: "1", Channel: "10"},
	}
	var err error
	if p.store, err = sqlstore.Open(t.Context(), p.database); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.store.Close() })
	options := commands.Options{Store: p.store, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return p.now }}
	for _, f := range adjust {
		f(&options)
	}
	p.Handler = commands.New(options)
	return p
}

func (p *parlor) wait(d time.Duration) { p.now = p.now.Add(d) }

func person(name string) commands.Person {
	return commands.Person{ID: name, Name: strings.ToUpper(name)}
}

func hal() commands.Person { return commands.Person{ID: "900", Name: "Parlor", Bot: true} }

// options are a command's arguments: each an int, a string or a Person.
type options map[string]any

func (p *parlor) request(who, command string, given options) commands.Request {
	r := commands.Request{ID: rand.Text(), From: person(who), Place: p.place, Self: hal().ID, Muted: p.muted, Command: command, Options: map[string]commands.Value{}}
	for name, value := range given {
		var v commands.Value
		v.Number, _ = value.(int)
		v.Text, _ = value.(string)
		v.Person, _ = value.(commands.Person)
		r.Options[name] = v
	}
	return r
}

func (p *parlor) send(r commands.Request) seen {
	reply := p.Handle(p.t.Context(), r)
	if length := utf8.RuneCountInString(reply.Text); length > 2000 {
		p.t.Errorf("a reply of %d characters is too long for Discord", length)
	}
	return seen{reply, p.t, p.now}
}

func (p *parlor) slash(who, command string, given options) seen {
	return p.send(p.request(who, command, given))
}

// start has ann challenge bob.
func (p *parlor) start(pile int, more options) seen {
	all := options{"player1": person("ann"), "player2": person("bob"), "chips": pile}
	for name, value := range more {
		all[name] = value
	}
	return p.slash("ann", "chips start", all)
}

func (p *parlor) take(who string, count int) seen {
	return p.slash(who, "chips take", options{"count": count})
}

// play has ann and bob take in turn.
func (p *parlor) play(takes ...int) (last seen) {
	for i, count := range takes {
		last = p.take([]string{"ann", "bob"}[i%2], count)
	}
	return last
}

func (p *parlor) press(who string, on seen, label string) seen {
	p.t.Helper()
	buttons := slices.Concat(on.Buttons...)
	i := slices.IndexFunc(buttons, func(b commands.Button) bool { return strings.HasPrefix(b.Label, label) && !b.Disabled })
	if i < 0 {
		p.t.Fatalf("no button %q under:\n%s", label, on.Text)
	}
	r := p.request(who, "", nil)
	r.Button, r.Message = buttons[i].ID, commands.Message{ID: "pressed", Posted: on.posted}
	return p.send(r)
}

// seen is a reply with assertions.
type seen struct {
	commands.Reply
	t      testing.TB
	posted time.Time
}

func (s seen) has(phrase string) bool {
	return strings.Contains(strings.ReplaceAll(s.Text, "*", ""), phrase)
}

func (s seen) says(phrases ...string) seen {
	s.t.Helper()
	for _, phrase := range phrases {
		if !s.has(phrase) {
			s.t.Fatalf("want %q in:\n%s", phrase, s.Text)
		}
	}
	return s
}

func (s seen) lacks(phrase string) seen {
	s.t.Helper()
	if s.has(phrase) {
		s.t.Fatalf("want no %q in:\n%s", phrase, s.Text)
	}
	return s
}

func (s seen) refused(phrases ...string) seen {
	s.t.Helper()
	if !s.Private || s.Outcome != commands.Refused {
		s.t.Fatalf("want a private refusal, got %+v", s.Reply)
	}
	return s.says(phrases...)
}

func (s seen) pings(ids ...string) seen {
	s.t.Helper()
	if !slices.Equal(s.Ping, ids) {
		s.t.Fatalf("pinged %v, want %v, with:\n%s", s.Ping, ids, s.Text)
	}
	return s
}

// together runs n copies of a request at once and counts those that are not refused.
func together(n int, send func() seen) (answered int) {
	outcomes := make(chan commands.Outcome)
	for range n {
		go func() { outcomes <- send().Outcome }()
	}
	for range n {
		if <-outcomes != commands.Refused {
			answered++
		}
	}
	return answered
}
