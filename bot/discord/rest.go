package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"
)

var errToken = errors.New("DISCORD_TOKEN was refused by Discord: in the developer portal, open Bot, press Reset Token and copy the new one")

// transport sends requests to another origin, since discordgo's endpoints are package globals.
type transport struct {
	origin *url.URL
	next   *http.Transport
}

func newTransport(origin *url.URL) transport {
	next := http.DefaultTransport.(*http.Transport).Clone()
	next.MaxIdleConns, next.MaxIdleConnsPerHost = 256, 256
	return transport{origin, next}
}

func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	if t.origin != nil {
		r = r.Clone(r.Context())
		r.URL.Scheme, r.URL.Host, r.Host = t.origin.Scheme, t.origin.Host, ""
	}
	return t.next.RoundTrip(r)
}

// apiError is a refusal by Discord.
type apiError struct {
	status, code int
	body         string
}

func (e apiError) Error() string { return fmt.Sprintf("HTTP %d: %.500s", e.status, e.body) }

// status is the HTTP status behind an error of call, or 0.
func status(err error) int {
	refused, _ := errors.AsType[apiError](err)
	return refused.status
}

// call makes every REST request. Its errors are rebuilt without the URL, which can hold an interaction's token.
func (c *Client) call(ctx context.Context, request func(within discordgo.RequestOption) error) error {
	err := request(discordgo.WithContext(ctx))
	if refused, is := errors.AsType[*discordgo.RESTError](err); is {
		clean := apiError{status: refused.Response.StatusCode, body: string(refused.ResponseBody)}
		if refused.Message != nil {
			clean.code = refused.Message.Code
		}
		return clean
	}
	if _, is := errors.AsType[*discordgo.RateLimitError](err); is {
		return apiError{status: http.StatusTooManyRequests}
	}
	if failed, is := errors.AsType[*url.Error](err); is {
		return failed.Err
	}
	return err
}
