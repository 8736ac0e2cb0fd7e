package sqlstore

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"parlor/games/elo"
	"parlor/internal/chat"
	"parlor/internal/play"
)

// victory is a rated result in community 1, on the records as they stand.
func victory(t *testing.T, store play.Store, contest play.Contest, winner, loser string) (entries []play.RecordChange) {
	for _, id := range []string{winner, loser} {
		found, err := store.Records(t.Context(), "1", id)
		wantError(t, "reading records", err, nil)
		record, played := found.Records[contest]
		if !played {
			record = play.NewRecord(chat.Person{ID: id, Name: "name"})
		}
		e := play.RecordChange{Community: "1", Season: found.Season, Contest: contest, Before: record, After: record}
		e.After.Stored = true
		entries = append(entries, e)
	}
	won, lost := &entries[0].After, &entries[1].After
	gain := elo.Gain(won.Rating, lost.Rating, 1, 2)
	won.Wins, won.Rating, lost.Losses, lost.Rating = won.Wins+1, won.Rating+gain, lost.Losses+1, lost.Rating-gain
	return entries
}

func recording(results ...[]play.RecordChange) play.Change {
	return play.Change{Records: slices.Concat(results...)}
}

func wantAbove(t *testing.T, store play.Store, contest play.Contest, rating, want int) {
	t.Helper()
	if got, err := store.RatedAbove(t.Context(), "1", contest, noon(), rating); err != nil || got != want {
		t.Errorf("%s has %d above %d, %v; want %d", contest, got, rating, err, want)
	}
}

func TestResultOnAnOldRecordConflicts(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		for range 2 { // a new record, then a stored one
			result := victory(t, store, "chips", "b", "a")
			commit(t, store, recording(result))
			wantError(t, "the same result again", store.Commit(t.Context(), recording(result)), play.ErrConflict)
			if got, err := store.Records(t.Context(), "1", "b"); len(got.Records) != 1 || got.Records["chips"] != result[0].After {
				t.Errorf("got %+v, %v; want %+v", got, err, result[0].After)
			}
		}
		result := victory(t, store, "chips", "b", "a")
		commit(t, store, play.Change{Forget: "a"})
		wantError(t, "a result for someone forgotten", store.Commit(t.Context(), recording(result)), play.ErrConflict)
	})
}

func TestClearingKeepsToItsCommunityAndMendsTheLadder(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		elsewhere := victory(t, store, "chips", "a", "b")
		elsewhere[0].Community, elsewhere[1].Community = "elsewhere", "elsewhere"
		title := victory(t, store, play.Titles, "a", "b")[:1]
		commit(t, store, recording(elsewhere, title, victory(t, store, "chips", "a", "b"), victory(t, store, "chips", "c", "d"), victory(t, store, "other", "a", "b")))
		commit(t, store, play.Change{Reset: &play.Reset{Community: "1", Player: "a"}})
		wantAbove(t, store, "chips", 0, 3)
		wantRows(t, store, `SELECT community FROM records WHERE player = 'a'`, "elsewhere")

		late := victory(t, store, "chips", "d", "e")
		commit(t, store, play.Change{Reset: &play.Reset{Community: "1"}})
		commit(t, store, recording(late)) // it belongs to the season in which it was read
		wantAbove(t, store, "chips", 0, 0)
		commit(t, store, recording(victory(t, store, "chips", "b", "c")))
		wantError(t, "tidying", store.DeleteExpired(t.Context(), play.Expiry{}), nil)
		wantAbove(t, store, "chips", 0, 2)
		wantRows(t, store, `SELECT concat_ws(' ', player, wins, losses, rating) FROM records WHERE community = '1'`, "b 1 0 1016", "c 0 1 984")
		wantRows(t, store, `SELECT community FROM rungs`, "1", "1", "elsewhere", "elsewhere")
	})
}

func TestALastingContestOutlivesTheSeason(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		commit(t, store, recording(victory(t, store, play.Titles, "a", "b")))
		commit(t, store, play.Change{Reset: &play.Reset{Community: "1"}})
		wantError(t, "tidying", store.DeleteExpired(t.Context(), play.Expiry{}), nil)
		commit(t, store, recording(victory(t, store, play.Titles, "a", "b")))
		wantAbove(t, store, play.Titles, 0, 2)
		wantRows(t, store, `SELECT concat_ws(' ', player, wins, losses) FROM records`, "a 2 0", "b 0 2")
	})
}

func TestRacingResultsAllCount(t *testing.T) {
	const players, writers, each = 5, 4, 8
	eachDatabase(t, func(t *testing.T, url string) {
		stores := []play.Store{open(t, url), open(t, url)}
		for _, contest := range []play.Contest{"chips", "duel"} {
			var group sync.WaitGroup
			for seed := range uint64(writers) {
				group.Go(func() {
					store, random := stores[seed%2], rand.New(rand.NewPCG(seed, 0))
					for range each {
						order, err := random.Perm(players), play.ErrConflict
						deadline := time.Now().Add(time.Minute)
						for errors.Is(err, play.ErrConflict) && time.Now().Before(deadline) {
							err = store.Commit(t.Context(), recording(victory(t, store, contest, fmt.Sprint(order[0]), fmt.Sprint(order[1]))))
						}
						wantError(t, fmt.Sprint("seed ", seed), err, nil)
					}
				})
			}
			group.Wait()
			leaders, err := stores[0].Leaders(t.Context(), "1", contest, noon(), 10)
			wins, ratings, ahead := 0, 0, 0
			for i, leader := range leaders {
				wins, ratings = wins+leader.Wins, ratings+leader.Rating
				if i > 0 && leader.Rating < leaders[i-1].Rating {
					ahead = i
				}
				if got, err := stores[0].RatedAbove(t.Context(), "1", contest, noon(), leader.Rating); got != ahead {
					t.Errorf("%s: %d above %+v, %v; want %d", contest, got, leader, err, ahead)
				}
			}
			if wins != writers*each || ratings != players*1000 {
				t.Errorf("%s: %d wins and %d rating points in all, %v", contest, wins, ratings, err)
			}
		}
	})
}

func TestLapsedRecordLeavesItsLadderAndIsTidiedAway(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		result := victory(t, store, "daily", "a", "b")
		result[0].After.Expires = second(10)
		commit(t, store, recording(result))
		for at, want := range map[int][]play.Record{9: {result[0].After, result[1].After}, 10: {result[1].After}} {
			leaders, err := store.Leaders(t.Context(), "1", "daily", second(at), 10)
			above, aboveErr := store.RatedAbove(t.Context(), "1", "daily", second(at), 0)
			if !slices.Equal(leaders, want) || above != len(want) {
				t.Errorf("at %d s: %+v, %v; %d in all, %v", at, leaders, err, above, aboveErr)
			}
		}
		if got, err := store.Records(t.Context(), "1", "a"); got.Records["daily"] != result[0].After {
			t.Errorf("got %+v, %v", got, err)
		}
		wantError(t, "tidying", store.DeleteExpired(t.Context(), play.Expiry{Expires: second(11)}), nil)
		wantRows(t, store, `SELECT player FROM records UNION ALL SELECT CAST(rating AS TEXT) FROM rungs`, "b", "984")
	})
}
