package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/standin"
)

// settled repeats a check until it has a result. It fails the test if that takes more than a minute.
func settled(t *testing.T, check func() error) error {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for {
		if time.Now().After(deadline) {
			t.Fatal("the check has no result after a minute")
		}
		if err := check(); !errors.Is(err, play.ErrChecking) {
			return err
		}
	}
}

func TestOnlyDiscordsOwnAnswerPassesTheAPICheck(t *testing.T) {
	for name, c := range map[string]struct {
		fault  standin.Fault
		passes bool
	}{
		"a proxy's refusal":    {standin.Fault{Status: 403, Body: "<html>"}, false},
		"a proxy's own page":   {standin.Fault{Status: 200, Body: "{}"}, false},
		"Cloudflare's code":    {standin.Fault{Status: 403, Body: `{"code":40333}`}, false},
		"a server error":       {standin.Fault{Status: 503}, false},
		"a ban":                {standin.Fault{Status: 429, Body: `{"code":0}`}, false},
		"the limit of a route": {standin.Fault{Status: 429, Body: `{"retry_after":60}`}, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, nil)
			r.client.health.inbound.pass()
			r.Fail(c.fault, c.fault)
			if err := settled(t, r.client.CheckAPI); (err == nil) != c.passes || (r.client.Ready() == nil) != c.passes {
				t.Errorf("the check gave %v, and readiness %v", err, r.client.Ready())
			}
			r.client.health.api.Load().at = time.Time{}
			r.client.tokenStatus.pausedUntil = time.Time{}
			_ = settled(t, r.client.CheckAPI) // This may use up the second fault.
			r.client.health.api.Load().at = time.Time{}
			r.client.tokenStatus.pausedUntil = time.Time{}
			if err := errors.Join(settled(t, r.client.CheckAPI), r.client.Ready()); err != nil {
				t.Errorf("after the fault: %v", err)
			}
		})
	}
}

func TestAFailedReplyMakesReadinessAskDiscord(t *testing.T) {
	r := newRig(t, always(chat.Reply{Text: "a move"}))
	r.client.health.inbound.pass()
	page := standin.Fault{Status: 403, Body: "<html>"}
	r.Fail(page, page, page)
	if r.client.Ready() != nil {
		t.Fatal("it is not ready although nothing has failed")
	}
	r.send(standin.Interaction{From: "1", Command: "dice"})
	standin.Await(t, time.Minute, "the end of readiness", func() bool { return r.client.Ready() != nil })
}

type notes map[string]string

func (n notes) Note(_ context.Context, key string) (string, error) { return n[key], nil }

func (n notes) SetNote(_ context.Context, key, text string) error {
	n[key] = text
	return nil
}

// ingress is both Discord's REST API and the proxy in front of the bot.
type ingress struct {
	t       *testing.T
	url     *url.URL
	blocked atomic.Bool
	checks  atomic.Int32
	notes   notes
	client  *Client
	check   *endpointCheck
}

func newIngress(t *testing.T) *ingress {
	in := &ingress{t: t, notes: notes{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/@me") {
			_, _ = fmt.Fprintf(w, `{"id":"1","interactions_endpoint_url":"http://%s/in"}`, r.Host)
			return
		}
		in.checks.Add(1)
		if !in.blocked.Load() { // Otherwise it answers 200 itself, which must not pass.
			endpoint{}.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	in.url, _ = url.Parse(server.URL)
	in.restart("")
	return in
}

func (in *ingress) restart(endpointURL string) {
	in.client, _ = newClient(Options{APIURL: in.url, Log: slog.New(slog.DiscardHandler), Observer: unobserved{}}, nil)
	in.client.app.Endpoint = endpointURL
	in.check, _ = newEndpointCheck(in.t.Context(), in.client, in.notes)
}

// after makes all that is known older by some time, runs the check, and reports whether there is an outage.
func (in *ingress) after(d time.Duration, urgency play.Urgency) (outage bool) {
	inbound := &in.client.health.inbound
	inbound.worked = inbound.worked.Add(-d)
	in.check.checked = in.check.checked.Add(-d)
	in.check.run(in.t.Context(), urgency)
	return in.client.CheckInbound(urgency) != nil
}

func TestADeadEndpointCountsOnceItHasAnsweredAlsoAfterARestart(t *testing.T) {
	in := newIngress(t)
	in.blocked.Store(true)
	if in.after(time.Minute, play.QuickClocks) {
		t.Fatal("a URL that has never answered stopped the clocks")
	}
	in.blocked.Store(false)
	in.after(time.Minute, play.QuickClocks)
	in.blocked.Store(true)
	if !in.after(resultLasts, play.QuickClocks) || in.client.Ready() == nil {
		t.Fatal("a dead URL went unnoticed")
	}
	if in.restart(in.check.url); !in.after(0, play.QuickClocks) {
		t.Fatal("a restart forgot that the URL used to answer")
	}
	in.blocked.Store(false)
	if in.after(resultLasts, play.NoClocks) {
		t.Error("the outage did not end")
	}
}

func TestSignedRequestsThatKeepArrivingOverruleTheCheck(t *testing.T) {
	in := newIngress(t)
	in.after(time.Minute, play.QuickClocks)
	in.blocked.Store(true)
	in.after(time.Minute, play.QuickClocks)
	in.client.health.inbound.pass()
	if !in.after(0, play.QuickClocks) {
		t.Fatal("one request that slipped through overruled the check")
	}
	in.client.health.inbound.pass()
	if in.after(0, play.QuickClocks) || in.after(time.Minute, play.ClockIsDue) {
		t.Fatal("the check still stops the clocks")
	}
	if in.restart(in.check.url); in.after(0, play.QuickClocks) {
		t.Error("a restart forgot that the check was overruled")
	}
}

func TestTheEndpointIsCheckedAsOftenAsTheClocksNeed(t *testing.T) {
	for urgency, want := range map[play.Urgency]int32{play.NoClocks: 0, play.SlowClocks: 10, play.QuickClocks: 150, play.ClockIsDue: 99} {
		in := newIngress(t)
		in.after(time.Minute, play.SlowClocks)
		in.checks.Store(0)
		for range 450 {
			in.after(time.Second, urgency)
		}
		if got := in.checks.Load(); got != want { // The budget does not refill, since the test takes no real time.
			t.Errorf("urgency %d: %d checks in 450 s, want %d", urgency, got, want)
		}
	}
}

func TestASilentGatewayStopsTheClocksLongBeforeItIsGivenUp(t *testing.T) {
	onStage(t, "from its last word", func(s *stage) {
		want := func(after time.Duration, urgency play.Urgency, want error) {
			s.t.Helper()
			time.Sleep(after)
			if err := s.client.CheckInbound(urgency); !errors.Is(err, want) {
				s.t.Fatalf("got %v, want %v", err, want)
			}
		}
		p := s.connect()
		synctest.Wait()
		heard := time.Now()
		want(0, play.SlowClocks, nil)
		want(resultLasts, play.NoClocks, nil)
		want(0, play.SlowClocks, play.ErrChecking)
		p.expect("1 1")
		want(10*time.Second, play.SlowClocks, play.Outage{Since: heard, Cause: errNoHeartbeatACK})
		p.say(`{"op":11}`)
		want(time.Second, play.SlowClocks, nil)

		want(resultLasts, play.SlowClocks, play.ErrChecking)
		p = s.accept("/again", silenceLimit-checkWait)
		p.greet("6 ")
		p.say(resumed)
		s.mustBeReachable(true)
	})
}
