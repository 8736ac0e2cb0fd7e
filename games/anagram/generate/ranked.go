package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/games/anagram"
	"parlor/games/internal/wordsource"
)

const (
	// The sources have no words of one letter, which are among any language's commonest.
	oneLetterRank = 5
	// Among the commonest words, one that may be a noun or a conjugated verb is the verb: habe, not Habe.
	verbsUpTo = 400
)

// generateRanked writes the words of a language other than English, commonest first, then those of its other
// sources, and the licences.
func generateRanked(tag, folder string) error {
	source, err := wordsource.For(tag)
	if err != nil {
		return err
	}
	entries, err1 := source.Package.Messages("src/commonWords.json")
	short, err2 := wordsource.ReadList(filepath.Join(folder, "short.txt"))
	added, err3 := wordsource.ReadList(filepath.Join(folder, "added.txt"))
	licence, err4 := source.Licence()
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return err
	}
	spellings, err := source.Spell(entries)
	if err != nil {
		return err
	}
	if source.CapitalNouns {
		if err := putNounsFirst(source, spellings, entries[verbsUpTo:]); err != nil {
			return err
		}
	}
	for _, word := range slices.Concat(short, added) {
		entry := strings.ToLower(word)
		if !slices.Contains(spellings[entry], word) || slices.Contains(added, word) {
			spellings[entry] = slices.Insert(spellings[entry], 0, word)
		}
		entries = append(entries, entry)
	}
	entries = slices.Insert(entries, oneLetterRank, slices.DeleteFunc(short, func(word string) bool { return utf8.RuneCountInString(word) > 1 })...)

	var words []string
	seen := wordsource.Set{}
	for _, entry := range entries {
		for _, word := range spellings[entry] {
			if _, err := anagram.ParsePhrase(word); err == nil && !seen[word] {
				words = append(words, word)
				seen[word] = true
			}
		}
	}
	return errors.Join(wordsource.WriteList(filepath.Join(folder, "words.txt"), words), generateRarer(tag, folder, source, words),
		os.WriteFile(filepath.Join(folder, "words-"+tag+".LICENSE"), licence, 0o644))
}

// putNounsFirst prefers a noun to a twin that is no headword: Schule to schule, but gehen to Gehen.
func putNounsFirst(source wordsource.Language, spellings map[string][]string, entries []string) error {
	twins := slices.DeleteFunc(slices.Clone(entries), func(entry string) bool { return len(spellings[entry]) < 2 })
	stems, err := source.Stems(twins)
	for _, twin := range twins {
		if !slices.Contains(stems[twin], twin) {
			slices.Reverse(spellings[twin])
		}
	}
	return err
}
