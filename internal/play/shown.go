package play

// Showing is what is known of whether a turn has reached its player. A player loses on time only if it is Shown.
type Showing string

// The states of a turn. They are stored, so they never change.
const (
	NotShown Showing = ""
	Posting  Showing = "posting" // A reminder with the board is in the outbox.
	Shown    Showing = "shown"
)
