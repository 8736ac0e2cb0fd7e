package discord

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"time"

	"parlor/internal/play"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

// resumeGrace is how long a click can wait for a resume and still be answered.
const resumeGrace = 3 * time.Second

// gateway keeps one shard connected.
type gateway struct {
	options Options
	shard   play.Shard
	locate  func(context.Context) (location, error)
	dial    func(ctx context.Context, network, address string) (net.Conn, error)
	receive func(*interaction, arrival) // must not wait
	health  *health

	session session
	pacing  *pacing
	gap     *time.Timer // runs from a drop until the resume
}

// location is Discord's answer that gives the gateway's URL and the number of session starts left today.
type location struct {
	URL    string `json:"url"`
	Starts struct {
		Total      int   `json:"total"`
		Remaining  int   `json:"remaining"`
		ResetAfter int64 `json:"reset_after"` // milliseconds
	} `json:"session_start_limit"`
}

// Listen answers interactions from the gateway until ctx ends, and then finishes the replies in flight.
// It resumes or reconnects by itself, and returns an error only when that cannot help.
func (c *Client) Listen(ctx context.Context, shard play.Shard) error {
	defer c.drain()
	if c.app.Endpoint != "" {
		c.options.Log.Warn("Discord sends this bot's interactions to its interactions endpoint URL, so none will arrive here: " +
			"clear that field under General Information in the developer portal, or run `parlor http`")
	}
	// These find most dead links in ten seconds, also while no clock runs and heartbeats are rare.
	dialer := net.Dialer{KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 4 * time.Second, Interval: 2 * time.Second, Count: 3}}
	g := gateway{options: c.options, shard: shard, locate: c.locateGateway, dial: dialer.DialContext, health: &c.health}
	g.receive = func(i *interaction, came arrival) {
		if c.enter() {
			go c.respond(i, came)
		}
	}
	return g.run(ctx)
}

func (c *Client) locateGateway(ctx context.Context) (location, error) {
	ctx, cancel := context.WithTimeout(ctx, readyLimit)
	defer cancel()
	return fetch[location](ctx, c, discordgo.EndpointGatewayBot)
}

func (g *gateway) run(ctx context.Context) error {
	g.pacing = newPacing(g.shard)
	defer g.goAway()
	for pause := g.jitter(time.Second); ; {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil
		}
		wasReady, err := g.attempt(ctx)
		fatal := fatalCause(err)
		if fatal != nil || ctx.Err() != nil {
			return fatal
		}
		pause = g.recoverFrom(err, wasReady)
		g.options.Observer.Reconnecting()
	}
}

// jitter keeps shards that start or drop together from identifying together.
func (g *gateway) jitter(most time.Duration) time.Duration {
	if g.shard.Count <= 1 {
		return 0
	}
	return rand.N(most)
}

// attempt makes one connection, and says why it ended. It dials no address but those that Discord's answers name.
func (g *gateway) attempt(ctx context.Context) (wasReady bool, err error) {
	if !g.session.resumable() {
		at, err := g.locate(ctx)
		if err != nil {
			return false, err
		}
		starts := at.Starts
		if starts.Total > 0 && starts.Remaining < identifyReserve {
			return false, startsSpent{starts.Remaining, time.Duration(starts.ResetAfter) * time.Millisecond}
		}
		g.session = session{url: at.URL}
	}
	conn := connection{gateway: g}
	err = conn.run(ctx)
	return conn.ready, err
}

// recoverFrom chooses between a resume and a new session, and returns the pause before it.
func (g *gateway) recoverFrom(cause error, wasReady bool) (pause time.Duration) {
	if wasReady {
		g.pacing.dropped(time.Now())
	}
	if g.session.resumable() && !endsSession(cause) && g.pacing.mayResume() {
		if wasReady {
			g.beginGap()
		}
		g.options.Log.Info("resuming the gateway session", "cause", cause)
		return g.pacing.beforeResume(time.Now())
	}
	g.session = session{}
	g.goAway()
	pause = g.pacing.beforeIdentify(time.Now())
	if spent, ok := errors.AsType[startsSpent](cause); ok {
		pause = max(pause, min(spent.reset, longestPause))
	}
	if limited, ok := errors.AsType[*backoff.RetryAfterError](cause); ok {
		pause = max(pause, limited.Duration)
	}
	pause += g.jitter(identifyGap)
	g.options.Log.Warn("no gateway connection", "cause", cause, "retry_in", pause.Round(time.Second))
	return pause
}

// beginGap leaves the bot reachable for a moment, so that a routine resume neither stops the clocks nor fails /readyz.
func (g *gateway) beginGap() {
	dropped := time.Now()
	g.gap = time.AfterFunc(resumeGrace, func() { g.health.inbound.fail(dropped, errNotListening) })
}

