package play_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// newLadder has commands in which ann beats the sender.
func newLadder(t *testing.T) *playtest.Parlor {
	lose := func(c *play.Call) (chat.Reply, error) {
		ratings, err := c.Rate(c.Place.Community(), "chips", []chat.Person{playtest.Person("ann"), c.From}, []play.Score{play.Win, play.Loss})
		return chat.Reply{Text: fmt.Sprint("rated ", ratings != nil)}, err
	}
	return playtest.New(t, play.Feature{Actions: map[string]play.Action{
		"lose":   lose,
		"forget": func(c *play.Call) (chat.Reply, error) { return chat.Reply{Text: "gone"}, c.Forget() },
		"resign and forget": func(c *play.Call) (chat.Reply, error) {
			reply, err := lose(c)
			if err != nil {
				return reply, err
			}
			return reply, c.Forget()
		},
		"leader": func(c *play.Call) (chat.Reply, error) {
			leaders, err := c.Leaders("chips", 1)
			return chat.Reply{Text: fmt.Sprint(leaders)}, err
		},
	}})
}

func TestForgettingDoesNotResetTheRatedGames(t *testing.T) {
	for _, round := range [][]string{{"lose", "forget"}, {"resign and forget"}, {"lose", "forget", "forget"}} {
		p := newLadder(t)
		for game := 1; game <= 5; game++ {
			p.Slash("bob", round[0], nil).Says(fmt.Sprint("rated ", game <= 3))
			for _, command := range round[1:] {
				p.Slash("bob", command, nil).Says("gone")
			}
		}
		p.Slash("cy", "lose", nil).Says("rated true")
		p.Wait(12 * time.Hour)
		p.Slash("bob", "lose", nil).Says("rated true")
	}
}

func TestWhatIsKeptOfAForgottenLoserFitsManyPeople(t *testing.T) {
	const people = 64
	p := newLadder(t)
	for i := range people {
		p.Slash(fmt.Sprint(100000000000000000+i*7919), "resign and forget", nil)
	}
	kept, err := p.Options.Store.(play.DocumentStore).ByPerson(t.Context(), "rated-games", "ann")
	if err != nil || len(kept) == 0 || len(kept) > people/4 {
		t.Fatalf("%d people left %d different rows, %v", people, len(kept), err)
	}
	for _, row := range kept {
		if strings.Contains(row.ID+string(row.JSON), "1000000000000") {
			t.Errorf("%s %s names the loser", row.ID, row.JSON)
		}
	}
}

// overtakenStore runs something else just before its next commit.
type overtakenStore struct {
	play.Store
	first func()
}

func (s *overtakenStore) Commit(ctx context.Context, change play.Change) error {
	first := s.first
	s.first = nil
	if first != nil {
		first()
	}
	return s.Store.Commit(ctx, change)
}

func TestARenameAndTheEndOfAGameBothStand(t *testing.T) {
	for _, order := range [][2]string{{"rename", "game"}, {"game", "rename"}} {
		p := newLadder(t)
		store := &overtakenStore{Store: p.Options.Store}
		p.Options.Store = store
		p.Restart()
		p.Slash("bob", "lose", nil)
		renamed := p.Request("ann", "no such command", nil)
		renamed.From.Name = "Annabel"
		requests := map[string]chat.Request{"rename": renamed, "game": p.Request("bob", "lose", nil)}
		store.first = func() { p.Send(requests[order[0]]) }
		p.Send(requests[order[1]])
		p.Slash("bob", "leader", nil).Says("{ann Annabel ", "1031")
	}
}
