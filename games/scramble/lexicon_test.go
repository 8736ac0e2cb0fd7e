package scramble

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/games/anagram"
)

func everyPuzzle(x *Lexicon) []string {
	var words []string
	for letters := 5; letters <= 8; letters++ {
		words = slices.Concat(words, x.Puzzles(letters), x.Daily(letters))
	}
	return words
}

// listed returns the words of a file, without its comments.
func listed(t *testing.T, file string) []string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(regexp.MustCompile("#.*").ReplaceAllString(string(text), ""))
}

func TestEveryLanguageHasEnoughWords(t *testing.T) {
	for language := range lexicons {
		for letters := 5; letters <= 8; letters++ {
			if n := len(In(language).Puzzles(letters)); n < 200 {
				t.Errorf("%s has %d race words of %d letters", language, n, letters)
			}
			if n := len(In(language).Daily(letters)); letters > 5 && n < map[int]int{6: 165, 7: 110, 8: 110}[letters] {
				t.Errorf("%s has %d daily words of %d letters", language, n, letters)
			}
		}
	}
}

func TestEveryAnswerIsRightAndInoffensive(t *testing.T) {
	for language := range lexicons {
		x := In(language)
		for _, word := range everyPuzzle(x) {
			if !slices.Contains(x.accepted[Rack(word)], word) {
				t.Errorf("%s: %q is not in the dictionary", language, word)
			}
			for _, answer := range x.right(word) {
				if got := x.Judge(word, answer); got.Verdict != Right || got.Word != answer || x.language.Offensive(answer) {
					t.Errorf("%s: %q for %q is offensive, or judged %+v", language, answer, word, got)
				}
			}
		}
	}
}

func TestDailyWordsShareTheirLettersWithNoOtherPuzzle(t *testing.T) {
	for language := range lexicons {
		x := In(language)
		set := map[string]int{}
		for _, word := range everyPuzzle(x) {
			set[Rack(word)]++
		}
		for _, word := range slices.Concat(x.Daily(6), x.Daily(7), x.Daily(8)) {
			if n := set[Rack(word)]; n != 1 {
				t.Errorf("%s: the letters of %q are set %d times", language, word, n)
			}
		}
	}
}

func TestEveryDailyIsFrozen(t *testing.T) {
	for language := range lexicons {
		x := In(language)
		words := strings.Join(slices.Concat(x.Daily(6), x.Daily(7), x.Daily(8)), "\n") + "\n"
		if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(words))); sum != listed(t, "data/"+language+"/daily.sha256")[0] {
			t.Errorf("%s: the list's sum is %s: changing it changes the puzzles of days to come, and of those being played", language, sum)
		}
	}
}

// anagramFile is the path of one of the search's lists.
func anagramFile(language, name string) string {
	if language == "en" {
		language = ""
	}
	return filepath.Join("../anagram/data", language, name)
}

func TestPuzzlesPassedTheReview(t *testing.T) {
	for language := range lexicons {
		struck := listed(t, "data/"+language+"/struck.txt")
		offensive := map[string]string{}
		for _, word := range slices.Concat(listed(t, anagramFile(language, "blocked.txt")), listed(t, "data/"+language+"/offensive.txt")) {
			offensive[Rack(word)] = word
		}
		for _, word := range everyPuzzle(In(language)) {
			if slices.Contains(struck, word) || !anagram.In(language).Offers(word) {
				t.Errorf("%s: %q is struck, or the search does not offer it", language, word)
			}
			if other, found := offensive[Rack(word)]; found {
				t.Errorf("%s: %q has the letters of %q", language, word, other)
			}
			if Tiled(word) != strings.ToLower(word) {
				t.Errorf("%s: the tiles of %q spell %q", language, word, Tiled(word))
			}
		}
	}
}

// If this fails, the search has new words: rebuild the language's lists.
func TestWhateverTheAnagramSearchOffersIsRight(t *testing.T) {
	for language := range lexicons {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			x, offered := In(language), 0
			for _, word := range everyPuzzle(x) {
				query := anagram.Query{Phrase: must(anagram.ParsePhrase(word)), MaxWords: 1, Limit: 1000}
				for _, guess := range must(x.language.Search(t.Context(), query)).Anagrams {
					if offered++; x.Judge(word, guess).Verdict != Right {
						t.Errorf("%q is refused for %q", guess, word)
					}
				}
			}
			if offered < 100 {
				t.Errorf("the search offers only %d words", offered)
			}
		})
	}
}

func TestRaceWordsComeCommonestFirst(t *testing.T) {
	for letters := 5; letters <= 8; letters++ {
		words := In("en").Puzzles(letters)
		for i := 1; i < len(words); i++ {
			if anagram.Rarity(words[i-1]) > anagram.Rarity(words[i]) {
				t.Errorf("%q comes before the commoner %q", words[i-1], words[i])
			}
		}
	}
}

func TestALanguageWithoutDataGetsEnglish(t *testing.T) {
	for _, language := range []string{"", "tlh", "../en"} {
		if In(language) != In("en") {
			t.Errorf("%q is not English", language)
		}
	}
}

func TestCallersCannotReorderTheLists(t *testing.T) {
	x := newLexicon("en", []string{"apple", "lemon"}, []string{"banana", "cherry"}, nil)
	slices.Reverse(x.Puzzles(5))
	slices.Reverse(x.Daily(6))
	if x.Puzzles(5)[0] != "apple" || x.Daily(6)[0] != "banana" {
		t.Errorf("the lists are %v and %v", x.Puzzles(5), x.Daily(6))
	}
}

func BenchmarkLoad(b *testing.B) {
	list := func(name string) []string { return strings.Fields(string(must(data.ReadFile("data/en/" + name)))) }
	for b.Loop() {
		newLexicon("en", list("puzzles.txt"), list("daily.txt"), list("accepted.txt"))
	}
}
