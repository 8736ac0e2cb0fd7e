package sqlstore

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/play"
)

// traces counts the marks of a person that a database's files hold.
func traces(t *testing.T, path string) (count int) {
	t.Helper()
	for _, file := range []string{path, path + "-wal"} {
		raw, err := os.ReadFile(file)
		if err != nil && !os.IsNotExist(err) {
			t.Fatal(err)
		}
		count += bytes.Count(raw, []byte("zebedee"))
	}
	return count
}

// churn has zebedee's searches grow and shrink among other people's, so that SQLite moves them from page to page.
func churn(t *testing.T, store play.Store) {
	random := rand.New(rand.NewPCG(1, 2))
	searches := make([]play.Match, 1500)
	for i := range searches {
		searches[i] = typical(searchKind, fmt.Sprint(random.Uint64()))
		searches[i].Owner = []string{"zebedee", "ann", "bob", "cy", "zed"}[random.IntN(5)]
	}
	for range 4 {
		for i, search := range searches {
			searches[i].Snapshot = []byte(strings.Repeat(search.Owner, 1+random.IntN(60)+random.IntN(100)/99*2000))
		}
		random.Shuffle(len(searches), reflect.Swapper(searches))
		commit(t, store, saving(searches...))
		for i := range searches {
			searches[i] = saved(searches[i])
		}
	}
}

func TestForgettingLeavesNoTraceAndHarmsNoRow(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	synctest.Test(t, func(t *testing.T) {
		store := open(t, path)
		time.Sleep(time.Minute)
		churn(t, store)
		farewell := letter("l", "c", 0)
		farewell.Body = []byte("zebedee resigns")
		commit(t, store, play.Change{Forget: "zebedee", Letters: []play.Letter{farewell}})
		before := dump(t, path)
		time.Sleep(3 * time.Second)
		if count := traces(t, path); count != 1 {
			t.Errorf("%d traces; want only the letter", count)
		}
		if !reflect.DeepEqual(dump(t, path), before) {
			t.Error("a row changed")
		}
		time.Sleep(time.Minute)
		if err := store.Settle(t.Context(), []string{"l"}); err != nil {
			t.Fatal(err)
		}
		time.Sleep(3 * time.Second)
		if count := traces(t, path); count > 0 {
			t.Errorf("%d traces after the letter was settled", count)
		}
		wantRows(t, store, `PRAGMA integrity_check`, "ok")
	})
}

func TestScrubWaitsOutAReaderAndLetsMovesPass(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	synctest.Test(t, func(t *testing.T) {
		store := open(t, path)
		commit(t, store, saving(document(profileKind, "p", "zebedee")))
		reader, err := location{SQLite, path, path}.snapshot(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		commit(t, store, play.Change{Forget: "zebedee"})
		time.Sleep(time.Second)
		commit(t, store, saving(running(chipsKind, "g", "c")))
		owner, err := queryOne(t.Context(), reader, scanValue[string], `SELECT owner FROM matches`)
		if reader.close(); owner != "zebedee" {
			t.Errorf("the reader saw %q, %v", owner, err)
		}
		time.Sleep(time.Second)
		if count := traces(t, path); count > 0 {
			t.Errorf("%d traces", count)
		}
	})
}

func TestScrubIsNotLostToAStop(t *testing.T) {
	for _, stop := range []string{"close", "crash"} {
		path := filepath.Join(t.TempDir(), "test.db")
		synctest.Test(t, func(t *testing.T) {
			store := open(t, path)
			churn(t, store)
			if stop == "close" {
				commit(t, store, play.Change{Forget: "zebedee"})
			} else {
				commit(t, &Store{store.db}, play.Change{Forget: "zebedee"}) // unknown to the scrubber
			}
			if err := store.Close(); err != nil {
				t.Fatal(err)
			}
			if stop == "crash" {
				if traces(t, path) == 0 {
					t.Fatal("secure_delete left nothing to scrub")
				}
				open(t, path)
				time.Sleep(3 * time.Second)
			}
			if count := traces(t, path); count > 0 {
				t.Errorf("%d traces after a %s", count, stop)
			}
		})
	}
}

func TestScrubBesideMovesAndReads(t *testing.T) {
	store := open(t, filepath.Join(t.TempDir(), "test.db"))
	ctx, stop := context.WithCancel(t.Context())
	var others sync.WaitGroup
	others.Go(func() {
		for ctx.Err() == nil {
			if err := store.db.(sqlite).scrubber.scrub(ctx); err != nil && ctx.Err() == nil {
				t.Error(err)
			}
		}
	})
	churn(t, store)
	stop()
	others.Wait()
	wantRows(t, store, `PRAGMA integrity_check`, "ok")
	wantRows(t, store, `SELECT COUNT(*) FROM solos WHERE revision = 4 AND REPLACE(snapshot, player, '') = ''`, "1500")
}

// BenchmarkScrub times a scrub of a large file, and reports the slowest move beside it and beside none.
func BenchmarkScrub(b *testing.B) {
	path := filepath.Join(b.TempDir(), "test.db")
	store := newCrowd(b, path, chipsKind, 20_000).store.(scrubbedStore)
	store.scrubber.close()
	slowestMove := func(during func()) (slowest time.Duration) {
		ctx, stop := context.WithCancel(b.Context())
		var mover sync.WaitGroup
		mover.Go(func() {
			for pause(ctx, time.Millisecond) {
				began := time.Now()
				if err := store.Commit(b.Context(), play.Change{Receipt: fmt.Sprint(began.UnixNano())}); err != nil {
					b.Error(err)
				}
				slowest = max(slowest, time.Since(began))
			}
		})
		during()
		stop()
		mover.Wait()
		return slowest
	}
	scrub := func() {
		if err := store.scrubber.scrub(b.Context()); err != nil {
			b.Error(err)
		}
	}
	scrub()
	baseline := slowestMove(func() { time.Sleep(time.Second) })
	var slowest time.Duration
	for b.Loop() {
		slowest = max(slowest, slowestMove(scrub))
	}
	info, err := os.Stat(path)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(info.Size()>>20), "MiB")
	b.ReportMetric(baseline.Seconds()*1000, "ms/slowest-move-alone")
	b.ReportMetric(slowest.Seconds()*1000, "ms/slowest-move")
}
