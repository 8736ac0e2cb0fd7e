package sqlstore

import (
	"context"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

func gamesTable() table {
	return table{
		name: "games", kind: `'` + string(chipsKind) + `'`, owner: "NULL", expires: "NULL", turnBegan: "turn_began",
		holds: "ended_at IS NULL", save: saveGame, hide: hideGame,
	}
}

func saveGame(ctx context.Context, tx engine.Querier, m play.Match) (err error) {
	began, due, snapshot := m.TurnBegan.UnixMicro(), optionalTime(m.Due), string(m.Snapshot)
	ended := optionalTime(m.Ended)
	ended.Valid = !m.Running() // here it is the lack of an end that holds a channel
	switch {
	case m.Revision == 0:
		err = engine.ExecOne(ctx, tx, `
			INSERT INTO games (id, channel, shard_key, revision, language, turn_began, due_at, ended_at, reviewable, format, snapshot)
			VALUES ($1, $2, $3, 1, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING`,
			m.ID, m.Place.Channel, shardKey(m.Place.Guild), string(m.Language), began, due, ended, m.Reviewable, m.Format, snapshot)
	case m.Running(): // naming ended_at in every move would have SQLite rewrite its indexes each time
		err = engine.ExecOne(ctx, tx, `
			UPDATE games SET revision = revision + 1, language = $3, turn_began = $4, due_at = $5, format = $6, snapshot = $7
			WHERE id = $1 AND revision = $2`,
			m.ID, m.Revision, string(m.Language), began, due.Int64, m.Format, snapshot)
	default:
		err = engine.ExecOne(ctx, tx, `
			UPDATE games SET revision = revision + 1, language = $3, turn_began = $4, due_at = NULL, ended_at = $5, reviewable = $6,
				format = $7, snapshot = $8
			WHERE id = $1 AND revision = $2`,
			m.ID, m.Revision, string(m.Language), began, ended, m.Reviewable, m.Format, snapshot)
	}
	if err != nil || !relinks(m) {
		return err
	}
	if m.Revision > 0 {
		if _, err := engine.Exec(ctx, tx, `DELETE FROM game_people WHERE game = $1`, m.ID); err != nil {
			return err
		}
	}
	return linkGame(ctx, tx, m.ID, people(m))
}

func linkGame(ctx context.Context, tx engine.Querier, id string, named map[string]bool) error {
	var links engine.NewRows
	for player, seated := range named {
		links.Add(id, player, seated)
	}
	return links.Insert(ctx, tx, `game_people (game, player, seated)`, ``)
}

// hideGame carries the players over by hand, since their foreign key does not follow a change of ID.
func hideGame(ctx context.Context, tx engine.Querier, m play.Match, hiddenID string, now time.Time) (err error) {
	var kept play.Match
	if kept.Players, err = engine.QueryAll(ctx, tx, engine.ScanValue[string], `SELECT player FROM game_people WHERE game = $1 AND seated`, m.ID); err != nil {
		return err
	}
	if _, err := engine.Exec(ctx, tx, `DELETE FROM game_people WHERE game = $1`, m.ID); err != nil {
		return err
	}
	if err := engine.ExecOne(ctx, tx, `UPDATE games SET id = $2, channel = '`+hidden+`' || channel, due_at = NULL, ended_at = $3 WHERE id = $1`,
		m.ID, hiddenID, now.UnixMicro()); err != nil {
		return err
	}
	return linkGame(ctx, tx, hiddenID, people(kept))
}
