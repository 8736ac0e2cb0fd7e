package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/games/internal/wordsource"
)

// weeks is how many words each weekday has, so that none comes twice in a year.
const weeks = 55

// weekdaysOf is how many weekdays set each length.
var weekdaysOf = map[int]int{6: 3, 7: 2, 8: 2}

// frozenDaily reads daily.txt. If there is none, it draws one from the puzzles and records its checksum.
func frozenDaily(folder string, puzzles []string) ([]string, error) {
	file := filepath.Join(folder, "daily.txt")
	daily, err := wordsource.ReadList(file)
	if !errors.Is(err, fs.ErrNotExist) {
		if i := slices.IndexFunc(daily, func(word string) bool { return !slices.Contains(puzzles, word) }); i >= 0 {
			return nil, fmt.Errorf("%s has %q, which is no longer fit to set; replace it, or delete the file to draw another", file, daily[i])
		}
		return daily, err
	}
	if daily, err = drawDaily(puzzles); err != nil {
		return nil, err
	}
	sum := fmt.Appendf(nil, "%x  daily.txt\n", sha256.Sum256([]byte(strings.Join(daily, "\n")+"\n")))
	return daily, errors.Join(wordsource.WriteList(file, daily), os.WriteFile(strings.TrimSuffix(file, ".txt")+".sha256", sum, 0o644))
}

// drawDaily takes words at even steps from the puzzles that have no anagram among the others.
func drawDaily(puzzles []string) (daily []string, err error) {
	sharing := map[string]int{}
	for _, word := range puzzles {
		sharing[rack(word)]++
	}
	for letters := shortest; letters <= longest; letters++ {
		pool := slices.DeleteFunc(slices.Clone(puzzles), func(word string) bool {
			return utf8.RuneCountInString(word) != letters || sharing[rack(word)] > 1
		})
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
