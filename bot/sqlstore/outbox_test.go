package sqlstore

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/chat"
	"parlor/internal/play"
)

func notice(id, channel string, made int) play.QueuedNotice {
	return play.QueuedNotice{ID: id, Place: chat.Place{Guild: "1", Channel: channel}, Made: second(made), Body: []byte(`{"text":"🎲 '"}`)}
}

// wantClaim claims for ten seconds, from so many after noon.
func wantClaim(t *testing.T, store play.Store, at int, want ...string) {
	t.Helper()
	notices, err := store.Claim(t.Context(), play.Shard{Index: 1, Count: 2}, false, second(at), second(at+10), 2)
	var got []string
	for _, claimed := range notices {
		got = append(got, claimed.ID)
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("at %d s, claimed %q, %v; want %q", at, got, err, want)
	}
}

func TestClaimLeasesEachChannelsOldestNotice(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		commit(t, store, play.Change{Notices: []play.QueuedNotice{notice("later", "c", -3), notice("x", "c", -5), notice("y", "d", -2), notice("z", "e", -1)}})
		wantClaim(t, store, 0, "x", "y")
		wantClaim(t, store, 0, "z")
		wantClaim(t, store, 9)
		wantError(t, "postponing", store.Postpone(t.Context(), "x", second(15)), nil)
		wantClaim(t, store, 10, "y", "z") // whoever had them has died
		wantClaim(t, store, 15, "x")
		wantError(t, "settling", store.DeleteNotices(t.Context(), []string{"x", "y", "z", "gone"}), nil)
		wantClaim(t, store, 99, "later")
	})
}

func TestAnEditThatIsHeldBackHoldsUpNoOtherNotice(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store, edit := open(t, url), notice("edit", "c", 0)
		edit.Topic, edit.NotBefore = "post", second(8)
		commit(t, store, play.Change{Notices: []play.QueuedNotice{edit, notice("count", "c", 1), notice("last", "c", 2)}})
		wantClaim(t, store, 3, "count")
		wantError(t, "settling", store.DeleteNotices(t.Context(), []string{"count"}), nil)
		wantClaim(t, store, 8, "edit")
		wantClaim(t, store, 9)
	})
}

func TestClockSetBackStrandsNoNotice(t *testing.T) {
	const hour = 3600
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		commit(t, store, play.Change{Notices: []play.QueuedNotice{notice("claimed", "a", 0), notice("postponed", "b", 1)}})
		wantClaim(t, store, hour, "claimed", "postponed")
		wantError(t, "postponing", store.Postpone(t.Context(), "postponed", second(hour+30)), nil)
		wantClaim(t, store, 2, "claimed", "postponed")
		wantClaim(t, store, 3)
	})
}

func TestTerminalClaimsOnlyItsOwnNotices(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store, own := open(t, url), notice("own", "table", 0)
		own.Place.Guild = "playground"
		commit(t, store, play.Change{Notices: []play.QueuedNotice{own, notice("first", "c", 0), notice("next", "c", 1)}})
		wantClaim(t, store, 0, "first")
		got, err := store.Claim(t.Context(), play.Shard{}, false, second(10), second(20), 9)
		if diff := cmp.Diff([]play.QueuedNotice{own}, got); err != nil || diff != "" {
			t.Error(err, diff)
		}
	})
}

func TestReplicasClaimEachNoticeOnceAndInOrder(t *testing.T) {
	const channels, each = 20, 5
	eachDatabase(t, func(t *testing.T, url string) {
		stores := []play.Store{open(t, url), open(t, url)}
		var change play.Change
		want, got := map[string][]string{}, map[string][]string{}
		for i := range channels * each {
			id, channel := fmt.Sprint(i), fmt.Sprint(i%channels)
			change.Notices, want[channel] = append(change.Notices, notice(id, channel, i)), append(want[channel], id)
		}
		commit(t, stores[0], change)
		var mu sync.Mutex
		var workers sync.WaitGroup
		for worker := range 6 {
			workers.Go(func() {
				deadline := time.Now().Add(time.Minute)
				for store, more := stores[worker%2], true; more; {
					if time.Now().After(deadline) {
						t.Error("the outbox is not empty after a minute")
						return
					}
					notices, err := store.Claim(t.Context(), play.Shard{Count: 1}, false, noon(), second(10), 7)
					wantError(t, "claiming", err, nil)
					for _, claimed := range notices {
						mu.Lock()
						got[claimed.Place.Channel] = append(got[claimed.Place.Channel], claimed.ID)
						mu.Unlock()
						wantError(t, "settling", store.DeleteNotices(t.Context(), []string{claimed.ID}), nil)
					}
					more = len(notices) > 0
				}
			})
		}
		workers.Wait()
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	})
}
