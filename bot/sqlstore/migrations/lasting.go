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
		ofDaily  = `contest LIKE 'daily%'`
		ofOneDay = `contest LIKE 'daily-%' AND contest NOT LIKE 'daily-%-%' AND contest <> 'daily-crowns'`
		moved    = `(` + ofDaily + ` OR contest = 'titles')`
	)
	for _, statement := range []string{
		// An older replica can neither read nor write a document after this, so it announces nothing that would be lost.
		`ALTER TABLE matches RENAME COLUMN snapshot TO document`,
		// These were erased by a reset, and were only waiting to be deleted.
		`DELETE FROM records WHERE ` + ofDaily + ` AND season < COALESCE((SELECT season FROM seasons WHERE seasons.community = records.community), 0)`,
		// A day's rating now has the time in its last nine digits. Zero there ranks after every time.
		`UPDATE records SET rating = rating * 1000000000 WHERE ` + ofOneDay + ` AND rating > 0`,
		`UPDATE records SET community = SUBSTR(community, 8) WHERE contest = 'titles'`, // It began with "titles-".
		`UPDATE records SET contest = 'lasting:' || contest, season = 2147483647 WHERE ` + moved,
		`DELETE FROM rungs WHERE ` + moved,
		`INSERT INTO rungs SELECT community, season, contest, COALESCE(lapses_at, 9223372036854775807), rating, COUNT(*)
			FROM records WHERE season = 2147483647 GROUP BY community, season, contest, lapses_at, rating`,
	} {
		if _, err := engine.Exec(ctx, tx, statement); err != nil {
			return err
		}
	}
	return replaceEndings(ctx, tx)
}

// replaceEndings keeps the points of each Chips puzzle that has ended, and lets an unfinished one start again.
func replaceEndings(ctx context.Context, tx *sql.Tx) error {
	type stored struct{ person, document string }
	histories, err := engine.QueryAll(ctx, tx, func(row engine.Row) (s stored, err error) {
		err = row.Scan(&s.person, &s.document)
		return s, err
	}, `SELECT id, document FROM matches WHERE kind = 'daily' AND ended_at IS NULL AND document LIKE '%"ending":%'`)
	if err != nil {
		return err
	}
	for _, h := range histories {
		document, ok := withoutEndings(h.document)
		if !ok {
			continue // The program quarantines it when it is read.
		}
		if _, err := engine.Exec(ctx, tx, `UPDATE matches SET document = $2 WHERE kind = 'daily' AND id = $1`, h.person, document); err != nil {
			return err
		}
	}
	return nil
}

func withoutEndings(document string) (changed string, ok bool) {
	type object = map[string]json.RawMessage
	var whole object
	var days []object
	if json.Unmarshal([]byte(document), &whole) != nil || json.Unmarshal(whole["sheets"], &days) != nil {
		return "", false
	}
	for _, day := range days {
		var outcome struct {
			Lost   int  `json:"lost,omitempty"`
			Solved bool `json:"solved,omitempty"`
		}
		if json.Unmarshal(day["ending"], &outcome) == nil && (outcome.Solved || outcome.Lost >= 3) {
			day["stars"], _ = json.Marshal(outcome) // A number and a flag cannot fail to encode.
		}
		delete(day, "ending")
	}
	whole["sheets"], _ = json.Marshal(days) // All of it was decoded a moment ago.
	raw, err := json.Marshal(whole)
	return string(raw), err == nil
}
