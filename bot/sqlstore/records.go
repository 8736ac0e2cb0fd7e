package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"math"
	"slices"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

const (
	recordColumns = `contest, player, name, wins, losses, ties, rating, lapses_at`
	// These take a community as $1, and a contest as $2.
	currentSeason = `COALESCE((SELECT season FROM seasons WHERE community = $1), 0)`
	inContest     = `community = $1 AND season = ` + currentSeason + ` AND contest = $2`
)

type recordRow struct {
	season  int
	contest play.Contest
	play.Record
}

// scanRecord reads a season and the recordColumns, which may all be NULL.
func scanRecord(row engine.Row) (r recordRow, err error) {
	var (
		contest, player, name              sql.NullString
		wins, losses, ties, rating, lapses sql.NullInt64
	)
	err = row.Scan(&r.season, &contest, &player, &name, &wins, &losses, &ties, &rating, &lapses)
	r.contest = play.Contest(contest.String)
	r.Player.ID, r.Player.Name = player.String, name.String
	r.Stored = player.Valid
	r.Wins, r.Losses, r.Ties = int(wins.Int64), int(losses.Int64), int(ties.Int64)
	r.Rating = int(rating.Int64)
	r.Expires = timeOf(lapses)
	return r, err
}

// Records implements play.RecordStore.
func (s *Store) Records(ctx context.Context, community, player string) (play.PlayerRecords, error) {
	rows, err := engine.LookUp(ctx, s.db, scanRecord, `SELECT running, `+recordColumns+` FROM (SELECT `+currentSeason+` AS running) AS season
		LEFT JOIN records ON player = $2 AND community = $1 AND season + 0 = running`, community, player) // "+ 0" keeps to the player's index
	book := play.PlayerRecords{Records: map[play.Contest]play.Record{}}
	for _, row := range rows {
		book.Season = row.season
		if row.Stored {
			book.Records[row.contest] = row.Record
		}
	}
	return book, err
}

// Leaders implements play.RecordStore.
func (s *Store) Leaders(ctx context.Context, community string, contest play.Contest, now time.Time, limit int) ([]play.Record, error) {
	return engine.QueryAll(ctx, s.db, func(row engine.Row) (play.Record, error) {
		r, err := scanRecord(row)
		return r.Record, err
	}, `SELECT season, `+recordColumns+` FROM records WHERE `+inContest+` AND (lapses_at IS NULL OR lapses_at > $3)
		ORDER BY rating DESC, player LIMIT $4`, community, contest, now.UnixMicro(), limit)
}

// RatedAbove implements play.RecordStore.
func (s *Store) RatedAbove(ctx context.Context, community string, contest play.Contest, now time.Time, rating int) (int, error) {
	return engine.QueryOne(ctx, s.db, engine.ScanValue[int],
		`SELECT COALESCE(SUM(players), 0) FROM rungs WHERE `+inContest+` AND lapses_at > $3 AND rating > $4`, community, contest, now.UnixMicro(), rating)
}

// saveEntries locks records, and then rungs, in a fixed order, so that two changes cannot deadlock.
func saveEntries(ctx context.Context, tx engine.Querier, entries []play.RecordChange) error {
	moves := climbs{}
	sorted := slices.SortedFunc(slices.Values(entries), func(a, b play.RecordChange) int {
		return cmp.Or(cmp.Compare(a.After.Player.ID, b.After.Player.ID), cmp.Compare(a.Community, b.Community), cmp.Compare(a.Contest, b.Contest))
	})
	for _, e := range sorted {
		if err := saveEntry(ctx, tx, e); err != nil {
			return err
		}
		moves[rung{e.Community, e.Season, e.Contest, lapse(e.After.Expires), e.After.Rating}]++
		if e.Before.Stored {
			moves[rung{e.Community, e.Season, e.Contest, lapse(e.Before.Expires), e.Before.Rating}]--
		}
	}
	return moves.save(ctx, tx)
}

