package daily

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"
)

// This file is the generator of chips_rows.txt. Trying every row takes too long to do while a player waits.

const (
	shortestRow = 9
	// weeksOfRows keeps a row away for more than a year.
	weeksOfRows = 54
	// These are the most rows of one weekday that have the same first take, and the same whole game, as their answer.
	mostWithFirstTake, mostWithGame = 22, 3
)

// rulesOfThumb choose a take without solving the game. None may beat HAL.
var rulesOfThumb = map[string]func(Chips) int{
	"always 1":                           func(Chips) int { return 1 },
	"1, until a take wins at once":       waitToWin,
	"always the most":                    func(p Chips) int { return p.Most },
	"most stars":                         func(p Chips) int { take, _ := greedy(p, 1); return take },
	"most stars, less HAL's best answer": func(p Chips) int { take, _ := greedy(p, 2); return take },
}

func waitToWin(p Chips) int {
	if p.After(p.Most).Over() {
		return p.Most
	}
	return 1
}

// greedy finds the smallest take that gains most stars on the opponent within a number of moves.
func greedy(p Chips, moves int) (best, bestGain int) {
	bestGain = math.MinInt
	for take := 1; take <= p.Most; take++ {
		next := p.After(take)
		gain := countStars(p.Row[:take])
		if next.Over() {
			return take, LongestRow
		}
		if moves > 1 {
			_, answer := greedy(next, moves-1)
			gain -= answer
		}
		if gain > bestGain {
			best, bestGain = take, gain
		}
	}
	return best, bestGain
}

// turn is the position after your take and HAL's reply.
func (s chipsSolver) turn(p Chips, take int) Chips {
	p = p.After(take)
	if p.Over() {
		return p
	}
	return p.After(s.solve(p).take)
}

func (s chipsSolver) beatenBy(rule func(Chips) int, p Chips) bool {
	for !p.Over() {
		p = s.turn(p, rule(p))
	}
	return p.WonBy(You)
}

func (s chipsSolver) winningOptions(p Chips) []outlook {
	return slices.DeleteFunc(s.options(p), func(option outlook) bool { return !option.wins })
}

// choices is the fewest real choices on any way to beat HAL. At a real choice no take wins at once, and one loses.
func (s chipsSolver) choices(p Chips) int {
	if s.solve(p).moves == 1 {
		return 0
	}
	winning := s.winningOptions(p)
	fewest := math.MaxInt
	for _, option := range winning {
		fewest = min(fewest, s.choices(s.turn(p, option.take)))
	}
	if len(winning) < p.Most {
		fewest++
	}
	return fewest
}

// replies counts the replies of HAL's that you must check to be sure of a position that you can win.
func (s chipsSolver) replies(p Chips) int {
	if s.solve(p).moves == 1 {
		return 0
	}
	fewest := math.MaxInt
	for _, option := range s.winningOptions(p) {
		next := p.After(option.take)
		count := next.Most
		for reply := 1; reply <= next.Most; reply++ {
			count += s.replies(next.After(reply))
		}
		fewest = min(fewest, count)
	}
	return fewest
}

// gradedRow is a row that makes a puzzle, with how much must be seen ahead to solve it.
type gradedRow struct {
	row            string
	firstTake      int
	moves, replies int
}

func (g gradedRow) difficulty() int { return 1000*g.moves + g.replies }

func grade(row string) (graded gradedRow, makesAPuzzle bool) {
	p := newChips(row)
	s := chipsSolver{}
	winning := s.winningOptions(p)
	if len(winning) != 1 || s.choices(p) < 2 {
		return gradedRow{}, false
	}
	for _, rule := range rulesOfThumb {
		if s.beatenBy(rule, p) {
			return gradedRow{}, false
		}
	}
	return gradedRow{row, winning[0].take, winning[0].moves, s.replies(p)}, true
}

// gradeEveryRow returns the rows of five or seven stars that make a puzzle, easiest first.
// Each ends in a star, because chips after the last star would only disguise a shorter row.
func gradeEveryRow() (puzzles []gradedRow) {
	for stars := uint(1) << (shortestRow - 1); stars < 1<<LongestRow; stars++ {
		count := bits.OnesCount(stars)
		if count != 5 && count != 7 {
			continue
		}
		row := make([]byte, bits.Len(stars))
		for i := range row {
			row[i] = ".*"[stars>>i&1]
		}
		if graded, ok := grade(string(row)); ok {
			puzzles = append(puzzles, graded)
		}
	}
	slices.SortStableFunc(puzzles, func(a, b gradedRow) int { return cmp.Compare(a.difficulty(), b.difficulty()) })
	return puzzles
}

// chooseRows takes a weekday's rows from the start of its share, and passes over those whose answer is too common.
func chooseRows(t *testing.T, candidates []gradedRow) (rows []string) {
	firstTakes, games := map[int]int{}, map[string]int{}
	for _, candidate := range candidates {
		game := fmt.Sprint(newChips(candidate.row).BestRace().Takes)
		if firstTakes[candidate.firstTake] < mostWithFirstTake && games[game] < mostWithGame {
			firstTakes[candidate.firstTake]++
			games[game]++
			rows = append(rows, candidate.row)
		}
	}
	if len(rows) < weeksOfRows {
		t.Fatalf("a weekday has only %d rows", len(rows))
	}
	return rows[:weeksOfRows]
}

func TestTheRowsAreCurrent(t *testing.T) {
	puzzles := gradeEveryRow()
	t.Logf("%d rows make a puzzle", len(puzzles))
	weeks := make([][]string, weeksOfRows)
	for weekday := range weekdays {
		rows := chooseRows(t, share(puzzles, weekday, weekdays))
		for week := range weeks {
			weeks[week] = append(weeks[week], inTurn(rows, week))
		}
	}
	var file strings.Builder
	for _, week := range weeks {
		file.WriteString(strings.Join(week, " ") + "\n")
	}
	if *update {
		if err := os.WriteFile("chips_rows.txt", []byte(file.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if file.String() != chipsRows {
		t.Error("chips_rows.txt is out of date; if every Parlor is meant to set other rows, run go generate")
	}
}
