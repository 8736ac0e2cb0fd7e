package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

// transport reports failures, and can send requests to another origin, since discordgo's endpoints are package globals.
type transport struct {
	origin *url.URL
	failed func(status int)
	next   *http.Transport
}

const maxConnections = 512

func newTransport(options Options) transport {
	next := http.DefaultTransport.(*http.Transport).Clone()
	// In a burst, a reply gets a connection sooner by waiting for one than by opening its own.
	next.MaxIdleConns, next.MaxIdleConnsPerHost, next.MaxConnsPerHost = maxConnections, maxConnections, maxConnections
	next.ResponseHeaderTimeout = 10 * time.Second
	return transport{options.APIURL, options.Observer.CallFailed, next}
}

func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	if t.origin != nil {
		redirected, target := *r, *r.URL
		target.Scheme, target.Host = t.origin.Scheme, t.origin.Host
		redirected.URL, redirected.Host = &target, ""
		r = &redirected
	}
	response, err := t.next.RoundTrip(r)
	if err != nil {
		t.failed(0)
	} else if response.StatusCode >= http.StatusBadRequest {
		t.failed(response.StatusCode)
		if response.StatusCode == http.StatusTooManyRequests {
			restateLimit(response)
		}
	}
	return response, err
}

const globalBucket = "global"

// restateLimit rewrites the body of every 429 in Discord's own form, because discordgo looks for the wait only there. A 429
// in another form is a ban or a proxy's limit, and is taken to apply to every route. Its wait can be a day, but the limit
// may be lifted sooner, so the wait is cut to play.LongestPause.
func restateLimit(response *http.Response) {
	var limit struct {
		Seconds float64 `json:"retry_after"`
		Global  bool    `json:"global"`
		Code    int     `json:"code"`
	}
	_ = json.NewDecoder(io.LimitReader(response.Body, 4<<10)).Decode(&limit) // A page that is not JSON names no wait.
	if limit.Seconds <= 0 {
		limit.Seconds = retryAfter(response.Header.Get("Retry-After")).Seconds()
		limit.Global = limit.Global || limit.Code < lowestCode || limit.Code == codeCloudflare
	}
	bucket := "route"
	if limit.Global {
		bucket = globalBucket
		limit.Seconds = min(limit.Seconds, play.LongestPause.Seconds())
	}
	_ = response.Body.Close()
	body := fmt.Sprintf(`{"retry_after":%.3f,"bucket":%q}`, limit.Seconds, bucket)
	response.Body, response.ContentLength = io.NopCloser(strings.NewReader(body)), int64(len(body))
}

// retryAfter reads a header that holds seconds or a date. A 429 without either is a ban, and gets the longest pause.
func retryAfter(header string) time.Duration {
	if wait, err := time.ParseDuration(header + "s"); err == nil && wait > 0 {
		return wait
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(time.Until(date), time.Second)
	}
	return play.LongestPause
}

const (
	maxTries     = 4
	firstPause   = 100 * time.Millisecond // so that all tries can fit in an interaction's three seconds
	longestRetry = 15 * time.Second
	stepLimit    = time.Minute
)

// call makes a REST request, and repeats it after a 429, a 5xx or a broken connection.
func call(ctx context.Context, token string, request func(within discordgo.RequestOption) error) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier = firstPause, 2.5
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		return struct{}{}, classify(request(discordgo.WithContext(ctx)), token)
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(maxTries), backoff.WithMaxElapsedTime(longestRetry))
	return err
}

// persist repeats a step of the start for as long as Discord is away, overloaded or rate-limiting, and says so each time.
func (c *Client) persist(ctx context.Context, task string, step func(context.Context) error) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.Multiplier, pauses.MaxInterval = 2, 20*time.Second
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		limited, cancel := context.WithTimeout(ctx, stepLimit)
		defer cancel()
		return struct{}{}, step(limited)
	}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0), backoff.WithNotify(func(err error, pause time.Duration) {
		c.options.Log.Warn("cannot "+task+" yet, and will try again; if this lasts, run `parlor doctor`",
			"cause", err, "retry_in", pause.Round(100*time.Millisecond))
	}))
	return err
}

// fetch reads something with the bot's token, in one try.
func fetch[T any](ctx context.Context, c *Client, url string) (value T, err error) {
	answer, err := c.callOnce(ctx, http.MethodGet, url, nil, nil)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal(answer, &value); err != nil {
		return value, backoff.Permanent(fmt.Errorf("%w: %w", errNotDiscord, err))
	}
	return value, nil
}

// callOnce makes a request with the bot's token, and returns the answer's body. Its error says whether to try again.
func (c *Client) callOnce(ctx context.Context, method, url string, body any, picture *chat.Picture) (answer []byte, err error) {
	if err := c.tokenStatus.check(); err != nil {
		return nil, err
	}
	contentType, raw, err := encode(body, picture)
	if err != nil {
		return nil, backoff.Permanent(err)
	}
	answer, err = inOwnBucket(c.bot, method, url, contentType, raw, discordgo.WithContext(ctx))
	err = classify(err, c.options.Token)
	c.tokenStatus.note(err, c.options.Log)
	return answer, err
}

// inOwnBucket makes a request without the session's rate limiter. That limiter would keep a bucket for every channel and
// token for ever. When a bucket is empty, it would also sleep after the request's context has ended.
func inOwnBucket(session *discordgo.Session, method, url, contentType string, body []byte, within discordgo.RequestOption) ([]byte, error) {
	return session.RequestWithLockedBucket(method, url, contentType, body, discordgo.NewRatelimiter().LockBucket(""), 0, within)
}
