package main

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/games/anagram"
	"parlor/games/internal/wordsource"
	"parlor/games/scramble"
)

// debianLists say what a player may take for a word. Some are copyleft, so they only rule puzzles out.
var debianLists = map[string][]string{
	"en":    {"/usr/share/dict/american-english", "/usr/share/dict/british-english"},
	"es":    {"/usr/share/dict/spanish"},
	"fr":    {"/usr/share/dict/french"},
	"de":    {"/usr/share/dict/ngerman"},
	"pt-BR": {"/usr/share/dict/brazilian"},
}

// withSearchWords returns the answers that have a candidate's letters, and then any others that the anagram search offers.
func withSearchWords(tag string, s stock) ([]string, error) {
	wanted := racks(s.candidates)
	answers := slices.DeleteFunc(s.answers, func(word string) bool { return !wanted[scramble.Rack(word)] })
	typed := plainSet(answers)
	offered := wordsource.Set{}
	for _, word := range s.candidates {
		phrase, err1 := anagram.ParsePhrase(word)
		found, err2 := anagram.In(tag).Search(context.Background(), anagram.Query{Phrase: phrase, MaxWords: 1, Limit: math.MaxInt16})
		if err := errors.Join(err1, err2); err != nil {
			return nil, err
		}
		maps.Copy(offered, wordsource.SetOf(found.Anagrams))
	}
	for _, word := range slices.Sorted(maps.Keys(offered)) {
		// A name or an elision adds nothing to a word that is typed alike, as l'ivre and livre are.
		ordinary := word == strings.ToLower(word) && !strings.Contains(word, "'")
		if !typed[scramble.Plain(word)] || ordinary && !slices.Contains(answers, word) {
			answers = append(answers, word)
		}
	}
	return answers, nil
}

// unfairRacks are the letters of each word in Debian's lists that is not among the answers. An English possessive is no word.
func unfairRacks(tag string, answers []string) (wordsource.Set, error) {
	words, err := wordsource.ReadList(debianLists[tag]...)
	unfair := wordsource.Set{}
	right := plainSet(answers)
	rightWithE := wordsource.Set{}
	for _, word := range answers {
		rightWithE[withE(word)] = true
	}
	for _, word := range words {
		const punctuation = 2 // as in vis-à-vis
		if utf8.RuneCountInString(word) > longest+punctuation || tag == "en" && strings.HasSuffix(word, "'s") {
			continue
		}
		// Bären may be typed baeren, both for its own letters and for six that are just those.
		if !right[scramble.Plain(word)] || tag == "de" && !rightWithE[withE(word)] {
			unfair[scramble.Rack(word)] = true
		}
		if tag == "de" && !right[withE(word)] {
			unfair[scramble.Rack(withE(word))] = true
		}
	}
	return unfair, err
}

func withE(word string) string { return scramble.Plain(anagram.WithoutUmlauts(strings.ToLower(word))) }

func plainSet(words []string) wordsource.Set {
	set := wordsource.Set{}
	for _, word := range words {
		set[scramble.Plain(word)] = true
	}
	return set
}
