package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlor/games/anagram"
	"parlor/games/internal/wordsource"
)

func englishStock(scowl, folder string) (stock, error) {
	english, err1 := readScowl(scowl)
	added, err2 := wordsource.ReadSet(filepath.Join(folder, "added.txt"))
	debian, err3 := wordsource.ReadList(debianLists["en"]...) // which are SCOWL's too
	var candidates []string
	for word := range english.everywhere {
		if english.fitToSet(word) || added[word] {
			candidates = append(candidates, word)
		}
	}
	slices.SortFunc(candidates, func(a, b string) int {
		return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(anagram.Rarity(a), anagram.Rarity(b)), cmp.Compare(a, b))
	})
	name := regexp.MustCompile(`^\p{Lu}\p{Ll}+$`)
	names := slices.DeleteFunc(debian, func(word string) bool { return !name.MatchString(word) || english.anywhere[strings.ToLower(word)] > 0 })
	answers := slices.Concat(slices.Sorted(maps.Keys(english.anywhere)), slices.Sorted(maps.Keys(wordsource.SetOf(names))))
	return stock{candidates, answers}, errors.Join(err1, err2, err3)
}

// SCOWL sorts words into levels, from 10 for the commonest to 95.
const (
	familiarLevel = 35
	acceptedLevel = 70
)

// rarest is the greatest anagram.Rarity of a puzzle, by its length. Long words are each used less than short ones.
var rarest = map[int]float64{5: 5.7, 6: 5.85, 7: 6.0, 8: 6.15}

// dictionary gives each word's level.
type dictionary struct {
	everywhere map[string]int // spelled alike in every country
	anywhere   map[string]int // with national spellings and variants
}

func readScowl(folder string) (dictionary, error) {
	d := dictionary{map[string]int{}, map[string]int{}}
	files, err := os.ReadDir(folder)
	if err != nil {
		return d, err
	}
	// The third class of variants, which is left out, is of spellings that few dictionaries allow.
	wordList := regexp.MustCompile(`^(\w+)-words\.(\d+)$`)
	lowerCase := regexp.MustCompile(`(?m)^\p{Ll}+$`)
	for _, file := range files {
		name := wordList.FindStringSubmatch(file.Name())
		if name == nil || name[1] == "variant_3" {
			continue
		}
		level, err := strconv.Atoi(name[2])
		if err != nil {
			return d, fmt.Errorf("the level of %s: %w", file.Name(), err)
		}
		if level > acceptedLevel {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return d, err
		}
		for _, word := range lowerCase.FindAllString(string(text), -1) {
			known, listed := d.anywhere[word]
			if !listed || level < known {
				d.anywhere[word] = level
			}
			if name[1] == "english" {
				d.everywhere[word] = level
			}
		}
	}
	return d, nil
}

// fitToSet reports a word of 5 to 8 letters that is common and no inflection.
func (d dictionary) fitToSet(word string) bool {
	limit, fits := rarest[len(word)]
	return fits && d.everywhere[word] <= familiarLevel && anagram.Rarity(word) <= limit && !d.inflected(word)
}

// inflected reports a familiar word with a regular ending, as in "boxes", "hoped", "running" and "happily".
func (d dictionary) inflected(word string) bool {
	if strings.HasSuffix(word, "ss") {
		return false
	}
	for _, ending := range []string{"s", "es", "ed", "ing", "est", "ly"} {
		stem, found := strings.CutSuffix(word, ending)
		if !found || len(stem) < 2 {
			continue
		}
		stems := []string{stem, stem + "e"}
		rest, last := stem[:len(stem)-1], stem[len(stem)-1:]
		switch {
		case last == "i":
			stems = append(stems, rest+"y")
		case strings.HasSuffix(rest, last):
			stems = append(stems, rest)
		case ending == "ly":
			stems = append(stems, stem+"le")
		}
		for _, stem := range stems {
			level, listed := d.anywhere[stem]
			if listed && level <= familiarLevel && len(stem) > 2 {
				return true
			}
		}
	}
	return false
}
