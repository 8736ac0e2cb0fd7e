package picture

import (
	"strconv"

	"parlor/internal/locale"
)

// Duel is a round of draw poker between two people.
type Duel struct {
	Names    [2]string // as they chose them
	Rows     [2]Row
	Lettered [2]bool // the row that the buttons stand for, if any
	Last     *Recap
	Language locale.Language
}

// Recap is the round before, which is drawn small at the foot.
type Recap struct {
	Title string
	Rows  [2]Row
}

const (
	rowSpacing, lettersHeight = 168, 36
	recapHeight, recapScale   = 132, 0.36
	recapFelt                 = rgb(0x0b3a1e)
)

// PNG draws the challenger's dice above the opponent's.
func (d Duel) PNG() ([]byte, error) {
	height := tableHeight
	if d.Last != nil {
		height += recapHeight
	}
	c := newCanvas(tableWidth, height, felt)
	top := float64(halTop)
	for seat, row := range d.Rows {
		c.row(playerLabel(d.Language, d.Names[seat], seat, rowTextSize, row.nameWidth()), row, top)
		if d.Lettered[seat] {
			c.letters(top)
			top += lettersHeight
		}
		top += rowSpacing
	}
	if d.Last != nil {
		d.recap(c)
	}
	return c.encode()
}

func (d Duel) recap(c canvas) {
	const size, lineSpacing = 22, 40
	const diceLeft = tableWidth - tableMargin - (4*dieSpacing+dieSize)*recapScale
	c.SetColor(recapFelt)
	c.DrawRectangle(0, tableHeight, tableWidth, recapHeight)
	c.Fill()
	c.text(d.Last.Title, size, grey, tableMargin, tableHeight+24, left)
	for seat, row := range d.Last.Rows {
		y := float64(tableHeight + 24 + (seat+1)*lineSpacing)
		c.name(playerLabel(d.Language, d.Names[seat], seat, size, diceLeft-tableMargin-starWidth-12), row.Won, size, y)
		c.Push()
		c.Translate(diceLeft, y-dieSize*recapScale/2)
		c.Scale(recapScale, recapScale)
		for i, face := range row.Faces {
			c.die(face, false, float64(i*dieSpacing), 0)
		}
		c.Pop()
	}
}

// playerLabel fits a player's name into a width. A name that the font cannot write becomes "Player 1" or "Player 2".
func playerLabel(l locale.Language, name string, seat int, size, width float64) string {
	return label(name, l.Say("picture.player", locale.With{"Number": strconv.Itoa(seat + 1)}), size, width)
}
