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

// tries counts the wrong answers to one puzzle, and says whether it has ended.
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

// progress is a person's attempts at the three puzzles of one day.
type progress struct {
	Day      daily.Day       `json:"day"`
	Chips    chipsAttempt    `json:"stars,omitzero"`
	Dice     diceAttempt     `json:"row,omitzero"`
	Word     wordAttempt     `json:"word,omitzero"`
	Language locale.Language `json:"language,omitempty"` // the word's language, fixed when the word is first shown

	// Timed is false for a day that was begun before Parlor measured time.
	Timed bool `json:"timed,omitempty"`
	// Opened is when each puzzle was first opened, in Unix milliseconds.
	Opened [puzzles]int64 `json:"opened,omitzero"`
	// Took is the sum, over the puzzles that have ended, of the time from Opened to the end.
	Took time.Duration `json:"took,omitempty"`
}

func (p *progress) score() score { return score{p.points(), p.Timed, p.Took} }

func (p *progress) tries() [puzzles]tries {
	return [puzzles]tries{p.Chips.tries, p.Dice.tries, p.Word.tries}
}

func (p *progress) ended(which puzzle) bool { return p.tries()[which].ended() }

func (p *progress) finished() bool {
	return p.ended(chipsPuzzle) && p.ended(dicePuzzle) && p.ended(wordPuzzle)
}

func (p *progress) points() int { return p.Chips.points() + p.Dice.points() + p.Word.points() }

func (p *progress) validate() error {
	for _, t := range p.tries() {
		if t.Lost < 0 || t.Lost > maxTries {
			return errors.New("the tries are out of range")
		}
	}
	return errors.Join(p.Chips.validate(), p.Dice.validate())
}

// history is all that is kept of one person's dailies, under their ID. It does not grow with the days.
type history struct {
	play.Header
	// Days holds, in order, the days that the person has begun and that are still open in some time zone.
	Days []*progress `json:"sheets"`
	// Settled sums up the earlier days. Open days are not added yet, because they can be finished in any order.
	Settled tally `json:"settled"`
	// Communities lists where the person is on the leaderboards, starting with where they played last.
	Communities []string `json:"communities,omitempty"`
}

// tally sums up finished days.
type tally struct {
	daily.Streak
	Scored int `json:"scored,omitempty"` // the number of finished days
	Points int `json:"points,omitempty"`
}

func (*history) Kind() play.Kind { return "daily" }

// Metadata has nothing to add to the header: a history names only its owner, and has no clock.
func (*history) Metadata() play.Metadata { return play.Metadata{} }

func (h *history) Validate() error {
	for i, p := range h.Days {
		if p == nil || i > 0 && p.Day <= h.Days[i-1].Day {
			return errors.New("the days are out of order")
		}
		if err := p.validate(); err != nil {
			return err
		}
	}
	return nil
}

// historyOf loads a person's history, and moves the days that can no longer be played into Settled.
func historyOf(c *play.Call, person string) (*history, error) {
	h, err := play.LoadOrNew[history](c, person)
	if err != nil {
		return nil, err
	}
	first, _ := daily.Open(c.Now)
	h.Owner = person
	h.Settled = h.tallyUpTo(first - 1)
	h.Days = slices.DeleteFunc(h.Days, func(p *progress) bool { return p.Day < first })
	return h, nil
}

// progressOn returns nil for a day that was not begun.
func (h *history) progressOn(day daily.Day) *progress {
	for _, p := range h.Days {
		if p.Day == day {
			return p
		}
	}
	return nil
}

func (h *history) begin(day daily.Day) *progress {
	p := &progress{Day: day, Timed: true}
	h.Days = append(h.Days, p)
	slices.SortFunc(h.Days, func(a, b *progress) int { return cmp.Compare(a.Day, b.Day) })
	return p
}

func (h *history) tallyUpTo(day daily.Day) tally {
	t := h.Settled
	for _, p := range h.Days {
		if p.Day <= day && p.finished() {
			t.Streak = t.After(p.Day)
			t.Scored++
			t.Points += p.points()
		}
	}
	return t
}

// tally counts every finished day.
func (h *history) tally() tally { return h.tallyUpTo(math.MaxInt) }

// practice is a person's progress on a past day, stored under their ID. Practising another day replaces it.
type practice struct {
	play.Header
	Progress progress `json:"sheet"`
}

const practiceLifetime = 24 * time.Hour

func (*practice) Kind() play.Kind         { return "daily-practice" }
func (*practice) Metadata() play.Metadata { return play.Metadata{} }
func (p *practice) Validate() error       { return p.Progress.validate() }
