// Generate rebuilds a language's puzzles.txt and accepted.txt: `go -C games/scramble run ./generate -language es`.
// Run it whenever the anagram search's words change. docs/anagrams.md names the Debian 12 packages that it needs.
// In daily.txt it replaces only the words that can no longer be set. A language other than English that has none gets one.
package main

import (
	"errors"
	"flag"
	"log"
	"path/filepath"
	"slices"
	"strings"

	"parlor/games/anagram"
	"parlor/games/internal/wordsource"
	"parlor/games/scramble"
)

func main() {
	language := flag.String("language", "en", "the language to rebuild")
	scowl := flag.String("scowl", "/usr/share/dict/scowl", "the folder of SCOWL's lists")
	flag.Parse()
	if err := generate(*language, *scowl); err != nil {
		log.Fatal(err)
	}
}

// stock is what a language's own sources supply.
type stock struct {
	candidates []string // for puzzles, by length and then commonest first
	answers    []string // of spellings that a guess could mean, the first is shown
}

func generate(tag, scowl string) (err error) {
	const anagramData = "../anagram/data"
	var s stock
	folder := filepath.Join("data", tag)
	searchFolder := filepath.Join(anagramData, tag)
	if tag == "en" {
		searchFolder = anagramData
		s, err = englishStock(scowl, folder)
	} else {
		s, err = rankedStock(tag, searchFolder, folder)
	}
	offensive, err1 := wordsource.ReadSet(filepath.Join(searchFolder, "blocked.txt"), filepath.Join(folder, "offensive.txt"))
	struck, err2 := wordsource.ReadList(filepath.Join(folder, "struck.txt"))
	if err := errors.Join(err, err1, err2); err != nil {
		return err
	}
	answers, err := withSearchWords(tag, s)
	if err != nil {
		return err
	}
	unfair, err := unfairRacks(tag, answers)
	if err != nil {
		return err
	}
	for word := range offensive {
		unfair[scramble.Rack(word)] = true
	}

	var puzzles []string
	done := wordsource.SetOf(strings.Fields(strings.ToLower(strings.Join(struck, " "))))
	for _, word := range s.candidates {
		lower := strings.ToLower(word)
		if !done[lower] && !unfair[scramble.Rack(word)] && anagram.In(tag).Offers(word) {
			puzzles = append(puzzles, word)
			done[lower] = true
		}
	}
	daily, err := frozenDaily(folder, s.candidates, puzzles)
	if err != nil {
		return err
	}
	inPlay := racks(puzzles)
	inDaily := racks(daily)
	puzzles = slices.DeleteFunc(puzzles, func(word string) bool { return inDaily[scramble.Rack(word)] })
	answers = slices.DeleteFunc(answers, func(word string) bool { return !inPlay[scramble.Rack(word)] })
	return errors.Join(wordsource.WriteList(filepath.Join(folder, "puzzles.txt"), puzzles),
		wordsource.WriteList(filepath.Join(folder, "accepted.txt"), answers))
}

func racks(words []string) wordsource.Set {
	all := wordsource.Set{}
	for _, word := range words {
		all[scramble.Rack(word)] = true
	}
	return all
}
