package commands

import (
	"errors"
	"slices"
	"time"

	"parlor/games/dicepoker"
)

// Solo is what all have in common that belongs to one person and lapses.
// As with a Game, the tagged fields of the types that embed it are their stored snapshots.
type Solo struct {
	ID       string    `json:"-"`
	Revision int       `json:"-"`
	Owner    string    `json:"-"`
	Expires  time.Time `json:"-"`
}

// Table is a game of draw poker.
type Table struct {
	Solo
	Rounds int             `json:"rounds"`
	Round  dicepoker.Round `json:"round"`
	Marked dicepoker.Dice  `json:"marked"`
	Score  dicepoker.Score `json:"score"`
}

// Validate reports a snapshot that no play could have produced.
func (t Table) Validate() error {
	player, hal := t.Round.Player, t.Round.HAL
	faces := slices.Concat(player.Thrown[:], player.Hand[:], hal.Thrown[:], hal.Hand[:])
	if slices.Min(faces) < 1 || slices.Max(faces) > 6 || t.Marked|player.Rerolled|hal.Rerolled > dicepoker.AllDice {
		return errors.New("the dice are out of range")
	}
	if t.Round.Number < 1 || t.Round.Number > t.Rounds {
		return errors.New("the round is out of range")
	}
	return nil
}

func (t Table) finished() bool { return t.Round.Over && t.Round.Number == t.Rounds }

// Search is an anagram search with its results, kept so that its pages stay the same.
type Search struct {
	Solo
	Text     string   `json:"text"`
	Anagrams []string `json:"anagrams"`
	More     bool     `json:"more,omitempty"`
	CutShort bool     `json:"cut_short,omitempty"`
}

// Validate reports a snapshot that no search could have produced.
func (s Search) Validate() error {
	if len(s.Anagrams) == 0 {
		return errors.New("the search has no results")
	}
	return nil
}
