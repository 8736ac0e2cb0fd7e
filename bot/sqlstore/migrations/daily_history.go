package migrations

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"parlor/bot/sqlstore/engine"
)

// The daily's histories as this migration reads and leaves them. Only format 2 has Chips and Dice.
type (
	history struct {
		Sheets      []*dayProgress  `json:"sheets"`
		Settled     json.RawMessage `json:"settled,omitempty"`
		Communities []string        `json:"communities,omitempty"`
	}
	dayProgress struct {
		Day      int           `json:"day"`
		Chips    tries[int]    `json:"chips,omitzero"`
		Dice     tries[byte]   `json:"dice,omitzero"`
		Ending   tries[string] `json:"ending,omitzero"`
		Row      tries[string] `json:"row,omitzero"`
		Word     tries[string] `json:"word,omitzero"`
		Language string        `json:"language,omitempty"`
	}
	tries[T int | byte | string] struct {
		Wrong  []T  `json:"wrong,omitempty"`
		Lost   int  `json:"lost,omitempty"`
		Solved bool `json:"solved,omitempty"`
		GaveUp bool `json:"gave_up,omitempty"`
	}
)

func (t tries[T]) ended() bool { return t.Solved || t.GaveUp || t.Lost >= 3 }

// outcome keeps only how a puzzle ended, because its day now has a different puzzle. An unfinished puzzle starts again.
func (t tries[T]) outcome() tries[string] {
	kept := (tries[string]{Lost: len(t.Wrong), Solved: t.Solved})
	if kept.ended() {
		return kept
	}
	return tries[string]{}
}

// scoreHistories gives the puzzles that have ended their points, wherever a person's streak is ranked.
// Running it twice changes nothing more.
func scoreHistories(ctx context.Context, tx *sql.Tx) error {
	rows, err := engine.QueryAll(ctx, tx, func(row engine.Row) (r [2]string, err error) {
		err = row.Scan(&r[0], &r[1])
		return r, err
	}, `SELECT id, snapshot FROM matches WHERE kind = 'daily' AND ended_at IS NULL`)
	if err != nil {
		return err
	}
	for _, row := range rows {
		var d history
		if json.Unmarshal([]byte(row[1]), &d) != nil || slices.Contains(d.Sheets, nil) {
			continue // The program quarantines it when it is read.
		}
		if err := scoreHistory(ctx, tx, row[0], d); err != nil {
			return err
		}
	}
	_, err = engine.Exec(ctx, tx, `
		INSERT INTO rungs SELECT community, season, contest, lapses_at, rating, COUNT(*) FROM records WHERE contest LIKE 'daily-%' AND lapses_at IS NOT NULL
		GROUP BY community, season, contest, lapses_at, rating ON CONFLICT DO NOTHING`)
	return err
}

func scoreHistory(ctx context.Context, tx *sql.Tx, person string, d history) error {
	type score struct {
		points, rating int
		expires        time.Time
	}
	contests := map[string]score{}
	for _, s := range d.Sheets {
		if !s.Ending.ended() && !s.Row.ended() {
			s.Ending, s.Row = s.Chips.outcome(), s.Dice.outcome()
		}
		s.Chips, s.Dice, s.Word.Lost = tries[int]{}, tries[byte]{}, len(s.Word.Wrong)
		date := time.Date(2026, 1, s.Day, 0, 0, 0, 0, time.UTC)
		day := score{rating: -1, expires: date.AddDate(0, 0, 3)}
		for _, t := range []tries[string]{s.Ending, s.Row, s.Word} {
			if t.Solved {
				day.points += 3 - t.Lost
			}
		}
		if s.Ending.ended() && s.Row.ended() && s.Word.ended() {
			day.rating = day.points
		}
		contests[fmt.Sprint("daily-", s.Day)] = day
		month := date.Format("daily-2006-01")
		if day.points > 0 {
			points := contests[month].points + day.points
			contests[month] = score{points, points, time.Date(date.Year(), date.Month()+2, 2, 0, 0, 0, 0, time.UTC)}
		}
	}
	for contest, s := range contests {
		if _, err := engine.Exec(ctx, tx, `
			INSERT INTO records (player, community, contest, season, name, wins, losses, ties, rating, lapses_at)
			SELECT player, community, $2, season, name, $3, 0, 0, $4, $5 FROM records WHERE player = $1 AND contest = 'daily'
			ON CONFLICT DO NOTHING`, person, contest, s.points, s.rating, s.expires.UnixMicro()); err != nil {
			return err
		}
	}
	snapshot, err := json.Marshal(d)
	if err == nil {
		_, err = engine.Exec(ctx, tx, `UPDATE matches SET snapshot = $2 WHERE kind = 'daily' AND id = $1`, person, string(snapshot))
	}
	return err
}
