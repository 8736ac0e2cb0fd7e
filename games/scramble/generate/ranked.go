package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/games/anagram"
	"parlor/games/internal/wordsource"
)

const shortest, longest = 5, 8

// candidatesOf is how many of the commonest headwords of each length are read for puzzles.
var candidatesOf = map[int]int{5: 480, 6: 640, 7: 580, 8: 540}

// rankedStock is that of a language other than English, from the anagram search's words, which are commonest first.
func rankedStock(tag, searchFolder, folder string) (stock, error) {
	source, err := wordsource.For(tag)
	if err != nil {
		return stock{}, err
	}
	words, err1 := wordsource.ReadList(filepath.Join(searchFolder, "words.txt"))
	added, err2 := wordsource.ReadSet(filepath.Join(folder, "added.txt"))
	common, err3 := commonHeadwords(tag, source, words)
	if err := errors.Join(err1, err2, err3); err != nil {
		return stock{}, err
	}
	for word := range added {
		if !slices.Contains(words, word) || !tiles(word) {
			return stock{}, fmt.Errorf("added.txt: %q is not in words.txt, or is not %d to %d letters of one tile each", word, shortest, longest)
		}
	}
	candidates := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !common[word] && !added[word] })
	slices.SortStableFunc(candidates, func(a, b string) int { return utf8.RuneCountInString(a) - utf8.RuneCountInString(b) })
	answers, err := gatherAnswers(tag, source, folder, words, racks(candidates))
	return stock{candidates, answers}, err
}

// tiles reports a word of a puzzle's length with a tile for each letter, which ß and œ are not.
func tiles(word string) bool {
	n := utf8.RuneCountInString(word)
	return n >= shortest && n <= longest && len(anagram.Letters(word)) == n
}

// commonHeadwords counts before any review, so that striking a word lets no unread one in.
func commonHeadwords(tag string, source wordsource.Language, words []string) (wordsource.Set, error) {
	ranks := map[string]int{}
	for i, word := range words {
		ranks[word] = i + 1
	}
	fitting := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !tiles(word) })
	stems, err := source.Stems(fitting)
	chosen := wordsource.Set{}
	seen := wordsource.Set{}
	counts := map[int]int{}
	for _, word := range fitting {
		singular, plural := strings.CutSuffix(word, "s")
		headword := slices.Contains(stems[word], word) || tag == "pt-BR" && nounUnderVerb(word, stems[word], ranks)
		n := utf8.RuneCountInString(word)
		lower := strings.ToLower(word)
		if headword && (!plural || ranks[singular] == 0) && !seen[lower] && counts[n] < candidatesOf[n] {
			chosen[word] = true
			seen[lower] = true
			counts[n]++
		}
	}
	return chosen, err
}

// nounUnderVerb finds the nouns that the Portuguese dictionary has only as forms of a verb, such as trabalho and janela.
// Their plural is in use, and is either no form of the verb or commoner than its infinitive.
func nounUnderVerb(word string, stems []string, ranks map[string]int) bool {
	plural := ranks[word+"s"]
	participle := slices.ContainsFunc([]string{"ado", "ada", "ido", "ida"}, func(ending string) bool { return strings.HasSuffix(word, ending) })
	return plural > 0 && !participle && slices.ContainsFunc(stems, func(stem string) bool {
		return strings.HasSuffix(stem, "r") && (strings.HasSuffix(word, "o") || ranks[stem] == 0 || ranks[stem] > plural)
	})
}
