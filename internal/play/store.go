package play

import (
	"context"
	"errors"
	"time"
)

// What a Store reports.
var (
	ErrNotFound = errors.New("not stored")
	ErrConflict = errors.New("changed since it was read")
	ErrRepeated = errors.New("already committed")
)

// Store keeps everything that outlives a request, without knowing any game. A look-up of one thing fails with ErrNotFound.
type Store interface {
	// Commit stores all of a change or none of it, and returns once it is on disk.
	Commit(ctx context.Context, change Change) error
	// Committed reports whether a recent change had this receipt.
	Committed(ctx context.Context, receipt string) (bool, error)
	// Tidy deletes what has expired.
	Tidy(ctx context.Context, expiry Expiry) error

	MatchStore
	RecordStore
	Outbox
}

// MatchStore finds matches. One whose row is damaged comes with its Kind and ID, and Format 0.
type MatchStore interface {
	Match(ctx context.Context, kind Kind, id string) (Match, error)
	// Holder finds the running match that holds a channel.
	Holder(ctx context.Context, kind Kind, channel string) (Match, error)
	// Last finds the match that ended last in a channel, or the last reviewable one.
	Last(ctx context.Context, kind Kind, channel string, reviewable bool) (Match, error)
	// Naming finds the matches of one kind that name a person, running or not.
	Naming(ctx context.Context, kind Kind, person string) ([]Match, error)
	// RunningOf finds the running matches of every kind that name a person.
	RunningOf(ctx context.Context, person string) ([]Match, error)

	// Due finds a shard's matches that are due, the longest overdue first.
	Due(ctx context.Context, shard Shard, now time.Time, limit int) ([]Match, error)
	// Scheduled is Due for schedules.
	Scheduled(ctx context.Context, shard Shard, now time.Time, limit int) ([]Match, error)
	// Urgency says whether a shard's matches have NoClocks, only SlowClocks, or QuickClocks too.
	Urgency(ctx context.Context, shard Shard, now time.Time) (Urgency, error)
	// Pulse notes that a shard's clock runs. After a gap longer than tolerance, it moves TurnBegan forward by the gap.
	Pulse(ctx context.Context, shard Shard, now time.Time, tolerance time.Duration) error
	// Backdate takes back a shard's pulses since a time, so that the next finds a longer gap.
	// It does nothing if there has been one within tolerance: another process is keeping the clocks.
	Backdate(ctx context.Context, shard Shard, since, now time.Time, tolerance time.Duration) error

	// SetAside hides a match from every look-up and frees its channel and ID, unless it has changed since it was read.
	// It is kept as long as one that ended now.
	SetAside(ctx context.Context, match Match, now time.Time) error
	// Track sets a match's Message, unless that of a later revision is known. It does not change the revision.
	Track(ctx context.Context, of Ref, message string) error
}

// RecordStore finds the records of the current season. Leaders and RatedAbove pass over those that have lapsed.
type RecordStore interface {
	Records(ctx context.Context, community, player string) (Book, error)
	// Leaders returns the highest rated, best first.
	Leaders(ctx context.Context, community string, contest Contest, now time.Time, limit int) ([]Record, error)
	RatedAbove(ctx context.Context, community string, contest Contest, now time.Time, rating int) (int, error)
}

// Outbox hands out the notices that changes have committed.
type Outbox interface {
	// Claim takes the notices that are ready, and keeps them from other claims until the given time.
	// Only a channel's oldest notice is ever ready, not counting those still Held. Those that can wait are a queue of their own.
	// Every shard of Discord may claim for all; the terminal claims its own.
	Claim(ctx context.Context, shard Shard, canWait bool, now, until time.Time, limit int) ([]Letter, error)
	// Booked is the time, now or later, until which the posts of all processes have used up Discord's rate limit.
	Booked(ctx context.Context, now time.Time) (time.Time, error)
	// Book moves that time to until, and reports false instead if it is already past from.
	Book(ctx context.Context, now, from, until time.Time) (bool, error)
	// Postpone sets when a claimed notice is ready again.
	Postpone(ctx context.Context, id string, until time.Time) error
	// Settle deletes notices that were delivered or given up.
	Settle(ctx context.Context, ids []string) error
}

// Change is one transaction.
type Change struct {
	// Receipt names the cause, if it has one. A recent change with the same one makes this fail with ErrRepeated.
	Receipt string
	At      time.Time
	// Withdraw is an earlier change's receipt, whose cause may be tried again.
	Withdraw string
	// Matches are saved in order. ErrConflict means that a revision is out of date, or that an ID or channel is taken.
	Matches []Match
	// Entries fail with ErrConflict if a record is no longer as it was Before.
	Entries []Entry
	Letters []Letter
	// Clear, if set, erases records after the Entries.
	Clear *Clearing
	// Forget is a person to erase after the rest. ErrConflict means that a running match still names them.
	Forget string
	// CanBePutOff makes the change fail with ErrConflict rather than wait for a row that another transaction has locked.
	CanBePutOff bool
}

// Book is a person's records in a community, by contest.
type Book struct {
	Season  int // how often the community has cleared everyone's
	Records map[Contest]Record
}

// Entry is a change to a record.
type Entry struct {
	Community     string
	Season        int // as it was read
	Contest       Contest
	Before, After Record
}

// Clearing is a community's records in every contest: one player's, with their titles, or everyone's.
// The latter starts a new season at once, and leaves it to Tidy to delete the old.
type Clearing struct{ Community, Player string }

// Ref names a match at one revision.
type Ref struct {
	Kind     Kind   `json:"kind"`
	ID       string `json:"id"`
	Revision int    `json:"revision"`
}

// Expiry gives the times before which things are no longer needed.
type Expiry struct{ Ended, Expires, Receipts, Letters time.Time }

// Shard is the share of Discord's servers that one process answers for: (guild >> 22) % Count == Index.
// The zero Shard is the terminal's, so a playground and a bot can share a database and keep their own clocks.
type Shard struct{ Index, Count int }
