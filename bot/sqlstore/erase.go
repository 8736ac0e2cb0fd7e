package sqlstore

import (
	"context"
	"fmt"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// forget deletes every row that names a person. A table that comes to hold people must be added here.
//
// On PostgreSQL the order matters. Deleting a document waits for a move or a rematch that is saving it,
// so only the statements after that see the record or the new match which that change brings.
func forget(ctx context.Context, tx engine.Querier, person string) error {
	if _, err := engine.Exec(ctx, tx, `DELETE FROM matches WHERE `+namesPerson+` AND due_at IS NULL`, person); err != nil {
		return err
	}
	if err := deleteRecords(ctx, tx, `player = $1`, person); err != nil {
		return err
	}
	if _, err := engine.Exec(ctx, tx, `DELETE FROM outbox WHERE REPLACE(body, $1, '') <> body`, play.MentionInBody(person)); err != nil {
		return err
	}
	named, err := engine.QueryOne(ctx, tx, engine.ScanValue[bool], `
		SELECT EXISTS (SELECT 1 FROM match_people WHERE player = $1) OR EXISTS (SELECT 1 FROM matches WHERE owner = $1)
			OR EXISTS (SELECT 1 FROM records WHERE player = $1)`, person)
	if named {
		return play.ErrConflict
	}
	return err
}

// DeleteExpired deletes a few rows at a time, so that moves get their turn in between.
func (s *Store) DeleteExpired(ctx context.Context, expiry play.Expiry) error {
	const (
		batch = 500
		// A cross join has SQLite start from the few communities that have had a season.
		pastSeasons = `seasons CROSS JOIN %[1]s AS old WHERE old.community = seasons.community AND old.season < seasons.season`
	)
	ended, expires, keys := []any{expiry.Ended.UnixMicro()}, []any{expiry.Expires.UnixMicro()}, []any{expiry.IdempotencyKeys.UnixMicro()}
	// The condition appears twice so that PostgreSQL keeps a row that a move renews in the meantime.
	where := func(table, key, condition string) string {
		return fmt.Sprintf(`DELETE FROM %[1]s WHERE (%[2]s) IN (SELECT %[2]s FROM %[1]s WHERE %[3]s LIMIT %[4]d) AND %[3]s`, table, key, condition, batch)
	}
	ofPastSeasons := func(table, key string) string {
		return fmt.Sprintf(`DELETE FROM %[1]s WHERE (community, season, %[2]s) IN (SELECT old.community, old.season, %[2]s FROM `+pastSeasons+` LIMIT %[3]d)`,
			table, key, batch)
	}
	for _, old := range []struct {
		statement string
		before    []any
	}{
		{where("matches", "kind, id", "expires_at < $1"), expires},
		{where("matches", "kind, id", "ended_at < $1 AND expires_at IS NULL"), ended},
		{where("outbox", "id", "made_at < $1"), []any{expiry.Notices.UnixMicro()}}, // those that nobody came to claim
		{where("receipts", "id", "given_at < $1"), keys},
		{where("records", "player, community, contest", "lapses_at < $1"), expires},
		{where("rungs", "community, season, contest, lapses_at, rating", "lapses_at < $1 AND lapses_at < 9223372036854775807"), expires},
		{ofPastSeasons("records", "contest, rating, player"), nil},
		{ofPastSeasons("rungs", "contest, lapses_at, rating"), nil},
		{where("rungs", "community, season, contest, lapses_at, rating", "players = 0"), nil},
	} {
		for deleted := int64(batch); deleted == batch; {
			var err error
			if deleted, err = s.write(ctx, old.statement, old.before...); err != nil {
				return err
			}
		}
	}
	return nil
}
