package play

import (
	"context"
	"errors"
	"time"
)

// The errors that a Store returns.
var (
	ErrNotFound  = errors.New("not stored")
	ErrConflict  = errors.New("changed since it was read")
	ErrDuplicate = errors.New("already committed")
)

// Store is the database. A method that looks for one thing returns ErrNotFound if there is none.
type Store interface {
	// Commit stores all of a change or none of it, and returns once it is on disk.
	Commit(ctx context.Context, change Change) error
	// Committed reports whether a recent change had this idempotency key.
	Committed(ctx context.Context, key string) (bool, error)
	// DeleteExpired deletes what is older than the given times.
	DeleteExpired(ctx context.Context, expiry Expiry) error

	DocumentStore
	RecordStore
	Outbox
}

// DocumentStore finds documents. For a damaged row it returns the Kind and the ID with a JSONVersion of 0, which fails to decode.
type DocumentStore interface {
	// Document finds a document by its ID.
	Document(ctx context.Context, kind Kind, id string) (Row, error)
	// RunningIn finds the running match in a channel, among those with OnePerChannel.
	RunningIn(ctx context.Context, kind Kind, channel string) (Row, error)
	// LastEndedIn finds the match that ended last in a channel. With a skip of 1 it finds the one before that, and so on.
	LastEndedIn(ctx context.Context, kind Kind, channel string, skip int) (Row, error)
	// ByPerson finds the documents of one kind that name a person.
	ByPerson(ctx context.Context, kind Kind, person string) ([]Row, error)
	// RunningByPerson finds the running matches of every kind that name a person.
	RunningByPerson(ctx context.Context, person string) ([]Row, error)

	// Due finds a shard's matches whose Due time has come, the earliest first.
	Due(ctx context.Context, shard Shard, now time.Time, limit int) ([]Row, error)
	// Scheduled finds a shard's documents whose Scheduled time has come, the earliest first.
	Scheduled(ctx context.Context, shard Shard, now time.Time, limit int) ([]Row, error)
	// Urgency says whether a shard's matches have NoClocks, only SlowClocks, or QuickClocks too.
	Urgency(ctx context.Context, shard Shard, now time.Time) (Urgency, error)
	// Heartbeat stores that a shard's clocks are running now. If the last heartbeat is older than tolerance, the gap was
	// downtime, and Heartbeat adds the gap to TurnBegan in every running match.
	Heartbeat(ctx context.Context, shard Shard, now time.Time, tolerance time.Duration) error
	// RewindHeartbeat sets a shard's last heartbeat back to the start of an outage, so that all of it counts as downtime.
	// It does nothing if there has been a heartbeat within tolerance, since another process is then serving the players.
	RewindHeartbeat(ctx context.Context, shard Shard, to, now time.Time, tolerance time.Duration) error

	// Quarantine hides a row from every query, which frees its channel and its ID. The row is kept for 30 days, like a
	// finished match. If the row has changed since it was read, Quarantine returns ErrConflict.
	Quarantine(ctx context.Context, row Row, now time.Time) error
	// TrackMessage sets a document's Message, unless one was set for a later revision. It does not change the revision.
	TrackMessage(ctx context.Context, of Ref, message string) error
}

// RecordStore finds the records of a community's current season, and those of its lasting contests.
type RecordStore interface {
	// Records returns all of one player's records.
	Records(ctx context.Context, community, player string) (PlayerRecords, error)
	// Leaders returns the unexpired records with the highest ratings, best first.
	Leaders(ctx context.Context, community string, contest Contest, now time.Time, limit int) ([]Record, error)
	// RatedAbove counts the unexpired records with a higher rating.
	RatedAbove(ctx context.Context, community string, contest Contest, now time.Time, rating int) (int, error)
}

// Outbox holds the notices that have been committed and not yet delivered.
type Outbox interface {
	// Claim returns the ready notices of one priority, and hides them from other claims until the given time.
	// A notice is ready if it is the oldest of its channel and priority, not counting those that wait for NotBefore.
	// A bot process may claim any shard's notices, except the terminal's. The terminal claims only its own.
	Claim(ctx context.Context, shard Shard, lowPriority bool, now, until time.Time, limit int) ([]QueuedNotice, error)
	// Postpone sets when a claimed notice is ready again.
	Postpone(ctx context.Context, id string, until time.Time) error
	// DeleteNotices deletes notices that were delivered or given up.
	DeleteNotices(ctx context.Context, ids []string) error
	// ReservedUntil returns the time until which posting is reserved, or now if the reservation has ended. See pace.go.
	ReservedUntil(ctx context.Context, now time.Time) (time.Time, error)
	// Reserve sets the end of the reservation to `until`. If the end is already after `from`, Reserve changes nothing and reports false.
	Reserve(ctx context.Context, now, from, until time.Time) (bool, error)
}

// Change is one transaction. Its parts are applied in the order of the fields.
type Change struct {
	// IdempotencyKey is optional. If a recent change had the same one, the commit fails with ErrDuplicate.
	IdempotencyKey string
	// At is the time that is stored with the key.
	At time.Time
	// ReleaseKey is an earlier change's idempotency key to delete, so that its request can be tried again.
	ReleaseKey string
	// Rows are the documents to save. The commit fails with ErrConflict if one's revision is out of date, or if a new
	// one's ID or channel is taken.
	Rows []Row
	// Records are the records to save. The commit fails with ErrConflict if one is no longer as it was Before.
	Records []RecordChange
	Reset   *Reset
	Notices []QueuedNotice
	// Forget is the ID of a person to erase. The commit fails with ErrConflict if a running match still names them.
	Forget string
	// NoWait makes the commit fail with ErrConflict if another transaction is changing one of its rows.
	NoWait bool
}

// PlayerRecords are one person's records in a community.
type PlayerRecords struct {
	Season  int // how many times the community has been reset
	Records map[Contest]Record
}

// RecordChange is a record as it was read, and as it is to be stored.
type RecordChange struct {
	Community     string
	Season        int // the season in which it was read
	Contest       Contest
	Before, After Record
}

// Reset erases all of one player's records in a community. If Player is empty it starts a new season instead, and
// DeleteExpired later deletes the records of the old one.
type Reset struct{ Community, Player string }

// Ref names a document at one revision.
type Ref struct {
	Kind     Kind   `json:"kind"`
	ID       string `json:"id"`
	Revision int    `json:"revision"`
}

// Expiry says what DeleteExpired deletes.
type Expiry struct {
	Ended           time.Time // matches that ended before this time, and have no Expires
	Expires         time.Time // documents and records that expire before this time
	IdempotencyKeys time.Time // keys that were stored before this time
	Notices         time.Time // notices that were made before this time
}

// Shard is the share of Discord's servers that one process serves: those for which (guild >> 22) % Count == Index.
type Shard struct{ Index, Count int }

// IsTerminal reports whether this is the zero Shard, which stands for the terminal. The terminal has clocks and notices
// of its own, so it can share a database with a bot.
func (s Shard) IsTerminal() bool { return s == Shard{} }
