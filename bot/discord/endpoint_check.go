package discord

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"parlor/internal/play"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

const (
	// checkText is the body of a check, and of the 200 with which any replica answers it.
	checkText = "parlor endpoint check"
	// trustedNote is the key under which the trusted URL's hash is stored. The URL itself may hold a secret.
	trustedNote = "trusted-endpoint"

	slowCheckInterval = 45 * time.Second
	// A check is overruled once signed requests have come between this many of its failures.
	overruleAfter = 2
)

// Notes keeps texts across restarts.
type Notes interface {
	Note(ctx context.Context, key string) (string, error)
	SetNote(ctx context.Context, key, text string) error
}

// endpointCheck sends requests to the interactions endpoint URL, to learn whether interactions can arrive. Many hosts cannot
// reach their own public address, so a failure counts only if the URL is trusted. A URL is trusted if it has passed a check
// and has not been overruled since. Only one goroutine at a time may use an endpointCheck.
type endpointCheck struct {
	client *Client
	notes  Notes
	budget *rate.Limiter

	url        string
	trusted    string // the hash of the trusted URL
	checked    time.Time
	failed     bool // the last check did
	objections int  // how often signed requests have come between two failures
}

func newEndpointCheck(ctx context.Context, client *Client, notes Notes) (*endpointCheck, error) {
	trusted, err := notes.Note(ctx, trustedNote)
	budget := rate.NewLimiter(rate.Every(30*time.Second), 100) // at most 2,980 a day
	e := &endpointCheck{client: client, notes: notes, budget: budget, url: client.app.Endpoint, trusted: trusted}
	if !e.isTrusted() {
		client.health.inbound.pass()
	}
	return e, err
}

func (e *endpointCheck) hash() string { return fmt.Sprintf("%x", sha256.Sum256([]byte(e.url))) }

func (e *endpointCheck) isTrusted() bool { return e.trusted == e.hash() }

// objected reports whether a signed request has arrived since a check failed.
func (e *endpointCheck) objected() bool {
	worked, _ := e.client.health.inbound.get()
	return e.failed && worked.After(e.checked)
}

func (e *endpointCheck) isDue(urgency play.Urgency) bool {
	worked, fault := e.client.health.inbound.get()
	quiet := min(time.Since(worked), time.Since(e.checked))
	switch {
	case !e.isTrusted():
		return urgency != play.NoClocks && time.Since(e.checked) >= slowCheckInterval
	case e.objected():
		return true
	case fault != nil:
		return time.Since(e.checked) >= resultLasts
	case urgency >= play.QuickClocks:
		return quiet >= resultLasts
	}
	return urgency == play.SlowClocks && quiet >= slowCheckInterval
}

// run checks the URL if that is due, and records what follows from the result.
func (e *endpointCheck) run(serving context.Context, urgency play.Urgency) {
	if !e.isDue(urgency) || urgency != play.QuickClocks && !e.budget.Allow() {
		return
	}
	if e.objected() {
		e.objections++
	}
	inbound := &e.client.health.inbound
	limit := checkLimit
	if !e.isTrusted() { // No clock waits for this check.
		inbound.pass()
		limit = resultLasts
	}
	ctx, cancel := context.WithTimeout(serving, limit)
	defer cancel()
	if e.url == "" || e.failed {
		e.rereadURL(ctx)
	}
	e.checked = time.Now()
	err := e.send(ctx)
	e.failed = err != nil
	switch {
	case err == nil:
		e.objections = 0
		e.trust(serving, e.hash())
		inbound.pass()
	case !e.isTrusted():
		inbound.pass()
	case e.objections >= overruleAfter:
		e.client.options.Log.Warn("signed requests arrive although the check of the endpoint URL fails, so it is ignored until it passes again", "cause", err)
		e.trust(serving, "")
		inbound.pass()
	default:
		inbound.fail(e.checked, err)
	}
}

func (e *endpointCheck) trust(ctx context.Context, hash string) {
	if hash == e.trusted {
		return
	}
	e.trusted = hash
	if err := e.notes.SetNote(ctx, trustedNote, hash); err != nil {
		e.client.options.Log.Warn("the result of checking the endpoint URL was not stored", "error", err)
	}
}

// rereadURL asks Discord for the URL, which an operator enters or changes while the bot runs.
func (e *endpointCheck) rereadURL(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, resultLasts/2) // The check itself needs the rest of the time.
	defer cancel()
	app, err := fetch[application](ctx, e.client, discordgo.EndpointApplication("@me"))
	if err == nil && app.ID != "" {
		e.url = app.Endpoint
	}
}

func (e *endpointCheck) send(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.url, strings.NewReader(checkText))
	if err != nil {
		return classify(err, "")
	}
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the endpoint URL does not answer: %w", classify(err, ""))
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10)) // A body that is cut short does not match.
	if string(body) != checkText {
		return fmt.Errorf("the endpoint URL answers HTTP %d, and not from Parlor", response.StatusCode)
	}
	return nil
}
