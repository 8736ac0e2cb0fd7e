// Package sqlstore keeps Parlor's data in a SQL database, and holds all of its SQL.
// What the rows mean is decided in internal/play and the features.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/bot/sqlstore/migrations"
	"parlor/internal/play"
)

// Store is an open database. It is safe for concurrent use, also by several processes.
type Store struct {
	db   engine.DB
	time *serverTime // nil for SQLite, whose time is this host's
}

// Open opens PostgreSQL, named by a postgres:// URL or as host=… dbname=…, or a SQLite file that it creates if need be,
// and brings the schema up to date. It refuses, and leaves as it is, a database that is damaged or newer than the program.
func Open(ctx context.Context, url string) (*Store, error) {
	at, err := engine.Locate(url)
	if err != nil {
		return nil, err
	}
	db, err := at.Open(ctx, migrations.All())
	if err != nil {
		return nil, err
	}
	s := &Store{db: db}
	if at.Kind == engine.PostgreSQL {
		s.time = new(serverTime)
		if _, err := s.Urgency(ctx, play.Shard{}, time.Now()); err != nil { // which reads the time
			return nil, errors.Join(err, db.Close())
		}
	}
	return s, nil
}

// Ping reports whether the database can be read and written.
func (s *Store) Ping(ctx context.Context) error { return s.db.Ping(ctx) }

// CountRunning counts the running matches of all kinds and shards.
func (s *Store) CountRunning(ctx context.Context) (int, error) {
	return engine.QueryOne(ctx, s.db, engine.ScanValue[int], `SELECT COUNT(*) FROM matches WHERE due_at IS NOT NULL`)
}

// Close releases the database. No call may be in progress.
func (s *Store) Close() error { return s.db.Close() }

// optionalTime is a time for a column in which NULL means none.
func optionalTime(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMicro(), Valid: !t.IsZero()}
}

func timeOf(column sql.NullInt64) time.Time {
	if !column.Valid {
		return time.Time{}
	}
	return time.UnixMicro(column.Int64).UTC()
}

// write runs one statement as a transaction, and returns how many rows it changed.
func (s *Store) write(ctx context.Context, statement string, args ...any) (changed int64, err error) {
	err = s.db.Send(ctx, func(ctx context.Context, tx engine.Querier) (err error) {
		changed, err = engine.Exec(ctx, tx, statement, args...)
		return err
	})
	return changed, err
}
