package commands_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"parlor/commands"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// sql runs a statement on the database's file, and returns its one column.
func (p parlor) sql(query string) (values []string) {
	db, err := sql.Open("sqlite", p.Database)
	if err != nil {
		panic(err)
	}
	defer db.Close()
	rows, err := db.Query(query)
	if err != nil {
		panic(err)
	}
	defer rows.Close()
	for err == nil && rows.Next() {
		values = append(values, "")
		err = rows.Scan(&values[len(values)-1])
	}
	if err := errors.Join(err, rows.Err()); err != nil {
		panic(err)
	}
	return values
}

// dump reads every row of every table, as text.
func (p parlor) dump() map[string][]string {
	tables := map[string][]string{}
	for _, table := range p.sql(`SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		columns := p.sql(`SELECT name FROM pragma_table_info('` + table + `')`)
		tables[table] = p.sql(`SELECT concat_ws(' ', ` + strings.Join(columns, ", ") + `) FROM ` + table)
	}
	return tables
}

func TestForgetLeavesNoTraceInAnyGame(t *testing.T) {
	const zed = "zed-the-forgotten"
	p := newParlor(t)
	p.beat(zed, "ann")
	between := options{"player1": playtest.Person("ann"), "player2": playtest.Person("bob"), "chips": 3}
	p.Slash(zed, "chips start", between) // a finished game that zed only started
	p.play(1, 2)
	p.Slash(zed, "chips start", between) // and a running one
	p.Place.Guild, p.Place.Channel = "2", "20"
	p.Slash(zed, "dice", nil)
	p.draw(zed, 3)
	p.Slash(zed, "anagram", options{"text": "astronomers"})
	p.start(23, options{"player2": playtest.Person(zed)})
	p.take("ann", 1)
	p.take(zed, 1)
	p.Place.Guild, p.Place.Channel = "", "30"
	p.Slash(zed, "chips open", nil)
	traces := func() int { return strings.Count(strings.ToLower(fmt.Sprint(p.dump())), zed) }
	if traces() == 0 {
		t.Fatal("the dump cannot see people")
	}

	p.Press(zed, p.Slash(zed, "forget", nil), "Delete").Says("erased")
	if traces() > 0 {
		t.Errorf("still stored: %v", p.dump())
	}
	posts := p.Posts()
	resigned := slices.IndexFunc(posts, func(post playtest.Seen) bool { return post.Channel == "20" })
	if resigned < 0 {
		t.Fatalf("the opponent was not told: %v", posts)
	}
	posts[resigned].Says("resigned", "<@ann> wins").Pings("ann")
	p.Place.Guild, p.Place.Channel = "2", "20"
	p.Slash("ann", "stats", nil).Says("Chips: 1 win")
	p.Place.Guild, p.Place.Channel = "1", "10"
	p.play(1, 2).Says("<@bob> wins")
}

// forgotten is an ID, and in capitals a name, that nothing else in a database spells.
const forgotten = "zebedee"

// lifeStory has someone take every kind of part in every game. Each step needs those before it.
func lifeStory(p parlor) []func() {
	var seen playtest.Seen
	zed, ann, bob := playtest.Person(forgotten), playtest.Person("ann"), playtest.Person("bob")
	slash := func(who, command string, given options) func() {
		return func() { seen = p.Slash(who, command, given) }
	}
	press := func(who, label string) func() { return func() { seen = p.Press(who, seen, label) } }
	take := func(who string) func() { return slash(who, "chips take", options{"count": 1}) }
	return []func(){
		slash(forgotten, "chips start", options{"player1": ann, "player2": bob}),
		slash("ann", "chips start", options{"player1": ann, "player2": zed}), // is offered a thread
		slash(forgotten, "chips stop", nil),
		slash("ann", "chips start", options{"player1": ann, "player2": zed, "player3": bob}),
		take("ann"), take(forgotten), take("bob"),
		slash("ann", "chips resign", nil),
		slash(forgotten, "chips open", nil), press("bob", "Join"),
		slash("ann", "dice", options{"opponent": zed, "mode": "draw"}), press(forgotten, "Accept"), press("ann", "Resign"),
		press(forgotten, "Play again"), press("ann", "Decline"),
		slash(forgotten, "dice", options{"mode": "draw"}),
		slash(forgotten, "scramble", nil), press(forgotten, "Stop"),
		slash(forgotten, "daily", nil), press(forgotten, "Word"),
		slash(forgotten, "challenges", options{"allow": false}),
	}
}

func TestForgettingAtAnyMomentLeavesNoRow(t *testing.T) {
	for last := range len(lifeStory(parlor{})) {
		p := newParlor(t)
		p.MayThread = true
		for _, step := range lifeStory(p)[:last+1] {
			step()
		}
		stored := func() bool { return strings.Contains(strings.ToLower(fmt.Sprint(p.dump())), forgotten) }
		before := stored()
		p.Press(forgotten, p.Slash(forgotten, "forget", nil), "Delete").Says("Done")
		p.Pass(10 * time.Minute) // the games that went on end, and must not write them back
		if !before || stored() {
			t.Errorf("after step %d they were stored: %t, and forgetting left %v", last+1, before, p.dump())
		}
	}
}

func TestForgettingReachesWaitingNotices(t *testing.T) {
	p := newParlor(t)
	p.start(23, options{"player1": playtest.Person(forgotten)})
	p.Place.Channel = "another"
	p.start(23, nil)
	p.Wait(time.Minute)
	if err := errors.Join(p.Options.Store.Heartbeat(t.Context(), playtest.Shard(), p.Now, time.Hour), p.Sweep(t.Context(), playtest.Shard())); err != nil {
		t.Fatal(err)
	}
	p.Press("bob", p.Slash("bob", "forget", nil), "Delete") // two reminders name bob, and each farewell someone else
	p.Press(forgotten, p.Slash(forgotten, "forget", nil), "Delete")
	if left := p.rows(`(?i)(zebedee|bob)`); left != "" {
		t.Errorf("still stored: %s", left)
	}
	if posts := p.Posts(); len(posts) != 1 || !posts[0].Has("ANN") {
		t.Errorf("posted %v", posts)
	}
}

// failing is a store whose look-ups fail once some have been made.
type failing struct {
	play.Store
	left *atomic.Int64
}

func (f failing) fault() error {
	if f.left.Add(-1) < 0 {
		return errors.New("the database is down")
	}
	return nil
}

func (f failing) Records(ctx context.Context, community, player string) (play.PlayerRecords, error) {
	if err := f.fault(); err != nil {
		return play.PlayerRecords{}, err
	}
	return f.Store.Records(ctx, community, player)
}

func (f failing) Document(ctx context.Context, kind play.Kind, id string) (play.Row, error) {
	if err := f.fault(); err != nil {
		return play.Row{}, err
	}
	return f.Store.Document(ctx, kind, id)
}

func TestNoFailedLookUpBecomesAPanic(t *testing.T) {
	p, left := newParlor(t), new(atomic.Int64)
	p.MayThread, p.Options.Store = true, failing{p.Options.Store, left}
	p.Restart()
	apologies := 0
	// Each request is first made with every shorter run of working look-ups.
	p.Adjust = func(r *chat.Request) {
		for working := int64(0); ; working++ {
			left.Store(working)
			rehearsal := play.New(play.Options{Store: uncommitted{p.Options.Store}, Log: p.Options.Log, Now: p.Options.Now}, commands.Features(commands.Links{})...)
			if rehearsal.Handle(t.Context(), *r).Outcome == chat.Failed {
				apologies++
			}
			if left.Load() >= 0 {
				break
			}
		}
		left.Store(1 << 30)
	}
	for _, step := range lifeStory(p) {
		step()
	}
	p.Press("bob", p.Slash("ann", "dice", options{"opponent": playtest.Person("bob")}), "Accept")
	if log := p.Log.String(); apologies < 30 || strings.Contains(log, "panic") {
		t.Errorf("%d apologies, and the log:\n%s", apologies, log)
	}
}

type uncommitted struct{ play.Store }

func (uncommitted) Commit(context.Context, play.Change) error { return nil }
