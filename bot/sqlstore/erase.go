package sqlstore

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// forget deletes every row that names a person. A table that comes to hold people must be added here.
//
// On PostgreSQL the order matters. Deleting a match waits for a move or a rematch that is saving it,
// so only the statements after that see the record or the new match which that change brings.
func forget(ctx context.Context, tx engine.Querier, person string) error {
	for _, statement := range []string{
		`DELETE FROM games WHERE id IN (SELECT game FROM game_people WHERE player = $1 AND seated) AND ended_at IS NOT NULL`,
		// A replica that knows only the first schema leaves a starter linked to the games that it ends.
		`DELETE FROM game_people WHERE player = $1 AND NOT seated AND EXISTS (SELECT 1 FROM games WHERE id = game AND ended_at IS NOT NULL)`,
		`DELETE FROM matches WHERE ` + matchesNaming + ` AND due_at IS NULL`,
		`DELETE FROM solos WHERE player = $1`,
	} {
		if _, err := engine.Exec(ctx, tx, statement, person); err != nil {
			return err
		}
	}
	if err := deleteRecords(ctx, tx, `player = $1`, person); err != nil {
		return err
	}
	named, err := engine.QueryOne(ctx, tx, engine.ScanValue[bool], `
		SELECT EXISTS (SELECT 1 FROM game_people WHERE player = $1) OR EXISTS (SELECT 1 FROM match_people WHERE player = $1)
			OR EXISTS (SELECT 1 FROM matches WHERE owner = $1) OR EXISTS (SELECT 1 FROM records WHERE player = $1)`, person)
	if named {
		return play.ErrConflict
	}
	return err
}

func clearRecords(ctx context.Context, tx engine.Querier, clearing play.Clearing) error {
	if clearing.Player == "" {
		return deleteRecords(ctx, tx, `guild = $1`, clearing.Community)
	}
	return deleteRecords(ctx, tx, `guild = $1 AND player = $2`, clearing.Community, clearing.Player)
}

// deleteRecords also takes them off the ladder's rungs, which it locks in a fixed order.
func deleteRecords(ctx context.Context, tx engine.Querier, where string, args ...any) error {
	type rung struct {
		community string
		rating    int
	}
	emptied := map[rung]int{}
	_, err := engine.QueryAll(ctx, tx, func(row engine.Row) (r rung, err error) {
		var contest play.Contest
		if err = row.Scan(&r.community, &r.rating, &contest); contest == ladderContest {
			emptied[r]++
		}
		return r, err
	}, `DELETE FROM records WHERE `+where+` RETURNING guild, rating, contest`, args...)
	rungs := slices.SortedFunc(maps.Keys(emptied), func(a, b rung) int { return cmp.Or(cmp.Compare(a.community, b.community), a.rating-b.rating) })
	for i := 0; err == nil && i < len(rungs); i++ {
		var move engine.NewRows
		move.Add(rungs[i].community, rungs[i].rating, -emptied[rungs[i]])
		err = moveOnLadder(ctx, tx, move)
	}
	return err
}

// Tidy deletes a few rows at a time, so that moves get their turn in between.
func (s *Store) Tidy(ctx context.Context, expiry play.Expiry) error {
	const batch = 500
	for _, old := range []struct {
		table, key, condition string
		before                time.Time
	}{
		{"games", "id", "ended_at < $1", expiry.Ended},
		{"solos", "id", "expires_at < $1", expiry.Expires},
		{"solos", "id", "set_aside_at < $1", expiry.Ended},
		{"matches", "kind, id", "expires_at < $1", expiry.Expires},
		{"matches", "kind, id", "ended_at < $1 AND expires_at IS NULL", expiry.Ended},
		{"outbox", "id", "made_at < $1", expiry.Ended}, // those that nobody came to claim
		{"receipts", "id", "made_at < $1", expiry.Receipts},
	} {
		// The condition stands twice so that PostgreSQL spares a row which a move renews meanwhile.
		statement := fmt.Sprintf(`DELETE FROM %[1]s WHERE (%[2]s) IN (SELECT %[2]s FROM %[1]s WHERE %[3]s LIMIT %[4]d) AND %[3]s`,
			old.table, old.key, old.condition, batch)
		for deleted := int64(batch); deleted == batch; {
			var err error
			if deleted, err = s.write(ctx, statement, old.before.UnixMicro()); err != nil {
				return err
			}
		}
	}
	return nil
}
