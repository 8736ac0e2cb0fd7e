package sqlstore

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strconv"
	"sync/atomic"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// terminalKey is the shard key, and the shard index, of matches outside Discord.
const terminalKey = -1

// These take a shard's index and count as $1 and $2.
const (
	inShard        = `CASE WHEN shard_key < 0 THEN shard_key ELSE shard_key % $2 END = $1`
	runningInShard = `due_at IS NOT NULL AND ` + inShard
)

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

// Due implements play.DocumentStore.
func (s *Store) Due(ctx context.Context, shard play.Shard, now time.Time, limit int) ([]play.Row, error) {
	index, count := shardArguments(shard)
	return engine.QueryAll(ctx, s.db, scanDocument, selectDocuments+runningInShard+` AND due_at <= $3 ORDER BY due_at LIMIT $4`,
		index, count, now.UnixMicro(), limit)
}

// Scheduled implements play.DocumentStore.
func (s *Store) Scheduled(ctx context.Context, shard play.Shard, now time.Time, limit int) ([]play.Row, error) {
	index, count := shardArguments(shard)
	return engine.QueryAll(ctx, s.db, scanDocument, selectDocuments+inShard+` AND scheduled_at <= $3 ORDER BY scheduled_at LIMIT $4`,
		index, count, now.UnixMicro(), limit)
}

// serverTime is PostgreSQL's time, which all replicas share, carried forward on this process's monotonic clock.
type serverTime struct{ atomic.Pointer[timeReading] }

type timeReading struct{ server, local time.Time }

// note stores a reading of the server's time. It ignores a slow answer, unless it is the first,
// because the moment at which the server read its clock is then too uncertain.
func (t *serverTime) note(server, asked time.Time) {
	took := time.Since(asked)
	if took < time.Second || t.Load() == nil {
		t.Store(&timeReading{server, asked.Add(took / 2)})
	}
}

// Now is the database's time. It costs no query.
func (s *Store) Now() time.Time {
	if s.time == nil {
		return time.Now()
	}
	last := s.time.Load()
	return last.server.Add(time.Since(last.local))
}

const anyRunning = `(SELECT due_at FROM matches WHERE ` + runningInShard + ` ORDER BY due_at LIMIT 1) IS NOT NULL`

// Urgency implements play.DocumentStore. Every sweep begins with it, so it also keeps Now in step.
func (s *Store) Urgency(ctx context.Context, shard play.Shard, now time.Time) (play.Urgency, error) {
	const anyQuick = `EXISTS (SELECT 1 FROM matches WHERE ` + runningInShard + ` AND due_at <= $3 AND due_at - turn_began <= $4)`
	serverNow := `0`
	if s.time != nil {
		serverNow = `CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000000 AS BIGINT)`
	}
	index, count := shardArguments(shard)
	asked := time.Now()
	return engine.QueryOne(ctx, s.db, func(row engine.Row) (play.Urgency, error) {
		var running, quick bool
		var micros int64
		if err := row.Scan(&running, &quick, &micros); err != nil {
			return play.NoClocks, err
		}
		if s.time != nil {
			s.time.note(time.UnixMicro(micros), asked)
		}
		switch {
		case quick:
			return play.QuickClocks, nil
		case running:
			return play.SlowClocks, nil
		}
		return play.NoClocks, nil
	}, `SELECT `+anyRunning+`, `+anyQuick+`, `+serverNow, index, count, now.Add(play.QuickWait).UnixMicro(), play.QuickWait.Microseconds())
}

// longestWait is the longest that a heartbeat can be delayed while later ones are stored.
// If a heartbeat is further behind the stored one, the clock was set back.
const longestWait = 30 * time.Second

// The table "pulses" holds each shard's last heartbeat. A shard also has a spare row, which it uses
// while a stalled process keeps its own row locked. These fragments take the shard's index and count as $1 and $2.
const (
	ownRow   = `CAST($1 AS BIGINT)`
	spareRow = `(-3 - ` + ownRow + `)` // below every shard's index, and the terminal's
	// After a change of SHARD_COUNT, the shard's matches were in the care of the old shards.
	ownOrInherited      = `(shard_index IN (` + ownRow + `, ` + spareRow + `) AND shard_count = $2 OR shard_count <> $2 AND shard_index >= 0 AND $1 >= 0)`
	selectLastHeartbeat = `SELECT COALESCE(MAX(beat_at), 0) FROM pulses WHERE ` + ownOrInherited
)

