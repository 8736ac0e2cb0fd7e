package picture

import (
	"image"
	"slices"
	"testing"
)

// chartWith is a game of single chips whose lead changes at each blunder.
func chartWith(moves int, blunders ...int) Chart {
	chart, leader := Chart{Names: [2]string{"ann", "bob"}, Blunders: blunders}, 0
	for move := range moves + 1 {
		if slices.Contains(blunders, move) {
			leader = 1 - leader
		}
		chart.Positions = append(chart.Positions, Position{Pile: moves - move, Leader: leader})
	}
	return chart
}

// crosses reads the colours along the row of marks, from the left.
func crosses(drawn image.Image) (colours []rgb) {
	for x := 0; x < chartWidth; x++ {
		for _, colour := range []rgb{blue, orange} {
			if shows(drawn, x, markRow, colour) {
				colours = append(colours, colour)
				x += markSpacing / 2
			}
		}
	}
	return colours
}

func TestEveryBlunderHasACrossAndABarInItsMakersColour(t *testing.T) {
	for moves, blunders := range map[int][]int{
		2:         {},
		3:         {1},
		11:        {3, 4, 5, 8, 9, 10},
		66:        {1, 2, 3, 4, 5, 61, 62, 63, 64, 65},
		777:       {768, 769, 770, 771, 772, 773, 774, 775, 776, 777},
		1_000_000: {1, 2, 3, 4, 5, 500_001, 999_996, 999_997, 999_998, 999_999},
	} {
		chart := chartWith(moves, blunders...)
		drawn, p := decode(t, chart), chart.plot()
		var want []rgb
		for i, move := range blunders {
			want = append(want, seatColour(i%2))
			if x, _, _ := p.bar(move); !shows(drawn, int(x), plotBottom-5, want[i]) {
				t.Errorf("%d moves: the bar of move %d is not its maker's", moves, move)
			}
		}
		if got := crosses(drawn); !slices.Equal(got, want) {
			t.Errorf("%d moves: the crosses are %x, want %x", moves, got, want)
		}
		if !shows(drawn, int(chartRight-p.spacing/2), plotBottom-5, seatColour(len(blunders)%2)) {
			t.Errorf("%d moves: the last bar is not the winner's", moves)
		}
	}
}

func TestABarIsThePileThatItsMoveTookFrom(t *testing.T) {
	p := chartWith(4).plot()
	for move, share := range map[int]float64{1: 1, 3: 0.5, 5: 0} {
		if _, y, _ := p.bar(move); y != plotBottom-stubHeight-share*plotHeight {
			t.Errorf("the bar of move %d reaches %v", move, y)
		}
	}
}
