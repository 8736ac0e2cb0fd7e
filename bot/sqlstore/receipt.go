package sqlstore

import (
	"context"

	"parlor/bot/sqlstore/engine"
)

func (s *Store) Committed(ctx context.Context, receipt string) (bool, error) {
	return engine.QueryOne(ctx, s.db, engine.ScanValue[bool], `SELECT EXISTS (SELECT 1 FROM receipts WHERE id = $1)`, receipt)
}
