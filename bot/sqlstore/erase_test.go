package sqlstore

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/pgtest"
	"parlor/internal/play"
)

const (
	selectAllIDs   = `SELECT id FROM matches UNION ALL SELECT id FROM outbox UNION ALL SELECT id FROM receipts`
	selectEveryone = `SELECT player FROM match_people UNION SELECT player FROM records UNION SELECT owner FROM matches WHERE owner IS NOT NULL`
)

func TestForgetErasesAllThatNamesThePerson(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		db := open(t, url)
		store, shared := db, document(profileKind, "shared", "b")
		shared.Players = []string{"a"}
		commit(t, store, play.Change{
			Rows: []play.Row{
				ended(running(chipsKind, "g", "c"), noon()), ended(running(duelKind, "d", "c"), noon()), typical(searchKind, "s"), typical(drawKind, "t"),
				document(profileKind, "own", "a"), shared, document(profileKind, "another's", "b"), document("settings", "nobody's", ""),
			},
			Records: slices.Concat(victory(t, store, "chips", "a", "b"), victory(t, store, "dice", "a", "b")),
		})
		commit(t, store, play.Change{Forget: "a", Notices: []play.QueuedNotice{notice("farewell", "c", 0)}})
		wantRows(t, db, selectAllIDs, "another's", "nobody's", "farewell")
		wantRows(t, db, selectEveryone, "b")
		if count, err := store.RatedAbove(t.Context(), "1", "chips", noon(), 0); count != 1 {
			t.Errorf("%d are on the ladder, %v", count, err)
		}
	})
}

func TestForgetWaitsForRunningMatches(t *testing.T) {
	const kind = chipsKind
	eachDatabase(t, func(t *testing.T, url string) {
		db, match := open(t, url), running(kind, "m", "c")
		match.Starter = "s"
		commit(t, db, saving(match))
		for _, person := range []string{"a", "s"} {
			wantError(t, "forgetting "+person, db.Commit(t.Context(), play.Change{Forget: person}), play.ErrConflict)
		}
		match = saved(match)
		match.Starter = "" // with PeopleChanged unset, as when the document never bore the link out
		commit(t, db, play.Change{Rows: []play.Row{match}, Forget: "s"})
		wantRows(t, db, selectEveryone, "a", "b")
		commit(t, db, play.Change{Rows: []play.Row{ended(saved(match), noon())}, Forget: "a"})
		wantRows(t, db, selectAllIDs)
	})
}

func TestForgetWaitsForARunningMatchThatThePersonOwns(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store, match := open(t, url), running(duelKind, "m", "c")
		match.Owner = "o"
		commit(t, store, saving(match))
		if got, err := store.RunningByPerson(t.Context(), "o"); len(got) != 1 {
			t.Errorf("the owner is in %q, %v", ids(got), err)
		}
		wantError(t, "forgetting", store.Commit(t.Context(), play.Change{Forget: "o"}), play.ErrConflict)
	})
}

// pausing is an engine whose transactions stop short of their commit until they are told to go on.
type pausing struct {
	engine.DB
	paused, resume chan struct{}
}

func (p pausing) Transact(ctx context.Context, write engine.Write) error {
	return p.DB.Transact(ctx, func(ctx context.Context, tx engine.Querier) error {
		err := write(ctx, tx)
		close(p.paused)
		<-p.resume
		return err
	})
}

func (p pausing) Send(ctx context.Context, write engine.Write) error  { return p.Transact(ctx, write) }
func (p pausing) Erase(ctx context.Context, write engine.Write) error { return p.Transact(ctx, write) }

// overlap commits one change while another waits for its locks, and returns what comes of the other.
func overlap(t *testing.T, db *Store, first, then play.Change) error {
	slow := pausing{db.db, make(chan struct{}), make(chan struct{})}
	firstDone, thenDone := make(chan error, 1), make(chan error, 1)
	go func() { firstDone <- (&Store{db: slow}).Commit(t.Context(), first) }()
	<-slow.paused
	go func() { thenDone <- db.Commit(t.Context(), then) }()
	deadline := time.Now().Add(time.Minute)
	for waiting := false; !waiting && len(thenDone) == 0; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Error("the second change neither ended nor waited for a lock within a minute")
			break
		}
		waiting, _ = engine.QueryOne(t.Context(), db.db, engine.ScanValue[bool], `
			SELECT EXISTS (SELECT 1 FROM pg_locks JOIN pg_locks AS wanted USING (pid) WHERE pg_locks.relation = 'matches'::regclass AND NOT wanted.granted)`)
	}
	close(slow.resume)
	wantError(t, "the first change", <-firstDone, nil)
	return <-thenDone
}

