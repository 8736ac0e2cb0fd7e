package play

import (
	"context"
	"errors"
	"time"
)

// What a Store reports.
var (
	ErrNotFound  = errors.New("not stored")
	ErrConflict  = errors.New("changed since it was read")
	ErrDuplicate = errors.New("already committed")
)

// Store keeps everything that outlives a request, without knowing any game. A look-up of one thing fails with ErrNotFound.
type Store interface {
	// Commit stores all of a change or none of it, and returns once it is on disk.
	Commit(ctx context.Context, change Change) error
	// Committed reports whether a recent change had this receipt.
	Committed(ctx context.Context, receipt string) (bool, error)
	// DeleteExpired deletes what has expired.
	DeleteExpired(ctx context.Context, expiry Expiry) error

	DocumentStore
	RecordStore
	Outbox
}

// DocumentStore finds matches. One whose row is damaged comes with its Kind and ID, and Format 0.
type DocumentStore interface {
	Document(ctx context.Context, kind Kind, id string) (Row, error)
	// RunningIn finds the running match that holds a channel.
	RunningIn(ctx context.Context, kind Kind, channel string) (Row, error)
	// LastEndedIn finds the match that ended last in a channel, after skipping some.
	LastEndedIn(ctx context.Context, kind Kind, channel string, skip int) (Row, error)
	// ByPerson finds the matches of one kind that name a person, running or not.
	ByPerson(ctx context.Context, kind Kind, person string) ([]Row, error)
	// RunningByPerson finds the running matches of every kind that name a person.
	RunningByPerson(ctx context.Context, person string) ([]Row, error)

	// Due finds a shard's matches that are due, the longest overdue first.
	Due(ctx context.Context, shard Shard, now time.Time, limit int) ([]Row, error)
	// Scheduled is Due for schedules.
	Scheduled(ctx context.Context, shard Shard, now time.Time, limit int) ([]Row, error)
	// Urgency says whether a shard's matches have NoClocks, only SlowClocks, or QuickClocks too.
	Urgency(ctx context.Context, shard Shard, now time.Time) (Urgency, error)
	// Heartbeat notes that a shard's clock runs. After a gap longer than tolerance, it moves TurnBegan forward by the gap.
	Heartbeat(ctx context.Context, shard Shard, now time.Time, tolerance time.Duration) error
	// RewindHeartbeat takes back a shard's pulses since a time, so that the next finds a longer gap.
	// It does nothing if there has been one within tolerance: another process is keeping the clocks.
	RewindHeartbeat(ctx context.Context, shard Shard, since, now time.Time, tolerance time.Duration) error

	// Quarantine hides a match from every look-up and frees its channel and ID, unless it has changed since it was read.
	// It is kept as long as one that ended now.
	Quarantine(ctx context.Context, match Row, now time.Time) error
	// TrackMessage sets a match's Message, unless that of a later revision is known. It does not change the revision.
	TrackMessage(ctx context.Context, of Ref, message string) error
}

// RecordStore finds the records of the current season. Leaders and RatedAbove pass over those that have lapsed.
type RecordStore interface {
	Records(ctx context.Context, community, player string) (PlayerRecords, error)
	// Leaders returns the highest rated, best first.
	Leaders(ctx context.Context, community string, contest Contest, now time.Time, limit int) ([]Record, error)
	RatedAbove(ctx context.Context, community string, contest Contest, now time.Time, rating int) (int, error)
}

// Outbox hands out the notices that changes have committed.
type Outbox interface {
	// Claim takes the notices that are ready, and keeps them from other claims until the given time.
	// Only a channel's oldest notice is ever ready, not counting those still Held. Those that can wait are a queue of their own.
	// Every shard of Discord may claim for all; the terminal claims its own.
	Claim(ctx context.Context, shard Shard, canWait bool, now, until time.Time, limit int) ([]QueuedNotice, error)
	// ReservedUntil is the time, now or later, until which the posts of all processes have used up Discord's rate limit.
	ReservedUntil(ctx context.Context, now time.Time) (time.Time, error)
	// Reserve moves that time to until, and reports false instead if it is already past from.
	Reserve(ctx context.Context, now, from, until time.Time) (bool, error)
	// Postpone sets when a claimed notice is ready again.
	Postpone(ctx context.Context, id string, until time.Time) error
	// DeleteNotices deletes notices that were delivered or given up.
	DeleteNotices(ctx context.Context, ids []string) error
}

// Change is one transaction.
type Change struct {
	// IdempotencyKey names the cause, if it has one. A recent change with the same one makes this fail with ErrRepeated.
	IdempotencyKey string
	At             time.Time
	// ReleaseKey is an earlier change's receipt, whose cause may be tried again.
	ReleaseKey string
	// Rows are saved in order. ErrConflict means that a revision is out of date, or that an ID or channel is taken.
	Rows []Row
	// Records fail with ErrConflict if a record is no longer as it was Before.
	Records []RecordChange
	Notices []QueuedNotice
	// Clear, if set, erases records after the Entries.
	Reset *Reset
	// Forget is a person to erase after the rest. ErrConflict means that a running match still names them.
	Forget string
	// NoWait makes the change fail with ErrConflict rather than wait for a row that another transaction has locked.
	NoWait bool
}

// PlayerRecords is a person's records in a community, by contest.
type PlayerRecords struct {
	Season  int // how often the community has cleared everyone's
	Records map[Contest]Record
}

// RecordChange is a change to a record.
type RecordChange struct {
	Community     string
	Season        int // as it was read
	Contest       Contest
	Before, After Record
}

// Reset is a community's records in every contest: one player's, with their titles, or everyone's.
// The latter starts a new season at once, and leaves it to Tidy to delete the old.
type Reset struct{ Community, Player string }

// Ref names a match at one revision.
type Ref struct {
	Kind     Kind   `json:"kind"`
	ID       string `json:"id"`
	Revision int    `json:"revision"`
}

// Expiry gives the times before which things are no longer needed.
type Expiry struct{ Ended, Expires, IdempotencyKeys, Notices time.Time }

// Shard is the share of Discord's servers that one process answers for: (guild >> 22) % Count == Index.
// The zero Shard is the terminal's, so a playground and a bot can share a database and keep their own clocks.
type Shard struct{ Index, Count int }
