package sqlstore

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"parlor/games/elo"
	"parlor/internal/chat"
	"parlor/internal/play"
)

// victory is a rated result in community 1, on the records as they stand.
func victory(t *testing.T, store play.Store, contest play.Contest, winner, loser string) play.Result {
	result := play.Result{Community: "1", Contest: contest}
	for _, id := range []string{winner, loser} {
		records, err := store.Records(t.Context(), "1", id)
		wantError(t, "reading records", err, nil)
		record, played := records[contest]
		if !played {
			record = play.NewRecord(chat.Person{ID: id, Name: "name"})
		}
		result.Before = append(result.Before, record)
	}
	result.After = slices.Clone(result.Before)
	result.After[0].Wins++
	result.After[1].Losses++
	gain := elo.Gain(result.Before[0].Rating, result.Before[1].Rating, 1, 2)
	result.After[0].Rating += gain
	result.After[1].Rating -= gain
	return result
}

func recording(results ...play.Result) play.Change { return play.Change{Results: results} }

func TestResultOnAnOldRecordConflicts(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		for range 2 { // a new record, then a stored one
			result := victory(t, store, ladderContest, "b", "a")
			commit(t, store, recording(result))
			wantError(t, "the same result again", store.Commit(t.Context(), recording(result)), play.ErrConflict)
			if got, err := store.Records(t.Context(), "1", "b"); len(got) != 1 || got[ladderContest] != result.After[0] {
				t.Errorf("got %+v, %v; want %+v", got, err, result.After[0])
			}
		}
		result := victory(t, store, ladderContest, "b", "a")
		commit(t, store, play.Change{Forget: "a"})
		wantError(t, "a result for someone forgotten", store.Commit(t.Context(), recording(result)), play.ErrConflict)
	})
}

func TestRacingResultsAllCount(t *testing.T) {
	const players, writers, each = 5, 4, 8
	eachDatabase(t, func(t *testing.T, url string) {
		stores := []play.Store{open(t, url), open(t, url)}
		for _, contest := range []play.Contest{ladderContest, "duel"} {
			var group sync.WaitGroup
			for seed := range uint64(writers) {
				group.Go(func() {
					store, random := stores[seed%2], rand.New(rand.NewPCG(seed, 0))
					for range each {
						order, err := random.Perm(players), play.ErrConflict
						for errors.Is(err, play.ErrConflict) {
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

func TestLapsedRecordLeavesItsLadderButIsKept(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		db := open(t, url)
		store := db
		result := victory(t, store, "daily", "a", "b")
		result.After[0].Lapses = second(10)
		commit(t, store, recording(result))
		for at, want := range map[int][]play.Record{9: result.After, 10: result.After[1:]} {
			leaders, err := store.Leaders(t.Context(), "1", "daily", second(at), 10)
			above, aboveErr := store.RatedAbove(t.Context(), "1", "daily", second(at), 0)
			if !slices.Equal(leaders, want) || above != len(want) {
				t.Errorf("at %d s: %+v, %v; %d in all, %v", at, leaders, err, above, aboveErr)
			}
		}
		if got, err := store.Records(t.Context(), "1", "a"); got["daily"] != result.After[0] {
			t.Errorf("got %+v, %v", got, err)
		}
		wantRows(t, db, `SELECT guild FROM ladder`) // which counts only Chips
	})
}
