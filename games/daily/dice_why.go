package daily

import (
	"slices"

	"parlor/games/dicepoker"
)

// DiceStepKind is a way of reasoning about the hidden row.
type DiceStepKind int

// The kinds, in the order in which a person tries them. The first four only read the marks.
const (
	FacesAbsent  DiceStepKind = iota // the Facts' faces are not there
	FacesPresent                     // there are at least Count of each Fact's face
	FacesCapped                      // there are at most Count
	DiceShown                        // each Fact's face is in its place

	LastFace // only Face is left, for all the open places

	EveryFaceLeft // the rank needs as many different faces as are left, which are Faces
	NoOtherFace   // the rank has no more different faces than those found, which are Faces
	OnlyHand      // the faces can make the rank in one way, which is Faces

	OnlyPlaces // Face is not in the Facts' places, so it takes the other open ones
	NoMoreRoom // the same, which also shows that there are no more of it
	OnlyFace   // the Facts' faces are not in Place, which leaves Face
)

// DiceFact is what one clue says of a face: how many there are, or whether it is in a place. Both indexes start at 0.
type DiceFact struct{ Clue, Face, Count, Place int }

// DiceStep follows from its facts, the rank and the steps before it.
type DiceStep struct {
	Kind        DiceStepKind
	Facts       []DiceFact
	Faces       []int
	Face, Place int
	Row         dicepoker.Hand // as known after the step, with 0 in the open places
}

// Why finds the row from the rank and the clues, with no guess. It leaves out readings that lead nowhere.
func (p Dice) Why() []DiceStep {
	kinds := everyStep()
	best := p.deduce(kinds)
	for _, reading := range []DiceStepKind{FacesCapped, FacesAbsent} {
		fewer := slices.DeleteFunc(slices.Clone(kinds), func(kind DiceStepKind) bool { return kind == reading })
		n := p.deduce(fewer)
		if n.solved() && n.inferences == best.inferences && n.tangled == best.tangled {
			kinds = fewer
			best = n
		}
	}
	return best.steps
}

func everyStep() []DiceStepKind {
	return []DiceStepKind{
		FacesAbsent, FacesPresent, FacesCapped, DiceShown, LastFace, EveryFaceLeft, NoOtherFace, OnlyHand, OnlyPlaces, OnlyFace,
	}
}

// diceNotes are what a solver has found out. They hold nothing of the hidden row but its rank.
type diceNotes struct {
	rank        dicepoker.Rank
	clues       []Clue
	least, most [faces + 1]int // of each face
	row         dicepoker.Hand

	steps      []DiceStep
	inferences int
	tangled    bool
}

// deduce reads the marks, and then makes the plainest inference that it can, until none is left.
func (p Dice) deduce(kinds []DiceStepKind) *diceNotes {
	n := &diceNotes{rank: p.Hidden.Rank(), clues: p.Clues, steps: make([]DiceStep, 0, len(kinds))}
	for face := 1; face <= faces; face++ {
		n.most[face] = places
	}
	firstInference := slices.Index(kinds, LastFace)
	for _, kind := range kinds[:firstInference] {
		n.take(kind)
	}
	for !n.solved() && slices.ContainsFunc(kinds[firstInference:], n.take) {
		n.inferences++
	}
	return n
}

func (n *diceNotes) solved() bool { return n.placed(0) == 0 }

// take makes a step of a kind, if there is one that tells something new.
func (n *diceNotes) take(kind DiceStepKind) (taken bool) {
	step := DiceStep{Kind: kind}
	counted := n.least == n.most
	switch kind {
	case FacesAbsent, FacesPresent, FacesCapped:
		taken = n.readCounts(&step)
	case DiceShown:
		taken = n.readPlaces(&step)
	case EveryFaceLeft, NoOtherFace:
		taken = n.countFaces(&step)
	case OnlyHand:
		taken = n.completeHand(&step)
	case LastFace:
		taken = n.fillUp(&step)
	case OnlyPlaces, NoMoreRoom:
		taken = n.findPlaces(&step)
	case OnlyFace:
		taken = n.findFace(&step)
	}
	if !taken {
		return false
	}
	known := 0
	for face := 1; face <= faces; face++ {
		n.least[face] = max(n.least[face], n.placed(face))
		known += n.least[face]
	}
	if known == places {
		n.most = n.least
	}
	n.tangled = n.tangled || kind >= OnlyPlaces && !counted
	step.Row = n.row
	n.steps = append(n.steps, step)
	return true
}

// readCounts cites, for each face, the first clue that tells most.
func (n *diceNotes) readCounts(step *DiceStep) bool {
	for face := 1; face <= faces; face++ {
		var best DiceFact
		for i, clue := range n.clues {
			found, spare := clue.count(face)
			switch {
			case step.Kind == FacesPresent && found > n.least[face]:
				n.least[face] = found
			case spare && found < n.most[face] && (step.Kind == FacesAbsent && found == 0 || step.Kind == FacesCapped && found > 0):
				n.most[face] = found
			default:
				continue
			}
			best = DiceFact{Clue: i, Face: face, Count: found}
		}
		if best.Face != 0 {
			step.Facts = append(step.Facts, best)
		}
	}
	return step.Facts != nil
}

