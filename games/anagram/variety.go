package anagram

import (
	"context"
	"slices"
)

// PageSize is how many results are shown together. A search varies the words within each page.
const PageSize = 10

const (
	// mostUses is how many results of a page may have the same word.
	mostUses = 3
	// mostRetries is how often a search is repeated without a word that fills its pages.
	mostRetries = 8
)

// variedPages ranks the anagrams of a shortlist, and spreads their words over the pages. If a word is in so many of
// them that a page cannot be filled, it calls without to get a shortlist that lacks the word.
func (j *judge) variedPages(ctx context.Context, found shortlist, included []typedWord, limit int, without func(keys []string) shortlist) []*verdict {
	var verdicts []*verdict
	var overused []string
	for {
		verdicts = ranked(append(verdicts, j.verdicts(found.candidates, included)...), &weights)
		pages, word := spread(verdicts, limit)
		hasEveryAnagram := len(found.candidates) < shortlistSize
		if word == "" || hasEveryAnagram || len(overused) == mostRetries || ctx.Err() != nil {
			return pages
		}
		overused = append(overused, word)
		found = without(overused)
	}
}

// spread orders ranked verdicts so that no word is in more than mostUses of a page, until it has placed limit of them.
// Where that is impossible it takes the best that are left, and also returns a word that stood in the way.
func spread(verdicts []*verdict, limit int) (pages []*verdict, overused string) {
	waiting := slices.Clone(verdicts)
	uses := map[string]int{}
	isUsedUp := func(key string) bool { return uses[key] >= mostUses }
	for len(waiting) > 0 && len(pages) < limit {
		if len(pages)%PageSize == 0 {
			clear(uses)
		}
		next := slices.IndexFunc(waiting, func(v *verdict) bool { return !slices.ContainsFunc(v.chosen, isUsedUp) })
		if next < 0 {
			next = 0
			if overused == "" {
				keys := waiting[0].chosen
				overused = keys[slices.IndexFunc(keys, isUsedUp)]
			}
		}
		for _, key := range waiting[next].chosen {
			uses[key]++
		}
		pages = append(pages, waiting[next])
		waiting = slices.Delete(waiting, next, next+1)
	}
	return append(pages, waiting...), overused
}
