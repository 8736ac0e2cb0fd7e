package daily

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"parlor/games/scramble"
)

var update = flag.Bool("update", false, "rewrite the golden dates and the rows of Chips")

const (
	tenYears   Day = 3653
	aYear      Day = 366
	eightWeeks Day = 56
)

// neverWithin walks ten years, and fails if a day has the key of one that is at most a gap before it.
func neverWithin[K comparable](t *testing.T, gap Day, key func(Day) K) {
	t.Helper()
	seen := map[K]Day{}
	for day := Day(1); day <= tenYears; day++ {
		k := key(day)
		if last, met := seen[k]; met && day-last <= gap {
			t.Fatalf("days %d and %d both set %v", last, day, k)
		}
		seen[k] = day
	}
}

// harderEachDay requires that no day of ten years is easier than the one before it in its week, and Sunday harder than Monday.
func harderEachDay(t *testing.T, difficulty func(Day) float64) {
	t.Helper()
	for monday := Day(5); monday <= tenYears; monday += weekdays {
		var week []float64
		for day := monday; day < monday+weekdays; day++ {
			week = append(week, difficulty(day))
		}
		if monday.Date().Weekday() != time.Monday || !slices.IsSorted(week) || week[0] == week[6] {
			t.Fatalf("the week from %s measures %v", monday.Date(), week)
		}
	}
}

func TestADayIsTheDateWhereTheClockIs(t *testing.T) {
	for moment, want := range map[string]Day{
		"2026-01-01T00:00:00Z": 1, "2026-12-25T23:59:59Z": 359, "2026-12-25T19:00:00-05:00": 359, "2025-12-30T12:00:00Z": -1,
	} {
		at := must(time.Parse(time.RFC3339, moment))
		if got := On(at); got != want || got.Date().Format(time.DateOnly) != moment[:10] {
			t.Errorf("%s is day %d from %s, want %d", moment, got, got.Date(), want)
		}
	}
}

func TestGoldenDates(t *testing.T) {
	const path = "testdata/dates.txt"
	var got strings.Builder
	for _, day := range []Day{1, 355, 356, 357, 358, 359, 360, 361, 790, 3653, 100_000} {
		chips, dice, word := day.Chips(), day.Dice(), day.Word("en")
		fmt.Fprintf(&got, "#%d %s: %s; %v from %v; %s from %s\n",
			day, day.Date().Format("Mon 2006-01-02"), chips.Row,
			dice.Hidden, dice.Clues, word.Answer, word.Tiles())
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(must(os.ReadFile(path))), got.String()); diff != "" {
		t.Errorf("two versions of Parlor would set different puzzles; if that is meant, run the test with -update:\n%s", diff)
	}
}

func inEveryLanguage(t *testing.T, test func(t *testing.T, language string)) {
	folders, err := os.ReadDir("../scramble/data")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range slices.DeleteFunc(folders, func(entry os.DirEntry) bool { return !entry.IsDir() }) {
		t.Run(folder.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, folder.Name())
		})
	}
}

func TestTenYearsOfWords(t *testing.T) { inEveryLanguage(t, tenYearsOfWords) }

func tenYearsOfWords(t *testing.T, language string) {
	neverWithin(t, aYear, func(day Day) string {
		p := day.Word(language)
		if n := utf8.RuneCountInString(p.Answer); n < 6 || n > 8 || p.Judge(p.Answer, p.Tiles()).Verdict != scramble.NotAWord {
			t.Fatalf("day %d sets %s as %s", day, p.Answer, p.Tiles())
		}
		return p.Answer
	})
	harderEachDay(t, func(day Day) float64 {
		p := day.Word(language)
		letters := utf8.RuneCountInString(p.Answer)
		words := p.Daily(letters)
		return float64(letters) + float64(slices.Index(words, p.Answer))/float64(len(words))
	})
}

func TestAStreakSurvivesOneMissedDay(t *testing.T) {
	for _, c := range []struct {
		finished   []Day
		on         Day
		days, best int
	}{
		{nil, 1, 0, 0},
		{[]Day{1}, 1, 1, 1},
		{[]Day{10, 11, 12}, 12, 3, 3},
		{[]Day{10, 12, 14}, 16, 3, 3},
		{[]Day{10, 11}, 14, 0, 2},
		{[]Day{10, 11, 14}, 14, 1, 2},
	} {
		var s Streak
		for _, day := range c.finished {
			s = s.After(day)
		}
		if s.On(c.on) != c.days || s.Best != c.best {
			t.Errorf("%v gives %d on day %d and a best of %d, want %d and %d", c.finished, s.On(c.on), c.on, s.Best, c.days, c.best)
		}
	}
}

func BenchmarkPuzzles(b *testing.B) {
	for _, day := range []Day{1, 100_000} {
		b.Run(fmt.Sprint("day ", day), func(b *testing.B) {
			for b.Loop() {
				day.Chips()
				day.Dice()
				day.Word("en").Tiles()
			}
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
