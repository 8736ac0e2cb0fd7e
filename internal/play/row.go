package play

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// Row is a document in the form that a Store takes and returns.
type Row struct {
	Kind Kind
	Header
	JSONVersion int // the version that its JSON was written with
	JSON        []byte

	// A Store uses the fields below to write a row. It does not fill them in when it reads one.

	Metadata
	// PeopleChanged means that the list of the document's people has to be written again. If it is false, only the
	// people in Joined have to be added.
	PeopleChanged bool
	Joined        []string
	// IndexesUnchanged means that none of the indexedColumns has changed, so the store can leave their indexes alone.
	// That saves 6% of a move's processor time on SQLite.
	IndexesUnchanged bool
}

// JSONVersion is the version of the JSON that this program writes for documents. Adding an optional field does not change it.
// Any other change needs a migration of the database.
const JSONVersion = 1

// indexedColumns are the values that a store has indexes on, apart from the people and the Due time.
type indexedColumns struct {
	channel, owner            string
	onePerChannel, running    bool
	expires, ended, scheduled time.Time
}

func (h *Header) indexedColumns(m Metadata) indexedColumns {
	return indexedColumns{h.Place.Channel, h.Owner, m.OnePerChannel, m.Running(), h.Expires, m.Ended, m.Scheduled}
}

// noteStored remembers how the document is stored, so that Encode can tell what has changed.
func (h *Header) noteStored(m Metadata) {
	h.stored = m
	h.storedColumns = h.indexedColumns(m)
}

// Encode validates a document and turns it into a Row.
func Encode(doc Document) (Row, error) {
	h := doc.header()
	if err := doc.Validate(); err != nil {
		return Row{}, fmt.Errorf("%w: the %s document %s is not valid: %w", errBug, doc.Kind(), h.ID, err)
	}
	raw, err := json.Marshal(doc)
	if err != nil {
		return Row{}, err
	}
	row := Row{Kind: doc.Kind(), Header: *h, JSONVersion: JSONVersion, JSON: raw, Metadata: doc.Metadata()}
	joined, left := difference(h.stored.Players, row.Players)
	row.Joined = joined
	row.PeopleChanged = h.Revision == 0 || len(left) > 0 || row.NonPlayingStarter() != h.stored.NonPlayingStarter()
	row.IndexesUnchanged = !row.PeopleChanged && h.storedColumns == h.indexedColumns(row.Metadata)
	return row, nil
}

// Decode reads the row into an empty document of its kind, and validates that.
func (r Row) Decode(into Document) error {
	if r.JSONVersion != JSONVersion {
		return fmt.Errorf("its JSON has version %d, which this program cannot read", r.JSONVersion)
	}
	return recovering(func() error {
		*into.header() = r.Header
		if err := json.Unmarshal(r.JSON, into); err != nil {
			return err
		}
		if err := into.Validate(); err != nil {
			return err
		}
		into.header().noteStored(into.Metadata())
		return nil
	})
}

// difference compares two lists of people, which may be in any order.
func difference(before, after []string) (joined, left []string) {
	if slices.Equal(before, after) {
		return nil, nil
	}
	return without(after, before), without(before, after)
}

func without(people, others []string) (rest []string) {
	excluded := make(map[string]bool, len(others))
	for _, person := range others {
		excluded[person] = true
	}
	for _, person := range people {
		if !excluded[person] {
			rest = append(rest, person)
		}
	}
	return rest
}
