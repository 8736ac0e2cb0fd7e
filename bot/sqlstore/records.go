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
	// currentSeason takes a community as $1.
	currentSeason = `COALESCE((SELECT season FROM seasons WHERE community = $1), 0)`
	// everySeason is stored as the season of a lasting contest. No community reaches it, so no reset or clean-up touches it.
	everySeason    = math.MaxInt32
	everySeasonSQL = `2147483647`
)

// inContest is a condition on a contest's current records. It takes a community as $1, and the contest as $2.
func inContest(contest play.Contest) string {
	if contest.IsLasting() {
		return `community = $1 AND season = ` + everySeasonSQL + ` AND contest = $2`
	}
	return `community = $1 AND season = ` + currentSeason + ` AND contest = $2`
}

type recordRow struct {
	season  int
	contest play.Contest
	play.Record
}

// scanRecord reads a season and the recordColumns, which may all be NULL.
func scanRecord(row engine.Row) (r recordRow, err error) {
	var (
		contest, player, name               sql.NullString
		wins, losses, ties, rating, expires sql.NullInt64
	)
	err = row.Scan(&r.season, &contest, &player, &name, &wins, &losses, &ties, &rating, &expires)
	r.contest = play.Contest(contest.String)
	r.Player.ID, r.Player.Name = player.String, name.String
	r.Stored = player.Valid
	r.Wins, r.Losses, r.Ties = int(wins.Int64), int(losses.Int64), int(ties.Int64)
	r.Rating = int(rating.Int64)
	r.Expires = timeOf(expires)
	return r, err
}

// Records implements play.RecordStore.
func (s *Store) Records(ctx context.Context, community, player string) (play.PlayerRecords, error) {
	rows, err := engine.LookUp(ctx, s.db, scanRecord, `SELECT running, `+recordColumns+` FROM (SELECT `+currentSeason+` AS running) AS season
		LEFT JOIN records ON player = $2 AND community = $1 AND season + 0 IN (running, `+everySeasonSQL+`)`, community, player) // "+ 0" keeps to the player's index
	found := play.PlayerRecords{Records: map[play.Contest]play.Record{}}
	for _, row := range rows {
		found.Season = row.season
		if row.Stored {
			found.Records[row.contest] = row.Record
		}
	}
	return found, err
}

// Leaders implements play.RecordStore.
func (s *Store) Leaders(ctx context.Context, community string, contest play.Contest, now time.Time, limit int) ([]play.Record, error) {
	return engine.QueryAll(ctx, s.db, func(row engine.Row) (play.Record, error) {
		r, err := scanRecord(row)
		return r.Record, err
	}, `SELECT season, `+recordColumns+` FROM records WHERE `+inContest(contest)+` AND (lapses_at IS NULL OR lapses_at > $3)
		ORDER BY rating DESC, player LIMIT $4`, community, contest, now.UnixMicro(), limit)
}

// RatedAbove implements play.RecordStore.
func (s *Store) RatedAbove(ctx context.Context, community string, contest play.Contest, now time.Time, rating int) (int, error) {
	return engine.QueryOne(ctx, s.db, engine.ScanValue[int],
		`SELECT COALESCE(SUM(players), 0) FROM rungs WHERE `+inContest(contest)+` AND lapses_at > $3 AND rating > $4`, community, contest, now.UnixMicro(), rating)
}

// saveRecordChanges updates the records, and then the rating counts. It locks rows in a fixed order,
// so that two transactions cannot deadlock.
func saveRecordChanges(ctx context.Context, tx engine.Querier, changes []play.RecordChange) error {
	counts := countChanges{}
	sorted := slices.SortedFunc(slices.Values(changes), func(a, b play.RecordChange) int {
		return cmp.Or(cmp.Compare(a.After.Player.ID, b.After.Player.ID), cmp.Compare(a.Community, b.Community), cmp.Compare(a.Contest, b.Contest))
	})
	for _, change := range sorted {
		if change.Contest.IsLasting() {
			change.Season = everySeason
		}
		if err := saveRecordChange(ctx, tx, change); err != nil {
			return err
		}
		counts[ratingKey{change.Community, change.Season, change.Contest, expiryMicros(change.After.Expires), change.After.Rating}]++
		if change.Before.Stored {
			counts[ratingKey{change.Community, change.Season, change.Contest, expiryMicros(change.Before.Expires), change.Before.Rating}]--
		}
	}
	return counts.save(ctx, tx)
}

