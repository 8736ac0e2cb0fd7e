package sqlstore

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"slices"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

const (
	selectDocuments = `SELECT kind, id, revision, language, owner, turn_began, expires_at, message, format, document FROM matches WHERE `
	byID            = `kind = $1 AND id = $2`
	// namesPerson is a condition on the documents that name the person in $1. Given the bare union, SQLite would read the whole table.
	namesPerson = `(kind, id) IN (SELECT kind, id FROM (
		SELECT kind, id FROM match_people WHERE player = $1 UNION SELECT kind, id FROM matches WHERE owner = $1) AS named)`
)

func scanDocument(row engine.Row) (doc play.Row, err error) {
	var (
		owner          sql.NullString
		began, expires sql.NullInt64
	)
	err = row.Scan(&doc.Kind, &doc.ID, &doc.Revision, &doc.Language, &owner, &began, &expires, &doc.Message, &doc.JSONVersion, &doc.JSON)
	if err != nil || doc.Revision < 1 {
		return scanDamaged(row)
	}
	doc.Owner, doc.TurnBegan, doc.Expires = owner.String, timeOf(began), timeOf(expires)
	return doc, nil
}

// scanDamaged reads only the columns that Quarantine needs. SQLite lets any column hold any type.
func scanDamaged(row engine.Row) (doc play.Row, err error) {
	var revision, rest any
	err = row.Scan(&doc.Kind, &doc.ID, &revision, &rest, &rest, &rest, &rest, &rest, &rest, &rest)
	if whole, ok := revision.(int64); ok {
		doc.Revision = int(whole)
	}
	return doc, err
}

// Document implements play.DocumentStore.
func (s *Store) Document(ctx context.Context, kind play.Kind, id string) (play.Row, error) {
	return engine.First(engine.LookUp(ctx, s.db, scanDocument, selectDocuments+byID, kind, id))
}

// RunningIn implements play.DocumentStore.
func (s *Store) RunningIn(ctx context.Context, kind play.Kind, channel string) (play.Row, error) {
	return engine.QueryOne(ctx, s.db, scanDocument, selectDocuments+`kind = $1 AND channel = $2 AND holds_channel`, kind, channel)
}

// LastEndedIn implements play.DocumentStore.
func (s *Store) LastEndedIn(ctx context.Context, kind play.Kind, channel string, skip int) (play.Row, error) {
	return engine.QueryOne(ctx, s.db, scanDocument, selectDocuments+`
		kind = $1 AND channel = $2 AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT 1 OFFSET $3`, kind, channel, skip)
}

// RunningByPerson implements play.DocumentStore. The order is also that in which forgetting locks them.
func (s *Store) RunningByPerson(ctx context.Context, person string) ([]play.Row, error) {
	return engine.QueryAll(ctx, s.db, scanDocument, selectDocuments+namesPerson+` AND due_at IS NOT NULL ORDER BY kind, id`, person)
}

// ByPerson implements play.DocumentStore.
func (s *Store) ByPerson(ctx context.Context, kind play.Kind, person string) ([]play.Row, error) {
	// The "||" has SQLite start from the person, and not from all the rows of the kind.
	return engine.QueryAll(ctx, s.db, scanDocument, selectDocuments+namesPerson+` AND kind || '' = $2 ORDER BY id`, person, kind)
}

// TrackMessage implements play.DocumentStore.
func (s *Store) TrackMessage(ctx context.Context, of play.Ref, message string) error {
	_, err := s.write(ctx, `UPDATE matches SET message = $3, message_revision = $4 WHERE `+byID+` AND message_revision <= $4`,
		of.Kind, of.ID, message, of.Revision)
	return err
}