// count gives how many dice of a face the clue found, and whether it had one to spare.
func (c Clue) count(face int) (found int, spare bool) {
	for place, guessed := range c.Guess {
		if guessed == face && c.Marks[place] == Spare {
			spare = true
		} else if guessed == face {
			found++
		}
	}
	return found, spare
}

func (n *diceNotes) readPlaces(step *DiceStep) bool {
	for i, clue := range n.clues {
		for place, face := range clue.Guess {
			if clue.Marks[place] == InPlace && n.row[place] == 0 {
				n.row[place] = face
				step.Facts = append(step.Facts, DiceFact{Clue: i, Face: face, Place: place})
			}
		}
	}
	return step.Facts != nil
}

// groups are how often each of the rank's different faces comes.
func (n *diceNotes) groups() []int {
	return [...][]int{{1, 1, 1, 1, 1}, {2, 1, 1, 1}, {2, 2, 1}, {3, 1, 1}, {3, 2}, {4, 1}, {5}}[n.rank]
}

// some lists the faces whose count is not 0.
func some(counts [faces + 1]int) []int {
	list := make([]int, 0, faces)
	for face, count := range counts {
		if count > 0 {
			list = append(list, face)
		}
	}
	return list
}

func (n *diceNotes) countFaces(step *DiceStep) bool {
	found := some(n.least)
	left := some(n.most)
	step.Faces = found
	if step.Kind == EveryFaceLeft {
		step.Faces = left
	}
	if len(found) == len(left) || len(step.Faces) != len(n.groups()) {
		return false
	}
	for _, face := range left {
		if slices.Contains(step.Faces, face) {
			n.least[face] = max(n.least[face], 1)
		} else {
			n.most[face] = 0
		}
	}
	return true
}

// completeHand waits until the different faces are known. Then the rank's groups are of two sizes at most,
// and the larger go to the faces that need them or, failing that, to the only ones that can have them.
func (n *diceNotes) completeHand(step *DiceStep) bool {
	groups := n.groups()
	left := some(n.most)
	if n.least == n.most || len(left) != len(groups) {
		return false
	}
	large := groups[0]
	small := groups[len(groups)-1]
	larger := slices.DeleteFunc(slices.Clone(left), func(face int) bool { return n.least[face] <= small })
	if len(larger) != slices.Index(groups, small) {
		larger = slices.DeleteFunc(slices.Clone(left), func(face int) bool { return n.most[face] < large })
	}
	if len(larger) != slices.Index(groups, small) {
		return false
	}
	var hand []int
	for _, face := range left {
		n.least[face] = small
		if slices.Contains(larger, face) {
			n.least[face] = large
		}
		hand = append(hand, slices.Repeat([]int{face}, n.least[face])...)
	}
	step.Faces = dicepoker.Hand(hand).Grouped().Faces(dicepoker.AllDice)
	return true
}

func (n *diceNotes) placed(face int) (count int) {
	for _, known := range n.row {
		if known == face {
			count++
		}
	}
	return count
}

// unplaced lists the faces that an open place may still hold.
func (n *diceNotes) unplaced() []int {
	counts := n.most
	for _, face := range n.row {
		counts[face]--
	}
	return some(counts)
}

// barred cites a clue that has a face in an open place, where it therefore is not.
func (n *diceNotes) barred(face, place int) (DiceFact, bool) {
	for i := range n.clues {
		if n.clues[i].Guess[place] == face {
			return DiceFact{Clue: i, Face: face, Place: place}, true
		}
	}
	return DiceFact{}, false
}

func (n *diceNotes) fillUp(step *DiceStep) bool {
	left := n.unplaced()
	if len(left) != 1 {
		return false
	}
	step.Face = left[0]
	for place, known := range n.row {
		if known == 0 {
			n.row[place] = step.Face
		}
	}
	return true
}

func (n *diceNotes) findPlaces(step *DiceStep) bool {
	for _, face := range n.unplaced() {
		row := n.row
		facts := make([]DiceFact, 0, places)
		wanted := n.least[face] - n.placed(face)
		for place, known := range n.row {
			fact, is := n.barred(face, place)
			if known == 0 && is {
				facts = append(facts, fact)
			} else if known == 0 {
				row[place] = face
			}
		}
		if wanted > 0 && wanted == n.placed(0)-len(facts) {
			if n.most[face] > n.least[face] {
				step.Kind = NoMoreRoom
			}
			step.Face = face
			step.Facts = slices.Clone(facts)
			n.row = row
			n.most[face] = n.least[face]
			return true
		}
	}
	return false
}

func (n *diceNotes) findFace(step *DiceStep) bool {
	left := n.unplaced()
	for place, known := range n.row {
		facts := make([]DiceFact, 0, faces)
		possible := 0
		for _, face := range left {
			if fact, ok := n.barred(face, place); ok {
				facts = append(facts, fact)
			} else {
				possible = face
			}
		}
		if known == 0 && len(facts) == len(left)-1 {
			step.Face = possible
			step.Place = place
			step.Facts = slices.Clone(facts)
			n.row[place] = possible
			return true
		}
	}
	return false
}
