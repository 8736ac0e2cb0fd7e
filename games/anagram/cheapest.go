package anagram

import "slices"

// Under a cost limit there is a second way to finish an anagram: choose its words cheapest first. The cheapest of three
// costs at most a third of the budget, the next at most half of the rest, and the dearest is only looked up.
// That beats going by the rarest letter when the budget is tight and no letter left is rare.

// cheapestFirstPays compares rough sizes of the two searches. The factor comes from BenchmarkSlowestSearch.
func (w *walker) cheapestFirstPays(from *shelves, rest counts, spent int32) bool {
	if w.limit == noLimit {
		return false
	}
	if w.byCost[0] == nil {
		w.byCost[0] = slices.Clone(w.entries)
		slices.SortFunc(w.byCost[0], byCost)
	}
	budget := w.limit - spent
	left := int32(w.maxWords - len(w.chosen))
	shelf := len(within(from[w.rarest(rest)], budget))
	return len(within(w.byCost[0], budget/left))*len(within(w.byCost[0], budget/2)) < 5*shelf*shelf
}

// finishCheapestFirst finds every way to finish with two words or more.
func (w *walker) finishCheapestFirst(rest counts, spent int32) {
	first := w.chosen[len(w.chosen)-1]
	for words := 2; words <= w.maxWords-len(w.chosen); words++ {
		w.exactly(int32(words), w.byCost[0], rest, spent, first)
	}
}

// exactly finishes with that many words, none from before the start of the list or from a group before first.
func (w *walker) exactly(words int32, list []entry, rest counts, spent, first int32) {
	if words == 2 {
		w.exactlyTwo(within(list, (w.limit-spent)/2), rest, spent, first)
		return
	}
	w.checkStop()
	depth := len(w.chosen)
	w.byCost[depth] = w.appendFitting(w.byCost[depth][:0], within(list, (w.limit-spent)/2), rest, first)
	for i, e := range w.byCost[depth] {
		if spent+words*e.cost > w.limit || w.stopped {
			return
		}
		w.chosen = append(w.chosen, e.group)
		w.exactly(words-1, w.byCost[depth][i:], rest-e.letters, spent+e.cost, first)
		w.chosen = w.chosen[:depth]
	}
}

func (w *walker) exactlyTwo(list []entry, rest counts, spent, first int32) {
	for ; ; list = list[1:] {
		list = w.nextHalf(list, rest)
		if len(list) == 0 {
			return
		}
		e := list[0]
		last := w.find(rest - e.letters)
		if min(last, e.group) >= first {
			cost := spent + e.cost + w.entries[last].cost
			if cost <= w.limit && byCost(e, w.entries[last]) <= 0 {
				// Sorted, because spell needs a repeated group to stand together.
				w.found(slices.Sorted(slices.Values(append(w.chosen, e.group, last))), cost)
			}
		}
	}
}
