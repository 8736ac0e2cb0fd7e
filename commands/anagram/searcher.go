package anagram

import (
	"cmp"
	"context"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"parlor/games/anagram"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Together, these times stay below the delay after which a front end must defer its reply.
const (
	workerWait   = 700 * time.Millisecond
	searchBudget = time.Second
	insideBudget = 100 * time.Millisecond
)

// searchWorkers leaves a processor for moves, and bounds the memory that searches can hold.
func searchWorkers() int { return min(4, max(1, runtime.GOMAXPROCS(0)-1)) }

// finder does the work of a search, and returns what it has when the context ends.
type finder func(context.Context, locale.Language, anagram.Query) (anagram.Results, error)

func findIn(ctx context.Context, words locale.Language, query anagram.Query) (anagram.Results, error) {
	return anagram.In(string(words)).Search(ctx, query)
}

// searcher runs searches on a bounded number of workers.
type searcher struct {
	workers *semaphore.Weighted
	find    finder
	daily   *spoilers
}

func newSearcher(workers int, find finder) searcher {
	return searcher{semaphore.NewWeighted(int64(workers)), find, new(spoilers)}
}

// searchPair searches the two words of a check, which its button carries.
func (s searcher) searchPair(c *play.Call) (chat.Reply, error) {
	return s.search(c, texts{text: c.Press.Key}, locale.English)
}

func (s searcher) searchPairIn(c *play.Call) (chat.Reply, error) {
	words, text, _ := strings.Cut(c.Press.Key, " ")
	return s.search(c, texts{text: text}, locale.Of(words))
}

// findings are a query's results. If it has none, they also hold the words that can be made from some of its letters.
type findings struct{ asked, inside anagram.Results }

// search finds words in the given language. If that is empty, it uses the reply's language.
func (s searcher) search(c *play.Call, t texts, words locale.Language) (chat.Reply, error) {
	if err := s.daily.refuseSolving(c, t); err != nil {
		return chat.Reply{}, err
	}
	query, digits, err := readQuery(c, t)
	if err != nil {
		return chat.Reply{}, err
	}
	l, private := audience(c, words, t.text, t.include)
	words = cmp.Or(words, l)
	found, err := s.run(c, words, query)
	if err != nil {
		return chat.Reply{}, err
	}
	kept := &search{Header: newHeader(c, l), Words: words, Text: t.text, Inside: query.Inside, Blanks: query.Blanks, Digits: digits}
	asked := found.asked
	if len(asked.Anagrams) > 0 {
		kept.Anagrams = asked.Anagrams
		kept.More = asked.More
		kept.CutShort = asked.CutShort
		return s.firstPage(c, kept, private), nil
	}
	kept.Anagrams = found.inside.Anagrams
	kept.More = found.inside.More
	kept.Inside = true
	spoils := s.daily.at(c.Now).inSearch(kept)
	if spoils {
		kept.Language = c.Reader
	}
	reply := showNone(c.Request, query, kept, found.asked.CutShort)
	if len(reply.Buttons) > 0 {
		c.Save(kept)
	}
	reply.Private = private
	return withheld(c, withBuild(reply, kept), spoils), nil
}

// onWorker counts work against the rate limit only once it has a worker, so a request refused as busy is not counted.
func onWorker[T any](c *play.Call, workers *semaphore.Weighted, wait time.Duration, work func() (T, error)) (none T, err error) {
	if err := takeWorker(c, workers, wait); err != nil {
		return none, err
	}
	defer workers.Release(1)
	return play.RunOnce(c, work)
}

// takeWorker waits for a worker, which the caller must release, or refuses the call as busy.
func takeWorker(c *play.Call, workers *semaphore.Weighted, wait time.Duration) error {
	waiting, giveUp := context.WithTimeout(c.Context(), wait)
	defer giveUp()
	if workers.Acquire(waiting, 1) != nil {
		return c.Refuse("anagram.busy")
	}
	return nil
}

func (s searcher) run(c *play.Call, words locale.Language, query anagram.Query) (findings, error) {
	return onWorker(c, s.workers, workerWait, func() (found findings, err error) {
		found.asked, err = s.findWithin(c.Context(), searchBudget, words, query)
		if err == nil && len(found.asked.Anagrams) == 0 && !query.Inside {
			found.inside, err = s.findWithin(c.Context(), insideBudget, words, wordsInside(query))
		}
		return found, err
	})
}

// preview finds the first few results. It waits half as long, since a check past its limit is run twice.
func (s searcher) preview(c *play.Call, words locale.Language, query anagram.Query) (search, error) {
	return onWorker(c, s.workers, workerWait/2, func() (search, error) {
		found, err := s.findWithin(c.Context(), searchBudget, words, query)
		return search{Words: words, Anagrams: found.Anagrams[:min(previewSize, len(found.Anagrams))], CutShort: found.CutShort}, err
	})
}

func (s searcher) findWithin(ctx context.Context, budget time.Duration, words locale.Language, query anagram.Query) (anagram.Results, error) {
	ctx, stop := context.WithTimeout(ctx, budget)
	defer stop()
	return s.find(ctx, words, query)
}
