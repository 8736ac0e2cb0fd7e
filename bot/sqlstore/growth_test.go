package sqlstore

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/chat"
	"parlor/internal/pgtest"
	"parlor/internal/play"
)

// crowd is a database with many matches of one kind, all in one server, which is the worst case for a leaderboard.
type crowd struct {
	store play.Store
	url   string
	kind  play.Kind
	live  int
	now   time.Time
}

// newCrowd stores so many running matches, ten times as many finished ones, and records for two players a running match.
// Match i is in channel i % live, between the players a<channel> and b<channel>. Ten matches a second fall due.
func newCrowd(b *testing.B, url string, kind play.Kind, live int) *crowd {
	const document = `{"place":{"guild":"1","channel":"#"},"setup":{"rule":"even","players":2,"pile":999},"clock":86400,"level":"",` +
		`"seats":[{"id":"a#","name":"somebody"},{"id":"b#","name":"somebody else"}],"takes":"7 11 5 3 6 2 4 1","board":""}`
	const columns = `id, channel, shard_key, revision, turn_began, due_at, ended_at, format, document`
	const values = `CAST(i * 2654435761 % 4294967296 AS TEXT), {channel}, 0, 1, {noon} + i * 100000,
		CASE WHEN i < {live} THEN {noon} + 60000000 + i * 100000 END, CASE WHEN i >= {live} THEN {noon} + i END,
		1, REPLACE('` + document + `', '#', {channel})`
	statements := []string{
		`{n} INSERT INTO matches (kind, holds_channel, language, reviewable, ` + columns + `)
			SELECT '{kind}', i < {live}, 'en', FALSE, ` + values + ` FROM n`,
		`INSERT INTO match_people SELECT kind, id, side || channel, TRUE FROM matches, {sides} ORDER BY id`,
		`INSERT INTO records (player, community, contest, name, wins, losses, ties, rating)
			SELECT side || channel, '1', '{kind}', 'somebody', 5, 5, 0, 700 + CAST(channel AS BIGINT) % 600
			FROM matches, {sides} WHERE ended_at IS NULL`,
		`INSERT INTO rungs SELECT community, 0, contest, 9223372036854775807, rating, COUNT(*) FROM records GROUP BY community, contest, rating`,
		`INSERT INTO pulses VALUES (0, 1, {noon} + 60000000)`,
	}
	if strings.HasPrefix(url, "postgres") {
		statements = append(statements, `ANALYZE matches, records, rungs`) // as autovacuum would have
	}
	fill := strings.NewReplacer(
		"{n}", fmt.Sprintf("WITH RECURSIVE n(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d)", 11*live),
		"{live}", fmt.Sprint(live), "{channel}", fmt.Sprintf("CAST(i %% %d AS TEXT)", live), "{noon}", fmt.Sprint(noon().UnixMicro()),
		"{sides}", "(SELECT 'a' AS side UNION ALL SELECT 'b') AS sides", "{kind}", string(kind),
	)
	db := open(b, url)
	for _, statement := range statements {
		execute(b, db, fill.Replace(statement))
	}
	return &crowd{db, url, kind, live, second(60)}
}

// channel differs at each step, so that little is answered from memory.
func (c *crowd) channel(step int) string { return fmt.Sprint(step * 7919 % c.live) }

// advance saves a match with its next deadline a day away.
func (c *crowd) advance(b *testing.B, match play.Row, channel, idempotencyKey string) error {
	match.Metadata, match.IndexesUnchanged = running(c.kind, match.ID, channel).Metadata, true
	match.Due = c.now.Add(24 * time.Hour)
	return c.store.Commit(b.Context(), play.Change{IdempotencyKey: idempotencyKey, At: c.now, Rows: []play.Row{match}})
}

func (c *crowd) sweep(b *testing.B, _ int) error {
	c.now = c.now.Add(time.Second)
	heartbeatErr := c.store.Heartbeat(b.Context(), play.Shard{Count: 1}, c.now, tolerance)
	due, err := c.store.Due(b.Context(), play.Shard{Count: 1}, c.now, 200)
	var ticks errgroup.Group
	for _, match := range due {
		ticks.Go(func() error {
			var document struct{ Place chat.Place }
			return errors.Join(json.Unmarshal(match.JSON, &document), c.advance(b, match, document.Place.Channel, ""))
		})
	}
	return errors.Join(heartbeatErr, err, ticks.Wait())
}

