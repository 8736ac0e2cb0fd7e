package picture

import (
	"strconv"
	"strings"

	"github.com/fogleman/gg"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Stars is the daily's race for the stars in a row of chips.
type Stars struct {
	Row      string // as it was at the start
	Race     daily.Race
	Language locale.Language
}

// The row is drawn in two lines, because 16 chips side by side would be too small on a phone.
const (
	chipsPerLine             = daily.LongestRow / 2
	chipSpacing, lineSpacing = 78, 126
	starsMargin, scoreHeight = 12, 68
	starsWidth, starsHeight  = 2*starsMargin + chipsPerLine*chipSpacing, scoreHeight + 2*lineSpacing + 14
	chipRadius, takenRadius  = 33, 22
	captionDrop              = 54 // from the centre of a chip to the middle of the text under it
	yourTray, halsTray       = rgb(0x1d4f91), rgb(0x7f1d1d)
	plainChip                = rgb(0x8b95a3)
)

// PNG draws the score above the row. Each take so far is a tray of small chips with the taker's name.
// The chips that the player can reach are in a frame, and numbered as their buttons are.
func (s Stars) PNG() ([]byte, error) {
	c := newCanvas(starsWidth, starsHeight, felt)
	names := [...]string{daily.You: s.Language.Say("picture.you"), daily.HAL: s.Language.Say("picture.hal")}
	c.SetColor(recapFelt)
	c.DrawRectangle(0, 0, starsWidth, scoreHeight)
	c.Fill()
	c.starScore(names[daily.You], s.Race.Stars[daily.You], s.Race.Goal(), 2*starsMargin)
	c.starScore(names[daily.HAL], s.Race.Stars[daily.HAL], s.Race.Goal(), starsWidth/2+2*starsMargin)

	taken := 0
	for i, take := range s.Race.Takes {
		side := daily.Side(i % 2)
		c.tray(taken, take, names[side], [...]rgb{daily.You: yourTray, daily.HAL: halsTray}[side])
		taken += take
	}
	if !s.Race.Over() {
		c.reach(taken, s.Race.Most)
	}
	for place, chip := range s.Row {
		radius := float64(chipRadius)
		if place < taken {
			radius = takenRadius
		}
		c.rowChip(place, radius, chip == daily.Star)
	}
	return c.encode()
}

// starScore draws a name, the stars held, and an empty ring for each star that is still needed.
func (c canvas) starScore(name string, held, goal int, x float64) {
	const y, spacing = scoreHeight / 2, 38
	x += c.text(name, 30, white, x, y, left) + 28
	for i := range max(held, goal) {
		if i < held {
			c.star(x, y, 19)
		} else {
			c.SetColor(grey)
			c.SetLineWidth(3)
			c.DrawCircle(x, y, 12)
			c.Stroke()
		}
		x += spacing
	}
}

func chipCentre(place int) (x, y float64) {
	column, line := place%chipsPerLine, place/chipsPerLine
	return float64(starsMargin + column*chipSpacing + chipSpacing/2), float64(scoreHeight + 54 + line*lineSpacing)
}

func (c canvas) rowChip(place int, radius float64, starred bool) {
	x, y := chipCentre(place)
	if !starred {
		c.chip(x, y, radius, plainChip)
		return
	}
	c.chip(x, y, radius, ink)
	c.disc(x, y, 0.7*radius, ink) // hides the inner ring, which would cross the star
	c.star(x, y, 0.76*radius)
}

// outline adds to the path a box around some chips, or two boxes if they run on to the next line.
// It returns the point under each box's chips where a caption goes.
func (c canvas) outline(first, count int) (captions []gg.Point) {
	const halfWidth, above, height = chipSpacing/2 - 2, 42, 116
	for count > 0 {
		inLine := min(count, chipsPerLine-first%chipsPerLine)
		firstX, y := chipCentre(first)
		lastX, _ := chipCentre(first + inLine - 1)
		c.DrawRoundedRectangle(firstX-halfWidth, y-above, lastX-firstX+2*halfWidth, height, 14)
		captions = append(captions, gg.Point{X: (firstX + lastX) / 2, Y: y + captionDrop})
		first += inLine
		count -= inLine
	}
	return captions
}

func (c canvas) tray(first, count int, name string, colour rgb) {
	captions := c.outline(first, count)
	c.SetColor(colour)
	c.Fill()
	for _, at := range captions {
		c.text(name, 26, white, at.X, at.Y-4, centre)
	}
}

func (c canvas) reach(first, count int) {
	c.outline(first, count)
	c.SetColor(recapFelt)
	c.FillPreserve()
	c.SetColor(white)
	c.SetLineWidth(3)
	c.Stroke()
	for i := range count {
		x, y := chipCentre(first + i)
		c.text(strconv.Itoa(i+1), 30, white, x, y+captionDrop, centre)
	}
}

// Description says what PNG draws: the chips that are left, and the stars that each side holds.
func (s Stars) Description() string {
	l := s.Language
	var row string
	if s.Race.Row != "" {
		chips := strings.NewReplacer(string(daily.Star), "⭐", ".", "⚪").Replace(s.Race.Row)
		row = l.Say("daily.chips_row", locale.With{"Row": chips})
	}
	return chat.Lines(row, l.Count("daily.chips_yours", s.Race.Stars[daily.You]), l.Count("daily.chips_hals", s.Race.Stars[daily.HAL]))
}
