package picture

import (
	"fmt"
	"image"
	"image/draw"
	"strings"

	"github.com/fogleman/gg"

	"parlor/games/daily"
	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Riddle is the daily's hidden row of dice, above the guesses at it.
type Riddle struct {
	Caption      string         // the row's rank
	Hidden       dicepoker.Hand // the zero value is drawn face down
	Clues, Wrong []daily.Clue   // HAL's guesses, which are lettered, and the player's
	Language     locale.Language
}

const (
	gutter                 = 74 // for the clues' letters
	riddleWidth            = tableWidth + 2*gutter
	cluesTop, clueSpacing  = halTop + dieSize + 22, dieSize + 34
	badgeRadius, badgeDrop = 19, dieSize + 7
	green, slate           = rgb(0x4ade80), rgb(0x374151)
)

// PNG draws a badge under each die of a guess: a tick in a square, two arrows in a circle, or a dash.
func (r Riddle) PNG() ([]byte, error) {
	height := cluesTop + (len(r.Clues)+len(r.Wrong))*clueSpacing + 18
	c := riddleTable(riddleWidth, height)
	c.text(r.Language.Say("picture.hal"), rowTextSize, white, dieLeft(0), halTop-32, left)
	c.text(r.Caption, rowTextSize, gold, dieLeft(4)+dieSize, halTop-32, right)
	for place, face := range r.Hidden {
		if face == 0 {
			c.faceDown(dieLeft(place), halTop)
		} else {
			c.die(face, false, dieLeft(place), halTop)
		}
	}
	for i, clue := range r.Clues {
		c.clue(ClueName(i), clue, clueTop(i))
	}
	for i, clue := range r.Wrong {
		c.clue("×", clue, clueTop(len(r.Clues)+i))
	}
	// A phone fits a picture to its width, so a tall one gets margins that keep it within a square.
	wide := riddleTable(max(riddleWidth, height), height)
	margin := image.Pt((wide.Width()-riddleWidth)/2, 0)
	draw.Draw(wide.Image().(draw.Image), c.Image().Bounds().Add(margin), c.Image(), image.Point{}, draw.Src)
	return wide.encode()
}

func riddleTable(width, height int) canvas {
	c := newCanvas(width, height, felt)
	c.SetColor(recapFelt)
	c.DrawRectangle(0, 0, float64(width), cluesTop)
	c.Fill()
	return c
}

// ClueName is the letter of a clue.
func ClueName(index int) string { return string(rune('A' + index)) }

func dieLeft(place int) float64 { return float64(gutter + tableMargin + place*dieSpacing) }

func clueTop(index int) float64 { return float64(cluesTop + 18 + index*clueSpacing) }

func (c canvas) faceDown(x, y float64) {
	c.SetColor(rgb(0xb91c1c))
	c.DrawRoundedRectangle(x, y, dieSize, dieSize, 14)
	c.Fill()
	c.text("?", 52, white, x+dieSize/2, y+dieSize/2, centre)
}

func (c canvas) clue(name string, clue daily.Clue, top float64) {
	c.text(name, 34, white, (gutter+tableMargin)/2, top+dieSize/2, centre)
	for place, face := range clue.Guess {
		c.die(face, false, dieLeft(place), top)
		c.Push()
		c.Translate(dieLeft(place)+dieSize/2, top+badgeDrop)
		c.badge(clue.Marks[place])
		c.Pop()
	}
}

// badge is centred on the origin.
func (c canvas) badge(mark daily.Mark) {
	const r = badgeRadius
	c.SetLineWidth(5)
	switch mark {
	case daily.InPlace:
		c.SetColor(green)
		c.DrawRoundedRectangle(-r, -r+2, 2*r, 2*r-2, 5)
		c.Fill()
		c.SetColor(ink)
		c.MoveTo(-11, 2)
		c.LineTo(-3, 10)
		c.LineTo(11, -8)
		c.Stroke()
	case daily.Elsewhere:
		c.SetColor(blue)
		c.DrawCircle(0, 2, r)
		c.Fill()
		c.SetColor(ink)
		c.SetLineWidth(3.5)
		c.Translate(0, 2)
		for range 2 {
			c.DrawArc(0, 0, 10, gg.Radians(215), gg.Radians(330))
			c.Stroke()
			c.DrawRegularPolygon(3, 10, -3, 7, gg.Radians(160))
			c.Fill()
			c.Rotate(gg.Radians(180))
		}
	case daily.Spare:
		c.SetColor(slate)
		c.DrawRoundedRectangle(-r, -10, 2*r, 20, 10)
		c.Fill()
		c.SetColor(white)
		c.DrawLine(-9, 0, 9, 0)
		c.Stroke()
	}
}

// Description says what PNG draws: HAL's hand, a line for each guess, and the hidden row once it is shown.
func (r Riddle) Description() string {
	lines := []string{r.Language.Say("daily.dice_hand", locale.With{"Hand": r.Caption})}
	for i, clue := range r.Clues {
		lines = append(lines, "`"+ClueName(i)+"` "+clueLine(clue))
	}
	for _, clue := range r.Wrong {
		lines = append(lines, "✗ "+clueLine(clue))
	}
	if r.Hidden != (dicepoker.Hand{}) {
		lines = append(lines, r.Language.Say("daily.dice_was", locale.With{"Row": digits(r.Hidden)}))
	}
	return chat.Lines(lines...)
}

func digits(row dicepoker.Hand) string { return strings.Trim(fmt.Sprint(row), "[]") }

func clueLine(clue daily.Clue) string {
	line := digits(clue.Guess) + " ·"
	for _, mark := range clue.Marks {
		line += " " + [...]string{daily.Spare: "➖", daily.Elsewhere: "🔄", daily.InPlace: "✅"}[mark]
	}
	return line
}
