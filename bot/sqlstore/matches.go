package sqlstore

import (
	"context"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

func matchesTable() table {
	return table{
		name: "matches", kind: "kind", owner: "owner", expires: "expires_at", turnBegan: "turn_began",
		holds: "holds_channel", save: saveMatch, hide: hideMatch,
	}
}

func saveMatch(ctx context.Context, tx engine.Querier, m play.Match) error {
	statement := `
		UPDATE matches SET revision = revision + 1, channel = $4, shard_key = $5, holds_channel = $6, owner = NULLIF($7, ''),
			language = $8, turn_began = $9, due_at = $10, ended_at = $11, expires_at = $12, reviewable = $13, format = $14, snapshot = $15
		WHERE kind = $1 AND id = $2 AND revision = $3`
	if m.Revision == 0 {
		statement = `
			INSERT INTO matches (kind, id, revision, channel, shard_key, holds_channel, owner,
				language, turn_began, due_at, ended_at, expires_at, reviewable, format, snapshot)
			VALUES ($1, $2, $3 + 1, $4, $5, $6, NULLIF($7, ''), $8, $9, $10, $11, $12, $13, $14, $15) ON CONFLICT DO NOTHING`
	}
	err := engine.ExecOne(ctx, tx, statement, m.Kind, m.ID, m.Revision, m.Place.Channel, shardKey(m.Place.Guild), m.HoldsChannel && m.Running(), m.Owner,
		m.Language, m.TurnBegan.UnixMicro(), optionalTime(m.Due), optionalTime(m.Ended), optionalTime(m.Expires), m.Reviewable,
		m.Format, string(m.Snapshot))
	if err != nil || !relinks(m) {
		return err
	}
	if m.Revision > 0 {
		if _, err := engine.Exec(ctx, tx, `DELETE FROM match_people WHERE kind = $1 AND id = $2`, m.Kind, m.ID); err != nil {
			return err
		}
	}
	var links engine.NewRows
	for player, seated := range people(m) {
		links.Add(m.Kind, m.ID, player, seated)
	}
	return links.Insert(ctx, tx, `match_people (kind, id, player, seated)`, ``)
}

func hideMatch(ctx context.Context, tx engine.Querier, m play.Match, hiddenID string, now time.Time) error {
	if _, err := engine.Exec(ctx, tx, `DELETE FROM match_people WHERE kind = $1 AND id = $2 AND NOT seated`, m.Kind, m.ID); err != nil {
		return err
	}
	return engine.ExecOne(ctx, tx, `
		UPDATE matches SET id = $3, channel = '`+hidden+`' || channel, holds_channel = FALSE, due_at = NULL, ended_at = $4, expires_at = NULL
		WHERE kind = $1 AND id = $2`, m.Kind, m.ID, hiddenID, now.UnixMicro())
}
