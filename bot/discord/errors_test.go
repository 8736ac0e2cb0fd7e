package discord

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/standin"
)

func (r *rig) post() error {
	_, err := r.client.Deliver(r.t.Context(), chat.Notice{ID: "n", Channel: "5", Reply: chat.Reply{Text: "ok"}})
	return err
}

func TestOnlyDiscordsOwnWordDropsANotice(t *testing.T) {
	r := newRig(t, nil)
	for _, status := range []int{200, 400, 401, 403, 404, 408} {
		for _, body := range []string{"<html>ROUTE</html>", `{"message":"Unauthorized"}`, fmt.Sprintf(`{"code":%d,"message":"No"}`, status)} {
			r.Fail(standin.Fault{Route: "/messages", Status: status, Body: body})
			if err := r.post(); err == nil || errors.Is(err, chat.ErrUndeliverable) || errors.Is(err, errToken) {
				t.Errorf("%d %s gave %v", status, body, err)
			}
		}
	}
	for code, final := range map[int]bool{10003: true, 50001: true, 50007: true, 50013: true, 160005: true, 200000: true, 20016: false, 40004: false, 40333: false} {
		r.Fail(standin.Fault{Route: "/messages", Status: 403, Body: fmt.Sprintf(`{"code":%d}`, code)})
		if err := r.post(); err == nil || errors.Is(err, chat.ErrUndeliverable) != final {
			t.Errorf("code %d gave %v", code, err)
		}
	}
}

func TestAQuotedTokenIsRedacted(t *testing.T) {
	const token = "aW50ZXJhY3Rpb246MTIz.NDU2Nzg5MDEy_-"
	for _, quote := range []string{"/1/" + token + "/callback", url.QueryEscape("/1/" + token), `\/` + token[:15] + "…"} {
		if got := classify(errors.New("something about "+quote), token).Error(); strings.Contains(got, token[:8]) ||
			strings.Contains(got, token[21:]) || !strings.HasPrefix(got, "something about") {
			t.Errorf("%s became %s", quote, got)
		}
	}
	r := newRig(t, nil)
	r.Fail(standin.Fault{Route: "/messages", Status: 400, Body: `{"code":50035,"message":"Bot ` + standin.Token + `"}`})
	if got := r.post().Error(); strings.Contains(got, standin.Token) || !strings.Contains(got, "50035") {
		t.Errorf("got %s", got)
	}
}

func TestAGlobalLimitPausesEveryUseOfTheToken(t *testing.T) {
	for fault, global := range map[standin.Fault]bool{
		{Body: `{"retry_after":60,"global":true}`}:  true,
		{RetryAfter: "60"}:                          true,
		{Body: `{"retry_after":60,"global":false}`}: false,
		{Body: `{"code":0,"message":"Banned"}`}:     true,
		{Body: `{"code":30046}`}:                    false,
	} {
		r := newRig(t, always(chat.Reply{Text: "ok"}))
		fault.Route, fault.Status = "/messages", 429
		r.Fail(fault)
		first, second := r.post(), r.post()
		_, thread := r.client.openThread(t.Context(), "6", 11, "game")
		for _, err := range []error{first, second, thread} {
			if errors.Is(err, chat.ErrPaused) != global {
				t.Errorf("%+v: got %v", fault, err)
			}
		}
		if calls := r.Calls("/channels/"); (len(calls) == 1) != global || len(r.send(standin.Interaction{From: "1", Command: "dice"})) != 1 {
			t.Errorf("%+v: %d calls with the token, or no reply", fault, len(calls))
		}
		if logged := strings.Count(r.log.String(), "pauses all posts"); (logged == 1) != global {
			t.Errorf("%+v: the pause was logged %d times", fault, logged)
		}
		if r.client.tokenStatus.pausedUntil = time.Now(); r.post() != nil {
			t.Errorf("%+v: the pause did not end", fault)
		}
	}
}

func TestARevokedTokenIsNotUsedAgain(t *testing.T) {
	r := newRig(t, always(chat.Reply{Text: "ok"}))
	r.Fail(standin.Fault{Route: "/callback", Status: 401, Body: standin.Unauthorized}) // that is the interaction's token
	if r.send(standin.Interaction{From: "1", Command: "dice"}); r.post() != nil || strings.Contains(r.log.String(), "DISCORD_TOKEN") {
		t.Fatalf("a reply's 401 was taken for the bot's:\n%s", &r.log)
	}
	r.Fail(standin.Fault{Route: "/messages", Status: 401, Body: standin.Unauthorized})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for _, err := range []error{r.post(), r.post(), r.client.WatchToken(ctx)} {
		if !errors.Is(err, errToken) || errors.Is(err, chat.ErrUndeliverable) {
			t.Errorf("got %v", err)
		}
	}
	if calls := r.Calls("/messages"); len(calls) != 2 {
		t.Errorf("%d posts", len(calls))
	}
}

