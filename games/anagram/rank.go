package anagram

import (
	"cmp"
	"slices"
	"strings"
)

// verdict is a judged anagram.
type verdict struct {
	text   string
	answer string // the same for all variants of a phrase: its standard keys, sorted
	words  int
	chosen []string // the keys of a phrase's words, each once, apart from those that were included
	traits traits
	cost   float32
}

func textsOf(verdicts []*verdict) (texts []string) {
	for _, v := range verdicts {
		texts = append(texts, v.text)
	}
	return texts
}

// ranked returns single words, then phrases. Every spelling of a single word is there, but only the best of a phrase.
func ranked(verdicts []*verdict, by *traits) []*verdict {
	for _, v := range verdicts {
		v.cost = v.traits.weighed(by)
	}
	seen := make(map[string]bool, len(verdicts))
	return slices.DeleteFunc(slices.SortedFunc(slices.Values(verdicts), func(a, b *verdict) int {
		return cmp.Or(min(a.words, 2)-min(b.words, 2), cmp.Compare(a.cost, b.cost), strings.Compare(a.text, b.text))
	}), func(v *verdict) bool {
		name := v.answer
		if v.words == 1 {
			name = v.text
		}
		repeated := seen[name]
		seen[name] = true
		return repeated
	})
}

// verdicts completes each candidate with the included words, and leaves out the phrase itself, however it is split.
func (j *judge) verdicts(candidates []candidate, included []typedWord) (verdicts []*verdict) {
	own := strings.Join(j.own, " ")
	for _, c := range candidates {
		words := j.complete(c, included)
		keys := make([]string, 0, MaxWords)
		for _, w := range words {
			keys = append(keys, w.key)
		}
		v := j.verdict(words, len(included))
		if v.answer != own && !joinInto(j.letters, keys) {
			verdicts = append(verdicts, v)
		}
	}
	return verdicts
}

// joinInto reports whether some words, joined in any order, spell a text.
func joinInto(text string, words []string) bool {
	for i, word := range words {
		rest, found := strings.CutPrefix(text, word)
		if found && joinInto(rest, slices.Concat(words[:i], words[i+1:])) {
			return true
		}
	}
	return text == ""
}

func (j *judge) complete(c candidate, included []typedWord) []typedWord {
	words := append(make([]typedWord, 0, MaxWords), included...)
	for _, word := range c.words[:c.count] {
		spelling := j.spelling(int(word))
		if len(included)+int(c.count) > 1 {
			spelling = j.inUsualCase(int(word))
		}
		words = append(words, typedWord{int(word), j.key(int(word)), spelling})
	}
	return words
}

// verdict judges an anagram. It is given how many of the first words were included.
func (j *judge) verdict(words []typedWord, included int) *verdict {
	v := &verdict{words: len(words), traits: j.measure(words)}
	for _, w := range words[included:] {
		if len(words) > 1 && !slices.Contains(v.chosen, w.key) {
			v.chosen = append(v.chosen, w.key)
		}
	}
	j.arrange(words, included, &v.traits)
	spellings := make([]string, 0, MaxWords)
	keys := make([]string, 0, MaxWords)
	for _, w := range words {
		if w.word != unlisted {
			w.key = j.key(j.standard(w.word))
		}
		spellings = append(spellings, w.spelling)
		keys = append(keys, w.key)
	}
	slices.Sort(keys)
	v.text = strings.Join(spellings, " ")
	v.answer = strings.Join(keys, " ")
	return v
}
