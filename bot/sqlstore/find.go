package sqlstore

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

func (s *Store) Match(ctx context.Context, kind play.Kind, id string) (play.Match, error) {
	return engine.First(engine.LookUp(ctx, s.db, scanMatch, selectByID(kind), kind, id))
}

func selectByID(kind play.Kind) string { return tableOf(kind).selectKind(`id = $2`) }

func (s *Store) Holder(ctx context.Context, kind play.Kind, channel string) (play.Match, error) {
	t := timedTableOf(kind)
	return engine.QueryOne(ctx, s.db, scanMatch, t.selectKind(`channel = $2 AND `+t.holds), kind, channel)
}

func (s *Store) Last(ctx context.Context, kind play.Kind, channel string, reviewable bool) (play.Match, error) {
	return engine.QueryOne(ctx, s.db, scanMatch,
		timedTableOf(kind).selectKind(`channel = $2 AND ended_at IS NOT NULL AND (reviewable OR NOT $3) ORDER BY ended_at DESC LIMIT 1`),
		kind, channel, reviewable)
}

// These are conditions on the rows of games and matches that name the person in $1.
const (
	gamesNaming = `id IN (SELECT game FROM game_people WHERE player = $1)`
	// Given the bare union, SQLite would read the whole table.
	matchesNaming = `(kind, id) IN (SELECT kind, id FROM (
		SELECT kind, id FROM match_people WHERE player = $1 UNION SELECT kind, id FROM matches WHERE owner = $1) AS named)`
)

func (s *Store) RunningOf(ctx context.Context, person string) ([]play.Match, error) {
	// The order is also that in which forgetting locks them.
	games, err := engine.QueryAll(ctx, s.db, scanMatch, gamesTable().selectWhere(gamesNaming+` AND ended_at IS NULL ORDER BY id`), person)
	if err != nil {
		return nil, err
	}
	others, err := engine.QueryAll(ctx, s.db, scanMatch, matchesTable().selectWhere(matchesNaming+` AND due_at IS NOT NULL ORDER BY kind, id`), person)
	return append(games, others...), err
}

func (s *Store) Track(ctx context.Context, of play.Ref, message string) error {
	_, err := s.write(ctx, tableOf(of.Kind).update(`message = $3, message_revision = $4`, `message_revision <= $4`),
		of.Kind, of.ID, message, of.Revision)
	return err
}

// hidden begins the ID and the channel of a row that was set aside. No look-up asks for those, not even
// that of a replica which knows nothing of setting aside, while forgetting and tidying still find the row.
const hidden = "set-aside:"

// SetAside fails with play.ErrConflict if the match has changed, or has gone.
func (s *Store) SetAside(ctx context.Context, match play.Match, now time.Time) error {
	t := tableOf(match.Kind)
	return s.db.Transact(ctx, func(ctx context.Context, tx engine.Querier) error {
		// A damaged revision cannot be compared in SQL, so the row is locked and read again.
		if _, err := engine.Exec(ctx, tx, t.update(`format = format`, `TRUE`), match.Kind, match.ID); err != nil {
			return err
		}
		current, err := engine.QueryOne(ctx, tx, scanMatch, selectByID(match.Kind), match.Kind, match.ID)
		if err != nil && !errors.Is(err, play.ErrNotFound) {
			return err
		}
		// The revision alone would not tell it from a new match that has taken its ID.
		if err != nil || current.Revision != match.Revision || !slices.Equal(current.Snapshot, match.Snapshot) {
			return play.ErrConflict
		}
		return t.hide(ctx, tx, match, hidden+match.ID+":"+rand.Text(), now)
	})
}
