package discord

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cenkalti/backoff/v5"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/standin"
)

func TestRetries(t *testing.T) {
	for name, c := range map[string]struct{ faults, want []int }{
		"a rate limit heals":        {[]int{429}, []int{429, 200}},
		"server errors heal":        {[]int{502, 500, 503}, []int{502, 500, 503, 200}},
		"a broken connection heals": {[]int{0}, []int{0, 200}},
		"403 cannot heal":           {[]int{403}, []int{403}},
		"404 cannot heal":           {[]int{404}, []int{404}},
		"endless rate limits":       {slices.Repeat([]int{429}, 9), []int{429, 429, 429, 429}},
		"endless 502":               {slices.Repeat([]int{502}, 9), []int{502, 502, 502, 502}},
		"endless breaks":            {slices.Repeat([]int{0}, 9), []int{0, 0, 0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, always(chat.Reply{Text: "table", Picture: &chat.Picture{Name: "a.png", PNG: []byte("png")}}))
			for _, status := range c.faults {
				r.Fail(standin.Fault{Route: "/callback", Status: status})
			}
			calls := r.send(standin.Interaction{From: "1", Command: "dice"})
			var got []int
			for i, call := range calls {
				got = append(got, call.Status)
				if i > 0 && calls[i-1].Status == 429 && call.At.Sub(calls[i-1].At) < 200*time.Millisecond {
					t.Error("a retry came before retry_after")
				}
			}
			lost := strings.Contains(r.log.String(), "not delivered")
			if !slices.Equal(got, c.want) || lost == slices.Contains(got, 200) || calls[len(calls)-1].FileBytes != 3 {
				t.Errorf("got %v, want %v, each with its file; log:\n%s", got, c.want, &r.log)
			}
		})
	}
}

func TestNoticesCarryTheirNonceAndSayWhetherToTryAgain(t *testing.T) {
	notice := chat.Notice{ID: "once", Channel: "5", Reply: chat.Reply{Text: "<@1> @everyone", Ping: []string{"1"}}}
	for _, status := range []int{200, 0, 429, 500, 502, 403, 404} {
		r := newRig(t, nil)
		r.Fail(standin.Fault{Route: "/messages", Status: status})
		message, err := r.client.Deliver(t.Context(), notice)
		if (err == nil) != (status == 200) || (message != "") != (status == 200) || errors.Is(err, chat.ErrUndeliverable) {
			t.Errorf("status %d gave %q and %v", status, message, err)
		}
		if _, waits := errors.AsType[*backoff.RetryAfterError](err); waits != (status == 429) {
			t.Errorf("status %d gave %v", status, err)
		}
		calls := r.Calls("POST /channels/5/messages")
		var sent struct {
			Nonce    string
			Enforced bool `json:"enforce_nonce"`
		}
		if err := json.Unmarshal(calls[0].Body, &sent); err != nil || len(calls) != 1 ||
			sent.Nonce != notice.ID || !sent.Enforced || !slices.Equal(calls[0].Mentions.Users, []string{"1"}) {
			t.Errorf("%d calls, the first with %s", len(calls), calls[0].Body)
		}
	}
}

func TestEndlessDropsStayWithinTheDailyLimit(t *testing.T) {
	for _, shards := range []int{1, 4, 16} {
		allowance, start, identifies := newAllowance(play.Shard{Count: shards}), time.Now(), 0
		for at := time.Duration(0); at < 24*time.Hour; at += identifyGap {
			if allowance.AllowN(start.Add(at), 1) {
				identifies += shards
			}
		}
		if identifies > 1000-identifyReserve {
			t.Errorf("%d shards would identify %d times in a day", shards, identifies)
		}
	}
}

func TestPostsStayUnderDiscordsGlobalLimit(t *testing.T) {
	pace, start, posts := postPace(Options{}), time.Now(), 0
	for pace.ReserveN(start, 1).DelayFrom(start) < time.Second && posts < 1000 {
		posts++
	}
	if posts < 40 || posts > 50 {
		t.Errorf("%d posts in the first second", posts)
	}
}

func TestAProxysRetryAfterIsHonoured(t *testing.T) {
	t.Parallel()
	r := newRig(t, always(chat.Reply{Text: "ok"}))
	r.Fail(standin.Fault{Route: "/callback", Status: 429, RetryAfter: "1"})
	if calls := r.send(standin.Interaction{From: "1", Command: "dice"}); len(calls) != 2 || calls[1].At.Sub(calls[0].At) < time.Second {
		t.Errorf("a reply took %d calls, or did not wait", len(calls))
	}
	for header, want := range map[string]time.Duration{
		"20": 20 * time.Second, "86400": time.Minute, "soon": time.Minute, "0": time.Minute,
		time.Now().Add(50 * time.Second).UTC().Format(http.TimeFormat): 50 * time.Second,
	} {
		r := newRig(t, nil)
		r.Fail(standin.Fault{Route: "/messages", Status: 429, RetryAfter: header})
		_, err := r.client.Deliver(t.Context(), chat.Notice{ID: "1", Channel: "5", Reply: chat.Reply{Text: "ok"}})
		if limited, is := errors.AsType[*backoff.RetryAfterError](err); !is || limited.Duration > want || limited.Duration < want*9/10 {
			t.Errorf("a notice with %q: got %v", header, err)
		}
	}
}
