package commands

import (
	"slices"

	"parlor/games/elo"
)

// Contest is a kind of game with records of its own.
type Contest string

// The contests. Only ChipsContest is rated.
const (
	ChipsContest Contest = "chips"
	halContest   Contest = "chips-hal"
	diceContest  Contest = "dice"
)

// Record is one person's results in one contest in one server.
type Record struct {
	Player             Person
	Wins, Losses, Ties int
	Rating             int
}

// NewRecord is the record of someone who has not played.
func NewRecord(player Person) Record { return Record{Player: player, Rating: elo.Start} }

// Result is what a finished game adds to the records.
type Result struct {
	Guild   string
	Contest Contest
	Players []Person
	Scores  []int // by player: 1 for a win, -1 for a loss, 0 for a tie
}

// Apply returns the players' records after the game, given those before it in the same order.
func (r Result) Apply(before []Record) []Record {
	ratings := make([]int, len(before))
	for i, record := range before {
		ratings[i] = record.Rating
	}
	if r.Contest == ChipsContest {
		ratings = elo.After(ratings, r.Scores)
	}
	after := slices.Clone(before)
	for i := range after {
		after[i].Player, after[i].Rating = r.Players[i], ratings[i]
		switch r.Scores[i] {
		case 1:
			after[i].Wins++
		case -1:
			after[i].Losses++
		default:
			after[i].Ties++
		}
	}
	return after
}

// changeOf saves games together with the results of those that have just ended and count.
func changeOf(games ...Game) Change {
	change := Change{Games: games}
	for _, game := range games {
		if game.End == nil || !game.underway() {
			continue
		}
		winners := game.winners()
		if len(winners) == 0 {
			continue
		}
		result := Result{Guild: game.Place.Guild, Contest: ChipsContest}
		for seat, player := range game.Seats {
			switch {
			case player.Bot:
				result.Contest = halContest
			case slices.Contains(winners, seat):
				result.Players, result.Scores = append(result.Players, player), append(result.Scores, 1)
			default:
				result.Players, result.Scores = append(result.Players, player), append(result.Scores, -1)
			}
		}
		change.Results = append(change.Results, result)
	}
	return change
}
