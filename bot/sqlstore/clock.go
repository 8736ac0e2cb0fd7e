package sqlstore

import (
	"cmp"
	"context"
	"math"
	"strconv"
	"time"

	"parlor/commands"
)

// terminalKey is the shard key, and the shard index, of games outside Discord.
const terminalKey = -1

// runningInShard takes a shard's index and count as $1 and $2.
const runningInShard = `due_at IS NOT NULL AND CASE WHEN shard_key < 0 THEN shard_key ELSE shard_key % $2 END = $1`

func shardKey(place commands.Place) int64 {
	guild, err := strconv.ParseUint(cmp.Or(place.Guild, "0"), 10, 64)
	if err != nil {
		return terminalKey
	}
	return int64(guild >> 22)
}

func shardArguments(shard commands.Shard) (index, count int) {
	if shard.Count == 0 {
		return terminalKey, 1
	}
	return shard.Index, shard.Count
}

const selectDue = `SELECT id FROM games WHERE ` + runningInShard + ` AND due_at <= $3 ORDER BY due_at LIMIT $4`

// DueGames returns the IDs of a shard's games that are due, the longest overdue first.
func (s *Store) DueGames(ctx context.Context, shard commands.Shard, now time.Time, limit int) ([]string, error) {
	index, count := shardArguments(shard)
	return queryAll(ctx, s.db, scanValue[string], selectDue, index, count, now.UnixMicro(), limit)
}

// Pulse notes that a shard's clock runs. If it has not for longer than the tolerance, its games get that time back.
func (s *Store) Pulse(ctx context.Context, shard commands.Shard, now time.Time, tolerance time.Duration) error {
	index, count := shardArguments(shard)
	// An idle bot writes nothing. No game gets back more than the time since its turn began, so no pulse is missed.
	if running, err := s.DueGames(ctx, shard, time.UnixMicro(math.MaxInt64), 1); len(running) == 0 {
		return err
	}
	return s.db.transact(ctx, func(ctx context.Context, tx querier) error {
		last, err := beat(ctx, tx, index, count, now.UnixMicro())
		recent := now.Add(-tolerance).UnixMicro()
		if err != nil || last >= recent {
			return err
		}
		_, err = exec(ctx, tx, `
			UPDATE games SET revision = revision + 1,
				due_at     = due_at     + ($3 - CASE WHEN turn_began > $4 THEN turn_began ELSE $4 END),
				turn_began = turn_began + ($3 - CASE WHEN turn_began > $4 THEN turn_began ELSE $4 END)
			WHERE `+runningInShard+` AND turn_began < $5`,
			index, count, now.UnixMicro(), last, recent)
		return err
	})
}

// beat records a pulse and returns the time of the one before.
func beat(ctx context.Context, tx querier, index, count int, now int64) (last int64, err error) {
	// Writing the row first locks it, so that replicas which start together grant the grace once.
	if _, err := exec(ctx, tx, `
		INSERT INTO pulses (shard_index, shard_count, beat_at) VALUES ($1, $2, 0)
		ON CONFLICT (shard_index, shard_count) DO UPDATE SET beat_at = pulses.beat_at`, index, count); err != nil {
		return 0, err
	}
	// After a change of SHARD_COUNT, the shard's games were in the care of the old shards.
	last, err = queryOne(ctx, tx, scanValue[int64], `
		SELECT MAX(beat_at) FROM pulses
		WHERE shard_index = $1 AND shard_count = $2 OR shard_count <> $2 AND shard_index >= 0 AND $1 >= 0`, index, count)
	if err != nil {
		return 0, err
	}
	_, err = exec(ctx, tx, `UPDATE pulses SET beat_at = $3 WHERE shard_index = $1 AND shard_count = $2`, index, count, max(now, last))
	return last, err
}
