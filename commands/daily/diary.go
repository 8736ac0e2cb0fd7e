package daily

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"parlor/games/daily"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	maxTries   = 3
	mostPoints = maxTries * int(puzzles)
)

// puzzle is one of a day's three. Buttons carry its number.
type puzzle int

const (
	chipsPuzzle puzzle = iota
	dicePuzzle
	wordPuzzle
	puzzles
)

// tries is how one puzzle has gone.
type tries struct {
	Lost   int  `json:"lost,omitempty"`
	Solved bool `json:"solved,omitempty"`
	GaveUp bool `json:"gave_up,omitempty"`
}

func (t tries) ended() bool { return t.Solved || t.GaveUp || t.Lost >= maxTries }

func (t tries) points() int {
	if !t.Solved {
		return 0
	}
	return maxTries - t.Lost
}

func (t tries) square() string {
	if !t.ended() {
		return "⬜"
	}
	return [...]string{"🟥", "🟨", "🟨", "🟩"}[t.points()]
}

// sheet is a person's go at one day.
type sheet struct {
	Day      daily.Day       `json:"day"`
	Chips    chipsGo         `json:"ending,omitzero"`
	Dice     diceGo          `json:"row,omitzero"`
	Word     wordGo          `json:"word,omitzero"`
	Language locale.Language `json:"language,omitempty"` // of the word, from when it is first shown
}

func (s *sheet) tries() [puzzles]tries {
	return [puzzles]tries{s.Chips.tries, s.Dice.tries, s.Word.tries}
}

func (s *sheet) ended(p puzzle) bool { return s.tries()[p].ended() }

func (s *sheet) finished() bool {
	return s.ended(chipsPuzzle) && s.ended(dicePuzzle) && s.ended(wordPuzzle)
}

func (s *sheet) points() int { return s.Chips.points() + s.Dice.points() + s.Word.points() }

func (s *sheet) validate() error {
	for _, t := range s.tries() {
		if t.Lost < 0 || t.Lost > maxTries {
			return errors.New("the tries are out of range")
		}
	}
	return errors.Join(s.Chips.validate(), s.Dice.validate())
}

// diary is all that is kept of one person's dailies, under their ID. It does not grow with the days.
type diary struct {
	play.Header
	// Sheets are those begun of the days that are still open somewhere, in order.
	Sheets []*sheet `json:"sheets"`
	// Settled is the tally before those. They stay out of it, because they can be finished in any order.
	Settled tally `json:"settled"`
	// Communities are those whose ladders follow the person, the one last played in first.
	Communities []string `json:"communities,omitempty"`
}

// tally sums up finished days.
type tally struct {
	daily.Streak
	Scored int `json:"scored,omitempty"` // days
	Points int `json:"points,omitempty"`
}

func (*diary) Kind() play.Kind { return "daily" }

// Metadata has nothing to add to the header: a diary names only its owner, and has no clock.
func (*diary) Metadata() play.Metadata { return play.Metadata{} }

func (d *diary) Validate() error {
	for i, s := range d.Sheets {
		if s == nil || i > 0 && s.Day <= d.Sheets[i-1].Day {
			return errors.New("the days are out of order")
		}
		if err := s.validate(); err != nil {
			return err
		}
	}
	return nil
}

// diaryOf loads a person's diary, with the days that can no longer be played settled.
func diaryOf(c *play.Call, person string) (*diary, error) {
	d, err := play.LoadOrNew[diary](c, person)
	if err != nil {
		return nil, err
	}
	first, _ := daily.Open(c.Now)
	d.Owner, d.Settled = person, d.tallyUpTo(first-1)
	d.Sheets = slices.DeleteFunc(d.Sheets, func(s *sheet) bool { return s.Day < first })
	return d, nil
}

// sheet is nil for a day that was not begun.
func (d *diary) sheet(day daily.Day) *sheet {
	for _, s := range d.Sheets {
		if s.Day == day {
			return s
		}
	}
	return nil
}

func (d *diary) begin(day daily.Day) *sheet {
	s := &sheet{Day: day}
	d.Sheets = append(d.Sheets, s)
	slices.SortFunc(d.Sheets, func(a, b *sheet) int { return cmp.Compare(a.Day, b.Day) })
	return s
}

func (d *diary) tallyUpTo(day daily.Day) tally {
	t := d.Settled
	for _, s := range d.Sheets {
		if s.Day <= day && s.finished() {
			t = tally{t.After(s.Day), t.Scored + 1, t.Points + s.points()}
		}
	}
	return t
}

// tally counts every finished day.
func (d *diary) tally() tally { return d.tallyUpTo(math.MaxInt) }

// practice is a person's go at a past day, under their ID. The next takes its place.
type practice struct {
	play.Header
	Sheet sheet `json:"sheet"`
}

const practiceLifetime = 24 * time.Hour

func (*practice) Kind() play.Kind         { return "daily-practice" }
func (*practice) Metadata() play.Metadata { return play.Metadata{} }
func (p *practice) Validate() error       { return p.Sheet.validate() }
