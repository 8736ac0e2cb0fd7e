package commands

import "time"

// Limit counts a game or search that a person starts. If they may not, it says when they may.
type Limit func(person string) (next time.Time, allowed bool)

// admit applies the rate limit to a game or search that is about to start.
func (h *Handler) admit(r Request) error {
	if h.limit == nil {
		return nil
	}
	if again, _ := h.admitted.ContainsOrAdd(r.ID, struct{}{}); again { // a retry, a redelivery or a double click
		return nil
	}
	if next, allowed := h.limit(r.From.ID); !allowed {
		h.admitted.Remove(r.ID)
		return refuse("You have started too many games and searches this minute. Try again %s; moves are never limited.", relative(next))
	}
	return nil
}
