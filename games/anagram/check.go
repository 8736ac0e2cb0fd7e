package anagram

import "slices"

// Check reports whether two texts have the same letters in a different order. Like a search, it ignores the accents on
// Latin letters.
func Check(a, b string) bool { return Compare(a, b).Verdict == Anagrams }

// CheckRecursive gives the same answer as Check by crossing letters off one at a time.
func CheckRecursive(a, b string) bool {
	x, y := each(Letters(a), Letter.plain), each(Letters(b), Letter.plain)
	return !slices.Equal(x, y) && crossOff(x, y)
}

func crossOff(x, y []Letter) bool {
	if len(x) == 0 {
		return len(y) == 0
	}
	rest, found := RemoveFirst(y, x[0])
	return found && crossOff(x[1:], rest)
}

// leftOver returns the letters of x that y cannot match.
func leftOver(x, y []Letter) []Letter { return leftOverAs(x, y, func(l Letter) Letter { return l }) }

// leftOverAs matches letters by a form of theirs.
func leftOverAs(x, y []Letter, form func(Letter) Letter) []Letter {
	available := map[Letter]int{}
	for _, letter := range y {
		available[form(letter)]++
	}
	var left []Letter
	for _, letter := range x {
		available[form(letter)]--
		if available[form(letter)] < 0 {
			left = append(left, letter)
		}
	}
	return left
}

// Verdict says whether two texts are anagrams, or why not.
type Verdict int

// The verdicts.
const (
	Anagrams Verdict = iota
	SameOrder
	DifferentLetters
)

// Comparison is a verdict with the letters that each text has left over, as it spells them.
type Comparison struct {
	Verdict       Verdict
	OnlyA, OnlyB  []Letter
	AccentsDiffer bool // some letters matched only without their accents
}

// Compare explains the answer of Check.
func Compare(a, b string) Comparison {
	x, y := Letters(a), Letters(b)
	if slices.Equal(each(x, Letter.plain), each(y, Letter.plain)) {
		return Comparison{Verdict: SameOrder, AccentsDiffer: !slices.Equal(x, y)}
	}
	x, y = leftOver(x, y), leftOver(y, x) // equal letters pair off first, so that "née" less "ne" leaves é
	c := Comparison{Verdict: Anagrams, OnlyA: leftOverAs(x, y, Letter.plain), OnlyB: leftOverAs(y, x, Letter.plain)}
	c.AccentsDiffer = len(c.OnlyA) < len(x)
	if len(c.OnlyA)+len(c.OnlyB) > 0 {
		c.Verdict = DifferentLetters
	}
	return c
}
