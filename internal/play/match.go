// Package play is what all games share: it routes a request to its feature, commits what the feature staged, keeps
// the clocks, delivers the outbox, and keeps records. It sees a game only as a Match, an envelope around a snapshot.
package play

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Kind names a type of snapshot. It is stored, so it never changes.
type Kind string

// Document is a feature's own type for a game, or for anything else that it keeps. It embeds Header, and is stored as JSON.
type Document interface {
	Kind() Kind // also of a nil one
	// Validate reports a snapshot that no play could have produced. It is called on each one that is read.
	Validate() error
	Metadata() Metadata
	header() *Header
}

// Header is the part of a match that the core keeps. The store has columns for all but the first three.
type Header struct {
	Place   chat.Place `json:"place,omitzero"`     // where it is played, if anywhere
	CanPost bool       `json:"can_post,omitempty"` // there, as the latest request found while it ran
	Showing Showing    `json:"showing,omitempty"`  // of the current turn, in a game of turns

	ID        string          `json:"-"` // unique within its kind
	Revision  int             `json:"-"` // 0 until it is stored; every write adds one
	Language  locale.Language `json:"-"`
	Owner     string          `json:"-"` // the one person whose it is, if it is one person's
	TurnBegan time.Time       `json:"-"` // of a running match; downtime moves it forward
	Expires   time.Time       `json:"-"` // when it lapses; without one, a match stays until 30 days after its end
	Message   string          `json:"-"` // the last message that was tracked for it; only the core sets it

	stored Metadata // as it was read
	filed  filing   // likewise
	blank  bool     // nothing was there to read
}

// filing is what a store indexes of a match, apart from its people and its clock.
type filing struct {
	channel, owner            string
	holds, running            bool
	expires, ended, scheduled time.Time
}

func (h *Header) filing(f Metadata) filing {
	return filing{h.Place.Channel, h.Owner, f.OnePerChannel, f.Running(), h.Expires, f.Ended, f.Scheduled}
}

func (h *Header) noteStored(f Metadata) { h.stored, h.filed = f, h.filing(f) }

func (h *Header) expired(now time.Time) bool { return !h.Expires.IsZero() && !now.Before(h.Expires) }

func (h *Header) header() *Header { return h } //nolint:unused // snapshots in other packages embed it

// NewHeader is for a match that begins with a call, in its channel.
func NewHeader(c *Call) Header {
	return Header{ID: NewID(), Place: c.Place, CanPost: c.CanPost, Language: c.PublicLanguage(), TurnBegan: c.Now}
}

func refTo(s Document) Ref { return Ref{s.Kind(), s.header().ID, s.header().Revision} }

// NewID makes an ID for a match, short enough for a button's.
func NewID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// Metadata are what the core needs to know of a snapshot. They are worked out at each save, for the store's indexes.
type Metadata struct {
	// OnePerChannel keeps other matches of its kind out of the channel while it runs.
	OnePerChannel bool
	// Players are all whom it names, beside its Owner and Starter. It is erased when one of them is forgotten.
	Players []string
	// Starter is named only while it runs, and need not play.
	Starter string
	// Due is when its clock next has something to do, reckoned from TurnBegan. A match runs as long as it has one.
	Due   time.Time
	Ended time.Time
	// Scheduled is when its schedule next has something to do. That is no clock: downtime does not move it.
	Scheduled time.Time
	// Step changes with each move. A reminder from another step has been overtaken.
	Step int
	// TurnTime is how long the current turn may take, in a game of turns.
	TurnTime time.Duration
}

// Running reports whether the match has a clock.
func (f Metadata) Running() bool { return !f.Due.IsZero() }

// Bystander is the starter of a running match, if named as nothing else.
func (f Metadata) Bystander() string {
	if !f.Running() || slices.Contains(f.Players, f.Starter) {
		return ""
	}
	return f.Starter
}

// Row is a snapshot in its envelope, as a Store sees it.
type Row struct {
	Kind Kind
	Header
	Format int
	JSON   []byte

	// These are given to a store, and not read back.
	Metadata
	PeopleChanged bool     // the match is new, a player has left, or the Bystander is not as stored
	Joined        []string // the Players who are not yet stored
	OnlyMoved     bool     // no more than its snapshot, its language, its clock and Joined have changed
}

// JSONVersion is the version of the snapshots that this program writes. Adding an optional field keeps it.
// Any other change needs a new version, with a case in Open that reads the old one.
const JSONVersion = 1

// Encode puts a snapshot in its envelope.
func Encode(s Document) (Row, error) {
	raw, err := json.Marshal(s)
	h, facts := *s.header(), s.Metadata()
	joined, left := difference(h.stored.Players, facts.Players)
	changed := h.Revision == 0 || len(left) > 0 || facts.Bystander() != h.stored.Bystander()
	return Row{
		Kind: s.Kind(), Header: h, Format: JSONVersion, JSON: raw, Metadata: facts,
		PeopleChanged: changed, Joined: joined, OnlyMoved: !changed && h.filed == h.filing(facts),
	}, err
}

// difference compares two lists of people, in any order.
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

// Decode reads the match into an empty snapshot of its kind.
func (m Row) Decode(into Document) error {
	if m.Format != JSONVersion {
		return fmt.Errorf("snapshot format %d is not one that this version of Parlor reads", m.Format)
	}
	return safely(func() error {
		*into.header() = m.Header
		if err := json.Unmarshal(m.JSON, into); err != nil {
			return err
		}
		if err := into.Validate(); err != nil {
			return err
		}
		into.header().noteStored(into.Metadata())
		return nil
	})
}