// SQLite has one writer, so only on PostgreSQL can changes overlap.
func TestRematchCannotBringBackSomeoneForgotten(t *testing.T) {
	for _, kind := range []play.Kind{chipsKind, duelKind} {
		for _, forgetFirst := range []bool{true, false} {
			t.Run(fmt.Sprint(kind, ", forgetting first: ", forgetFirst), func(t *testing.T) {
				db, old := open(t, pgtest.URL(t)), ended(running(kind, "old", "c"), noon())
				commit(t, db, saving(old))
				first, then, left := saving(saved(old), running(kind, "new", "c")), play.Change{Forget: "a"}, []string{"old", "new"}
				if forgetFirst {
					first, then, left = then, first, nil
				}
				wantError(t, "the later change", overlap(t, db, first, then), play.ErrConflict)
				wantRows(t, db, selectAllIDs, left...)
			})
		}
	}
}

func TestForgetErasesTheResultOfAMoveThatItWaitedFor(t *testing.T) {
	db, table := open(t, pgtest.URL(t)), typical(drawKind, "t")
	commit(t, db, saving(table))
	move := play.Change{Rows: []play.Row{saved(table)}, Records: victory(t, db, "dice", "a", "b")}
	wantError(t, "forgetting", overlap(t, db, move, play.Change{Forget: "a"}), nil)
	wantRows(t, db, selectEveryone, "b")
}

func TestRacesThatPostgresDecidesAreConflicts(t *testing.T) {
	db := open(t, pgtest.URL(t))
	for _, condition := range []string{"deadlock_detected", "serialization_failure", "foreign_key_violation", "unique_violation", "disk_full"} {
		_, err := (&Store{db: db.db}).write(t.Context(), `DO 'BEGIN RAISE `+condition+`; END'`)
		if err == nil || errors.Is(err, play.ErrConflict) == (condition == "disk_full") {
			t.Errorf("%s gave %v", condition, err)
		}
	}
}

func TestTidyDeletesOnlyWhatHasExpired(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		db, change := open(t, url), play.Change{IdempotencyKey: "old receipt", At: second(19)}
		keep := func(match play.Row, expires time.Time) {
			match.Expires = expires
			change.Rows = append(change.Rows, match)
		}
		for _, kind := range []play.Kind{chipsKind, duelKind} {
			keep(running(kind, "running", "c"), time.Time{})
			keep(ended(running(kind, "recent", "c"), noon()), time.Time{})
			for i := range 501 { // more than one batch
				old := ended(running(kind, fmt.Sprint(i), "c"), second(-1-i))
				old.Players = []string{"gone"}
				keep(old, time.Time{})
			}
		}
		for _, kind := range []play.Kind{searchKind, profileKind} {
			keep(document(kind, "expired", "gone"), second(9))
			keep(document(kind, "current", "a"), second(10))
			keep(document(kind, "lasting", "a"), time.Time{})
		}
		keep(ended(running(duelKind, "ended long before it expires", "c"), second(-9)), second(10))
		change.Notices = []play.QueuedNotice{notice("unclaimed", "c", -1), notice("notice", "c", 0)}
		commit(t, db, change)
		commit(t, db, play.Change{IdempotencyKey: "receipt", At: second(20)})

		wantError(t, "tidying", db.DeleteExpired(t.Context(), play.Expiry{Ended: noon(), Notices: noon(), Expires: second(10), IdempotencyKeys: second(20)}), nil)
		wantRows(t, db, selectAllIDs, "running", "running", "recent", "recent", "current", "current", "lasting", "lasting",
			"ended long before it expires", "notice", "receipt")
		wantRows(t, db, selectEveryone, "a", "b")
	})
}
