package scramble_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func TestASecondRaceGoesToAThread(t *testing.T) {
	p := newParlor(t)
	first := p.start(2)
	if refusal := p.start(3).Refused(); len(refusal.Buttons) != 1 {
		t.Errorf("a thread is offered where none can be opened: %v", refusal.Buttons)
	}
	p.MayThread = true
	refusal := p.Slash("bob", "scramble", playtest.Options{"rounds": 3}).Refused("already running")
	links := p.Together(4, func(int) playtest.Seen { return p.Press("bob", refusal, "Play in a thread") })
	if len(links) != 1 || !links[0].Has("<#thread-1>") || !slices.Equal(p.Threads, []string{"Scramble with BOB"}) {
		t.Fatalf("opened %q, with the replies %+v", p.Threads, links)
	}
	board := p.posts(0).Says("round 1 of 3")
	p.Press("ann", first, "Stop").Says("Nobody scored")
	if hint := p.posts(untilHint).Says("Hint"); board.Channel != "thread-1" || hint.Message.ID != board.Message.ID {
		t.Errorf("the board is %+v, and its hint %+v", board, hint)
	}
	p.Place.Channel = board.Channel
	p.take("cy").Says("round 2 of 3")
	p.Press("bob", board, "Stop").Says("<@cy> wins the race")
}

func TestARefusedThreadStartsNothingAndCanBeTriedAgain(t *testing.T) {
	p := newParlor(t)
	p.MayThread = true
	p.start(2)
	refusal := p.start(3)
	p.Adjust = func(r *chat.Request) {
		r.OpenThread = func(context.Context, string) (string, error) { return "", errors.New("forbidden") }
	}
	p.Press("ann", refusal, "Play in a thread").Refused("nothing has started")
	p.silence(0)
	p.Adjust = nil
	p.Press("ann", refusal, "Play in a thread").Says("<#thread-1>")
}

func TestAUsedButtonOpensNoSecondThreadAfterARestart(t *testing.T) {
	p := newParlor(t)
	p.MayThread = true
	p.start(2)
	refusal := p.start(3)
	p.Adjust = func(r *chat.Request) { r.From.Name = "\u202eAnn\n*" }
	p.Press("ann", refusal, "Play in a thread")
	p.Restart()
	p.Press("ann", refusal, "Play in a thread").Refused()
	if !slices.Equal(p.Threads, []string{"Scramble with Ann *"}) {
		t.Errorf("opened %q", p.Threads)
	}
}