func saveEntry(ctx context.Context, tx engine.Querier, e play.RecordChange) error {
	before, after := e.Before, e.After
	values := []any{
		after.Player.ID, e.Community, e.Contest, e.Season, after.Player.Name, after.Wins, after.Losses, after.Ties, after.Rating, optionalTime(after.Expires),
	}
	const set = `SET season = $4, wins = $6, losses = $7, ties = $8, rating = $9, lapses_at = $10`
	if !before.Stored {
		return engine.ExecOne(ctx, tx, `
			INSERT INTO records (player, community, contest, season, name, wins, losses, ties, rating, lapses_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
			ON CONFLICT (player, community, contest) DO UPDATE `+set+`, name = $5 WHERE records.season < $4`, values...)
	}
	// The name is written only if this entry changes it, so that a rename since the record was read stands.
	return engine.ExecOne(ctx, tx, `UPDATE records `+set+`, name = COALESCE(NULLIF($5, $17), name)
		WHERE player = $1 AND community = $2 AND contest = $3 AND season = $4
		AND wins = $11 AND losses = $12 AND ties = $13 AND rating = $14 AND COALESCE(lapses_at, $15) = $16`,
		append(values, before.Wins, before.Losses, before.Ties, before.Rating, never, lapse(before.Expires), before.Player.Name)...)
}

// clearRecords starts a season without touching a record, since deleting a large server's would hold up every move.
func clearRecords(ctx context.Context, tx engine.Querier, clearing play.Reset) error {
	if clearing.Player != "" {
		return deleteRecords(ctx, tx, `player = $1 AND community IN ($2, $3)`, clearing.Player, clearing.Community, play.TitlesOf(clearing.Community))
	}
	return engine.ExecOne(ctx, tx, `
		INSERT INTO seasons (community, season) VALUES ($1, 1) ON CONFLICT (community) DO UPDATE SET season = seasons.season + 1`, clearing.Community)
}

// deleteRecords also takes them off their rungs.
func deleteRecords(ctx context.Context, tx engine.Querier, where string, args ...any) error {
	left, err := engine.QueryAll(ctx, tx, func(row engine.Row) (r rung, err error) {
		var lapses sql.NullInt64
		err = row.Scan(&r.community, &r.season, &r.contest, &lapses, &r.rating)
		r.lapses = lapse(timeOf(lapses))
		return r, err
	}, `DELETE FROM records WHERE `+where+` RETURNING community, season, contest, lapses_at, rating`, args...)
	if err != nil {
		return err
	}
	moves := climbs{}
	for _, r := range left {
		moves[r]--
	}
	return moves.save(ctx, tx)
}

// rung is the key of a count of records.
type rung struct {
	community string
	season    int
	contest   play.Contest
	lapses    int64
	rating    int
}

const never int64 = math.MaxInt64

func lapse(at time.Time) int64 {
	if at.IsZero() {
		return never
	}
	return at.UnixMicro()
}

// climbs are how many more records each rung holds.
type climbs map[rung]int

func (c climbs) save(ctx context.Context, tx engine.Querier) error {
	maps.DeleteFunc(c, func(_ rung, more int) bool { return more == 0 })
	sorted := slices.SortedFunc(maps.Keys(c), func(a, b rung) int {
		return cmp.Or(cmp.Compare(a.community, b.community), cmp.Compare(a.contest, b.contest), cmp.Compare(a.lapses, b.lapses), a.rating-b.rating)
	})
	var rows [][]any
	for _, r := range sorted {
		rows = append(rows, []any{r.community, r.season, r.contest, r.lapses, r.rating, c[r]})
	}
	return engine.InsertAll(ctx, tx, `rungs (community, season, contest, lapses_at, rating, players)`, rows,
		`ON CONFLICT (community, season, contest, lapses_at, rating) DO UPDATE SET players = rungs.players + excluded.players`)
}