func TestARefusedReplyIsExplainedInPrivate(t *testing.T) {
	command, button := standin.Interaction{From: "1", Command: "dice"}, standin.Interaction{From: "1", Button: "a:b:c"}
	blocked := func(route string) standin.Fault {
		return standin.Fault{Route: route, Status: 400, Body: standin.AutoMod}
	}
	counted := standin.Fault{Route: "/callback", Status: 400, Body: `{"code":40060}`}
	for name, c := range map[string]struct {
		interaction standin.Interaction
		age         time.Duration
		reply       chat.Reply
		faults      []standin.Fault
		by, says    string
		shown       bool
	}{
		"a first answer":      {command, 0, chat.Reply{}, []standin.Fault{blocked("/callback")}, "POST /interactions", "is saved", true},
		"an edit":             {button, 0, chat.Reply{Edit: true}, []standin.Fault{blocked("/callback")}, "POST /interactions", "is saved", true},
		"a refusal":           {command, 0, chat.Reply{Outcome: chat.Refused}, []standin.Fault{blocked("/callback")}, "POST /interactions", "Nothing has changed", true},
		"in private too":      {command, 0, chat.Reply{}, []standin.Fault{blocked("/callback"), blocked("/callback")}, "POST /interactions", "is saved", false},
		"one that counted":    {command, 0, chat.Reply{}, []standin.Fault{blocked("/callback"), counted}, "POST /webhooks", "is saved", true},
		"a deferred edit":     {button, deferAfter, chat.Reply{Edit: true}, []standin.Fault{blocked("PATCH")}, "POST /webhooks", "is saved", true},
		"a button's message":  {button, deferAfter, chat.Reply{}, []standin.Fault{blocked("POST /webhooks")}, "POST /webhooks", "is saved", true},
		"a deferred command":  {command, deferAfter, chat.Reply{}, []standin.Fault{blocked("POST /webhooks")}, "PATCH", "is saved", true},
		"a private, deferred": {command, deferAfter, chat.Reply{Private: true}, []standin.Fault{blocked("PATCH")}, "PATCH", "is saved", true},
	} {
		c.reply.Text = "the board"
		c.reply.Accepted = func(_ context.Context, sent chat.Sent) {
			if !sent.Private || !c.shown {
				t.Errorf("%s: it was told of %+v", name, sent)
			}
		}
		c.reply.Buttons = [][]chat.Button{{{ID: "a:b:d", Label: "Go"}}}
		r := newRig(t, always(c.reply))
		r.Fail(c.faults...)
		calls := r.replay(c.interaction, c.age)
		last := calls[len(calls)-1]
		private := last.Private() || c.by == "PATCH" && calls[0].Private()
		if last.Status != 200 || !private || !strings.HasPrefix(last.Route, c.by) || !strings.Contains(last.Content, c.says) ||
			strings.Contains(last.Content, "the board") != c.shown || (last.Button("Go") != "") != c.reply.Private || !strings.Contains(r.log.String(), "200000") {
			t.Errorf("%s: ended with %s %s, and logged %s", name, last.Route, last.Body, &r.log)
		}
	}
}

func TestABlockedBoardIsShownWithoutItsNames(t *testing.T) {
	blocked := standin.Fault{Status: 400, Body: standin.AutoMod}
	var accepted []chat.Sent
	board := chat.Reply{Text: "Zounds to move", Anonymous: "Player 2 to move"}
	board.Accepted = func(_ context.Context, sent chat.Sent) { accepted = append(accepted, sent) }
	r := newRig(t, always(board))
	r.Fail(blocked)
	calls := r.send(standin.Interaction{From: "1", Command: "dice"})
	if last := calls[len(calls)-1]; last.Private() || last.Content != board.Anonymous || len(accepted) != 2 || accepted[1].Private {
		t.Errorf("the reply ended as %s, and was told of %+v", last.Body, accepted)
	}
	r.Fail(blocked)
	_, err := r.client.Deliver(t.Context(), chat.Notice{ID: "1", Channel: "5", Reply: board})
	if posts := r.Calls("POST /channels/5"); err != nil || posts[len(posts)-1].Content != board.Anonymous {
		t.Errorf("the reminder ended with %v", err)
	}
}
