package commands_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// lostMove is a game on a 30 s clock in which bob is to move, and Discord has not taken the board that says so.
func lostMove(t *testing.T, canPost bool) parlor {
	p := newParlor(t)
	p.CanPost = canPost
	p.start(23, options{"clock": 30})
	p.play(1, 1)
	p.LoseReplies = true
	p.play(1)
	p.LoseReplies = false
	return p
}

// failPosts lets time pass with a sweep each second, while every post fails.
func (p parlor) failPosts(t *testing.T, d time.Duration, failure error) {
	for range d / time.Second {
		p.Wait(time.Second)
		post := func(context.Context, chat.Notice) (string, error) { return "", failure }
		if err := errors.Join(p.Sweep(t.Context(), playtest.Shard()), p.Deliver(t.Context(), playtest.Shard(), post)); err != nil {
			t.Fatal(err)
		}
	}
}

func wantNoPost(t *testing.T, posts []playtest.Seen) {
	t.Helper()
	if len(posts) > 0 {
		t.Fatalf("posted:\n%s", posts[0].Text)
	}
}

func TestATurnThatWasNeverShownHasNoWinner(t *testing.T) {
	p := lostMove(t, false)
	p.Pass(30 * time.Second)
	p.Slash("bob", "chips status", nil).Says("never showed", "no winner")

	p = lostMove(t, true)
	p.failPosts(t, 30*time.Second, chat.ErrUndeliverable)
	p.Slash("bob", "chips status", nil).Says("never showed", "no winner")
	p.Slash("bob", "stats", nil).Lacks("1 loss")
}

func TestALateReminderLeavesHalfTheClock(t *testing.T) {
	p := lostMove(t, true)
	p.failPosts(t, 50*time.Second, errors.New("HTTP 503"))
	p.Pass(time.Minute)[0].Says("20 chips left")
	wantNoPost(t, p.Pass(14*time.Second))
	p.Pass(time.Second)[0].Says("<@ann> wins")
}

func TestWhichRequestsShowATurn(t *testing.T) {
	for name, c := range map[string]struct {
		who         string
		privateOnly bool
		want        string
	}{
		"the player's own":            {"bob", false, "<@ann> wins"},
		"the player's own, privately": {"bob", true, "<@ann> wins"},
		"another's, in public":        {"ann", false, "<@ann> wins"},
		"another's, privately":        {"ann", true, "no winner"},
	} {
		t.Run(name, func(t *testing.T) {
			p := lostMove(t, false)
			p.Pass(25 * time.Second)
			status := p.Request(c.who, "chips status", nil)
			status.PrivateOnly = c.privateOnly
			p.Send(status)
			p.Pass(14 * time.Second)
			if running := p.Slash("cy", "chips take", options{"count": 1}).Buttons == nil; running == (c.want == "no winner") {
				t.Errorf("after 39 s, the game is running: %v", running)
			}
			p.Pass(time.Second)
			p.Slash("bob", "chips status", nil).Says(c.want)
		})
	}
}

func TestAQuickMoveNeedsNoSecondWriteWhereTheBotCanPost(t *testing.T) {
	for _, canPost := range []bool{true, false} {
		p := newParlor(t)
		p.CanPost = canPost
		p.start(23, nil)
		if move := p.play(1, 1, 1); (move.Accepted == nil) != canPost {
			t.Errorf("can post: %v, and a second write: %v", canPost, move.Accepted != nil)
		}
	}
}

func TestABoardThatMustBeShownCanDoWithoutNames(t *testing.T) {
	board := lostMove(t, false).Slash("bob", "chips status", nil).Says("BOB")
	reminder := lostMove(t, true).Pass(15 * time.Second)[0].Says("BOB")
	for _, seen := range []playtest.Seen{board, reminder} {
		seen.Reply = seen.WithoutNames()
		seen.Says("Player 2", "<@bob> to move", "20 chips left").Lacks("ANN", "BOB")
	}
}

type health struct{ api error }

func (*health) CheckInbound(play.Urgency) error { return nil }
func (h *health) CheckAPI() error               { return h.api }

func TestNobodyForfeitsUnlessDiscordAnswers(t *testing.T) {
	p := lostMove(t, true)
	discord := &health{api: play.ErrChecking}
	p.Options.Health = discord
	p.Restart()
	p.Pass(15 * time.Second)[0].Says("20 chips left") // A reminder does not wait for the check.
	wantNoPost(t, p.Pass(15*time.Second))
	discord.api = errors.New("HTTP 403")
	wantNoPost(t, p.Pass(time.Second))
	discord.api = nil
	wantNoPost(t, p.Pass(14*time.Second))
	p.Pass(time.Second)[0].Says("20 chips left")
	p.Pass(15 * time.Second)[0].Says("<@ann> wins")
}

func TestABoardThatArrivesLateDoesNotShowTheNextTurn(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	p.start(23, options{"clock": 30})
	p.play(1, 1)
	p.LoseReplies = true
	late := p.take("ann", 1)
	p.take("bob", 1)
	late.Accepted(t.Context(), chat.Sent{Message: late.Message.ID})
	p.Pass(30 * time.Second)
	p.Slash("bob", "chips status", nil).Says("no winner")
}

func TestATurnThatWasShownRunsOutEvenIfItsReminderIsRefused(t *testing.T) {
	p := lostMove(t, true)
	p.failPosts(t, 15*time.Second, errors.New("HTTP 503"))
	p.Slash("bob", "chips status", nil)
	p.failPosts(t, 15*time.Second, chat.ErrUndeliverable)
	p.Slash("bob", "chips status", nil).Says("<@ann> wins")
}

func TestAnOverdueTurnThatWasNotShownStillGetsItsReminder(t *testing.T) {
	p := lostMove(t, true)
	p.Pass(30 * time.Second)[0].Says("<@bob> to move")
	p.Pass(15 * time.Second)[0].Says("<@ann> wins")
}
