package sqlstore

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"parlor/commands"
)

func victory(guild string, winner, loser int) commands.Result {
	return commands.Result{
		Guild: guild, Contest: commands.ChipsContest, Scores: []int{1, -1},
		Players: []commands.Person{{ID: fmt.Sprint("p", winner), Name: "name"}, {ID: fmt.Sprint("p", loser), Name: "name"}},
	}
}

func TestRacingResultsAllCount(t *testing.T) {
	const players, writers, each = 5, 6, 15
	eachDatabase(t, func(t *testing.T, url string) {
		stores := []*Store{open(t, url), open(t, url)}
		var group sync.WaitGroup
		for seed := range uint64(writers) {
			group.Go(func() {
				random := rand.New(rand.NewPCG(seed, 0))
				for range each {
					order := random.Perm(players)
					if err := stores[seed%2].Commit(t.Context(), commands.Change{Results: []commands.Result{victory("1", order[0], order[1])}}); err != nil {
						t.Errorf("seed %d: %v", seed, err)
					}
				}
			})
		}
		group.Wait()
		leaders, err := stores[0].Leaders(t.Context(), "1", 10)
		wins, ratings, ahead := 0, 0, 0
		for i, leader := range leaders {
			wins, ratings = wins+leader.Wins, ratings+leader.Rating
			if i > 0 && leader.Rating < leaders[i-1].Rating {
				ahead = i
			}
			if got, err := stores[0].RatedAbove(t.Context(), "1", leader.Rating); got != ahead {
				t.Errorf("%d above %+v, %v; want %d", got, leader, err, ahead)
			}
		}
		if wins != writers*each || ratings != players*1000 {
			t.Errorf("%d wins and %d rating points in all, %v", wins, ratings, err)
		}
	})
}

func TestForgetWaitsForRunningGames(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store, game := open(t, url), newGame("g", "c")
		game.Seats[0].ID = "p0"
		commit(t, store, commands.Change{Games: []commands.Game{game}, Results: []commands.Result{victory("1", 0, 1)}})
		if err := store.Commit(t.Context(), commands.Change{Forget: "p0"}); !errors.Is(err, commands.ErrConflict) {
			t.Fatalf("forgetting a player in mid-game gave %v", err)
		}
		game.Revision, game.End = 1, &commands.End{Reason: "resigned", At: noon()}
		commit(t, store, commands.Change{Games: []commands.Game{game}, Forget: "p0"})
		_, gameErr := store.Game(t.Context(), "g")
		records, _ := store.Records(t.Context(), "1", "p0")
		if ahead, err := store.RatedAbove(t.Context(), "1", 1000); !errors.Is(gameErr, commands.ErrNotFound) || len(records) > 0 || ahead != 0 || err != nil {
			t.Errorf("game: %v; records: %v; on the ladder: %d, %v", gameErr, records, ahead, err)
		}
	})
}

func TestTidyDeletesOnlyWhatHasExpired(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store, change := open(t, url), saving(newGame("running", "c"))
		for i := range 502 { // more than one batch
			old := newGame(fmt.Sprint(i), "d")
			old.End = &commands.End{Reason: "stopped", At: noon().AddDate(0, 0, -i)}
			change.Games = append(change.Games, old)
		}
		commit(t, store, change)
		if err := store.Tidy(t.Context(), commands.Expiry{Games: noon()}); err != nil {
			t.Fatal(err)
		}
		if people, err := queryOne(t.Context(), store.db, scanValue[int], `SELECT COUNT(*) FROM game_people`); people != 4 {
			t.Errorf("%d seats are left, %v; want those of two games", people, err)
		}
	})
}