func saveDocument(ctx context.Context, tx engine.Querier, doc play.Row) error {
	values := []any{string(doc.Kind), doc.ID, doc.Revision, string(doc.Language), doc.TurnBegan.UnixMicro(), optionalTime(doc.Due), doc.JSONVersion, string(doc.JSON)}
	const move = `UPDATE matches SET revision = revision + 1, language = $4, turn_began = $5, due_at = $6, format = $7, document = $8`
	if doc.IndexesUnchanged { // naming the other columns would have SQLite rewrite their indexes
		if err := engine.ExecOne(ctx, tx, move+` WHERE `+byID+` AND revision = $3`, values...); err != nil {
			return err
		}
		return savePeople(ctx, tx, doc)
	}
	statement := move + `, channel = $9, shard_key = $10, holds_channel = $11, owner = NULLIF($12, ''), ended_at = $13,
		expires_at = $14, scheduled_at = $15 WHERE ` + byID + ` AND revision = $3`
	if doc.Revision == 0 { // Nothing reads the column "reviewable", but it has no default.
		statement = `
			INSERT INTO matches (kind, id, revision, language, turn_began, due_at, format, document,
				channel, shard_key, holds_channel, owner, ended_at, expires_at, scheduled_at, reviewable)
			VALUES ($1, $2, $3 + 1, $4, $5, $6, $7, $8, $9, $10, $11, NULLIF($12, ''), $13, $14, $15, FALSE) ON CONFLICT DO NOTHING`
	}
	if err := engine.ExecOne(ctx, tx, statement, append(values, doc.Place.Channel, shardKey(doc.Place.Guild), doc.OnePerChannel && doc.Running(),
		doc.Owner, optionalTime(doc.Ended), optionalTime(doc.Expires), optionalTime(doc.Scheduled))...); err != nil {
		return err
	}
	return savePeople(ctx, tx, doc)
}

// savePeople links a document to everyone whom it names, apart from its owner. A player who joins costs one row, however many there are.
func savePeople(ctx context.Context, tx engine.Querier, doc play.Row) error {
	if doc.Revision > 0 {
		if !doc.PeopleChanged {
			return linkPeople(ctx, tx, doc, doc.Joined, "")
		}
		if _, err := engine.Exec(ctx, tx, `DELETE FROM match_people WHERE `+byID, doc.Kind, doc.ID); err != nil {
			return err
		}
	}
	return linkPeople(ctx, tx, doc, doc.Players, doc.NonPlayingStarter())
}

func linkPeople(ctx context.Context, tx engine.Querier, doc play.Row, players []string, bystander string) error {
	var links [][]any
	for _, player := range slices.Compact(slices.Sorted(slices.Values(players))) {
		links = append(links, []any{doc.Kind, doc.ID, player, true})
	}
	if bystander != "" {
		links = append(links, []any{doc.Kind, doc.ID, bystander, false})
	}
	return engine.InsertAll(ctx, tx, `match_people (kind, id, player, seated)`, links,
		`ON CONFLICT (kind, id, player) DO UPDATE SET seated = excluded.seated`)
}

// quarantinePrefix is put before the ID and the channel of a quarantined row, so that no look-up finds it.
// The row is still deleted when it expires, or when one of its players is forgotten.
const quarantinePrefix = "set-aside:"

// Quarantine fails with play.ErrConflict if the document has changed, or has gone.
func (s *Store) Quarantine(ctx context.Context, doc play.Row, now time.Time) error {
	return s.db.Transact(ctx, func(ctx context.Context, tx engine.Querier) error {
		// A damaged revision cannot be compared in SQL, so the row is locked and read again.
		if _, err := engine.Exec(ctx, tx, `UPDATE matches SET format = format WHERE `+byID, doc.Kind, doc.ID); err != nil {
			return err
		}
		current, err := engine.QueryOne(ctx, tx, scanDocument, selectDocuments+byID, doc.Kind, doc.ID)
		if err != nil && !errors.Is(err, play.ErrNotFound) {
			return err
		}
		// The revision alone would not tell it from a new document that has taken its ID.
		if err != nil || current.Revision != doc.Revision || !slices.Equal(current.JSON, doc.JSON) {
			return play.ErrConflict
		}
		if _, err := engine.Exec(ctx, tx, `DELETE FROM match_people WHERE `+byID+` AND NOT seated`, doc.Kind, doc.ID); err != nil {
			return err
		}
		return engine.ExecOne(ctx, tx, `
			UPDATE matches SET id = $3, channel = '`+quarantinePrefix+`' || channel, holds_channel = FALSE, due_at = NULL, scheduled_at = NULL,
				ended_at = $4, expires_at = NULL WHERE `+byID, doc.Kind, doc.ID, quarantinePrefix+doc.ID+":"+rand.Text(), now.UnixMicro())
	})
}
