package sqlstore

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"parlor/commands"
)

const selectGames = `SELECT id, revision, turn_began, format, snapshot FROM games `

// Game finds a game by its ID, running or not.
func (s *Store) Game(ctx context.Context, id string) (commands.Game, error) {
	return queryOne(ctx, s.db, scanGame, selectGames+`WHERE id = $1`, id)
}

// RunningGame finds the game that holds a channel.
func (s *Store) RunningGame(ctx context.Context, channel string) (commands.Game, error) {
	return queryOne(ctx, s.db, scanGame, selectGames+`WHERE channel = $1 AND ended_at IS NULL`, channel)
}

// LastGame finds the game that ended last in a channel.
func (s *Store) LastGame(ctx context.Context, channel string) (commands.Game, error) {
	return queryOne(ctx, s.db, scanGame,
		selectGames+`WHERE channel = $1 AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT 1`, channel)
}

func scanGame(row *sql.Rows) (game commands.Game, err error) {
	var (
		began   int64
		version int
		raw     sql.RawBytes
	)
	if err := row.Scan(&game.ID, &game.Revision, &began, &version, &raw); err != nil {
		return game, err
	}
	game.TurnBegan = time.UnixMicro(began).UTC()
	if err := decode(version, raw, &game); err != nil {
		return game, fmt.Errorf("game %s: %w", game.ID, err)
	}
	return game, nil
}

func saveGame(ctx context.Context, tx querier, game commands.Game) error {
	raw, err := encode(game)
	if err != nil {
		return err
	}
	if game.Revision == 0 {
		err = insertGame(ctx, tx, game, raw)
	} else {
		err = execOne(ctx, tx, `
			UPDATE games SET revision = revision + 1, turn_began = $3, format = $4, snapshot = $5
			WHERE id = $1 AND revision = $2`,
			game.ID, game.Revision, game.TurnBegan.UnixMicro(), format, raw)
	}
	if err != nil || game.End == nil {
		return err
	}
	// A statement of its own, because naming ended_at in every move would have SQLite rewrite its indexes each time.
	return execOne(ctx, tx, `UPDATE games SET ended_at = $2 WHERE id = $1`, game.ID, game.End.At.UnixMicro())
}

func insertGame(ctx context.Context, tx querier, game commands.Game, raw string) error {
	return execOne(ctx, tx, `
		INSERT INTO games (id, channel, revision, turn_began, format, snapshot)
		VALUES ($1, $2, 1, $3, $4, $5) ON CONFLICT DO NOTHING`,
		game.ID, game.Place.Channel, game.TurnBegan.UnixMicro(), format, raw)
}
