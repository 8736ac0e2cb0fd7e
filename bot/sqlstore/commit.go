package sqlstore

import (
	"context"
	"errors"
	"time"

	"parlor/internal/play"
)

func (s *Store) Commit(ctx context.Context, change play.Change) error {
	write := saveChange(change)
	switch {
	case change.Clear != nil || change.Forget != "": // erasing reads as it goes
		err := s.db.transact(ctx, write)
		if file, is := s.db.(sqlite); is && err == nil && change.Forget != "" {
			file.scrubber.forgot.Store(true)
			file.scrubber.request()
		}
		return err
	case !change.CanBePutOff:
		return s.send(ctx, write)
	}
	err := s.sendUnlessLocked(ctx, write)
	if errors.Is(err, errLocked) {
		return play.ErrConflict
	}
	return err
}

func saveChange(change play.Change) writeFunc {
	return func(ctx context.Context, tx querier) error {
		if err := saveReceipt(ctx, tx, change.Receipt, change.At); err != nil {
			return err
		}
		for _, match := range change.Matches {
			// A link that its snapshot does not bear out would otherwise stand in the way of forgetting for good.
			match.PeopleChanged = match.PeopleChanged || change.Forget != ""
			if err := tableOf(match.Kind).save(ctx, tx, match); err != nil {
				return err
			}
		}
		for _, result := range change.Results {
			if err := saveResult(ctx, tx, result); err != nil {
				return err
			}
		}
		if change.Clear != nil {
			if err := clearRecords(ctx, tx, *change.Clear); err != nil {
				return err
			}
		}
		for _, letter := range change.Letters {
			if err := saveLetter(ctx, tx, letter); err != nil {
				return err
			}
		}
		if change.Forget == "" {
			return nil
		}
		return forget(ctx, tx, change.Forget)
	}
}

func saveReceipt(ctx context.Context, tx querier, receipt string, at time.Time) error {
	if receipt == "" {
		return nil
	}
	err := execOne(ctx, tx, `INSERT INTO receipts (id, made_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, receipt, at.UnixMicro())
	if errors.Is(err, play.ErrConflict) {
		return play.ErrRepeated
	}
	return err
}
