package picture

import (
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"

	"parlor/internal/locale"
)

// Table is a round of draw poker.
type Table struct {
	HAL, Player Row
	Language    locale.Language
}

// Row is one side's dice.
type Row struct {
	Faces   [5]int
	Marked  [5]bool // drawn in orange, under a turning arrow
	Caption string
	Won     bool // drawn with a star before the name
}

const (
	tableWidth, tableHeight = 520, 372
	dieSize, dieSpacing     = 84, 98
	tableMargin             = 22
	rowTextSize, starWidth  = 28, 36
	gold                    = rgb(0xffd93b)
	halTop, playerTop       = 62, 236
	felt, ivory, ink        = rgb(0x14532d), rgb(0xfafaf5), rgb(0x1c1c1c)
)

// PNG draws HAL's dice above the player's, which are lettered as their buttons are.
func (t Table) PNG() ([]byte, error) {
	c := newCanvas(tableWidth, tableHeight, felt)
	c.row(t.Language.Say("picture.hal"), t.HAL, halTop)
	c.row(t.Language.Say("picture.you"), t.Player, playerTop)
	c.letters(playerTop)
	return c.encode()
}

// letters go under the dice of the row at top.
func (c canvas) letters(top float64) {
	for i, letter := range "ABCDE" {
		c.text(string(letter), 26, white, float64(tableMargin+i*dieSpacing+dieSize/2), top+dieSize+26, centre)
	}
}

// nameWidth is the room that the caption and a star leave for a name.
func (r Row) nameWidth() float64 {
	const gap, least = 16, 120
	return float64(max(least, tableWidth-2*tableMargin-starWidth-gap-font.MeasureString(face(rowTextSize), r.Caption).Ceil()))
}

// name begins a line whose middle is at y.
func (c canvas) name(name string, won bool, size, y float64) {
	if !won {
		c.text(name, size, white, tableMargin, y, left)
		return
	}
	c.star(tableMargin+starWidth/2-3, y, 0.55*size)
	c.text(name, size, gold, tableMargin+starWidth, y, left)
}

func (c canvas) star(x, y, radius float64) {
	for point := range 5 { // each stroke passes over one point
		sin, cos := math.Sincos(gg.Radians(144 * float64(point)))
		c.LineTo(x+radius*sin, y-radius*cos)
	}
	c.SetColor(gold)
	c.Fill()
}

func (c canvas) row(name string, row Row, top float64) {
	c.name(name, row.Won, rowTextSize, top-34)
	c.text(row.Caption, rowTextSize, rgb(0xd9f2df), tableWidth-tableMargin, top-34, right)
	for i, face := range row.Faces {
		c.die(face, row.Marked[i], float64(tableMargin+i*dieSpacing), top)
	}
}

func (c canvas) die(face int, marked bool, x, y float64) {
	c.SetColor(ivory)
	if marked {
		c.SetColor(orange)
	}
	c.DrawRoundedRectangle(x, y, dieSize, dieSize, 14)
	c.Fill()

	// Pips come in opposite pairs about the centre, which has one of its own on odd faces.
	const spread, radius = 22, 8
	x, y = x+dieSize/2, y+dieSize/2
	for _, pip := range []gg.Point{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: 1, Y: 0}}[:face/2] {
		c.DrawCircle(x+pip.X*spread, y+pip.Y*spread, radius)
		c.DrawCircle(x-pip.X*spread, y-pip.Y*spread, radius)
	}
	if face%2 == 1 {
		c.DrawCircle(x, y, radius)
	}
	c.SetColor(ink)
	c.Fill()
	if marked {
		c.turningArrow(x, y-dieSize/2)
	}
}

// turningArrow marks a die by shape as well as by colour.
func (c canvas) turningArrow(x, y float64) {
	c.SetColor(ink)
	c.DrawCircle(x, y, 15)
	c.Fill()
	c.SetColor(white)
	c.SetLineWidth(3)
	c.DrawArc(x, y, 8, 0, gg.Radians(270))
	c.Stroke()
	c.DrawRegularPolygon(3, x+1, y-8, 6, gg.Radians(90))
	c.Fill()
}
