package daily

import (
	_ "embed"
	"strings"
)

// Side is one of the two who race for the stars.
type Side int

// The sides.
const (
	You Side = iota
	HAL
)

func (s Side) other() Side { return 1 - s }

const (
	// Star is a chip with a star, in a row. A chip without one is a full stop.
	Star = '*'
	// LongestRow is the most chips that a row has.
	LongestRow = 16

	firstLimit = 4
)

// Chips is a position in the race for the stars. The sides take turns to take chips from the left of a row,
// each at most twice the last take. The first to hold more than half of the stars wins.
type Chips struct {
	Row   string // the chips that are left
	Stars [2]int // held, by side
	Mover Side
	Most  int // the largest take that the mover may make
}

func newChips(row string) Chips { return Chips{Row: row, Mover: You, Most: firstLimit} }

// chipsRows has a line for each week, with a row for each day from Monday. chips_rows_test.go chooses them.
//
//go:generate go test -run TestTheRowsAreCurrent -update
//go:embed chips_rows.txt
var chipsRows string

// Chips is the start of the day's race, in which exactly one first take wins.
func (d Day) Chips() Chips {
	rows := strings.Fields(chipsRows)
	week, weekday := d.calendar()
	return newChips(rows[(week*weekdays+weekday)%len(rows)])
}

// AllStars counts the stars that are held and those that are still in the row.
func (p Chips) AllStars() int { return p.Stars[You] + p.Stars[HAL] + countStars(p.Row) }

// Goal is the number of stars that wins.
func (p Chips) Goal() int { return p.AllStars()/2 + 1 }

// WonBy reports whether a side has reached the goal.
func (p Chips) WonBy(side Side) bool { return p.Stars[side] >= p.Goal() }

// Over reports whether either side has won.
func (p Chips) Over() bool { return p.WonBy(You) || p.WonBy(HAL) }

// Allows reports whether the mover may make a take.
func (p Chips) Allows(take int) bool { return !p.Over() && take >= 1 && take <= p.Most }

// After is the position after a take that is allowed.
func (p Chips) After(take int) Chips {
	p.Stars[p.Mover] += countStars(p.Row[:take])
	p.Row = p.Row[take:]
	p.Mover = p.Mover.other()
	p.Most = min(2*take, len(p.Row))
	return p
}

func countStars(row string) int { return strings.Count(row, string(Star)) }

// Race is a game against HAL, as far as it has been played.
type Race struct {
	Chips       // the present position
	Takes []int // yours and HAL's in turn, starting with yours
}

// Race plays your takes from this position, each with HAL's reply. It stops at the first that is not allowed.
func (p Chips) Race(yours []int) Race {
	race := Race{Chips: p}
	solver := chipsSolver{}
	for _, take := range yours {
		if !race.Allows(take) {
			break
		}
		race.play(take)
		if !race.Over() {
			race.play(solver.solve(race.Chips).take)
		}
	}
	return race
}

// BestRace is the game in which both sides play their best from this position.
func (p Chips) BestRace() Race {
	race := Race{Chips: p}
	solver := chipsSolver{}
	for !race.Over() {
		race.play(solver.solve(race.Chips).take)
	}
	return race
}

func (r *Race) play(take int) {
	r.Chips = r.After(take)
	r.Takes = append(r.Takes, take)
}

// Yours returns your takes, without HAL's.
func (r Race) Yours() (takes []int) {
	for i := 0; i < len(r.Takes); i += 2 {
		takes = append(takes, r.Takes[i])
	}
	return takes
}
