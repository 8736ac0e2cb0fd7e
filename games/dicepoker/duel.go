package dicepoker

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// Duel is a game between two seats: 0 is the challenger's, and 1 the opponent's. Its hands are always grouped.
type Duel struct {
	Length  int         `json:"length"`            // in rounds
	Rounds  []DuelRound `json:"rounds,omitempty"`  // dealt so far
	Choices int         `json:"choices,omitempty"` // made so far, two to a round
}

// DuelRound is each seat's part in a round.
type DuelRound [2]Side

// Won reports whether a seat has the better hand.
func (r DuelRound) Won(seat int) bool { return r[seat].Hand.Compare(r[1-seat].Hand) > 0 }

// DrawDuel deals the first round of a duel of draw poker.
func DrawDuel(length int, random *rand.Rand) Duel {
	return Duel{Length: length, Rounds: []DuelRound{dealBoth(random)}}
}

// ClassicDuel plays every round of a duel on luck alone: neither player ever rerolls.
func ClassicDuel(length int, random *rand.Rand) Duel {
	d := Duel{Length: length, Choices: 2 * length}
	for range length {
		d.Rounds = append(d.Rounds, dealBoth(random))
	}
	return d
}

func dealBoth(random *rand.Rand) (round DuelRound) {
	for seat := range round {
		hand := Throw(random).Grouped()
		round[seat] = Side{Thrown: hand, Hand: hand}
	}
	return round
}

// Chooser is the seat whose choice it is. The challenger is first in round one, and the order alternates.
func (d Duel) Chooser() int { return (d.Choices/2 + d.Choices%2) % 2 }

// ChoosesFirst reports whether the other seat has still to choose after the Chooser.
func (d Duel) ChoosesFirst() bool { return d.Choices%2 == 0 }

// Current is the round dealt last.
func (d Duel) Current() DuelRound { return d.Rounds[len(d.Rounds)-1] }

// Finished are the rounds in which both have chosen.
func (d Duel) Finished() []DuelRound { return d.Rounds[:d.Choices/2] }

// Over reports whether a round was finished and no other was dealt.
func (d Duel) Over() bool { return d.Choices > 0 && d.Choices == 2*len(d.Rounds) }

// needsRound reports whether a round is left after the finished ones, and whoever is behind can still catch up.
func (d Duel) needsRound() bool { return len(d.Finished()) < d.Length && !d.Score().Decided(d.Length) }

// Choose rerolls the Chooser's choice, which may be no dice. If that ends a round, the next is dealt,
// unless one side cannot be caught.
func (d Duel) Choose(dice Dice, random *rand.Rand) Duel {
	d.Rounds = slices.Clone(d.Rounds)
	side := &d.Rounds[len(d.Rounds)-1][d.Chooser()]
	*side = side.reroll(dice, random)
	side.Hand = side.Hand.Grouped()
	d.Choices++
	if d.ChoosesFirst() && d.needsRound() {
		d.Rounds = append(d.Rounds, dealBoth(random))
	}
	return d
}

// Score counts the finished rounds from the challenger's side.
func (d Duel) Score() (score Score) {
	for _, round := range d.Finished() {
		score = score.After(round[0].Hand, round[1].Hand)
	}
	return score
}

// Validate reports a duel that no play could have produced. One that has only a Length is yet to be dealt.
// A duel may go on after one side cannot be caught, as a classic one does, but it may not end before that.
func (d Duel) Validate() error {
	undealt := len(d.Rounds) == 0 && d.Choices == 0
	running := len(d.Rounds) == d.Choices/2+1
	switch {
	case d.Length < 1, d.Choices < 0, len(d.Rounds) > d.Length, !undealt && !running && !d.Over():
		return errors.New("the rounds do not fit the choices")
	case d.Over() && d.needsRound():
		return errors.New("the duel ended before it was decided")
	}
	for _, round := range d.Rounds {
		for _, side := range round {
			faces := slices.Concat(side.Thrown[:], side.Hand[:])
			if slices.Min(faces) < 1 || slices.Max(faces) > 6 || side.Rerolled > AllDice {
				return errors.New("the dice are out of range")
			}
		}
	}
	return nil
}