func (c *crowd) move(b *testing.B, step int) error {
	match, err := c.store.RunningIn(b.Context(), c.kind, c.channel(step))
	return errors.Join(err, c.advance(b, match, c.channel(step), fmt.Sprint(step)))
}

func (c *crowd) stats(b *testing.B, step int) error {
	contest := play.Contest(c.kind)
	records, err := c.store.Records(b.Context(), "1", "a"+c.channel(step))
	return errors.Join(err, errorOf(c.store.RatedAbove(b.Context(), "1", contest, c.now, records.Records[contest].Rating)))
}

func (c *crowd) leaderboard(b *testing.B, step int) error {
	return errors.Join(errorOf(c.store.Leaders(b.Context(), "1", play.Contest(c.kind), c.now, 10)), c.stats(b, step))
}

func timed(b *testing.B, work func() error) time.Duration {
	began := time.Now()
	if err := work(); err != nil {
		b.Fatal(err)
	}
	return time.Since(began)
}

// BenchmarkGrowth compares 100,000 running and 1,000,000 finished matches with a tenth of that, turn and turn about.
// It times the store's share of each kind of work.
func BenchmarkGrowth(b *testing.B) {
	for name, newURL := range map[string]func(testing.TB) string{
		"sqlite": func(tb testing.TB) string { return filepath.Join(tb.TempDir(), "test.db") }, "postgres": pgtest.URL,
	} {
		b.Run(name, func(b *testing.B) {
			large := newCrowd(b, newURL(b), duelKind, 100_000)
			compareGrowth(b, newCrowd(b, newURL(b), duelKind, 10_000), large)
			large.reset(b)
		})
	}
}

func compareGrowth(b *testing.B, small, large *crowd) {
	const steps = 500
	// The kinds of work are mixed, as in a running bot, where every commit empties SQLite's read caches.
	works := []struct {
		name string
		do   func(*crowd, *testing.B, int) error
		took [2][]time.Duration
	}{{name: "sweep", do: (*crowd).sweep}, {name: "stats", do: (*crowd).stats}, {name: "move", do: (*crowd).move}, {name: "leaderboard", do: (*crowd).leaderboard}}
	for step := range steps {
		for size, c := range []*crowd{small, large} {
			for i := range works {
				work := &works[i]
				work.took[size] = append(work.took[size], timed(b, func() error { return work.do(c, b, step*len(works)+i) }))
			}
		}
	}
	for _, work := range works {
		before, after := slices.Sorted(slices.Values(work.took[0]))[steps/2], slices.Sorted(slices.Values(work.took[1]))[steps/2]
		b.Logf("%s: median %v, and at ten times the size %v: %.2f times", work.name, before, after, float64(after)/float64(before))
	}
	b.Logf("opening takes %v, and giving back downtime %v",
		timed(b, func() error { return open(b, large.url).Ping(b.Context()) }),
		timed(b, func() error {
			return large.store.Heartbeat(b.Context(), play.Shard{Count: 1}, large.now.Add(24*time.Hour), tolerance)
		}))
	if file, err := os.Stat(large.url); err == nil {
		b.Logf("the file has %d MiB", file.Size()>>20)
	}
}

// reset starts a season and deletes the last one's records, and times the moves that are made meanwhile.
func (c *crowd) reset(b *testing.B) {
	done, began := make(chan error, 1), time.Now()
	go func() {
		done <- errors.Join(c.store.Commit(b.Context(), play.Change{Reset: &play.Reset{Community: "1"}}), c.store.DeleteExpired(b.Context(), play.Expiry{}))
	}()
	var slowest time.Duration
	for step := 1_000_000; len(done) == 0; step++ {
		slowest = max(slowest, timed(b, func() error { return c.move(b, step) }))
	}
	if err := <-done; err != nil {
		b.Fatal(err)
	}
	b.Logf("a reset of %d records is tidied away in %v, and the slowest move meanwhile takes %v", 2*c.live, time.Since(began), slowest)
}
