package sqlstore

import (
	"context"
	"fmt"
	"slices"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// never stands for no expiry in solos, whose column cannot be NULL.
const never = "9223372036854775807"

func solosTable() table {
	return table{
		name: "solos", kind: "kind", owner: "player", expires: `NULLIF(expires_at, ` + never + `)`, turnBegan: "NULL",
		save: saveSolo, hide: hideSolo,
	}
}

func saveSolo(ctx context.Context, tx engine.Querier, m play.Match) error {
	if m.Running() || slices.ContainsFunc(m.Players, func(player string) bool { return player != m.Owner }) {
		return fmt.Errorf("a match of the kind %q can have no clock, and name nobody but its owner", m.Kind)
	}
	statement := `
		UPDATE solos SET revision = revision + 1, player = $4, language = $5, expires_at = COALESCE($6, ` + never + `), format = $7, snapshot = $8
		WHERE kind = $1 AND id = $2 AND revision = $3`
	if m.Revision == 0 {
		statement = `
			INSERT INTO solos (kind, id, revision, player, language, expires_at, format, snapshot)
			VALUES ($1, $2, $3 + 1, $4, $5, COALESCE($6, ` + never + `), $7, $8) ON CONFLICT DO NOTHING`
	}
	return engine.ExecOne(ctx, tx, statement, m.Kind, m.ID, m.Revision, m.Owner, m.Language, optionalTime(m.Expires), m.Format, string(m.Snapshot))
}

func hideSolo(ctx context.Context, tx engine.Querier, m play.Match, hiddenID string, now time.Time) error {
	return engine.ExecOne(ctx, tx, `UPDATE solos SET id = $2, expires_at = `+never+`, set_aside_at = $3 WHERE id = $1`, m.ID, hiddenID, now.UnixMicro())
}
