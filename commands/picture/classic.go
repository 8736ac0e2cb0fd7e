package picture

import (
	"image"
	"image/draw"
	"strconv"

	"github.com/fogleman/gg"

	"parlor/internal/locale"
)

// Classic is a whole game of classic dice poker.
type Classic struct {
	Names    [2]string // as they chose them
	Rounds   [][2]Row
	Language locale.Language
}

const (
	classicWidth, classicHeader = 680, 60
	panelWidth, panelMargin     = 306, 8 // A panel holds one hand.
	smallDieSpacing             = 52
	panelFelt, winningPanelFelt = rgb(0x0f4524), rgb(0x1d6b3c)
)

// layout is the size of a round's parts, from top to bottom.
type layout struct{ padding, dieSize, captionHeight, gap int }

// layoutFor leaves the hands' names out of a long game, which would otherwise be too tall for a phone.
func layoutFor(rounds int) layout {
	if rounds > 7 {
		return layout{padding: 4, dieSize: 43, gap: 3}
	}
	return layout{padding: 8, dieSize: 47, captionHeight: 28, gap: 7}
}

func (s layout) panelHeight() int { return 2*s.padding + s.dieSize + s.captionHeight }

// top is where the round with this index begins.
func (s layout) top(round int) int { return classicHeader + round*(s.panelHeight()+s.gap) }

func panelLeft(seat int) int { return panelMargin + seat*(classicWidth-2*panelMargin-panelWidth) }

// PNG draws one line for each round, with the two hands side by side and the round's number between them.
// The better hand has a frame and a star.
func (g Classic) PNG() ([]byte, error) {
	s := layoutFor(len(g.Rounds))
	c := newCanvas(classicWidth, s.top(len(g.Rounds))+4, felt)
	for seat, name := range g.Names {
		const size = 32
		name = playerLabel(g.Language, name, seat, size, panelWidth)
		c.text(name, size, white, float64(panelLeft(seat)+panelWidth/2), classicHeader/2, centre)
	}
	dice := smallDice(s.dieSize)
	for i, round := range g.Rounds {
		c.text(strconv.Itoa(i+1), 26, white, classicWidth/2, float64(s.top(i)+s.panelHeight()/2), centre)
		for seat, row := range round {
			c.panel(s, dice, row, seat, s.top(i))
		}
	}
	return c.encode()
}

// panel draws one hand. The room for its star is on the side of the round's number.
func (c canvas) panel(s layout, dice [6]image.Image, row Row, seat, top int) {
	const edge = 10
	diceWidth := 4*smallDieSpacing + s.dieSize
	starRoom := panelWidth - diceWidth - edge
	diceLeft := panelLeft(seat) + edge
	starLeft := diceLeft + diceWidth
	if seat == 1 {
		starLeft = panelLeft(seat)
		diceLeft = starLeft + starRoom
	}

	c.DrawRoundedRectangle(float64(panelLeft(seat)), float64(top), panelWidth, float64(s.panelHeight()), 12)
	captionColour := white
	if row.Won {
		captionColour = gold
		c.SetColor(winningPanelFelt)
		c.FillPreserve()
		c.SetColor(gold)
		c.SetLineWidth(2)
		c.Stroke()
		c.star(float64(starLeft+starRoom/2), float64(top+s.panelHeight()/2), 16)
	} else {
		c.SetColor(panelFelt)
		c.Fill()
	}

	diceTop := top + s.padding
	for i, face := range row.Faces {
		die := dice[face-1]
		at := image.Pt(diceLeft+i*smallDieSpacing, diceTop)
		draw.Draw(c.Image().(draw.Image), die.Bounds().Add(at), die, image.Point{}, draw.Over)
	}
	if s.captionHeight > 0 {
		c.text(row.Caption, 26, captionColour, float64(diceLeft+diceWidth/2), float64(diceTop+s.dieSize+17), centre)
	}
}

// smallDice draws the six faces once, to be copied, because the longest game shows 150 dice.
func smallDice(size int) (dice [6]image.Image) {
	scale := float64(size) / dieSize
	for i := range dice {
		c := canvas{gg.NewContext(size, size)}
		c.Scale(scale, scale)
		c.die(i+1, false, 0, 0)
		dice[i] = c.Image()
	}
	return dice
}