func (g *gateway) goAway() { g.health.inbound.fail(time.Now(), errNotListening) }

// startsSpent is the error when few of the day's session starts are left. The bot then waits, and does not use them up.
type startsSpent struct {
	remaining int
	reset     time.Duration
}

func (s startsSpent) Error() string {
	return fmt.Sprintf("only %d of today's session starts remain; waiting for their reset in %v", s.remaining, s.reset.Round(time.Second))
}

// endsSession reports whether Discord has said that a resume would be no use.
func endsSession(cause error) bool {
	const notAuthenticated, invalidSequence, timedOut = 4003, 4007, 4009
	return errors.Is(cause, errSessionEnded) ||
		websocket.IsCloseError(cause, websocket.CloseNormalClosure, notAuthenticated, invalidSequence, timedOut)
}

// fatalCause explains an error that no reconnection can heal, and is nil for any other.
func fatalCause(err error) error {
	if errors.Is(err, errToken) {
		return errToken
	}
	closed, is := errors.AsType[*websocket.CloseError](err)
	if !is {
		return nil
	}
	switch closed.Code {
	case 4004:
		return fmt.Errorf("gateway close code 4004: %w", errToken)
	case 4010:
		return errors.New("gateway close code 4010, invalid shard: check SHARD_ID and SHARD_COUNT")
	case 4011:
		return errors.New("gateway close code 4011, too many servers for a shard: raise SHARD_COUNT and run a process for each SHARD_ID, or run `parlor http`")
	case 4012, 4013, 4014:
		return fmt.Errorf("gateway close code %d, this API version or its intents are refused: upgrade Parlor, or run `parlor http`", closed.Code)
	}
	return nil
}

// Discord resets the token of a bot that identifies 1,000 times in a day, over all its shards.
const (
	identifyGap     = 5250 * time.Millisecond // Discord's five seconds, and a margin for the journey
	identifyBurst   = 10
	identifyRefill  = 2 * time.Minute // 720 a day
	identifyReserve = 100             // of the 1,000, left alone in case the program is restarted in a loop

	shortestPause = time.Second
	longestPause  = 2 * time.Minute
	settledAfter  = 10 * time.Minute // After a session that lasts this long, the pause is the shortest again.
	outagePause   = 8 * time.Second  // at most, between attempts that do not get as far as an identify

	resumeTries = 4 // then the session is given up, since its address may be what is broken
	resumePause = 250 * time.Millisecond
)

// pacing says how long to wait before each attempt at the gateway.
type pacing struct {
	allowance *rate.Limiter // of identifies
	resumes   *rate.Limiter // against a gateway that takes each resume and drops it at once

	lastIdentify time.Time
	owed         bool          // that identify has not been paused for
	pause        time.Duration // before the next identify
	retry        time.Duration // after an attempt that cost none
	resumesTried int           // since the last connection
}

func newPacing(shard play.Shard) *pacing {
	return &pacing{allowance: newAllowance(shard), resumes: rate.NewLimiter(1, 5), pause: shortestPause, retry: shortestPause}
}

// newAllowance keeps endless drops within this shard's part of the day's limit.
func newAllowance(shard play.Shard) *rate.Limiter {
	return rate.NewLimiter(rate.Every(identifyRefill*time.Duration(shard.Count)), identifyBurst)
}

func (p *pacing) identified(now time.Time) { p.lastIdentify, p.owed = now, true }

// dropped records that a working connection has ended.
func (p *pacing) dropped(now time.Time) {
	p.resumesTried, p.retry = 0, shortestPause
	if now.Sub(p.lastIdentify) >= settledAfter {
		p.pause = shortestPause
	}
}

func (p *pacing) mayResume() bool { return p.resumesTried < resumeTries }

// beforeResume returns the pause before a resume. The first try waits only if resumes have been too frequent.
func (p *pacing) beforeResume(now time.Time) time.Duration {
	pause := resumePause * time.Duration(p.resumesTried*p.resumesTried)
	p.resumesTried++
	return max(pause, p.resumes.ReserveN(now, 1).DelayFrom(now))
}

func (p *pacing) beforeIdentify(now time.Time) (pause time.Duration) {
	if !p.owed {
		pause, p.retry = p.retry, min(2*p.retry, outagePause)
		return pause
	}
	pause = max(p.pause, p.lastIdentify.Add(identifyGap).Sub(now), p.allowance.ReserveN(now, 1).DelayFrom(now))
	p.owed, p.pause = false, min(2*p.pause, longestPause)
	return pause
}
