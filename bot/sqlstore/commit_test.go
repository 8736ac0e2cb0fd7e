package sqlstore

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"parlor/internal/chat"
	"parlor/internal/play"
)

func TestMatchesRoundTripAndKeepToTheirKind(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store, other := open(t, url), open(t, url)
		lapsing := running(duelKind, "lapsing", "d")
		lapsing.Owner, lapsing.Expires = "o", second(99)
		for _, match := range []play.Row{
			typical(chipsKind, "x"), typical(duelKind, "x"), typical(searchKind, "x"), lapsing,
			document(profileKind, "x", "a"), document("settings", "x", ""), document(drawKind, "no expiry", "a"),
		} {
			for range 2 {
				commit(t, store, saving(match))
				wantError(t, "saving a revision twice", store.Commit(t.Context(), saving(match)), play.ErrConflict)
				match = saved(match)
				want := match
				want.Metadata, want.Place = play.Metadata{}, chat.Place{} // which the document holds
				if diff := cmp.Diff(want, load(t, other, match.Kind, match.ID), cmpopts.IgnoreUnexported(play.Header{})); diff != "" {
					t.Error(diff)
				}
				match.Language, match.JSON = "fr", []byte(`{}`)
			}
		}
		wantError(t, "a search read as a draw table", errorOf(store.Document(t.Context(), drawKind, "x")), play.ErrNotFound)
		wantError(t, "an unknown kind", errorOf(store.Document(t.Context(), "other", "x")), play.ErrNotFound)
		wantError(t, "a search's channel", errorOf(store.RunningIn(t.Context(), searchKind, "c")), play.ErrNotFound)
	})
}

func TestChannelHoldsOneRunningMatchOfAKind(t *testing.T) {
	const kind = chipsKind
	eachDatabase(t, func(t *testing.T, url string) {
		store, first, next := open(t, url), running(kind, "first", "c"), running(kind, "next", "c")
		commit(t, store, saving(first, running("other", "beside", "c")))
		wantError(t, "a second match", store.Commit(t.Context(), saving(next)), play.ErrConflict)
		commit(t, store, saving(ended(saved(first), noon()), next, ended(running(kind, "brief", "c"), second(1))))
		if holder, err := store.RunningIn(t.Context(), kind, "c"); holder.ID != "next" {
			t.Errorf("%q holds the channel, %v", holder.ID, err)
		}
		for skip, want := range []string{"brief", "first"} {
			if last, err := store.LastEndedIn(t.Context(), kind, "c", skip); last.ID != want {
				t.Errorf("the last is %q, %v; want %q", last.ID, err, want)
			}
		}
	})
}

func TestMatchMayComeToHoldItsChannel(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store, one, two := open(t, url), running(duelKind, "one", "c"), running(duelKind, "two", "c")
		one.OnePerChannel, two.OnePerChannel = false, false
		commit(t, store, saving(one, two))
		wantError(t, "a channel that nobody holds", errorOf(store.RunningIn(t.Context(), duelKind, "c")), play.ErrNotFound)
		one.OnePerChannel, two.OnePerChannel = true, true
		commit(t, store, saving(saved(one)))
		wantError(t, "taking a held channel", store.Commit(t.Context(), saving(saved(two))), play.ErrConflict)
	})
}

func TestPeopleFollowTheMatch(t *testing.T) {
	const kind = chipsKind
	eachDatabase(t, func(t *testing.T, url string) {
		store, match := open(t, url), running(kind, "m", "c")
		match.Starter = "s"
		commit(t, store, saving(match))
		match = saved(match)
		match.Players, match.PeopleChanged = []string{"a", "late", "late"}, true
		commit(t, store, saving(match))
		for person, want := range map[string][]string{"a": {"m"}, "late": {"m"}, "s": {"m"}, "b": nil} {
			if got, err := store.RunningByPerson(t.Context(), person); err != nil || !slices.Equal(ids(got), want) {
				t.Errorf("%s is in %q, %v; want %q", person, ids(got), err, want)
			}
		}
		match.Revision++
		commit(t, store, saving(ended(match, noon())))
		wantRows(t, store, `SELECT player FROM match_people`, "a", "late")
		if got, err := store.RunningByPerson(t.Context(), "a"); err != nil || got != nil {
			t.Errorf("after the end: %q, %v", ids(got), err)
		}
	})
}

func TestFailedChangeLeavesNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		change := play.Change{
			IdempotencyKey: "r", At: noon(), Rows: []play.Row{running(chipsKind, "g", "c"), running(duelKind, "d", "c")},
			Records: victory(t, store, "chips", "a", "b"), Notices: []play.QueuedNotice{notice("l", "c", 0)},
			Forget: "a", // which fails last of all
		}
		wantError(t, "the change", store.Commit(t.Context(), change), play.ErrConflict)
		wantRows(t, store, `SELECT id FROM matches UNION SELECT player FROM records UNION SELECT id FROM outbox`)
		change.Forget = ""
		commit(t, store, change)
		wantError(t, "a repeated idempotency key", open(t, url).Commit(t.Context(), change), play.ErrDuplicate)
	})
}

