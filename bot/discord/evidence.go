package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

const (
	// evidenceLasts is how long a path that has worked is taken to work.
	evidenceLasts = 3 * time.Second
	probeLimit    = 4 * time.Second
)

var errNotListening = errors.New("no interactions can arrive")

// path is one direction between the players and the bot, and the evidence that it works.
type path struct {
	mu      sync.Mutex
	worked  time.Time
	doubted bool // something has been lost on it since
	broken  bool // and a probe has failed
}

func (p *path) works() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.worked, p.doubted, p.broken = time.Now(), false, false
}

func (p *path) doubt() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.doubted = true
}

func (p *path) state() (worked time.Time, doubted, broken bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.worked, p.doubted, p.broken
}

// check probes a path that is in doubt, or whose evidence is needed and stale. Its error is a play.Outage.
func (p *path) check(ctx context.Context, needed bool, probe func(context.Context) error) error {
	worked, doubted, _ := p.state()
	if !doubted && (!needed || time.Since(worked) < evidenceLasts) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, probeLimit)
	defer cancel()
	var err error // the probe's own, which says more than the end of ctx
	_, _ = backoff.Retry(ctx, func() (struct{}, error) {
		err = probe(ctx)
		return struct{}{}, err
	}, backoff.WithBackOff(backoff.NewConstantBackOff(250*time.Millisecond)), backoff.WithMaxTries(3))
	if err == nil {
		p.works()
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.worked.After(worked) { // real traffic knows better
		return nil
	}
	p.doubted, p.broken = true, true
	return play.Outage{Since: worked, Cause: err}
}

// evidence is what a Client knows of whether people can play.
type evidence struct {
	inbound, replies path
	begin            sync.Once
	listening        atomic.Bool                // the gateway is connected, or the endpoint is served
	connection       atomic.Pointer[connection] // the latest that became ready
	endpoint         atomic.Pointer[ownEndpoint]
}

// Ready says why people cannot play, as far as is known, in words that anyone may read.
func (c *Client) Ready() error {
	if _, _, broken := c.evidence.inbound.state(); broken || !c.evidence.listening.Load() {
		return errNotListening
	}
	if _, _, broken := c.evidence.replies.state(); broken {
		return errors.New("replies to Discord fail")
	}
	return nil
}

// Playable is a play.Playable. While clocks run it probes a quiet inbound path, whose faults nothing else would show.
// A player who meets a fault in the replies shows it, so they are probed only then, and before a clock acts.
func (c *Client) Playable(ctx context.Context, need play.Need) error {
	e := &c.evidence
	e.begin.Do(func() { // the time before this is downtime, which is given back anyway
		e.inbound.works()
		e.replies.works()
	})
	if !e.listening.Load() {
		heard, _, _ := e.inbound.state()
		return play.Outage{Since: heard, Cause: errNotListening}
	}
	if err := e.inbound.check(ctx, need >= play.ClocksRun, c.probeInbound); err != nil {
		return err
	}
	return e.replies.check(ctx, need == play.ClockIsDue, c.probeReplies)
}

func (c *Client) probeInbound(ctx context.Context) error {
	own := c.evidence.endpoint.Load()
	if own == nil {
		return c.evidence.probeGateway(ctx)
	}
	if !own.trusted.Load() {
		return nil
	}
	if _, _, broken := c.evidence.inbound.state(); broken {
		_ = c.rereadEndpoint(ctx) // the operator may have moved it, which the next probe then heeds
	}
	return own.probe(ctx)
}

// probeGateway sends a heartbeat, and gives up a connection that stays silent, so that it is resumed.
func (e *evidence) probeGateway(ctx context.Context) error {
	conn, asked := e.connection.Load(), time.Now()
	go conn.heartbeat() // a dead link can hold up a write
	for ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
		if heard, _, _ := e.inbound.state(); !heard.Before(asked) {
			return nil
		}
	}
	conn.end(errNoHeartbeatACK)
	return errNoHeartbeatACK
}

// replied notes how a reply went. One that Discord refuses has still reached it.
func (e *evidence) replied(err error) {
	if answered(err) {
		e.replies.works()
	} else {
		e.replies.doubt()
	}
}

func answered(err error) bool { return err == nil || refusal(err).status/100 == 4 }

// reportLoss tells a reply if it never reached Discord, was blocked, or came too late.
func reportLoss(ctx context.Context, reply chat.Reply, err error) {
	if reply.Lost != nil && (!answered(err) || refusal(err).ofContent() || refusal(err).code == discordgo.ErrCodeUnknownInteraction) {
		reply.Lost(ctx)
	}
}

// probeReplies is content with an ordinary request until something fails. Then only the route of replies can tell,
// so it answers an interaction that does not exist, which a working Discord refuses.
func (c *Client) probeReplies(ctx context.Context) error {
	if _, doubted, _ := c.evidence.replies.state(); !doubted && c.rereadEndpoint(ctx) == nil {
		return nil
	}
	_, err := inOwnBucket(c.webhooks, http.MethodPost, discordgo.EndpointInteractionResponse("1", "probe"), "application/json",
		[]byte(`{"type":6}`), discordgo.WithContext(ctx))
	if err = classify(err, ""); !answered(err) {
		return fmt.Errorf("replies to Discord fail: %w", err)
	}
	return nil
}

// ownEndpoint is the URL to which Discord sends interactions. Many a host cannot reach its own public address,
// so a failure means nothing until a probe has succeeded.
type ownEndpoint struct {
	url     string
	trusted atomic.Bool
	serving context.Context
}

// watchEndpoint takes a URL as the bot's own, and tries it until it answers, another replaces it or serving ends.
func (e *evidence) watchEndpoint(serving context.Context, url string) {
	own := &ownEndpoint{url: url, serving: serving}
	e.endpoint.Store(own)
	go func() {
		pauses := backoff.NewExponentialBackOff()
		pauses.InitialInterval = firstPause
		_, _ = backoff.Retry(serving, func() (_ struct{}, err error) {
			if url != "" && e.endpoint.Load() == own {
				err = own.probe(serving)
				own.trusted.Store(err == nil)
			}
			return struct{}{}, err
		}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0))
	}()
}

// rereadEndpoint asks Discord for the URL, which can be entered only once the bot is running.
func (c *Client) rereadEndpoint(ctx context.Context) error {
	app, err := fetch[application](ctx, c, discordgo.EndpointApplication("@me"))
	if own := c.evidence.endpoint.Load(); err == nil && own != nil && own.url != app.Endpoint {
		c.evidence.watchEndpoint(own.serving, app.Endpoint)
	}
	return err
}

// probe sends an unsigned request, and expects the refusal that any replica gives it.
func (e *ownEndpoint) probe(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.url, nil)
	if err != nil {
		return backoff.Permanent(err)
	}
	client := http.Client{Timeout: probeLimit, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the endpoint URL does not answer: %w", classify(err, ""))
	}
	defer func() { _ = response.Body.Close() }()
	if body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10)); !strings.HasPrefix(string(body), wrongSignature) {
		return fmt.Errorf("the endpoint URL answers HTTP %d, and not from Parlor", response.StatusCode)
	}
	return nil
}