func saveRecordChange(ctx context.Context, tx engine.Querier, change play.RecordChange) error {
	before, after := change.Before, change.After
	values := []any{
		after.Player.ID, change.Community, change.Contest, change.Season, after.Player.Name, after.Wins, after.Losses, after.Ties, after.Rating, optionalTime(after.Expires),
	}
	const set = `SET season = $4, wins = $6, losses = $7, ties = $8, rating = $9, lapses_at = $10`
	if !before.Stored {
		return engine.ExecOne(ctx, tx, `
			INSERT INTO records (player, community, contest, season, name, wins, losses, ties, rating, lapses_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
			ON CONFLICT (player, community, contest) DO UPDATE `+set+`, name = $5 WHERE records.season < $4`, values...)
	}
	// The name is written only if this change alters it, so that a rename made since the record was read is kept.
	return engine.ExecOne(ctx, tx, `UPDATE records `+set+`, name = COALESCE(NULLIF($5, $17), name)
		WHERE player = $1 AND community = $2 AND contest = $3 AND season = $4
		AND wins = $11 AND losses = $12 AND ties = $13 AND rating = $14 AND COALESCE(lapses_at, $15) = $16`,
		append(values, before.Wins, before.Losses, before.Ties, before.Rating, never, expiryMicros(before.Expires), before.Player.Name)...)
}

// clearRecords starts a season without touching a record, since deleting a large server's would hold up every move.
func clearRecords(ctx context.Context, tx engine.Querier, clearing play.Reset) error {
	if clearing.Player != "" {
		return deleteRecords(ctx, tx, `player = $1 AND community = $2`, clearing.Player, clearing.Community)
	}
	return engine.ExecOne(ctx, tx, `
		INSERT INTO seasons (community, season) VALUES ($1, 1) ON CONFLICT (community) DO UPDATE SET season = seasons.season + 1`, clearing.Community)
}

// deleteRecords deletes the records that meet a condition, and subtracts them from the rating counts.
func deleteRecords(ctx context.Context, tx engine.Querier, where string, args ...any) error {
	deleted, err := engine.QueryAll(ctx, tx, func(row engine.Row) (r ratingKey, err error) {
		var expires sql.NullInt64
		err = row.Scan(&r.community, &r.season, &r.contest, &expires, &r.rating)
		r.expires = expiryMicros(timeOf(expires))
		return r, err
	}, `DELETE FROM records WHERE `+where+` RETURNING community, season, contest, lapses_at, rating`, args...)
	if err != nil {
		return err
	}
	counts := countChanges{}
	for _, r := range deleted {
		counts[r]--
	}
	return counts.save(ctx, tx)
}

// ratingKey identifies a rating count: the number of records in a contest that have the same rating and expiry.
// The counts give a player's rank without reading every record. They are stored in the table "rungs".
type ratingKey struct {
	community string
	season    int
	contest   play.Contest
	expires   int64
	rating    int
}

const never int64 = math.MaxInt64

// expiryMicros returns an expiry in Unix microseconds, or never for the zero time.
func expiryMicros(at time.Time) int64 {
	if at.IsZero() {
		return never
	}
	return at.UnixMicro()
}

// countChanges holds the amount to add to each rating count. An amount may be negative.
type countChanges map[ratingKey]int

func (c countChanges) save(ctx context.Context, tx engine.Querier) error {
	maps.DeleteFunc(c, func(_ ratingKey, more int) bool { return more == 0 })
	sorted := slices.SortedFunc(maps.Keys(c), func(a, b ratingKey) int {
		return cmp.Or(cmp.Compare(a.community, b.community), cmp.Compare(a.contest, b.contest), cmp.Compare(a.expires, b.expires), a.rating-b.rating)
	})
	var rows [][]any
	for _, r := range sorted {
		rows = append(rows, []any{r.community, r.season, r.contest, r.expires, r.rating, c[r]})
	}
	return engine.InsertAll(ctx, tx, `rungs (community, season, contest, lapses_at, rating, players)`, rows,
		`ON CONFLICT (community, season, contest, lapses_at, rating) DO UPDATE SET players = rungs.players + excluded.players`)
}
