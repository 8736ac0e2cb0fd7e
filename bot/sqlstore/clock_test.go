package sqlstore

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"parlor/internal/play"
)

const tolerance = 3 * time.Second

func runningIn(kind play.Kind, guild string) play.Row {
	match := running(kind, "in "+guild, "of "+guild)
	match.Place.Guild = guild
	return match
}

// wantTurn checks that a match's turn began so many seconds after noon, and that it falls due 15 seconds later.
func wantTurn(t *testing.T, store play.Store, kind play.Kind, id string, began int) {
	t.Helper()
	if got := load(t, store, kind, id).TurnBegan; !got.Equal(second(began)) {
		t.Errorf("the turn in %q began %v after noon; want %ds", id, got.Sub(noon()), began)
	}
	for after, want := range map[int]bool{14: false, 15: true} {
		due, err := store.Due(t.Context(), play.Shard{Count: 1}, second(began+after), 10)
		if err != nil || slices.Contains(ids(due), id) != want {
			t.Errorf("%ds into the turn in %q, %q are due, %v", after, id, ids(due), err)
		}
	}
}

func TestEachShardSweepsItsOwnMatches(t *testing.T) {
	const kind = chipsKind
	eachDatabase(t, func(t *testing.T, url string) {
		store, odd := open(t, url), fmt.Sprint(3<<22)
		overdue := runningIn(kind, odd)
		overdue.Due = noon()
		commit(t, store, saving(runningIn(kind, ""), overdue, runningIn(kind, "playground"), document(profileKind, "p", "a")))
		for shard, want := range map[play.Shard][]string{
			{Count: 1}: {"in " + odd, "in "}, {Count: 2}: {"in "}, {Index: 1, Count: 2}: {"in " + odd}, {}: {"in playground"},
		} {
			if got, err := store.Due(t.Context(), shard, second(15), 10); !slices.Equal(ids(got), want) {
				t.Errorf("%+v: %q, %v; want %q", shard, ids(got), err, want)
			}
		}
		if got, err := store.Due(t.Context(), play.Shard{Count: 1}, second(15), 1); len(got) != 1 {
			t.Errorf("a limit of 1 gave %q, %v", ids(got), err)
		}
	})
}

func TestGraceIsGrantedOnceAndToTheShardThatWasDown(t *testing.T) {
	const kind = chipsKind
	eachDatabase(t, func(t *testing.T, url string) {
		replicas, odd := []play.Store{open(t, url), open(t, url)}, fmt.Sprint(1<<22)
		commit(t, replicas[0], saving(runningIn(kind, "0"), runningIn(kind, odd), document(profileKind, "p", "a")))
		heartbeat := func(shard play.Shard, at int) {
			var together sync.WaitGroup
			for _, store := range replicas {
				together.Go(func() { wantError(t, "a heartbeat", store.Heartbeat(t.Context(), shard, second(at), tolerance), nil) })
			}
			together.Wait()
		}
		heartbeat(play.Shard{Count: 1}, 2) // then the bot is split in two, and shard 1 starts late
		for at := 4; at <= 12; at += 2 {
			heartbeat(play.Shard{Count: 2}, at)
		}
		heartbeat(play.Shard{Index: 1, Count: 2}, 12)
		wantTurn(t, replicas[0], kind, "in 0", 0)
		wantTurn(t, replicas[0], kind, "in "+odd, 10)
		wantError(t, "a move from before the grace", replicas[0].Commit(t.Context(), saving(saved(runningIn(kind, odd)))), play.ErrConflict)
		if got := load(t, replicas[0], profileKind, "p"); got.Revision != 1 || !got.TurnBegan.IsZero() {
			t.Errorf("a document became %+v", got.Header)
		}
	})
}

