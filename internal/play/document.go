package play

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Kind names a type of document. It is stored, so it never changes.
type Kind string

// Document is a feature's own type for a game, or for anything else that it stores. It embeds Header, and is stored as JSON.
type Document interface {
	// Kind has to work on a nil pointer too.
	Kind() Kind
	// Validate returns an error if the document is in a state that the feature could not have produced.
	// The core calls it whenever the document is saved or read.
	Validate() error
	// Metadata tells the core what it needs to know about the document.
	Metadata() Metadata
	header() *Header
}

// Header is the part of a document that the core understands.
type Header struct {
	// These fields are stored in the document's JSON.

	Place          chat.Place     `json:"place,omitzero"`     // the document's channel, if it has one
	CanPost        bool           `json:"can_post,omitempty"` // The bot may post in that channel, as far as it knows.
	TurnVisibility TurnVisibility `json:"showing,omitempty"`  // whether the current turn has reached its player

	// These fields have columns of their own.

	ID       string          `json:"-"` // unique among the documents of its kind
	Revision int             `json:"-"` // It is 0 until the document is stored, and every write adds 1.
	Language locale.Language `json:"-"`
	// Owner is the ID of the one person to whom the document belongs, if any. Their /forget erases it.
	Owner string `json:"-"`
	// TurnBegan is when a match's clock started. The store moves it forward after downtime.
	TurnBegan time.Time `json:"-"`
	// Expires is when the document ceases to exist. Without it, a match is kept for 30 days after its end, and
	// any other document for ever.
	Expires time.Time `json:"-"`
	// Message is the ID of the document's latest tracked message. Only the core sets it; see Call.TrackMessage.
	Message string `json:"-"`

	// These fields describe the document as it was read.

	stored        Metadata
	storedColumns indexedColumns
	isNew         bool // LoadOrNew found nothing.
}

// NewHeader returns the Header of a match that begins now, in the call's channel.
func NewHeader(c *Call) Header {
	return Header{ID: NewID(), Place: c.Place, CanPost: c.CanPost, Language: c.PublicLanguage(), TurnBegan: c.Now}
}

// NewID makes a random ID for a document. It is short enough to be part of a button's ID.
func NewID() string { return strconv.FormatUint(rand.Uint64(), 36) }

func (h *Header) header() *Header { return h } //nolint:unused // Documents in other packages embed it.

func (h *Header) expired(now time.Time) bool { return !h.Expires.IsZero() && !now.Before(h.Expires) }

func refTo(doc Document) Ref { return Ref{doc.Kind(), doc.header().ID, doc.header().Revision} }

// Metadata is what the core needs to know about a document, to find it and to run its clock. Every field is optional.
type Metadata struct {
	// OnePerChannel means that no other match of this kind can start in the channel while this one runs.
	OnePerChannel bool
	// Players are the IDs of the people whom the document names. When one of them uses /forget, it is erased.
	Players []string
	// Starter is the ID of the person who started a running match. They need not be one of its Players.
	Starter string
	// Due is when the match's Clock has to run next. It must be worked out from Header.TurnBegan, so that downtime
	// moves it too. A match is running for as long as it has a Due time.
	Due time.Time
	// Ended is when the match ended.
	Ended time.Time
	// Scheduled is when a schedule's Clock has to run next. Downtime does not move it.
	Scheduled time.Time
	// Step is a number that changes with each move. A reminder that was made at another step is dropped.
	Step int
	// TurnTime is how long the current turn may take, in a game of turns.
	TurnTime time.Duration
}

// Running reports whether the document is a match whose clock is running.
func (m Metadata) Running() bool { return !m.Due.IsZero() }

// NonPlayingStarter returns the Starter of a running match if they do not play in it, and otherwise nothing.
func (m Metadata) NonPlayingStarter() string {
	if !m.Running() || slices.Contains(m.Players, m.Starter) {
		return ""
	}
	return m.Starter
}
