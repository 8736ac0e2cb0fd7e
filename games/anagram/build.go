package anagram

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
)

// Draft is an anagram that somebody is building word by word.
type Draft struct {
	Phrase Phrase
	Words  string // those chosen so far, as people type them; they need not be in the list
}

// ErrNotRearranged refuses a finished draft that is only the phrase's own words, or the phrase split elsewhere.
var ErrNotRearranged = errors.New("the words are the phrase itself")

// Left returns the letters that the draft has not used, in alphabetical order.
// It fails with an IncludeError, an AlphabetError or ErrNotRearranged.
func (d Draft) Left() (string, error) {
	keys, err := foldWords(d.Words)
	if err != nil {
		return "", err
	}
	used := strings.Join(keys, "")
	free, err := Query{Phrase: d.Phrase, MaxWords: MaxWords}.freeLetters([]string{used}, nil)
	if err != nil {
		return "", err
	}
	initials := len(keys) == len(used) // Any order of single letters, such as a.c.t., could be put back into the phrase.
	if used == d.Phrase.letters() || free == "" && !initials && d.Phrase.repeatedBy(keys) {
		return "", ErrNotRearranged
	}
	return string(slices.Sorted(slices.Values([]byte(free)))), nil
}

// repeatedBy reports whether some words are only the phrase's own, split elsewhere or run together.
func (p Phrase) repeatedBy(keys []string) bool {
	const mostReordered = 8 // Trying every order of more words could take too long.
	switch {
	case len(keys) == 1 && len(p.words) <= mostReordered:
		return joinInto(keys[0], p.words)
	case len(keys) <= mostReordered:
		return joinInto(p.letters(), keys)
	}
	return strings.Join(keys, "") == p.letters()
}

// NextQuery asks for the words that can come next in a draft.
type NextQuery struct {
	Draft
	// Known is the Rest of the offer that was chosen last, if any. It keeps a search that is cut short from finding nothing.
	Known []string
	// Secret are texts whose letters no offered word may have, in any order. They are in a to z.
	Secret []string
	Limit  int // how many offers to return
}

// Offer is a word that can come next, with words that would finish the anagram after it.
type Offer struct {
	Word string   `json:"word"`
	Rest []string `json:"rest,omitempty"`
}

// Offers are the next words, best first.
type Offers struct {
	Words    []Offer `json:"words,omitempty"`
	CutShort bool    `json:"cut_short,omitempty"` // the context ended, so better ones may have been missed
}

// Next searches the letters that a draft has left, and offers the words of the best anagrams. So every offer can be
// finished, and obeys the rules of Search. No offer is a word of the phrase. It fails as Draft.Left does.
func (l *Language) Next(ctx context.Context, q NextQuery) (Offers, error) {
	left, err := q.Left()
	if err != nil || left == "" {
		return Offers{}, err
	}
	chosen, _ := foldWords(q.Words) // Left has read them.
	b := builder{judge: l.dictionary().newJudge(q.Phrase), query: q, chosen: chosen, best: map[string]scoredOffer{}}
	excluded := slices.Concat(q.Phrase.words, b.own)
	var found shortlist
	for words := usualWords(len(left)); words <= MaxWords && len(b.best) == 0 && !found.cutShort; words++ {
		found = b.cheapest(ctx, left, words, excluded)
		for _, c := range found.candidates {
			b.consider(b.complete(c, nil))
		}
	}
	b.consider(b.asTyped(strings.Join(q.Known, " ")))
	return Offers{b.varied(q.Limit), found.cutShort}, nil
}

// usualWords is how many words are enough for good anagrams of some letters. Each further word slows the search.
func usualWords(letters int) int { return min(MaxWords, max(4, (letters+4)/7)) }

// builder collects the offers for one step.
type builder struct {
	*judge
	query  NextQuery
	chosen []string               // the keys of the draft's words
	best   map[string]scoredOffer // by the word's standard key
}

type scoredOffer struct {
	Offer
	key  string
	cost float32
}

