package anagram_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/commands/anagram"
	rules "parlor/games/anagram"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// limitTo allows so many starts, and counts all that are asked for.
func limitTo(p *playtest.Parlor, most int64) *atomic.Int64 {
	var starts atomic.Int64
	p.Options.StartLimit = func(string) (time.Time, bool) { return p.Now, starts.Add(1) <= most }
	p.Restart()
	return &starts
}

// counting starts a Parlor, and counts the searches that it runs.
func counting(t *testing.T) (*playtest.Parlor, *atomic.Int64) {
	var searches atomic.Int64
	return playtest.New(t, anagram.OnOneWorker(func(ctx context.Context, _ locale.Language, query rules.Query) (rules.Results, error) {
		searches.Add(1)
		return rules.In("en").Search(ctx, query)
	})), &searches
}

func wantCount(t *testing.T, what string, got *atomic.Int64, want int64) {
	t.Helper()
	if got.Load() != want {
		t.Errorf("%d %s, want %d", got.Load(), what, want)
	}
}

func TestOneButtonSearchesOnceForEachPerson(t *testing.T) {
	for name, text := range map[string]string{"one page": "a cat", "many pages": "moon starer"} {
		t.Run(name, func(t *testing.T) {
			p, searches := counting(t)
			check := p.Slash("ann", "anagram", options{"text": text})
			starts := limitTo(p, 2)
			searches.Store(0)
			if answered := p.Together(10, func(int) playtest.Seen { return p.Press("ann", check, "Search") }); len(answered) != 1 {
				t.Errorf("%d presses were answered", len(answered))
			}
			p.Press("ann", check, "Search").Refused("already")
			p.Press("bob", check, "Search").Says("Anagrams of")
			wantCount(t, "starts", starts, 2)

			p.Wait(time.Hour) // long enough for the button to work again
			if err := p.DeleteExpired(t.Context()); err != nil {
				t.Fatal(err)
			}
			p.Press("ann", check, "Search").Refused("too many")
			p.Press("ann", check, "Search").Refused("too many")
			wantCount(t, "searches", searches, 2)
		})
	}
}

func TestAnotherProcessLearnsThatAButtonWasUsed(t *testing.T) {
	p, searches := counting(t)
	check := p.Slash("ann", "anagram", options{"text": "act cat"})
	p.Press("ann", check, "Search").Says("Anagrams of")
	starts := limitTo(p, 9)
	for range 5 {
		p.Press("ann", check, "Search").Refused("already")
	}
	wantCount(t, "searches", searches, 1)
	wantCount(t, "starts", starts, 0)
}

func TestBusyRefusalSpendsNeitherLimitNorButton(t *testing.T) {
	begun, release := make(chan struct{}), make(chan struct{})
	holdUp := sync.OnceFunc(func() { close(begun); <-release })
	p := playtest.New(t, anagram.OnOneWorker(func(context.Context, locale.Language, rules.Query) (rules.Results, error) {
		holdUp()
		return rules.Results{Anagrams: []string{"act a"}}, nil
	}))
	starts := limitTo(p, 2)
	var slow sync.WaitGroup
	slow.Go(func() { p.Slash("bob", "anagram", options{"text": "astronomers"}) })
	select {
	case <-begun:
	case <-time.After(time.Minute):
		t.Fatal("the search did not begin")
	}
	check := p.Slash("ann", "anagram", options{"text": "a cat"})
	refusal := p.Press("ann", check, "Search")
	close(release)
	slow.Wait()
	check.Says("are not anagrams").Lacks("act a")
	refusal.Refused("busy")
	p.Press("ann", check, "Search").Says("act a")
	wantCount(t, "starts", starts, 2)
}

func TestLimitRefusalFreesItsWorker(t *testing.T) {
	p, searches := counting(t)
	limitTo(p, 0)
	p.Slash("ann", "anagram", options{"text": "melon"}).Refused("too many")
	p.Slash("ann", "anagram", options{"text": "melon"}).Refused("too many")
	wantCount(t, "searches", searches, 0)
}

func TestEndlessSearchIsCutShort(t *testing.T) {
	p := playtest.New(t, anagram.OnOneWorker(func(ctx context.Context, _ locale.Language, _ rules.Query) (rules.Results, error) {
		<-ctx.Done()
		return rules.Results{CutShort: true}, nil
	}))
	p.Slash("ann", "anagram", options{"text": "astronomers"}).Says("no anagram", "cut short")
}

// contested loses so many races before it commits.
type contested struct {
	play.Store
	losses int
}

func (s *contested) Commit(ctx context.Context, change play.Change) error {
	if s.losses--; s.losses >= 0 {
		return play.ErrConflict
	}
	return s.Store.Commit(ctx, change)
}

func TestConflictDoesNotSearchAgain(t *testing.T) {
	p, searches := counting(t)
	p.Options.Store = &contested{p.Options.Store, 3}
	starts := limitTo(p, 9)
	first := p.Slash("ann", "anagram", options{"text": "astronomers"})
	p.Press("ann", first, "Next").Says("Page 2")
	wantCount(t, "searches", searches, 1)
	wantCount(t, "starts", starts, 1)
}
