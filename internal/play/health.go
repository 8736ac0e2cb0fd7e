package play

import (
	"errors"
	"time"
)

// Health tells the sweep whether people can play. Its methods return within a moment: a check that takes longer goes on
// in the background, and until it ends they return ErrChecking.
type Health interface {
	// CheckInbound returns an Outage if people's moves cannot reach the bot.
	CheckInbound(Urgency) error
	// CheckAPI returns an error if Discord's API does not answer an ordinary request.
	CheckAPI() error
}

// ErrChecking means that a check has no result yet. Time still counts, but no turn times out until the check ends.
var ErrChecking = errors.New("the check is still running")

// Urgency says how often to check for an outage. Shorter clocks need more checks.
type Urgency int

// The urgencies, from the least.
const (
	NoClocks Urgency = iota
	SlowClocks
	QuickClocks // At least one clock is quick; see QuickWait.
	ClockIsDue
)

// QuickWait defines a quick clock: one that is due at most this long after its turn began.
const QuickWait = 30 * time.Second

// Outage is a time in which people's moves cannot reach the bot.
type Outage struct {
	Since time.Time // the last time when moves could reach the bot, by this process's own clock
	Cause error
}

func (o Outage) Error() string { return o.Cause.Error() }

// alwaysHealthy is the Health of a front end that has no network.
type alwaysHealthy struct{}

func (alwaysHealthy) CheckInbound(Urgency) error { return nil }
func (alwaysHealthy) CheckAPI() error            { return nil }
