package picture

import "github.com/fogleman/gg"

const (
	bannerWidth, bannerHeight = 640, 250
	chipRed, chipBlue         = rgb(0xd9483b), rgb(0x3b82d9)
)

// Banner draws the picture of the card that /play posts: Parlor's name in letter tiles, above dice, chips and HAL's eye.
func Banner() ([]byte, error) {
	c := newCanvas(bannerWidth, bannerHeight, felt)
	const tileSize, tileSpacing = 84, 96
	for i, letter := range "PARLOR" {
		x := float64(38 + i*tileSpacing)
		y := float64(22 + 8*(i%2))
		c.SetColor(rgb(0xf3dfae))
		c.DrawRoundedRectangle(x, y, tileSize, tileSize, 10)
		c.Fill()
		c.text(string(letter), 60, ink, x+tileSize/2, y+tileSize/2, centre)
	}
	for i, colour := range []rgb{chipBlue, ink, chipRed} {
		c.chip(float64(82+i*56), 182, 44, colour)
	}
	c.eye(bannerWidth/2, 182)
	for i, face := range []int{5, 6} {
		x := float64(410 + i*104)
		c.Push()
		c.RotateAbout(gg.Radians(float64(22*i-12)), x+dieSize/2, 182)
		c.die(face, false, x, 182-dieSize/2)
		c.Pop()
	}
	return c.encode()
}

// chip draws a poker chip about its centre.
func (c canvas) chip(x, y, radius float64, colour rgb) {
	c.disc(x, y, radius, colour)
	c.SetColor(ivory)
	c.SetLineWidth(0.22 * radius)
	c.SetLineCapButt()
	for angle := 0.0; angle < 360; angle += 60 {
		c.NewSubPath()
		c.DrawArc(x, y, 0.86*radius, gg.Radians(angle), gg.Radians(angle+26))
	}
	c.Stroke()
	c.SetLineCapRound()
	c.SetLineWidth(0.05 * radius)
	c.DrawCircle(x, y, 0.62*radius)
	c.Stroke()
}

// eye draws HAL.
func (c canvas) eye(x, y float64) {
	c.disc(x, y, 44, grey)
	c.disc(x, y, 39, ink)
	c.disc(x, y, 26, rgb(0x7f1010))
	c.disc(x, y, 17, rgb(0xee2222))
	c.disc(x, y, 5, gold)
}

func (c canvas) disc(x, y, radius float64, colour rgb) {
	c.SetColor(colour)
	c.DrawCircle(x, y, radius)
	c.Fill()
}