func TestClockThatJumpsKeepsTheGrace(t *testing.T) {
	const hour = 3600
	type heartbeat struct{ shards, at int }
	for name, test := range map[string]struct {
		heartbeats []heartbeat
		began      int
	}{
		"ahead and back":               {[]heartbeat{{1, 2}, {1, hour}, {1, 3}}, 1},
		"ahead, back, then down":       {[]heartbeat{{1, 2}, {1, hour}, {1, 3}, {1, 63}}, 61},
		"ahead, and back while down":   {[]heartbeat{{1, 2}, {1, hour}, {1, 63}}, 61},
		"ahead, resharded, back, down": {[]heartbeat{{1, 2}, {1, hour}, {2, 3}, {2, 5}, {2, 65}}, 61},
		"a replica that lags a little": {[]heartbeat{{1, 2}, {1, 5}, {1, 8}, {1, 4}, {1, 9}}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			eachDatabase(t, func(t *testing.T, url string) {
				store := open(t, url)
				commit(t, store, saving(running(chipsKind, "m", "c"), running(duelKind, "m", "c")))
				for _, b := range test.heartbeats {
					wantError(t, "a heartbeat", store.Heartbeat(t.Context(), play.Shard{Count: b.shards}, second(b.at), tolerance), nil)
				}
				for _, kind := range []play.Kind{chipsKind, duelKind} {
					wantTurn(t, store, kind, "m", test.began)
				}
			})
		})
	}
}

func TestMatchBegunAfterAJumpGetsItsGrace(t *testing.T) {
	const kind = chipsKind
	eachDatabase(t, func(t *testing.T, url string) {
		db := open(t, url)
		execute(t, db, `INSERT INTO pulses VALUES (0, 1, $1)`, noon().Add(time.Hour).UnixMicro())
		commit(t, db, saving(running(kind, "m", "c")))
		wantError(t, "a heartbeat", db.Heartbeat(t.Context(), play.Shard{Count: 1}, second(60), tolerance), nil)
		wantTurn(t, db, kind, "m", 60)
	})
}

func TestAnOutageIsGivenBackFromItsStart(t *testing.T) {
	for name, test := range map[string]struct{ lastHeartbeat, began int }{
		"when every replica has stopped": {lastHeartbeat: 6, began: 12},
		"but not while one is well":      {lastHeartbeat: 12, began: 0},
	} {
		t.Run(name, func(t *testing.T) {
			eachDatabase(t, func(t *testing.T, url string) {
				store, shard := open(t, url), play.Shard{Count: 1}
				commit(t, store, saving(running(chipsKind, "m", "c")))
				for at := 2; at <= test.lastHeartbeat; at += 2 {
					wantError(t, "a heartbeat", store.Heartbeat(t.Context(), shard, second(at), tolerance), nil)
				}
				wantError(t, "rewinding", store.RewindHeartbeat(t.Context(), shard, second(1), second(12), tolerance), nil)
				wantError(t, "another process's heartbeat", open(t, url).Heartbeat(t.Context(), shard, second(13), tolerance), nil)
				wantTurn(t, store, chipsKind, "m", test.began)
			})
		})
	}
}

func TestEverySweepTakesTheDatabasesTime(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		if store.time != nil {
			store.time.note(noon(), time.Now())
			if store.time.note(second(3600), time.Now().Add(-time.Minute)); store.Now().Sub(noon()).Abs() > time.Minute {
				t.Errorf("it is %v after a quick reading of noon and a slow one of an hour later", store.Now())
			}
		}
		urgency, err := store.Urgency(t.Context(), play.Shard{Count: 1}, noon())
		if urgency != play.NoClocks || err != nil || time.Since(store.Now()).Abs() > time.Minute {
			t.Errorf("urgency: %v, %v, at %v", urgency, err, store.Now())
		}
	})
}

func TestOnlyAShortWaitIsAQuickClock(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		for _, c := range []struct {
			id         string
			began, due int
			want       play.Urgency
		}{{"slow, and nearly due", -590, 10, play.SlowClocks}, {"quick", 0, 30, play.QuickClocks}} {
			match := play.Row{Kind: "game", JSONVersion: play.JSONVersion, JSON: []byte("{}")}
			match.ID, match.TurnBegan, match.Due = c.id, second(c.began), second(c.due)
			wantError(t, c.id, store.Commit(t.Context(), play.Change{Rows: []play.Row{match}}), nil)
			if got, err := store.Urgency(t.Context(), play.Shard{Count: 1}, second(0)); got != c.want || err != nil {
				t.Errorf("%s: urgency %d, %v", c.id, got, err)
			}
		}
	})
}
