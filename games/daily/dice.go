package daily

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"sync"

	"parlor/games/dicepoker"
)

const places, faces = len(dicepoker.Hand{}), 6

// Mark is what one die of a guess earns.
type Mark uint8

// The marks.
const (
	Spare     Mark = iota // HAL has no more of the face
	Elsewhere             // HAL has one more of it, in another place
	InPlace
)

// Clue is a guess and its marks.
type Clue struct {
	Guess dicepoker.Hand
	Marks [places]Mark
}

// Dice is a row that HAL hides. No other row of its rank fits the clues, and neither the rank nor any clue can be spared.
type Dice struct {
	Hidden dicepoker.Hand
	Clues  []Clue
}

// Mark marks a guess. Each hidden die accounts for one mark: that in its place or else the leftmost of its face.
func (p Dice) Mark(guess dicepoker.Hand) Clue {
	clue := Clue{Guess: guess}
	var unmatched [faces + 1]int
	for place, face := range p.Hidden {
		if guess[place] == face {
			clue.Marks[place] = InPlace
		} else {
			unmatched[face]++
		}
	}
	for place, face := range guess {
		if clue.Marks[place] != InPlace && unmatched[face] > 0 {
			clue.Marks[place] = Elsewhere
			unmatched[face]--
		}
	}
	return clue
}

// diceLevel describes how hard a puzzle is. Its difficulty is the number of inferences, and one more if it is tangled.
type diceLevel struct {
	rank       dicepoker.Rank
	clues      int
	shown      int  // places that the clues mark as right
	inferences int  // steps that do more than read the marks
	tangled    bool // a die must be placed before all five faces are known
}

// diceLevels are those that a weekday goes round, each of another rank. The rarest suits one set of clues in about 3,000.
// A full house has only two faces, which makes it easy however many steps it takes.
func diceLevels(weekday int) []diceLevel {
	const none, pair, pairs = dicepoker.Nothing, dicepoker.OnePair, dicepoker.TwoPairs
	const three, full = dicepoker.ThreeOfAKind, dicepoker.FullHouse
	return [weekdays][]diceLevel{
		{{pairs, 2, 2, 3, false}, {pair, 2, 2, 3, false}, {three, 2, 2, 3, false}},
		{{full, 2, 1, 4, false}, {pairs, 2, 1, 4, false}, {none, 2, 2, 4, false}},
		{{pair, 3, 2, 4, false}, {three, 3, 1, 4, false}, {pairs, 3, 0, 4, false}},
		{{three, 3, 0, 5, false}, {pairs, 3, 0, 5, false}, {none, 3, 1, 5, false}},
		{{pairs, 3, 1, 4, true}, {pair, 3, 1, 5, false}, {three, 3, 2, 4, true}},
		{{pairs, 2, 2, 5, true}, {three, 4, 1, 5, true}, {pair, 3, 0, 6, false}},
		{{three, 4, 0, 6, true}, {pair, 4, 0, 6, false}},
	}[weekday]
}

// Dice is the day's puzzle. Each weekday goes round rows of its own, and clues are thrown until the last few suit the level.
// Rows of one rank differ only in the names of faces and places, so each has about as many such clues.
func (d Day) Dice() Dice {
	week, weekday := d.calendar()
	levels := diceLevels(weekday)
	level := levels[week%len(levels)]
	var own []dicepoker.Hand // not a share, which would tell the last die
	for all, i := rows()[level.rank], weekday; i < len(all); i += weekdays {
		own = append(own, all[i])
	}
	p := Dice{Hidden: inTurn(own, week/len(levels))}
	throws := uint64(0)
	for !level.suits(p) {
		if len(p.Clues) == level.clues {
			p.Clues = slices.Delete(p.Clues, 0, 1)
		}
		throws++
		guess := d.throw(throws)
		p.Clues = append(p.Clues, p.Mark(guess))
		if guess.Rank() > dicepoker.ThreeOfAKind || p.shown() > level.shown {
			p.Clues = p.Clues[:len(p.Clues)-1]
		}
	}
	return p
}

// throw is the day's n-th throw. It comes from a hash, which no version of Go can change.
func (d Day) throw(n uint64) dicepoker.Hand {
	var seed [16]byte
	binary.BigEndian.PutUint64(seed[:], uint64(d))
	binary.BigEndian.PutUint64(seed[8:], n)
	hash := sha256.Sum256(seed[:])
	return row(binary.BigEndian.Uint64(hash[:]))
}

func (level diceLevel) suits(p Dice) bool {
	if len(p.Clues) != level.clues || p.shown() != level.shown {
		return false
	}
	n := p.deduce(everyStep())
	if !n.solved() || n.inferences != level.inferences || n.tangled != level.tangled {
		return false
	}
	for i := range p.Clues {
		if !p.ambiguous(rows()[level.rank], slices.Delete(slices.Clone(p.Clues), i, i+1)) {
			return false
		}
	}
	return slices.ContainsFunc(rows(), func(others []dicepoker.Hand) bool { return p.ambiguous(others, p.Clues) })
}

// shown counts the places that some clue marks as right.
func (p Dice) shown() (count int) {
	for place := range places {
		if slices.ContainsFunc(p.Clues, func(c Clue) bool { return c.Marks[place] == InPlace }) {
			count++
		}
	}
	return count
}

// ambiguous reports whether any row but the hidden one fits some clues.
func (p Dice) ambiguous(rows []dicepoker.Hand, clues []Clue) bool {
	return slices.ContainsFunc(rows, func(other dicepoker.Hand) bool {
		return !slices.ContainsFunc(clues, func(c Clue) bool { return Dice{Hidden: other}.Mark(c.Guess) != c }) && other != p.Hidden
	})
}

// row is the last five digits of a number in base six, as faces.
func row(number uint64) (hand dicepoker.Hand) {
	for place := range hand {
		hand[place] = int(number%faces) + 1
		number /= faces
	}
	return hand
}

// rows are all 7,776, by rank.
var rows = sync.OnceValue(func() [][]dicepoker.Hand {
	byRank := make([][]dicepoker.Hand, dicepoker.FiveOfAKind+1)
	for number := range uint64(faces * faces * faces * faces * faces) {
		hand := row(number)
		byRank[hand.Rank()] = append(byRank[hand.Rank()], hand)
	}
	return byRank
})
