package commands

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"parlor/games/anagram"
)

const (
	defaultMaxWords = 4
	pageSize        = 10
	maxResults      = 100
	searchLifetime  = 7 * 24 * time.Hour

	// Together these stay under the time at which a front end has to defer.
	searchWait   = 700 * time.Millisecond
	searchBudget = time.Second
)

// searchWorkers leaves a processor for moves, and bounds the memory that searches can hold.
func searchWorkers() int64 { return int64(min(4, max(1, runtime.GOMAXPROCS(0)-1))) }

// searchPair searches the two words of a check, which its button carries.
func (h *Handler) searchPair(ctx context.Context, r Request, p press) (Reply, error) {
	return h.search(ctx, oncePerPerson(r), p.key)
}

func (h *Handler) search(ctx context.Context, r Request, text string) (Reply, error) {
	query := anagram.Query{
		Include: r.text("include", ""), Exclude: r.text("exclude", ""),
		MaxWords: r.number("max_words", defaultMaxWords), Limit: maxResults,
	}
	var err error
	if query.Phrase, err = anagram.ParsePhrase(text); err == nil {
		err = query.Validate()
	}
	if err != nil {
		return Reply{}, explainSearch(err, text)
	}
	if err := h.admit(r); err != nil {
		return Reply{}, err
	}
	results, err := h.runSearch(ctx, query)
	if err != nil {
		return Reply{}, err
	}
	search := Search{
		Solo: Solo{ID: newID(), Owner: r.From.ID, Expires: h.now().Add(searchLifetime)},
		Text: text, Anagrams: results.Anagrams, More: results.More, CutShort: results.CutShort,
	}
	var change Change
	if len(search.Anagrams) > pageSize {
		change.Search = &search
	}
	reply := searchPage(search, 0)
	reply.Private = anagram.Offensive(text) || anagram.Offensive(query.Include)
	return reply, h.commit(ctx, r, change)
}

func (h *Handler) runSearch(ctx context.Context, query anagram.Query) (anagram.Results, error) {
	waiting, giveUp := context.WithTimeout(ctx, searchWait)
	defer giveUp()
	if h.searches.Acquire(waiting, 1) != nil {
		return anagram.Results{}, refusal("I am busy with other searches. Try again in a few seconds.")
	}
	defer h.searches.Release(1)
	budget, stop := context.WithTimeout(ctx, searchBudget)
	defer stop()
	return anagram.Search(budget, query)
}

func explainSearch(err error, text string) error {
	if long, is := errors.AsType[anagram.LengthError](err); is {
		return refuse("That has %d letters, and I can search at most %d. Shorten it.", long.Letters, anagram.MaxLetters)
	}
	if foreign, is := errors.AsType[anagram.AlphabetError](err); is {
		return refuse("My word list is English and has only the letters a to z, so I cannot search with %s. "+
			"Leave it out, or give `other` to compare two texts in any script.", quote(string(foreign.Letter)))
	}
	if include, is := errors.AsType[anagram.IncludeError](err); is {
		return refuse("`include` does not fit: it needs letters that the text is short of (%s). Choose other words.", spaced(include.Missing))
	}
	switch {
	case errors.Is(err, anagram.ErrNoLetters):
		return noLetters(text)
	case errors.Is(err, anagram.ErrTooManyWords):
		return refuse("`include` leaves no room within `max_words`. Include fewer words, or raise `max_words`, up to %d.", anagram.MaxWords)
	case errors.Is(err, anagram.ErrBothWays):
		return refusal("The same word is in both `include` and `exclude`. Take it out of one.")
	}
	return err
}

func (h *Handler) turnPage(ctx context.Context, r Request, p press) (Reply, error) {
	search, err := h.store.Search(ctx, p.key)
	switch {
	case errors.Is(err, ErrNotFound):
		return Reply{}, refusal("I no longer have that search; they are kept for a week. Ask again with `/anagram`.")
	case err != nil:
		return Reply{}, err
	case search.Owner != r.From.ID:
		return Reply{}, refusal("Only whoever asked can turn these pages. Ask for yourself with `/anagram`.")
	}
	reply := searchPage(search, p.numbers[0])
	reply.Edit = true
	return reply, nil
}

// searchPage shows the nearest page that exists. They count from 0.
func searchPage(search Search, page int) Reply {
	pages := slices.Collect(slices.Chunk(search.Anagrams, pageSize))
	var notes []string
	if search.CutShort {
		notes = append(notes, "The search ran out of time and was cut short; `include` narrows it.")
	}
	if len(pages) == 0 {
		return Reply{Text: lines("I found no anagram of "+quote(search.Text)+". Try other letters, or a higher `max_words`.", strings.Join(notes, " "))}
	}
	page = min(max(page, 0), len(pages)-1)
	reply := Reply{Personal: true}
	if len(pages) > 1 {
		found := "found"
		if search.More || search.CutShort {
			found = "best"
		}
		notes = slices.Insert(notes, 0, fmt.Sprintf("Page %d of %d · the %d %s.", page+1, len(pages), len(search.Anagrams), found))
		reply.Buttons = [][]Button{{
			{ID: buttonID("anagram:page", search.ID, page-1), Label: "Back", Disabled: page == 0},
			{ID: buttonID("anagram:page", search.ID, page+1), Label: "Next", Disabled: page == len(pages)-1, Style: Primary},
		}}
	}
	reply.Text = "**Anagrams of " + quote(search.Text) + "**\n" + lines(pages[page]...)
	if len(notes) > 0 {
		reply.Text += "\n-# " + strings.Join(notes, " ")
	}
	return reply
}
