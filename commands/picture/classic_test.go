package picture

import (
	"slices"
	"testing"
)

func TestClassicShowsEachHandAndStarsTheWinners(t *testing.T) {
	ones := Row{Faces: [5]int{1, 1, 1, 1, 1}, Won: true}
	twos := Row{Faces: [5]int{2, 2, 2, 2, 2}}
	rounds := slices.Repeat([][2]Row{{ones, twos}, {twos, ones}, {twos, twos}}, 5)
	for length := 1; length <= len(rounds); length++ {
		drawn := decode(t, Classic{Rounds: rounds[:length]})
		// A phone shows the picture about 270 wide, and has about 360 left for it under the text.
		if size := drawn.Bounds().Size(); size.Y*270 > size.X*360 {
			t.Errorf("%d rounds are %v, which is too tall", length, size)
		}
		s := layoutFor(length)
		starX := [2]int{panelLeft(0) + panelWidth - 21, panelLeft(1) + 21}
		for i, round := range rounds[:length] {
			for seat, row := range round {
				outerDieX := [2]int{panelLeft(0) + 10 + s.dieSize/2, panelLeft(1) + panelWidth - 10 - s.dieSize/2}
				starred := shows(drawn, starX[seat], s.top(i)+s.panelHeight()/2, gold)
				centrePip := shows(drawn, outerDieX[seat], s.top(i)+s.padding+s.dieSize/2, ink)
				if starred != row.Won || centrePip != (row.Faces[0] == 1) {
					t.Errorf("round %d of %d, %+v: star %v, pip in the centre %v", i+1, length, row, starred, centrePip)
				}
			}
		}
	}
}
