package sqlstore

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// saveNotice adds a notice to the outbox, or replaces the one with the same topic. A low-priority notice keeps
// the place of the one that it replaces. Otherwise a busy match would never reach the front of the queue.
func saveNotice(ctx context.Context, tx engine.Querier, notice play.QueuedNotice) error {
	place := notice.Place
	return engine.ExecOne(ctx, tx, `
		INSERT INTO outbox (id, guild, channel, terminal, made_at, body, can_wait, topic, held_until)
		VALUES ($1, $2, $3, $4, $5, $6, $7, NULLIF($8, ''), COALESCE($9, CAST(0 AS BIGINT)))
		ON CONFLICT (topic) WHERE topic IS NOT NULL DO UPDATE SET id = $1, guild = $2, channel = $3, body = $6,
			made_at = CASE WHEN outbox.can_wait THEN outbox.made_at ELSE $5 END`,
		notice.ID, place.Guild, place.Channel, shardKey(place.Guild) == terminalKey, notice.Made.UnixMicro(), string(notice.Body), notice.LowPriority, notice.Topic, optionalTime(notice.NotBefore))
}

// selectReady takes whether the terminal asks, the time and the queue, as $1 to $3, and as $4 the latest that a hold can end.
// A notice that still has its topic has never been claimed, so it does not block later notices while it is held.
const selectReady = `
	SELECT id FROM outbox AS notice WHERE terminal = $1 AND (held_until <= $2 OR held_until > $4) AND can_wait = $3
		AND id = (SELECT id FROM outbox WHERE channel = notice.channel AND can_wait = notice.can_wait
			AND (topic IS NULL OR held_until <= $2 OR held_until > $4) ORDER BY made_at, id LIMIT 1)`

// Claim implements play.Outbox.
func (s *Store) Claim(ctx context.Context, shard play.Shard, canWait bool, now, until time.Time, limit int) (notices []play.QueuedNotice, err error) {
	terminal := shard == play.Shard{}
	latest := now.Add(play.LongestHold).UnixMicro()
	// An idle bot writes nothing.
	ready, err := engine.QueryAll(ctx, s.db, engine.ScanValue[string], selectReady+` LIMIT 1`, terminal, now.UnixMicro(), canWait, latest)
	if len(ready) == 0 {
		return nil, err
	}
	err = s.db.Transact(ctx, func(ctx context.Context, tx engine.Querier) (err error) {
		notices, err = engine.QueryAll(ctx, tx, scanNotice, `
			WITH chosen AS MATERIALIZED (`+selectReady+` ORDER BY made_at, id LIMIT $6`+s.db.SkipLocked()+`)
			UPDATE outbox SET held_until = $5, topic = NULL WHERE id IN (SELECT id FROM chosen)
			RETURNING id, guild, channel, CAST(made_at AS BIGINT), body`, terminal, now.UnixMicro(), canWait, latest, until.UnixMicro(), limit)
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(notices, func(a, b play.QueuedNotice) int { return a.Made.Compare(b.Made) })
	return notices, nil
}

func scanNotice(row engine.Row) (notice play.QueuedNotice, err error) {
	var made sql.NullInt64
	err = row.Scan(&notice.ID, &notice.Place.Guild, &notice.Place.Channel, &made, &notice.Body)
	notice.Made = timeOf(made)
	return notice, err
}

// Postpone implements play.Outbox.
func (s *Store) Postpone(ctx context.Context, id string, until time.Time) error {
	_, err := s.write(ctx, `UPDATE outbox SET held_until = $2 WHERE id = $1`, id, until.UnixMicro())
	return err
}

// DeleteNotices implements play.Outbox.
func (s *Store) DeleteNotices(ctx context.Context, ids []string) error {
	return s.db.Send(ctx, func(ctx context.Context, tx engine.Querier) error {
		for _, id := range ids {
			if _, err := engine.Exec(ctx, tx, `DELETE FROM outbox WHERE id = $1`, id); err != nil {
				return err
			}
		}
		return nil
	})
}
