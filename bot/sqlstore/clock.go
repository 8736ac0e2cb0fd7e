package sqlstore

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// terminalKey is the shard key, and the shard index, of matches outside Discord.
const terminalKey = -1

// runningInShard takes a shard's index and count as $1 and $2.
const runningInShard = `due_at IS NOT NULL AND CASE WHEN shard_key < 0 THEN shard_key ELSE shard_key % $2 END = $1`

func shardKey(guild string) int64 {
	id, err := strconv.ParseUint(cmp.Or(guild, "0"), 10, 64)
	if err != nil {
		return terminalKey
	}
	return int64(id >> 22)
}

func shardArguments(shard play.Shard) (index, count int) {
	if shard.Count == 0 {
		return terminalKey, 1
	}
	return shard.Index, shard.Count
}

func (s *Store) Due(ctx context.Context, kind play.Kind, shard play.Shard, now time.Time, limit int) ([]play.Match, error) {
	t := timedTableOf(kind)
	index, count := shardArguments(shard)
	return engine.QueryAll(ctx, s.db, scanMatch, t.selectWhere(runningInShard+` AND `+t.kind+` = $3 AND due_at <= $4 ORDER BY due_at LIMIT $5`),
		index, count, kind, now.UnixMicro(), limit)
}
