package main

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/games/anagram"
	"parlor/games/internal/wordsource"
)

// shortestStem leaves out stems such as "ass", which mostly occur by chance.
const shortestStem = 4

// suspects returns the words that a search offers although they hold the stem of a blocked word. Most are innocent,
// as "grape" is, so somebody has to read them.
func suspects(tag, folder string) ([]string, error) {
	blocked, err := wordsource.ReadList(filepath.Join(folder, "blocked.txt"))
	if err != nil {
		return nil, err
	}
	var stems []string
	for _, word := range mapped(blocked, strings.ToLower) {
		for _, stem := range []string{word, strings.TrimRight(word, "aeo")} {
			if utf8.RuneCountInString(stem) >= shortestStem {
				stems = append(stems, stem)
			}
		}
	}
	return offeredWords(tag, folder, func(word string) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(word, stem) })
	})
}

// offeredWords returns the words that a search offers and that match, in lower case and sorted.
func offeredWords(tag, folder string, matches func(word string) bool) ([]string, error) {
	words, err := committedWords(tag, folder)
	words = slices.DeleteFunc(mapped(words, strings.ToLower), func(word string) bool {
		return !matches(word) || !anagram.In(tag).Offers(word)
	})
	slices.Sort(words)
	return slices.Compact(words), err
}

// committedWords reads the generated lists of a language, so it needs none of their sources.
func committedWords(tag, folder string) ([]string, error) {
	if tag == "en" {
		return wordsource.ReadList(filepath.Join(folder, "english.txt"))
	}
	spoken, err1 := wordsource.ReadList(filepath.Join(folder, "words.txt"))
	written, err2 := readZipped(filepath.Join(folder, "written.txt.gz"))
	rare, err3 := readZipped(filepath.Join(folder, "rare.txt.gz"))
	return slices.Concat(spoken, written, rare), errors.Join(err1, err2, err3)
}

func readZipped(path string) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unzipper, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(unzipper)
	return strings.Fields(string(text)), err
}
