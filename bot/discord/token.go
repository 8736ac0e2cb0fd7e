package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"parlor/internal/chat"

	"github.com/cenkalti/backoff/v5"
)

// tokenStatus tracks whether the bot's token may be used.
// Discord bans an address that keeps sending requests after a 401 or a global 429.
type tokenStatus struct {
	revoked chan struct{} // closed when Discord refuses the token
	once    sync.Once

	mu          sync.Mutex
	pausedUntil time.Time
}

// check returns an error if the token is revoked or requests are paused.
func (s *tokenStatus) check() error {
	select {
	case <-s.revoked:
		return backoff.Permanent(errToken)
	default:
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	left := time.Until(s.pausedUntil)
	if left > 0 {
		return fmt.Errorf("%w: %w", chat.ErrPaused, &backoff.RetryAfterError{Duration: left})
	}
	return nil
}

// note updates the status from the error of a request.
func (s *tokenStatus) note(err error, log *slog.Logger) {
	if errors.Is(err, errToken) {
		s.once.Do(func() { close(s.revoked) })
	}
	wait, limited := errors.AsType[*backoff.RetryAfterError](err)
	if !limited || !errors.Is(err, chat.ErrPaused) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()
	if !now.Before(s.pausedUntil) {
		log.Warn("a rate limit or a ban (HTTP 429) pauses all posts", "for", wait.Duration.Round(time.Second))
	}
	until := now.Add(wait.Duration)
	if until.After(s.pausedUntil) {
		s.pausedUntil = until
	}
}

// WatchToken returns an error as soon as Discord refuses the bot's token, or nil when ctx ends.
func (c *Client) WatchToken(ctx context.Context) error {
	select {
	case <-c.tokenStatus.revoked:
		return errToken
	case <-ctx.Done():
		return nil
	}
}
