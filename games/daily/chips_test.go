package daily

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// The rows that these tests spell out are never set, so reading them spoils no puzzle.

func ExampleChips_Race() {
	race := newChips("*...*.*").Race([]int{2})
	fmt.Println(race.Takes, race.Stars, race.Row)
	// Output: [2 1] [1 0] .*.*
}

// forcesAWin searches by the rules alone, so that the solver is not its own witness.
func forcesAWin(p Chips, take int) bool {
	next := p.After(take)
	for reply := 1; next.Allows(reply); reply++ {
		if forcesAWin(next, reply) {
			return false
		}
	}
	return true
}

func takesThatWin(p Chips) (takes []int) {
	for take := 1; p.Allows(take); take++ {
		if forcesAWin(p, take) {
			takes = append(takes, take)
		}
	}
	return takes
}

// playEveryGame requires that HAL wins every game with a mistake in it, and at once when it can.
// It returns how often random takes beat HAL.
func playEveryGame(t *testing.T, s chipsSolver, p Chips) (chance float64) {
	if p.Over() {
		if p.WonBy(You) {
			return 1
		}
		return 0
	}
	for take := 1; take <= p.Most; take++ {
		halsTurn := p.After(take)
		next := s.turn(p, take)
		if !halsTurn.Over() && halsTurn.After(halsTurn.Most).Over() && !next.Over() {
			t.Fatalf("HAL puts off its win in %+v", halsTurn)
		}
		later := playEveryGame(t, s, next)
		if forcesAWin(p, take) != (later > 0) {
			t.Fatalf("after %d in %+v, random takes win %f of the games", take, p, later)
		}
		chance += later / float64(p.Most)
	}
	return chance
}

func TestEveryRowIsAPuzzle(t *testing.T) {
	var moves, replies, lengths [weekdays][]int
	var chances [weekdays]float64
	for day := Day(1); day <= weeksOfRows*weekdays; day++ {
		p := day.Chips()
		graded, ok := grade(p.Row)
		if !ok || len(p.Row) > LongestRow || p.AllStars()%2 == 0 || p.Most != 4 || len(takesThatWin(p)) != 1 {
			t.Fatalf("day %d sets %+v", day, p)
		}
		best := p.BestRace()
		if !best.WonBy(You) || !slices.Equal(p.Race(best.Yours()).Takes, best.Takes) {
			t.Fatalf("the answer to day %d does not beat HAL", day)
		}
		_, weekday := day.calendar()
		chances[weekday] += playEveryGame(t, chipsSolver{}, p) / weeksOfRows
		moves[weekday] = append(moves[weekday], graded.moves)
		replies[weekday] = append(replies[weekday], graded.replies)
		lengths[weekday] = append(lengths[weekday], len(p.Row))
	}
	span := func(values []int) string { return fmt.Sprint(slices.Min(values), " to ", slices.Max(values)) }
	for weekday, chance := range chances {
		name := time.Weekday((weekday + 1) % weekdays)
		t.Logf("%s: %s chips, %s moves ahead, %s replies to check; random takes win %.1f%%",
			name, span(lengths[weekday]), span(moves[weekday]), span(replies[weekday]), 100*chance)
		if chance > 0.1 {
			t.Errorf("random takes win more than a tenth of the games on %s", name)
		}
	}
}

func TestTenYearsOfChips(t *testing.T) {
	graded := map[string]gradedRow{}
	var firstTakes []int
	for day := Day(1); day <= tenYears+weekdays; day++ {
		row := day.Chips().Row
		if _, ok := graded[row]; !ok {
			graded[row], _ = grade(row)
		}
		firstTakes = append(firstTakes, graded[row].firstTake)
	}
	neverWithin(t, aYear, func(day Day) string { return day.Chips().Row })
	harderEachDay(t, func(day Day) float64 { return float64(graded[day.Chips().Row].difficulty()) })

	// Four months have 120 to 123 days, so this limit holds for all of them.
	const longest, limit = 123, 60
	for start := range len(firstTakes) - longest {
		days := map[int]int{}
		for _, take := range firstTakes[start : start+longest] {
			days[take]++
			if days[take] > limit {
				t.Fatalf("one first take wins on more than half of the four months from day %d", start+1)
			}
		}
	}
}

func TestHALsReplies(t *testing.T) {
	for name, c := range map[string]struct {
		Chips
		want int
	}{
		"it stops at the star that wins":         {Chips{Row: ".**.*", Stars: [2]int{0, 2}, Most: 4}, 2},
		"it keeps the last star out of reach":    {Chips{Row: "...*", Stars: [2]int{1, 1}, Most: 2}, 1},
		"when losing, it leaves room for a slip": {Chips{Row: "....*", Stars: [2]int{1, 1}, Most: 4}, 1},
	} {
		c.Mover = HAL
		if got := c.BestRace().Takes[0]; got != c.want {
			t.Errorf("%s: HAL takes %d, want %d", name, got, c.want)
		}
	}
}

func TestARaceStopsAtATakeThatIsNotAllowed(t *testing.T) {
	for _, takes := range [][]int{{0, 1}, {5, 1}, {-1}} {
		if race := newChips("*...*.*").Race(takes); race.Takes != nil {
			t.Errorf("%v is played as %v", takes, race.Takes)
		}
	}
	if race := newChips("**..*").Race([]int{2, 1}); !race.WonBy(You) || len(race.Takes) != 1 {
		t.Errorf("the race goes on after the win: %+v", race)
	}
}

func BenchmarkChips(b *testing.B) {
	const sunday = Day(4)
	for b.Loop() {
		sunday.Chips().BestRace()
	}
}
