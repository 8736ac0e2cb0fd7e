package sqlstore

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"parlor/commands"
)

// forget deletes every row that names a person. A table that comes to hold people must be added here.
func forget(ctx context.Context, tx querier, player string) error {
	// The change has ended or disowned the games that it knew of. Any other began meanwhile.
	running, err := runningGamesOf(ctx, tx, player)
	if err != nil {
		return err
	}
	for _, game := range running {
		if _, named := game.People()[player]; named {
			return commands.ErrConflict
		}
	}
	if err := leaveLadders(ctx, tx, player); err != nil {
		return err
	}
	for _, statement := range []string{
		`DELETE FROM games WHERE id IN (SELECT game FROM game_people WHERE player = $1 AND seated)`,
		`DELETE FROM game_people WHERE player = $1`,
		`DELETE FROM records WHERE player = $1`,
		`DELETE FROM solos WHERE player = $1`,
	} {
		if _, err := exec(ctx, tx, statement, player); err != nil {
			return err
		}
	}
	return nil
}

func leaveLadders(ctx context.Context, tx querier, player string) error {
	type rung struct {
		guild  string
		rating int
	}
	rungs, err := queryAll(ctx, tx, func(row *sql.Rows) (r rung, err error) {
		err = row.Scan(&r.guild, &r.rating)
		return r, err
	}, `DELETE FROM records WHERE player = $1 AND contest = $2 RETURNING guild, rating`, player, commands.ChipsContest)
	for i := 0; err == nil && i < len(rungs); i++ {
		err = moveOnLadder(ctx, tx, rungs[i].guild, rungs[i].rating, -1)
	}
	return err
}

// Tidy deletes expired rows, a few at a time so that moves get their turn in between.
func (s *Store) Tidy(ctx context.Context, expiry commands.Expiry) error {
	const batch = 500
	for _, old := range []struct {
		table, column string
		before        time.Time
	}{
		{"games", "ended_at", expiry.Games},
		{"solos", "expires_at", expiry.Solos},
		{"receipts", "made_at", expiry.Receipts},
	} {
		statement := fmt.Sprintf(`DELETE FROM %[1]s WHERE id IN (SELECT id FROM %[1]s WHERE %[2]s < $1 LIMIT %[3]d)`, old.table, old.column, batch)
		for deleted := int64(batch); deleted == batch; {
			if err := s.db.transact(ctx, func(ctx context.Context, tx querier) (err error) {
				deleted, err = exec(ctx, tx, statement, old.before.UnixMicro())
				return err
			}); err != nil {
				return err
			}
		}
	}
	return nil
}
