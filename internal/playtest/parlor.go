// Package playtest plays features as people would, on a real store, with a clock that stands still until a test moves it.
package playtest

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/bot/sqlstore"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Parlor is a Core in one channel. A test may change its exported fields between requests.
type Parlor struct {
	*play.Core
	Options     play.Options // read at each Restart
	Database    string
	Now         time.Time
	Place       chat.Place
	CanPost     bool
	Threads     []string // the names of those that were opened; the first is the channel "thread-1"
	MayThread   bool
	LoseReplies bool     // Discord accepts no reply, though the test still sees it.
	Stripped    []string // the messages whose buttons Posts has taken away
	Roles       Roles
	Adjust      func(*chat.Request) // has the last word on each request
	Log         Log

	t        testing.TB
	features []play.Feature
	lastID   atomic.Int64
	mu       sync.Mutex
	names    map[string][]string // all that each person has been called
}

// New starts a Parlor on an empty database.
func New(t testing.TB, features ...play.Feature) *Parlor {
	return Open(t, filepath.Join(t.TempDir(), "test.db"), features...)
}

// Open starts a Parlor on a SQLite file or a PostgreSQL URL.
func Open(t testing.TB, database string, features ...play.Feature) *Parlor {
	t.Helper()
	store, err := sqlstore.Open(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	p := &Parlor{
		Database: database, Now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC),
		Place: chat.Place{Guild: "1", Channel: "10"}, CanPost: true, t: t, features: features, names: map[string][]string{},
	}
	p.Options = play.Options{Store: store, Log: slog.New(slog.NewTextHandler(&p.Log, nil)), Now: func() time.Time { return p.Now }}
	p.lastID.Store(rand.Int64N(1 << 62)) // apart from those of other Parlors on the same database
	p.Restart()
	return p
}

// newID makes the ID of a request or a message. As on Discord, later ones are larger.
func (p *Parlor) newID() string { return strconv.FormatInt(p.lastID.Add(1), 10) }

// Restart replaces the Core, so that only what is stored remains.
func (p *Parlor) Restart() { p.Core = play.New(p.Options, p.features...) }

// Wait moves the clock without a sweep, as while the bot is down.
func (p *Parlor) Wait(d time.Duration) { p.Now = p.Now.Add(d) }

// Shard is the one that answers for every server.
func Shard() play.Shard { return play.Shard{Count: 1} }

// Pass moves the clock while the bot is up, and returns what it posted. It sweeps once, at the end.
func (p *Parlor) Pass(d time.Duration) []Seen {
	p.t.Helper()
	const noDowntime = 1 << 62
	p.Wait(d)
	p.must(p.Options.Store.Heartbeat(p.t.Context(), Shard(), p.Now, noDowntime))
	p.must(p.Sweep(p.t.Context(), Shard()))
	return p.Posts()
}

// PassTurn lets a turn of some length run out, with a stop for its reminder. It returns what the bot posted at the end.
func (p *Parlor) PassTurn(length time.Duration) []Seen {
	p.t.Helper()
	untilReminder := min(time.Minute, length/2)
	p.Pass(untilReminder)
	return p.Pass(length - untilReminder)
}

// Posts empties the outbox.
func (p *Parlor) Posts() (posts []Seen) {
	p.t.Helper()
	var mu sync.Mutex
	p.must(p.Deliver(p.t.Context(), Shard(), func(_ context.Context, notice chat.Notice) (string, error) {
		mu.Lock()
		defer mu.Unlock()
		if notice.Role != nil {
			return p.Roles.change(*notice.Role)
		}
		if notice.RemovesButtons {
			p.Stripped = append(p.Stripped, notice.Edits)
			return notice.Edits, nil
		}
		notice.Reply.Edit = notice.Edits != ""
		seen := p.see(notice.Reply, notice.Channel, chat.Message{ID: notice.Edits, Posted: p.Now})
		posts = append(posts, seen)
		return seen.Message.ID, nil
	}))
	return posts
}

func (p *Parlor) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// Person has the given ID, and is called by it in capitals.
func Person(id string) chat.Person { return chat.Person{ID: id, Name: strings.ToUpper(id)} }

// HAL is the bot, as an option names it.
func HAL() chat.Person { return chat.Person{ID: "900", Name: "Parlor", Bot: true} }

// Options are a command's arguments: each an int, a bool, a string or a chat.Person.
type Options map[string]any

// Request is what Slash would send.
func (p *Parlor) Request(who, command string, given Options) chat.Request {
	r := chat.Request{
		ID: p.newID(), From: Person(who), Place: p.Place, CanPost: p.CanPost, CanManageRoles: true, BotID: HAL().ID, Reader: locale.English,
		Command: command, Options: map[string]chat.Value{},
	}
	if p.MayThread {
		r.OpenThread = p.openThread
	}
	for name, value := range given {
		var v chat.Value
		v.Number, _ = value.(int)
		v.Text, _ = value.(string)
		v.Person, _ = value.(chat.Person)
		if set, ok := value.(bool); ok {
			v = chat.FlagValue(set)
		}
		r.Options[name] = v
	}
	return r
}

func (p *Parlor) openThread(_ context.Context, name string) (string, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.Threads = append(p.Threads, name)
	return "thread-" + strconv.Itoa(len(p.Threads)), nil
}

// Send handles a request, and checks the reply against Discord's limits.
func (p *Parlor) Send(r chat.Request) Seen {
	p.t.Helper()
	if p.Adjust != nil {
		p.Adjust(&r)
	}
	p.meet(r)
	seen := p.see(p.Handle(p.t.Context(), r), r.Place.Channel, r.Message)
	if seen.Accepted != nil && !p.LoseReplies {
		seen.Accepted(p.t.Context(), chat.Sent{Message: seen.Message.ID, Private: seen.Private})
	}
	return seen
}

// Slash sends a command.
func (p *Parlor) Slash(who, command string, given Options) Seen {
	p.t.Helper()
	return p.Send(p.Request(who, command, given))
}

// Press presses the button that Seen.Button finds.
func (p *Parlor) Press(who string, on Seen, label string) Seen {
	p.t.Helper()
	r := p.Request(who, "", nil)
	r.Button, r.Message = on.Button(label).ID, on.Message
	return p.Send(r)
}

// Answer submits a dialog.
func (p *Parlor) Answer(who string, dialog Seen, text string) Seen {
	p.t.Helper()
	if dialog.Dialog == nil {
		p.t.Fatalf("want a dialog, got:\n%s", dialog.Text)
	}
	r := p.Request(who, "", nil)
	r.Button, r.Answer, r.Message = dialog.Dialog.ID, text, dialog.Message
	return p.Send(r)
}

// Together makes n requests at once and returns the replies that are no refusal. An apology fails the test.
func (p *Parlor) Together(n int, send func(i int) Seen) (answered []Seen) {
	p.t.Helper()
	replies := make([]Seen, n)
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() { replies[i] = send(i) })
	}
	all.Wait()
	for _, reply := range replies {
		switch reply.Outcome {
		case chat.Answered:
			answered = append(answered, reply)
		case chat.Failed:
			p.t.Fatalf("an apology among %d requests at once:\n%s", n, &p.Log)
		}
	}
	return answered
}

// Log holds all that the Core has logged.
type Log struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
