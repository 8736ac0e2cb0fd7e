package sqlstore

import (
	"context"
	"errors"
)

// send is transact for a write that can be sent ahead of its answers: it reads no rows,
// and heeds how many a statement changed only to fail. On PostgreSQL such writes share their round trips and sync.
func (s *Store) send(ctx context.Context, write writeFunc) error {
	if p, is := s.db.(postgres); is {
		if err := p.pipeline.send(ctx, write); !errors.Is(err, errLeftOut) && !errors.Is(err, errLocked) {
			return err
		}
	}
	return s.db.transact(ctx, write)
}

// sendUnlessLocked is send that fails with errLocked rather than wait for a row.
func (s *Store) sendUnlessLocked(ctx context.Context, write writeFunc) error {
	p, is := s.db.(postgres)
	if !is {
		return s.db.transact(ctx, write)
	}
	if err := p.pipeline.send(ctx, write); !errors.Is(err, errLeftOut) {
		return err
	}
	return p.try(ctx, briefWait, write)
}

// skipLocked ends a SELECT of rows to change, so that it passes over locked ones. SQLite locks no rows.
func (s *Store) skipLocked() string {
	if _, is := s.db.(postgres); is {
		return ` FOR UPDATE SKIP LOCKED`
	}
	return ""
}
