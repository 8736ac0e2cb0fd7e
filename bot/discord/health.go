package discord

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/singleflight"
)

const (
	resultLasts = 3 * time.Second        // how long a passed or failed check is taken to hold
	checkLimit  = 10 * time.Second       // An answer that is slower than this counts as none.
	checkWait   = 300 * time.Millisecond // how long a sweep waits for a check, which then goes on without it
)

var errNotListening = errors.New("no interactions can arrive")

// linkStatus records when a link to Discord last worked, and why it has failed since.
type linkStatus struct {
	mu     sync.Mutex
	worked time.Time
	fault  error // why it has not worked since
}

func (s *linkStatus) pass() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.worked = time.Now()
	s.fault = nil
}

// fail records a fault that was found at a time, unless the link has worked since then.
func (s *linkStatus) fail(found time.Time, fault error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.worked.After(found) {
		s.fault = fault
	}
}

func (s *linkStatus) get() (worked time.Time, fault error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.worked, s.fault
}

// health is what a Client knows of whether people can play.
type health struct {
	inbound linkStatus
	// checkInbound tests the gateway or the endpoint URL, if that is due. It is nil until one of them is in use.
	checkInbound atomic.Pointer[func(play.Urgency)]

	api         atomic.Pointer[apiResult]
	replyFailed atomic.Bool // since the API was last checked

	running singleflight.Group
}

type apiResult struct {
	at  time.Time
	err error
}

// await starts a check unless it is running already, and reports whether it ended within checkWait.
func (h *health) await(name string, check func()) bool {
	ended := h.running.DoChan(name, func() (any, error) {
		check()
		return nil, nil
	})
	select {
	case <-ended:
		return true
	case <-time.After(checkWait):
		return false
	}
}

// CheckInbound implements play.Health.
func (c *Client) CheckInbound(urgency play.Urgency) error {
	check := c.health.checkInbound.Load()
	ended := check == nil || c.health.await("inbound", func() { (*check)(urgency) })
	worked, fault := c.health.inbound.get()
	switch {
	case fault != nil:
		return play.Outage{Since: worked, Cause: fault}
	case !ended && time.Since(worked) >= resultLasts:
		return play.ErrChecking
	}
	return nil
}

// CheckAPI implements play.Health.
func (c *Client) CheckAPI() error {
	last := c.health.api.Load()
	stale := last == nil || time.Since(last.at) >= resultLasts
	if stale && !c.health.await("api", c.askAPI) {
		return play.ErrChecking
	}
	return c.health.api.Load().err
}

// askAPI reads the bot's own application, and stores whether Discord answered.
func (c *Client) askAPI() {
	ctx, cancel := context.WithTimeout(context.Background(), checkLimit)
	defer cancel()
	_, err := backoff.Retry(ctx, func() (application, error) {
		app, err := fetch[application](ctx, c, discordgo.EndpointApplication("@me"))
		if _, ok := errors.AsType[*backoff.RetryAfterError](err); ok && !errors.Is(err, chat.ErrPaused) {
			return app, nil // A rate limit on one route shows that Discord is answering.
		}
		if err == nil && app.ID == "" {
			return app, errNotDiscord
		}
		return app, err
	}, backoff.WithMaxTries(2), backoff.WithMaxElapsedTime(checkLimit))
	if err != nil {
		err = fmt.Errorf("the API of Discord does not answer: %w", err)
		c.options.Log.Warn("clocks that run out start again", "cause", err)
	}
	c.health.replyFailed.Store(false)
	c.health.api.Store(&apiResult{time.Now(), err})
}

// Ready says why people cannot play, as far as is known, in words that anyone may read.
func (c *Client) Ready() error {
	_, fault := c.health.inbound.get()
	if fault != nil {
		return errNotListening
	}
	last := c.health.api.Load()
	failedLast := last != nil && last.err != nil
	if !failedLast && !c.health.replyFailed.Load() {
		return nil
	}
	err := c.CheckAPI()
	if err == nil || errors.Is(err, play.ErrChecking) && !failedLast {
		return nil
	}
	return errors.New("the API of Discord does not answer")
}
