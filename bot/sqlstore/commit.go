package sqlstore

import (
	"context"
	"errors"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// Commit implements play.Store.
func (s *Store) Commit(ctx context.Context, change play.Change) error {
	write := saveChange(change)
	switch {
	case change.Forget != "":
		return s.db.Erase(ctx, write)
	case change.Reset != nil: // A reset reads rows between its writes.
		return s.db.Transact(ctx, write)
	case !change.NoWait:
		return s.db.Send(ctx, write)
	}
	err := s.db.SendUnlessLocked(ctx, write)
	if errors.Is(err, engine.ErrLocked) {
		return play.ErrConflict
	}
	return err
}

func saveChange(change play.Change) engine.Write {
	return func(ctx context.Context, tx engine.Querier) error {
		if err := saveIdempotencyKey(ctx, tx, change.IdempotencyKey, change.At); err != nil {
			return err
		}
		if change.ReleaseKey != "" {
			if _, err := engine.Exec(ctx, tx, `DELETE FROM receipts WHERE id = $1`, change.ReleaseKey); err != nil {
				return err
			}
		}
		for _, row := range change.Rows {
			if change.Forget != "" { // Rewrite the links, because a stale link to the person would make forget fail every time.
				row.PeopleChanged, row.IndexesUnchanged = true, false
			}
			if err := saveDocument(ctx, tx, row); err != nil {
				return err
			}
		}
		if err := saveRecordChanges(ctx, tx, change.Records); err != nil {
			return err
		}
		if change.Reset != nil {
			if err := clearRecords(ctx, tx, *change.Reset); err != nil {
				return err
			}
		}
		for _, notice := range change.Notices {
			if err := saveNotice(ctx, tx, notice); err != nil {
				return err
			}
		}
		if change.Forget == "" {
			return nil
		}
		return forget(ctx, tx, change.Forget)
	}
}

func saveIdempotencyKey(ctx context.Context, tx engine.Querier, idempotencyKey string, at time.Time) error {
	if idempotencyKey == "" {
		return nil
	}
	err := engine.ExecOne(ctx, tx, `INSERT INTO receipts (id, given_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, idempotencyKey, at.UnixMicro())
	if errors.Is(err, play.ErrConflict) {
		return play.ErrDuplicate
	}
	return err
}

// Committed implements play.Store.
func (s *Store) Committed(ctx context.Context, idempotencyKey string) (bool, error) {
	return engine.QueryOne(ctx, s.db, engine.ScanValue[bool], `SELECT EXISTS (SELECT 1 FROM receipts WHERE id = $1)`, idempotencyKey)
}