// Heartbeat implements play.DocumentStore.
func (s *Store) Heartbeat(ctx context.Context, shard play.Shard, now time.Time, tolerance time.Duration) error {
	index, count := shardArguments(shard)
	// An idle bot writes nothing. No match gets back more than the time since its turn began, so no heartbeat is missed.
	last, err := engine.QueryOne(ctx, s.db, engine.ScanValue[int64], `SELECT (`+selectLastHeartbeat+`) WHERE `+anyRunning, index, count)
	if errors.Is(err, play.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	p := heartbeat{index: index, count: count, now: now.UnixMicro(), recent: now.Add(-tolerance).UnixMicro(), row: ownRow}
	spare := p
	spare.row, spare.locking = spareRow, s.db.SkipLocked()
	if last < p.recent || p.setBackFrom(last) {
		// The lock's holder may be giving the time back, so no match may fall due until it has had time to finish.
		err = s.db.Transact(ctx, p.catchUp)
		if errors.Is(err, engine.ErrLocked) {
			return s.db.Transact(ctx, spare.catchUp)
		}
		return err
	}
	err = s.db.SendUnlessLocked(ctx, p.save)
	if errors.Is(err, engine.ErrLocked) {
		err = s.db.SendUnlessLocked(ctx, spare.save)
	}
	if errors.Is(err, engine.ErrLocked) { // Other processes are saving a heartbeat for this shard.
		return nil
	}
	return err
}

// RewindHeartbeat implements play.DocumentStore.
func (s *Store) RewindHeartbeat(ctx context.Context, shard play.Shard, since, now time.Time, tolerance time.Duration) error {
	index, count := shardArguments(shard)
	_, err := s.write(ctx, `UPDATE pulses SET beat_at = $3
		WHERE shard_index IN (`+ownRow+`, `+spareRow+`) AND shard_count = $2 AND beat_at > $3 AND (`+selectLastHeartbeat+`) < $4`,
		index, count, since.UnixMicro(), now.Add(-tolerance).UnixMicro())
	return err
}

// heartbeat records that a shard was working at one moment. A gap between heartbeats is downtime.
type heartbeat struct {
	index, count int
	now, recent  int64  // a last heartbeat before recent means downtime
	row          string // ownRow or spareRow
	locking      string // how it selects the matches to shift
}

func (p heartbeat) setBackFrom(last int64) bool { return last > p.now+longestWait.Microseconds() }

func (p heartbeat) save(ctx context.Context, tx engine.Querier) error { return p.raise(ctx, tx, p.now) }

// raise locks the heartbeat's row and sets its time, unless the stored time is later.
func (p heartbeat) raise(ctx context.Context, tx engine.Querier, to int64) error {
	_, err := engine.Exec(ctx, tx, `
		INSERT INTO pulses (shard_index, shard_count, beat_at) VALUES (`+p.row+`, $2, $3) ON CONFLICT (shard_index, shard_count)
		DO UPDATE SET beat_at = CASE WHEN pulses.beat_at > $3 THEN pulses.beat_at ELSE $3 END`, p.index, p.count, to)
	return err
}

// catchUp saves a heartbeat after downtime, or after the clock was set back, and moves the running turns to make up for it.
func (p heartbeat) catchUp(ctx context.Context, tx engine.Querier) error {
	// The lock comes first, so that replicas which start together give the time back only once.
	if err := p.raise(ctx, tx, 0); err != nil {
		return err
	}
	last, err := engine.QueryOne(ctx, tx, engine.ScanValue[int64], selectLastHeartbeat, p.index, p.count)
	if err != nil {
		return err
	}
	if err := p.save(ctx, tx); err != nil {
		return err
	}
	switch {
	case p.setBackFrom(last):
		if _, err := engine.Exec(ctx, tx, `UPDATE pulses SET beat_at = $3 WHERE beat_at > $3 AND `+ownOrInherited, p.index, p.count, p.now); err != nil {
			return err
		}
		// Nothing tells how much of an earlier turn was downtime, so it begins again.
		if err := p.shift(ctx, tx, 0, math.MinInt64, p.recent); err != nil {
			return err
		}
		// A turn that would begin in the future comes back with the clock.
		return p.shift(ctx, tx, last, p.now, math.MaxInt64)
	case last < p.recent:
		return p.shift(ctx, tx, last, math.MinInt64, p.recent)
	}
	return nil
}

// shift moves the turns that began between two times, so that none has aged since the last heartbeat, or since it began.
func (p heartbeat) shift(ctx context.Context, tx engine.Querier, last, after, before int64) error {
	const gap = `($3 - CASE WHEN turn_began > $4 THEN turn_began ELSE $4 END)`
	rows := runningInShard + ` AND turn_began > $5 AND turn_began < $6`
	if p.locking != "" {
		rows = `(kind, id) IN (SELECT kind, id FROM matches WHERE ` + rows + p.locking + `)`
	}
	_, err := engine.Exec(ctx, tx, `UPDATE matches SET revision = revision + 1, due_at = due_at + `+gap+`, turn_began = turn_began + `+gap+` WHERE `+rows,
		p.index, p.count, p.now, last, after, before)
	return err
}
