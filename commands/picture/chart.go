package picture

import (
	"slices"
	"strconv"

	"parlor/internal/locale"
)

// Chart shows who was winning after each move of a two-player game.
type Chart struct {
	Names     [2]string
	Positions []Position // the opening, then one after each move
	Blunders  []int      // the moves to mark, ascending and counted from 1; there is room for twenty
	Language  locale.Language
}

// Position is a pile, and the seat that would win from it with best play.
type Position struct{ Pile, Leader int }

const (
	chartWidth, chartHeight = 720, 560
	chartLeft, chartRight   = 30.0, 690.0
	plotBottom, plotHeight  = 480.0, 220.0
	stubHeight              = 12.0 // of the bar for an empty pile
	markRow, markSpacing    = 184.0, 28.0
	digitWidth              = 14.0
	// A longer game is sampled, since narrower bars would blur on a phone.
	maxBars = 100
)

// Swatch is the emoji that has a seat's colour in a chart.
func Swatch(seat int) string { return [...]string{"🟦", "🟧"}[seat] }

func seatColour(seat int) rgb { return [...]rgb{blue, orange}[seat] }

// PNG draws a bar for the pile before each move, in the colour of the player who was winning, and one for the end.
// So a blunder's cross and its bar both have the colour of the player who made it.
func (chart Chart) PNG() ([]byte, error) {
	const footer = chartHeight - 26
	c := newCanvas(chartWidth, chartHeight, rgb(0x23272f))
	l := chart.Language
	c.text(l.Say("picture.chart_title"), 34, white, chartLeft, 38, left)
	for seat, name := range chart.Names {
		const column = (chartRight - chartLeft) / 2
		x := chartLeft + float64(seat)*column
		c.SetColor(seatColour(seat))
		c.DrawRoundedRectangle(x, 76, 28, 28, 6)
		c.Fill()
		fallback := l.Say("picture.player", locale.With{"Number": strconv.Itoa(seat + 1)})
		c.text(label(name, fallback, 28, column-50), 28, seatColour(seat), x+40, 90, left)
	}
	c.text(l.Say("picture.chart_bars"), 24, grey, chartLeft, 136, left)

	p := chart.plot()
	p.drawBars(c)
	p.drawMarks(c)
	p.drawMoves(c)
	c.text(l.Say("picture.chart_axis"), 24, grey, p.left, footer, left)
	if len(chart.Blunders) > 0 {
		key := c.text(l.Say("picture.chart_blunder"), 24, grey, chartRight, footer, right)
		c.cross(chartRight-key-22, footer, grey)
	}
	return c.encode()
}

// plot is where a chart's bars stand.
type plot struct {
	Chart
	moves         []int // that have a bar, ascending; the last is one past the game's end
	left, spacing float64
	numbered      bool // each bar has room for its pile; otherwise there is a scale
}

func (chart Chart) plot() plot {
	end := len(chart.Positions)
	moves := append([]int{1, end}, chart.Blunders...)
	for move, step := 0, roundUp((end-1)/maxBars+1); move+step < end; move += step {
		moves = append(moves, move+step)
	}
	slices.Sort(moves)
	p := plot{Chart: chart, moves: slices.Compact(moves), left: chartLeft}
	bars := float64(len(p.moves))
	room := numberWidth(chart.Positions[0].Pile) + 6
	p.numbered = bars*room < chartRight-chartLeft
	if !p.numbered {
		p.left += room
	}
	p.spacing = (chartRight - p.left) / bars
	return p
}

// roundUp gives the least of 1, 2, 5, 10, 20, … that is n or more.
func roundUp(n int) int {
	for power := 1; ; power *= 10 {
		for _, round := range []int{power, 2 * power, 5 * power} {
			if round >= n {
				return round
			}
		}
	}
}

func numberWidth(n int) float64 { return digitWidth * float64(len(strconv.Itoa(n))) }

// bar gives the middle of the top of a move's bar, and its colour.
func (p plot) bar(move int) (x, y float64, colour rgb) {
	place, _ := slices.BinarySearch(p.moves, move)
	before := p.Positions[move-1]
	height := stubHeight + plotHeight*float64(before.Pile)/float64(p.Positions[0].Pile)
	return p.left + (float64(place)+0.5)*p.spacing, plotBottom - height, seatColour(before.Leader)
}

func (p plot) drawBars(c canvas) {
	for _, move := range p.moves {
		x, y, colour := p.bar(move)
		c.SetColor(colour)
		c.DrawRectangle(x-0.42*p.spacing, y, 0.84*p.spacing, plotBottom-y)
		c.Fill()
		if p.numbered {
			c.text(strconv.Itoa(p.Positions[move-1].Pile), 24, white, x, y-16, centre)
		}
	}
	if !p.numbered {
		c.text(strconv.Itoa(p.Positions[0].Pile), 24, white, p.left-8, plotBottom-stubHeight-plotHeight, right)
		c.text("0", 24, white, p.left-8, plotBottom-stubHeight, right)
	}
}

// drawMarks sets the crosses in a row, moved apart where they would overlap, each with a line to its bar.
func (p plot) drawMarks(c canvas) {
	at := chartLeft - markSpacing/2
	for i, move := range p.Blunders {
		x, y, colour := p.bar(move)
		if p.numbered {
			y -= 28
		}
		toCome := float64(len(p.Blunders) - 1 - i)
		at = min(max(x, at+markSpacing), chartRight-toCome*markSpacing)
		c.cross(at, markRow, colour)
		c.SetLineWidth(1.5)
		c.MoveTo(at, markRow+16)
		c.LineTo(x, min(y-4, markRow+56))
		c.LineTo(x, y-4)
		c.Stroke()
	}
}

// drawMoves numbers as many round moves as there is room for.
func (p plot) drawMoves(c canvas) {
	const size, y = 22, plotBottom + 20
	end := len(p.Positions)
	x, _, _ := p.bar(end)
	limit := x - c.text(p.Language.Say("picture.chart_end"), size, grey, x, y, centre)/2
	room := numberWidth(end) + 12
	step := roundUp(1 + int(float64(end)*room/(chartRight-p.left)))
	free := 0.0
	for _, move := range p.moves {
		x, _, _ := p.bar(move)
		half := numberWidth(move)/2 + 5
		if (move == 1 || move%step == 0) && x-half > free && x+half < limit {
			c.text(strconv.Itoa(move), size, grey, x, y, centre)
			free = x + half
		}
	}
}

func (c canvas) cross(x, y float64, colour rgb) {
	const arm = 8
	c.SetColor(colour)
	c.SetLineWidth(6)
	c.DrawLine(x-arm, y-arm, x+arm, y+arm)
	c.DrawLine(x-arm, y+arm, x+arm, y-arm)
	c.Stroke()
}
