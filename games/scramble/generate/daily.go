package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/games/internal/wordsource"
	"parlor/games/scramble"
)

// weeks is how many words each weekday has, so that none comes twice in a year.
const weeks = 55

// weekdaysOf is how many weekdays set each length.
var weekdaysOf = map[int]int{6: 3, 7: 2, 8: 2}

// frozenDaily reads daily.txt and mends it. If there is none, it draws one from the puzzles and records its checksum.
func frozenDaily(folder string, candidates, puzzles []string) ([]string, error) {
	file := filepath.Join(folder, "daily.txt")
	daily, err := wordsource.ReadList(file)
	if !errors.Is(err, fs.ErrNotExist) {
		if err := errors.Join(err, mendDaily(daily, candidates, puzzles)); err != nil {
			return nil, err
		}
		return daily, wordsource.WriteList(file, daily) // and not the checksum, so that a test asks whether a change was meant
	}
	if daily, err = drawDaily(puzzles); err != nil {
		return nil, err
	}
	sum := fmt.Appendf(nil, "%x  daily.txt\n", sha256.Sum256([]byte(strings.Join(daily, "\n")+"\n")))
	return daily, errors.Join(wordsource.WriteList(file, daily), os.WriteFile(strings.TrimSuffix(file, ".txt")+".sha256", sum, 0o644))
}

// mendDaily gives the place of each word that can no longer be set to the unused one that is most nearly as common.
func mendDaily(daily, candidates, puzzles []string) error {
	fit := wordsource.SetOf(puzzles)
	ranks := map[string]int{}
	for rank, word := range candidates {
		ranks[word] = rank
	}
	spare := slices.DeleteFunc(withoutAnagrams(puzzles), func(word string) bool { return slices.Contains(daily, word) })
	for i, old := range daily {
		if fit[old] {
			continue
		}
		pool := ofLength(spare, utf8.RuneCountInString(old))
		_, ranked := ranks[old]
		if !ranked || len(pool) == 0 {
			return fmt.Errorf("daily.txt has %q, which is no longer fit to set; replace it by hand", old)
		}
		distance := func(word string) int { return max(ranks[word]-ranks[old], ranks[old]-ranks[word]) }
		daily[i] = slices.MinFunc(pool, func(a, b string) int { return distance(a) - distance(b) })
		spare = slices.DeleteFunc(spare, func(word string) bool { return word == daily[i] })
		log.Printf("daily.txt: %s replaces %s", daily[i], old)
	}
	return nil
}

// withoutAnagrams keeps the words that share their letters with none of the others.
func withoutAnagrams(words []string) []string {
	sharing := map[string]int{}
	for _, word := range words {
		sharing[scramble.Rack(word)]++
	}
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return sharing[scramble.Rack(word)] > 1 })
}

func ofLength(words []string, letters int) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return utf8.RuneCountInString(word) != letters })
}

// drawDaily takes words at even steps from the puzzles that have no anagram among the others.
func drawDaily(puzzles []string) (daily []string, err error) {
	for letters := shortest; letters <= longest; letters++ {
		pool := ofLength(withoutAnagrams(puzzles), letters)
		wanted := weeks * weekdaysOf[letters]
		if len(pool) < wanted {
			return nil, fmt.Errorf("the daily needs %d words of %d letters, and there are %d", wanted, letters, len(pool))
		}
		for i := range wanted {
			daily = append(daily, pool[i*len(pool)/wanted])
		}
	}
	for share := range slices.Chunk(daily, weeks) {
		rand.Shuffle(weeks, func(i, j int) { share[i], share[j] = share[j], share[i] })
	}
	return daily, nil
}
