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

// wantOutage checks for an outage that began at a time, and that the client is not ready.
func wantOutage(t *testing.T, c *Client, need play.Need, since time.Time) {
	t.Helper()
	err := c.Playable(t.Context(), need)
	if outage, _ := errors.AsType[play.Outage](err); !outage.Since.Equal(since) || c.Ready() == nil {
		t.Errorf("want an outage since %v, got %v since %v; ready: %v", since, err, outage.Since, c.Ready())
	}
}

func wantPlayable(t *testing.T, c *Client, need play.Need) {
	t.Helper()
	if err := errors.Join(c.Playable(t.Context(), need), c.Ready()); err != nil {
		t.Error(err)
	}
}

// age makes the evidence a minute old.
func (p *path) age() time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.worked = time.Now().Add(-time.Minute)
	return p.worked
}

// host is both Discord's REST API and the ingress before the bot. It fails requests whose path contains a text.
type host struct {
	*Client
	url      string
	failing  atomic.Pointer[string]
	requests atomic.Int32
	lost     atomic.Int32
}

func newHost(t *testing.T) *host {
	h := new(host)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.requests.Add(1)
		switch failing := h.failing.Load(); {
		case failing != nil && strings.Contains(r.URL.Path, *failing):
			w.WriteHeader(http.StatusServiceUnavailable)
		case r.URL.Path == "/ingress":
			endpoint{client: h.Client}.ServeHTTP(w, r)
		case strings.HasSuffix(r.URL.Path, "/@me"):
			_, _ = fmt.Fprintf(w, `{"interactions_endpoint_url":"%s/ingress"}`, h.url)
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	t.Cleanup(server.Close)
	origin, _ := url.Parse(server.URL)
	h.url = server.URL
	h.Client, _ = newClient(Options{APIURL: origin, Log: slog.New(slog.DiscardHandler), Observer: unobserved{}},
		always(chat.Reply{Text: "a move", Lost: func(context.Context) { h.lost.Add(1) }}))
	h.evidence.watchEndpoint(t.Context(), "")
	h.evidence.listening.Store(true)
	wantPlayable(t, h.Client, play.NoClockRuns)
	return h
}

func (h *host) reply(t *testing.T, id string) {
	var i interaction
	if err := decode(fmt.Appendf(nil, `{"id":%q,"type":2,"token":%q}`, id, standin.InteractionToken), &i); err != nil {
		t.Fatal(err)
	}
	h.enter()
	h.respond(&i, arrival{})
}

func TestFailingRepliesAreAnOutage(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.failing.Store(new("/interactions/7/"))
	h.reply(t, "7")
	wantPlayable(t, h.Client, play.ClocksRun) // one bad reply is none

	since := h.evidence.replies.age()
	h.failing.Store(new("/callback"))
	h.reply(t, "8")
	wantOutage(t, h.Client, play.NoClockRuns, since)
	h.failing.Store(nil)
	if wantPlayable(t, h.Client, play.NoClockRuns); h.lost.Load() != 2 {
		t.Errorf("%d replies were told of their loss, want 2", h.lost.Load())
	}
}

func TestRepliesAreProbedOnlyBeforeAClockActs(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.failing.Store(new("/"))
	since := h.evidence.replies.age()
	if wantPlayable(t, h.Client, play.ClocksRun); h.requests.Load() != 0 {
		t.Errorf("%d requests while nothing was due", h.requests.Load())
	}
	wantOutage(t, h.Client, play.ClockIsDue, since)
}

func TestADeadIngressCountsOnceItHasAnswered(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.failing.Store(new("/ingress"))
	h.evidence.replies.age()
	wantPlayable(t, h.Client, play.ClockIsDue) // which learns the URL
	h.evidence.inbound.age()
	wantPlayable(t, h.Client, play.ClocksRun)

	h.failing.Store(nil)
	for !h.evidence.endpoint.Load().trusted.Load() {
		time.Sleep(10 * time.Millisecond)
	}
	h.failing.Store(new("/ingress"))
	since := h.evidence.inbound.age()
	wantOutage(t, h.Client, play.ClocksRun, since)
	h.failing.Store(nil)
	wantPlayable(t, h.Client, play.ClocksRun)
}

func TestASilentGatewayIsAnOutage(t *testing.T) {
	onStage(t, "from its last word", func(s *stage) {
		p := s.connect()
		synctest.Wait()
		wantPlayable(s.t, &s.client, play.ClocksRun)
		time.Sleep(evidenceLasts)
		time.AfterFunc(time.Second+time.Millisecond, func() { p.say(`{"op":11}`) })
		wantPlayable(s.t, &s.client, play.ClocksRun)
		began := time.Now()
		p.expect("1 1")
		time.Sleep(evidenceLasts)
		wantPlayable(s.t, &s.client, play.NoClockRuns)
		wantOutage(s.t, &s.client, play.ClocksRun, began)
		p = s.accept("/again", 0)
		p.greet("6 ")
		p.say(resumed)
		s.mustBeReachable(true)
	})
}

func TestShardsIdentifyApart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pauses := map[time.Duration]bool{}
		for index := range 8 {
			shard := play.Shard{Index: index, Count: 8}
			g := gateway{options: Options{Log: slog.New(slog.DiscardHandler)}, shard: shard, evidence: new(evidence), pacing: newPacing(shard), endGap: func() {}}
			pauses[g.recoverFrom(errSessionEnded, true)] = true
		}
		if len(pauses) < 7 {
			t.Errorf("eight shards paused %v", pauses)
		}
	})
}
