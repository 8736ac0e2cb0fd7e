package sqlstore

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// ladderContest is the one contest that the ladder table counts. Its records never lapse.
const ladderContest play.Contest = "chips"

const (
	selectRecords = `SELECT contest, player, name, wins, losses, ties, rating, lapses_at FROM records WHERE `
	// onLadder takes a community, a contest and the time as $1 to $3.
	onLadder = `guild = $1 AND contest = $2 AND (lapses_at IS NULL OR lapses_at > $3)`
)

type recordRow struct {
	contest play.Contest
	play.Record
}

func scanRecord(row engine.Row) (r recordRow, err error) {
	var lapses sql.NullInt64
	err = row.Scan(&r.contest, &r.Player.ID, &r.Player.Name, &r.Wins, &r.Losses, &r.Ties, &r.Rating, &lapses)
	r.Lapses = timeOf(lapses)
	return r, err
}

func (s *Store) Records(ctx context.Context, community, player string) (map[play.Contest]play.Record, error) {
	rows, err := engine.LookUp(ctx, s.db, scanRecord, selectRecords+`player = $1 AND guild = $2`, player, community)
	records := map[play.Contest]play.Record{}
	for _, row := range rows {
		records[row.contest] = row.Record
	}
	return records, err
}

func (s *Store) Leaders(ctx context.Context, community string, contest play.Contest, now time.Time, limit int) ([]play.Record, error) {
	return engine.QueryAll(ctx, s.db, func(row engine.Row) (play.Record, error) {
		r, err := scanRecord(row)
		return r.Record, err
	}, selectRecords+onLadder+` ORDER BY rating DESC, player LIMIT $4`, community, contest, now.UnixMicro(), limit)
}

func (s *Store) RatedAbove(ctx context.Context, community string, contest play.Contest, now time.Time, rating int) (int, error) {
	if contest == ladderContest {
		return engine.QueryOne(ctx, s.db, engine.ScanValue[int], `SELECT COALESCE(SUM(players), 0) FROM ladder WHERE guild = $1 AND rating > $2`, community, rating)
	}
	// The last condition is that of the index records_places, which is used only by a query that spells it out.
	return engine.QueryOne(ctx, s.db, engine.ScanValue[int],
		`SELECT COUNT(*) FROM records WHERE `+onLadder+` AND rating > $4 AND contest <> '`+string(ladderContest)+`'`,
		community, contest, now.UnixMicro(), rating)
}

// saveResult locks records, and then the ladder's rungs, in a fixed order, so that two results cannot deadlock.
func saveResult(ctx context.Context, tx engine.Querier, result play.Result) error {
	seats := map[string]int{}
	for seat, after := range result.After {
		seats[after.Player.ID] = seat
	}
	rungs := map[int]int{}
	for _, player := range slices.Sorted(maps.Keys(seats)) {
		before, after := result.Before[seats[player]], result.After[seats[player]]
		if err := swapRecord(ctx, tx, result.Community, result.Contest, before, after); err != nil {
			return err
		}
		rungs[after.Rating]++
		if before.Games() > 0 {
			rungs[before.Rating]--
		}
	}
	if result.Contest != ladderContest {
		return nil
	}
	var moves engine.NewRows
	for _, rating := range slices.Sorted(maps.Keys(rungs)) {
		moves.Add(result.Community, rating, rungs[rating])
	}
	return moveOnLadder(ctx, tx, moves)
}

func swapRecord(ctx context.Context, tx engine.Querier, community string, contest play.Contest, before, after play.Record) error {
	values := []any{after.Player.ID, community, contest, after.Player.Name, after.Wins, after.Losses, after.Ties, after.Rating, optionalTime(after.Lapses)}
	if before.Games() == 0 {
		return engine.ExecOne(ctx, tx, `
			INSERT INTO records (player, guild, contest, name, wins, losses, ties, rating, lapses_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`, values...)
	}
	return engine.ExecOne(ctx, tx, `
		UPDATE records SET name = $4, wins = $5, losses = $6, ties = $7, rating = $8, lapses_at = $9
		WHERE player = $1 AND guild = $2 AND contest = $3 AND wins = $10 AND losses = $11 AND ties = $12 AND rating = $13`,
		append(values, before.Wins, before.Losses, before.Ties, before.Rating)...)
}

// moveOnLadder takes rows of a community, a rating, and how many more players hold it.
func moveOnLadder(ctx context.Context, tx engine.Querier, moves engine.NewRows) error {
	return moves.Insert(ctx, tx, `ladder (guild, rating, players)`, `ON CONFLICT (guild, rating) DO UPDATE SET players = ladder.players + excluded.players`)
}
