package anagram

import (
	"context"
	"math"
	"sort"
	"sync/atomic"
)

// walker finds the sets of groups that use up a phrase. Some word must hold the rarest letter that is left, so only
// that letter's shelf is tried; and groups are chosen in ascending order, so each set is found once.
type walker struct {
	*index
	maxWords int
	limit    int32 // the highest cost worth finding; found may lower it
	found    func(groups []int32, cost int32)

	stop    <-chan struct{}
	stopped bool
	chosen  []int32
	narrow  []shelves // by depth, reused
	byCost  [][]entry // likewise; the first is every entry, sorted when first needed
}

const noLimit = math.MaxInt32 / 2

func newWalker(ctx context.Context, x *index, maxWords int) *walker {
	return &walker{
		index: x, maxWords: maxWords, limit: noLimit, stop: ctx.Done(),
		chosen: make([]int32, 0, maxWords), narrow: make([]shelves, maxWords), byCost: make([][]entry, maxWords),
	}
}

// walk takes first words by number from a counter, which walkers share to divide the work.
func (w *walker) walk(next *atomic.Int32) {
	firsts := w.shelves[w.rarest(w.phrase)]
	for i := next.Add(1) - 1; int(i) < len(firsts) && !w.stopped; i = next.Add(1) - 1 {
		w.choose(firsts[i], &w.shelves, w.phrase, 0)
	}
}

// choose adds a group, and finds every way to spend the letters that remain.
func (w *walker) choose(e entry, from *shelves, rest counts, spent int32) {
	rest -= e.letters
	spent += e.cost
	w.chosen = append(w.chosen, e.group)
	left := w.maxWords - len(w.chosen)
	switch {
	case rest == 0:
		w.found(w.chosen, spent)
	case left == 1:
		w.finish(w.chosen, rest, spent)
	case left == 2:
		w.finish(w.chosen, rest, spent)
		w.finishWithTwo(from[w.rarest(rest)], rest, spent)
	case left > 2 && w.cheapestFirstPays(from, rest, spent):
		w.finish(w.chosen, rest, spent)
		w.finishCheapestFirst(rest, spent)
	case left > 2:
		from = w.narrowed(from, rest, spent)
		for _, next := range from[w.rarest(rest)] {
			if spent+next.cost > w.limit || w.stopped {
				break
			}
			w.choose(next, from, rest, spent)
		}
	}
	w.chosen = w.chosen[:len(w.chosen)-1]
}

// finish looks up the last word by the letters left.
func (w *walker) finish(chosen []int32, rest counts, spent int32) {
	if w.absent(rest) != 0 {
		return
	}
	last := w.find(rest)
	if last >= chosen[len(chosen)-1] && spent+w.entries[last].cost <= w.limit {
		w.found(append(chosen, last), spent+w.entries[last].cost)
	}
}

func (w *walker) finishWithTwo(shelf []entry, rest counts, spent int32) {
	first := w.chosen[len(w.chosen)-1]
	for shelf = within(shelf, w.limit-spent); ; shelf = shelf[1:] {
		shelf = w.nextHalf(shelf, rest)
		if len(shelf) == 0 {
			return
		}
		e := shelf[0]
		if e.group >= first {
			w.finish(append(w.chosen, e.group), rest-e.letters, spent+e.cost)
		}
	}
}

// nextHalf skips to an entry that fits the letters and probably leaves a word. This is where the time goes:
// both tests feed one branch, which is so rarely taken that the processor predicts it.
func (x *index) nextHalf(entries []entry, rest counts) []entry {
	borders := x.borders
	table := x.table
	for i, e := range entries {
		if uint64(rest.borrows(e.letters, borders))|table.absent(rest-e.letters) == 0 {
			return entries[i:]
		}
	}
	return nil
}

// within cuts a list that is sorted by cost down to a budget.
func within(entries []entry, budget int32) []entry {
	return entries[:sort.Search(len(entries), func(i int) bool { return entries[i].cost > budget })]
}

func (w *walker) checkStop() {
	select {
	case <-w.stop:
		w.stopped = true
	default:
	}
}

// narrowed keeps the entries that can still be chosen.
func (w *walker) narrowed(from *shelves, rest counts, spent int32) *shelves {
	w.checkStop()
	to := &w.narrow[len(w.chosen)]
	for field, mask := range w.masks {
		to[field] = to[field][:0]
		if rest&mask != 0 {
			to[field] = w.appendFitting(to[field], within(from[field], w.limit-spent), rest, w.chosen[len(w.chosen)-1])
		}
	}
	return to
}

// appendFitting adds the entries that fit the letters, from a group on.
func (x *index) appendFitting(to, from []entry, rest counts, first int32) []entry {
	for _, e := range from {
		if rest.borrows(e.letters, x.borders) == 0 && e.group >= first {
			to = append(to, e)
		}
	}
	return to
}

// spell calls visit with every choice of one word from each group. Words of a repeated group come in one order only.
func (x *index) spell(groups []int32, words []int, from int, visit func(words []int)) {
	if len(groups) == 0 {
		visit(words)
		return
	}
	for i, word := range x.words[groups[0]][from:] {
		next := 0
		if len(groups) > 1 && groups[1] == groups[0] {
			next = from + i
		}
		x.spell(groups[1:], append(words, word), next, visit)
	}
}
