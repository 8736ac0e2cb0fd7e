package anagram

import "slices"

// Check reports whether two texts have the same letters in a different order.
func Check(a, b string) bool {
	x, y := Letters(a), Letters(b)
	return !slices.Equal(x, y) && sameLetters(x, y)
}

// CheckRecursive gives the same answer as Check by crossing letters off one at a time.
func CheckRecursive(a, b string) bool {
	x, y := Letters(a), Letters(b)
	return !slices.Equal(x, y) && crossOff(x, y)
}

func crossOff(x, y []Letter) bool {
	if len(x) == 0 {
		return len(y) == 0
	}
	rest, found := RemoveFirst(y, x[0])
	return found && crossOff(x[1:], rest)
}

func sameLetters(x, y []Letter) bool { return len(x) == len(y) && len(leftOver(x, y)) == 0 }

// leftOver returns the letters of x that y cannot match.
func leftOver(x, y []Letter) []Letter {
	available := map[Letter]int{}
	for _, letter := range y {
		available[letter]++
	}
	var left []Letter
	for _, letter := range x {
		if available[letter]--; available[letter] < 0 {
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
	OnlyAccents
	DifferentLetters
)

// Comparison is a verdict with the letters that each text has left over.
type Comparison struct {
	Verdict      Verdict
	OnlyA, OnlyB []Letter
}

// Compare explains the answer of Check.
func Compare(a, b string) Comparison {
	x, y := Letters(a), Letters(b)
	c := Comparison{Verdict: DifferentLetters, OnlyA: leftOver(x, y), OnlyB: leftOver(y, x)}
	switch {
	case Check(a, b):
		c.Verdict = Anagrams
	case slices.Equal(x, y):
		c.Verdict = SameOrder
	case sameLetters(unaccented(x), unaccented(y)):
		c.Verdict = OnlyAccents
	}
	return c
}

func unaccented(letters []Letter) []Letter {
	bare := make([]Letter, len(letters))
	for i, letter := range letters {
		bare[i] = letter.bare()
	}
	return bare
}
