package sqlstore

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/commands"
	"parlor/games/chips"
	"parlor/internal/pgtest"
)

// eachDatabase runs a test on an empty database of every kind. It may open the URL as often as it likes.
func eachDatabase(t *testing.T, test func(t *testing.T, url string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "100% my #1 games?.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, pgtest.URL(t)) })
}

func open(tb testing.TB, url string) *Store {
	tb.Helper()
	store, err := Open(tb.Context(), url)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = store.Close() })
	return store
}

func commit(tb testing.TB, store *Store, change commands.Change) {
	tb.Helper()
	if err := store.Commit(tb.Context(), change); err != nil {
		tb.Fatal(err)
	}
}

func saving(games ...commands.Game) commands.Change { return commands.Change{Games: games} }

func noon() time.Time { return time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC) }

func newGame(id, channel string) commands.Game {
	return commands.Game{
		ID: id, Clock: 30, TurnBegan: noon(), Place: commands.Place{Guild: "1", Channel: channel},
		Setup: chips.Setup{Rule: chips.Even, Players: 2, Pile: 999},
		Seats: []commands.Person{{ID: "a", Name: "Ann'); DROP TABLE games; --"}, {ID: "b", Name: "鮑勃 🎲"}},
	}
}

func TestGameRoundTrips(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		want := newGame("g", "c")
		want.Takes, want.Strikes = []int{7, 11}, 2
		commit(t, open(t, url), saving(want))
		want.Revision = 1
		got, err := open(t, url).RunningGame(t.Context(), "c")
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Error(err, diff)
		}
	})
}

func TestChannelHoldsOneRunningGame(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store, first := open(t, url), newGame("first", "c")
		commit(t, store, saving(first))
		if err := store.Commit(t.Context(), saving(newGame("second", "c"))); !errors.Is(err, commands.ErrConflict) {
			t.Fatalf("a second game gave %v", err)
		}
		first.Revision, first.End = 1, &commands.End{Reason: "stopped", At: noon()}
		commit(t, store, saving(first, newGame("second", "c")))
		running, _ := store.RunningGame(t.Context(), "c")
		if last, err := store.LastGame(t.Context(), "c"); running.ID != "second" || last.ID != "first" {
			t.Errorf("running %q, last %q, %v", running.ID, last.ID, err)
		}
	})
}

func TestFailedChangeLeavesNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store, stale := open(t, url), newGame("never stored", "d")
		stale.Revision = 3
		change := commands.Change{Receipt: "r", At: noon(), Games: []commands.Game{newGame("g", "c"), stale}}
		if err := store.Commit(t.Context(), change); !errors.Is(err, commands.ErrConflict) {
			t.Fatalf("got %v", err)
		}
		if _, err := store.Game(t.Context(), "g"); !errors.Is(err, commands.ErrNotFound) {
			t.Errorf("half of the change was kept: %v", err)
		}
		change.Games = nil
		commit(t, store, change)
		if err := open(t, url).Commit(t.Context(), change); !errors.Is(err, commands.ErrRepeated) {
			t.Errorf("a repeated receipt gave %v", err)
		}
	})
}

func TestRacingWritersHaveOneWinner(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		stores := []*Store{open(t, url), open(t, url)}
		for revision := range 10 { // the first race is to start the game
			var wins atomic.Int32
			var racers sync.WaitGroup
			for racer := range 8 {
				racers.Go(func() {
					game := newGame("g", "c")
					game.Revision, game.Board = revision, fmt.Sprint(racer)
					switch err := stores[racer%2].Commit(t.Context(), saving(game)); {
					case err == nil:
						wins.Add(1)
					case !errors.Is(err, commands.ErrConflict):
						t.Error(err)
					}
				})
			}
			racers.Wait()
			if game, err := stores[0].Game(t.Context(), "g"); wins.Load() != 1 || game.Revision != revision+1 {
				t.Fatalf("race %d: %d winners, revision %d, %v", revision, wins.Load(), game.Revision, err)
			}
		}
	})
}

func TestSolosRoundTripAndKeepToTheirKind(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		want := commands.Search{Solo: commands.Solo{ID: "s", Owner: "a", Expires: noon()}, Text: "nul \x00 and '", Anagrams: []string{"x"}}
		for ; want.Revision < 2; want.Revision++ {
			commit(t, store, commands.Change{Search: &want})
			if err := store.Commit(t.Context(), commands.Change{Search: &want}); !errors.Is(err, commands.ErrConflict) {
				t.Errorf("saving revision %d twice gave %v", want.Revision, err)
			}
		}
		got, err := store.Search(t.Context(), "s")
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Error(err, diff)
		}
		if _, err := store.Table(t.Context(), "s"); !errors.Is(err, commands.ErrNotFound) {
			t.Errorf("a search read as a table gave %v", err)
		}
	})
}