func TestRacingWritersHaveOneWinner(t *testing.T) {
	const kind = chipsKind
	eachDatabase(t, func(t *testing.T, url string) {
		stores := []play.Store{open(t, url), open(t, url)}
		for revision := range 10 { // the first race is to start the match
			var wins atomic.Int32
			var racers sync.WaitGroup
			for racer := range 8 {
				racers.Go(func() {
					match := typical(kind, "m")
					match.Revision = revision
					switch err := stores[racer%2].Commit(t.Context(), saving(match)); {
					case err == nil:
						wins.Add(1)
					case !errors.Is(err, play.ErrConflict):
						t.Error(err)
					}
				})
			}
			racers.Wait()
			if got := load(t, stores[0], kind, "m").Revision; wins.Load() != 1 || got != revision+1 {
				t.Fatalf("race %d: %d winners, revision %d", revision, wins.Load(), got)
			}
		}
	})
}

func TestTrackKeepsTheLatestRevisionsMessage(t *testing.T) {
	const kind = chipsKind
	eachDatabase(t, func(t *testing.T, url string) {
		store, match := open(t, url), typical(kind, "m")
		commit(t, store, saving(match))
		for i, revision := range []int{1, 2, 2, 1} {
			wantError(t, "tracking", store.TrackMessage(t.Context(), play.Ref{Kind: kind, ID: "m", Revision: revision}, fmt.Sprint("message ", i)), nil)
		}
		wantError(t, "tracking what has gone", store.TrackMessage(t.Context(), play.Ref{Kind: kind, ID: "gone", Revision: 9}, "other"), nil)
		commit(t, store, saving(saved(match))) // read before it was tracked
		if got := load(t, store, kind, "m").Message; got != "message 2" {
			t.Errorf("got %q", got)
		}
	})
}

func TestQuarantineHidesAndKeeps(t *testing.T) {
	const kind = chipsKind
	eachDatabase(t, func(t *testing.T, url string) {
		db, bad, ctx := open(t, url), typical(kind, "m"), t.Context()
		store, documents := db, `SELECT document FROM matches`
		bad.JSON = []byte("garbage")
		commit(t, store, saving(bad))
		stale := load(t, store, kind, "m")
		commit(t, store, saving(saved(bad)))
		wantError(t, "quarantining an old revision", store.Quarantine(ctx, stale, noon()), play.ErrConflict)
		read := load(t, store, kind, "m")
		wantError(t, "quarantining", store.Quarantine(ctx, read, noon()), nil)
		wantError(t, "doing it again", store.Quarantine(ctx, read, noon()), play.ErrConflict)

		wantError(t, "Match", errorOf(store.Document(ctx, kind, "m")), play.ErrNotFound)
		wantError(t, "Holder", errorOf(store.RunningIn(ctx, kind, "c")), play.ErrNotFound)
		wantError(t, "Last", errorOf(store.LastEndedIn(ctx, kind, "c", 0)), play.ErrNotFound)
		due, dueErr := store.Due(ctx, play.Shard{Count: 1}, second(99), 9)
		if named, err := store.RunningByPerson(ctx, "a"); len(due)+len(named) > 0 || errors.Join(dueErr, err) != nil {
			t.Errorf("due: %q, %v; running: %q, %v", ids(due), dueErr, ids(named), err)
		}

		fresh := typical(kind, "m")
		fresh.JSON = []byte("fresh")
		commit(t, store, saving(fresh))
		wantError(t, "quarantining its successor", store.Quarantine(ctx, stale, noon()), play.ErrConflict)
		wantError(t, "quarantining one ID twice", store.Quarantine(ctx, load(t, store, kind, "m"), second(10)), nil)

		wantError(t, "tidying", store.DeleteExpired(ctx, play.Expiry{Ended: noon(), Expires: noon().Add(time.Hour)}), nil)
		wantRows(t, db, documents, "garbage", "fresh")
		wantError(t, "tidying later", store.DeleteExpired(ctx, play.Expiry{Ended: second(1)}), nil)
		wantRows(t, db, documents, "fresh")
		commit(t, store, play.Change{Forget: "a"})
		wantRows(t, db, documents)
	})
}

// Only SQLite can hold a value of the wrong type.
func TestDamagedRowCanBeQuarantined(t *testing.T) {
	for _, kind := range []play.Kind{chipsKind, searchKind} {
		db := open(t, t.TempDir()+"/test.db")
		for damage, revision := range map[string]int{`format = 'one'`: 1, `revision = 'one'`: 0, `revision = 0`: 0, `revision = 1.5`: 0} {
			commit(t, db, saving(typical(kind, "m")))
			execute(t, db, `UPDATE matches SET `+damage+` WHERE id = 'm'`)
			got := load(t, db, kind, "m")
			if got.Kind != kind || got.ID != "m" || got.JSONVersion != 0 || got.Revision != revision {
				t.Errorf("%s with %s was read as %+v", kind, damage, got)
			}
			wantError(t, damage, db.Quarantine(t.Context(), got, noon()), nil)
		}
	}
}
