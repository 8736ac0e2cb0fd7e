package sqlstore

import "context"

func (s *Store) Committed(ctx context.Context, receipt string) (bool, error) {
	return queryOne(ctx, s.db, scanValue[bool], `SELECT EXISTS (SELECT 1 FROM receipts WHERE id = $1)`, receipt)
}
