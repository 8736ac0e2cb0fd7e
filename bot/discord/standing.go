package discord

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"parlor/internal/chat"

	"github.com/cenkalti/backoff/v5"
)

// standing is whether the bot's token may be used. Discord bans an address that goes on after a 401 or a global 429.
type standing struct {
	revoked chan struct{} // closed once it is
	once    sync.Once

	mu          sync.Mutex
	pausedUntil time.Time
}

// check returns the error that a request would meet.
func (s *standing) check() error {
	select {
	case <-s.revoked:
		return backoff.Permanent(errToken)
	default:
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if left := time.Until(s.pausedUntil); left > 0 {
		return fmt.Errorf("%w: %w", chat.ErrPaused, &backoff.RetryAfterError{Duration: left})
	}
	return nil
}

// note learns from a request's error.
func (s *standing) note(err error) {
	if errors.Is(err, errToken) {
		s.once.Do(func() { close(s.revoked) })
	}
	if wait, is := errors.AsType[*backoff.RetryAfterError](err); is && errors.Is(err, chat.ErrPaused) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if until := time.Now().Add(wait.Duration); until.After(s.pausedUntil) {
			s.pausedUntil = until
		}
	}
}

// WatchToken returns an error as soon as Discord refuses the bot's token, or nil when ctx ends.
func (c *Client) WatchToken(ctx context.Context) error {
	select {
	case <-c.standing.revoked:
		return errToken
	case <-ctx.Done():
		return nil
	}
}