// An offer costs what the best ending that begins with it costs, with these changes.
const (
	letterBonus     = 0.4 // for each letter, since a long word is a more promising start
	dullWordCost    = 2.5 // it is a name, a repeat, or another form of one of the phrase's words
	smallWordCost   = 8   // it is a word such as "a" or "the"
	similarWordCost = 3   // for each better offer that looks like another form of it
)

// consider offers each word of an ending, unless the word has a better ending already.
func (b *builder) consider(ending []typedWord) {
	if !b.allows(ending) {
		return
	}
	t := b.verdict(ending, 0).traits // This also puts the words in their best order.
	for _, ofOrder := range []int{opening, pairing, closing, clashes} {
		t[ofOrder] = 0
	}
	for i, w := range ending {
		rest := slices.Concat(ending[:i], ending[i+1:])
		offer := scoredOffer{Offer{Word: w.spelling}, b.standardKey(w.key), t.weighed(&weights) + b.orderCost(w, rest) + b.wordCost(w, rest)}
		rival, found := b.best[offer.key]
		if found && rival.cost <= offer.cost {
			continue
		}
		for _, later := range rest {
			offer.Rest = append(offer.Rest, later.spelling)
		}
		b.best[offer.key] = offer
	}
}

// allows reports whether an ending tells no secret and makes a real anagram. The order of its words does not matter,
// so what is allowed now is still allowed after one of them has been chosen.
func (b *builder) allows(ending []typedWord) bool {
	keys := slices.Clone(b.chosen)
	for _, w := range ending {
		tells := func(secret string) bool {
			return len(secret) == len(w.key) && tally(secret) == tally(w.key)
		}
		if slices.ContainsFunc(b.query.Secret, tells) {
			return false
		}
		keys = append(keys, w.key)
	}
	return len(ending) > 0 && !b.query.Phrase.repeatedBy(keys)
}

// orderCost is how badly the draft reads if it goes on with one word and then the rest.
func (b *builder) orderCost(next typedWord, rest []typedWord) float32 {
	var t traits
	words := append([]typedWord{next}, rest...)
	if len(b.chosen) == 0 {
		t[opening], _ = b.edges(next)
	} else {
		last := b.chosen[len(b.chosen)-1]
		words = slices.Insert(words, 0, typedWord{word: b.likeliest(last), key: last})
	}
	for i := 1; i < len(words); i++ {
		pair, clash := b.step(words[i-1], words[i])
		t[pairing] += pair
		t[clashes] += clash
	}
	_, t[closing] = b.edges(words[len(words)-1])
	return t.weighed(&weights)
}

// wordCost is how unpromising a word looks on a button.
func (b *builder) wordCost(w typedWord, rest []typedWord) float32 {
	cost := -letterBonus * float32(len(w.key))
	likeOwn := slices.ContainsFunc(b.own, func(own string) bool { return akin(w.key, own) })
	if likeOwn || slices.Contains(b.chosen, w.key) || w.word != unlisted && b.isName(w.word) {
		cost += dullWordCost
	}
	// A small word waits until it joins the draft to its last word, as in "ways to flirt".
	joins := len(b.chosen) > 0 && len(rest) == 1
	if b.isSmall(w) && !joins {
		cost += smallWordCost
	}
	return cost
}

// isSmall reports a word that says nothing by itself.
func (b *builder) isSmall(w typedWord) bool {
	return len(w.key) <= 2 || w.word != unlisted && len(w.key) <= 4 && b.cost(w.word) < commonCost
}

// varied takes the cheapest offers one at a time. Each makes those that look like it dearer.
func (b *builder) varied(limit int) (offers []Offer) {
	waiting := slices.Collect(maps.Values(b.best))
	for len(offers) < limit && len(waiting) > 0 {
		next := slices.MinFunc(waiting, func(x, y scoredOffer) int {
			return cmp.Or(cmp.Compare(x.cost, y.cost), strings.Compare(x.key, y.key))
		})
		offers = append(offers, next.Offer)
		waiting = slices.DeleteFunc(waiting, func(o scoredOffer) bool { return o.key == next.key })
		for i := range waiting {
			waiting[i].cost += similarWordCost * oneIf(akin(waiting[i].key, next.key))
		}
	}
	return offers
}
