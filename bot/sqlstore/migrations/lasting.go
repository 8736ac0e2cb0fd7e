package migrations

import (
	"context"
	"database/sql"
	"encoding/json"

	"parlor/bot/sqlstore/engine"
)

// toFormatFour takes the daily's records and the titles out of the seasons, and prepares the daily for its new Chips puzzle.
func toFormatFour(ctx context.Context, tx *sql.Tx) error {
	const (
		ofDaily        = `contest LIKE 'daily%'`
		ofOneDay       = `contest LIKE 'daily-%' AND contest NOT LIKE 'daily-%-%' AND contest <> 'daily-crowns'`
		becomesLasting = `(` + ofDaily + ` OR contest = 'titles')`
		everySeason    = `2147483647`
		never          = `9223372036854775807`
	)
	for _, statement := range []string{
		// An older replica can neither read nor write a document after this, so it announces nothing that would be lost.
		`ALTER TABLE matches RENAME COLUMN snapshot TO document`,
		// The records of past seasons were erased by a reset, and were only waiting to be deleted.
		`DELETE FROM records WHERE ` + ofDaily + ` AND season < COALESCE((SELECT season FROM seasons WHERE seasons.community = records.community), 0)`,
		// A day's rating now has the time in its last nine digits. Zero there ranks after every time.
		`UPDATE records SET rating = rating * 1000000000 WHERE ` + ofOneDay + ` AND rating > 0`,
		`UPDATE records SET community = SUBSTR(community, LENGTH('titles-') + 1) WHERE contest = 'titles'`,
		`UPDATE records SET contest = 'lasting:' || contest, season = ` + everySeason + ` WHERE ` + becomesLasting,
		`DELETE FROM rungs WHERE ` + becomesLasting,
		`INSERT INTO rungs SELECT community, season, contest, COALESCE(lapses_at, ` + never + `), rating, COUNT(*)
			FROM records WHERE season = ` + everySeason + ` GROUP BY community, season, contest, lapses_at, rating`,
	} {
		if _, err := engine.Exec(ctx, tx, statement); err != nil {
			return err
		}
	}
	return replaceOldChips(ctx, tx)
}

// replaceOldChips rewrites every history and practice that has the old Chips puzzle, whose JSON key is "ending".
func replaceOldChips(ctx context.Context, tx *sql.Tx) error {
	type stored struct{ kind, person, document string }
	rows, err := engine.QueryAll(ctx, tx, func(row engine.Row) (s stored, err error) {
		err = row.Scan(&s.kind, &s.person, &s.document)
		return s, err
	}, `SELECT kind, id, document FROM matches WHERE kind IN ('daily', 'daily-practice') AND ended_at IS NULL AND document LIKE '%"ending":%'`)
	if err != nil {
		return err
	}
	for _, row := range rows {
		document, ok := withStars(row.document)
		if !ok {
			continue // The program quarantines it when it is read.
		}
		if _, err := engine.Exec(ctx, tx, `UPDATE matches SET document = $3 WHERE kind = $1 AND id = $2`, row.kind, row.person, document); err != nil {
			return err
		}
	}
	return nil
}

type jsonObject = map[string]json.RawMessage

// withStars converts the days of a history, or the one day of a practice. It encodes only what it has just decoded,
// so encoding cannot fail.
func withStars(document string) (changed string, ok bool) {
	var whole, day jsonObject
	var days []jsonObject
	switch {
	case json.Unmarshal([]byte(document), &whole) != nil:
		return "", false
	case json.Unmarshal(whole["sheet"], &day) == nil:
		keepEndedChips(day)
		whole["sheet"], _ = json.Marshal(day)
	case json.Unmarshal(whole["sheets"], &days) == nil:
		for _, day := range days {
			keepEndedChips(day)
		}
		whole["sheets"], _ = json.Marshal(days)
	}
	raw, _ := json.Marshal(whole)
	return string(raw), true
}

// keepEndedChips keeps the points of a day's Chips puzzle if it has ended, and lets an unfinished one start again.
func keepEndedChips(day jsonObject) {
	var outcome struct {
		Lost   int  `json:"lost,omitempty"`
		Solved bool `json:"solved,omitempty"`
	}
	if json.Unmarshal(day["ending"], &outcome) == nil && (outcome.Solved || outcome.Lost >= 3) {
		day["stars"], _ = json.Marshal(outcome)
	}
	delete(day, "ending")
}
