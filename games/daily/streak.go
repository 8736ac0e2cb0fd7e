package daily

import "cmp"

// Streak counts the days that a person has finished without missing two in a row. The zero value has none.
type Streak struct {
	Days int `json:"days"`
	Best int `json:"best"`
	Last Day `json:"last"` // the latest that was finished
}

// After adds a finished day, which is later than any before.
func (s Streak) After(finished Day) Streak {
	days := s.On(finished) + 1
	return Streak{Days: days, Best: max(s.Best, days), Last: finished}
}

// Breaks is the first day that is too late to add to the streak.
func (s Streak) Breaks() Day { return s.Last + 3 }

// On is the streak's length on a day: 0 once it is broken.
func (s Streak) On(day Day) int {
	if day >= s.Breaks() {
		return 0
	}
	return s.Days
}

// Run is the latest days in a row on which something happened. They may be added a little out of order.
type Run struct {
	First Day `json:"first"`
	Last  Day `json:"last"`
	// Before is the first day of a run that ended two days before First, which the day between would join to this.
	Before Day `json:"before,omitempty"`
}

// With adds a day.
func (r Run) With(day Day) Run {
	switch {
	case day == r.Last+2:
		return Run{day, day, r.First}
	case day > r.Last+2:
		return Run{First: day, Last: day}
	case day == r.First-1:
		return Run{First: cmp.Or(r.Before, day), Last: r.Last}
	}
	return Run{cmp.Or(r.First, day), max(r.Last, day), r.Before}
}

// On is the run's length on a day: 0 once a whole day has passed without.
func (r Run) On(day Day) int {
	if r.Last == 0 || day > r.Last+1 {
		return 0
	}
	return int(r.Last-r.First) + 1
}
