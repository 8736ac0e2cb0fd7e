// Package picture draws dice and charts: plain numbers in, PNG bytes out.
// Every picture has an opaque background of its own, so it reads alike in Discord's light and dark themes.
package picture

import (
	"bytes"
	"image/png"
	"strings"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

const (
	white  = "#f5f5f5"
	grey   = "#aab2bd"
	blue   = "#56b4e9" // blue and orange stay apart for the colour-blind
	orange = "#f5a623"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return parsed
})

func face(size float64) font.Face {
	f, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72}) // it cannot fail
	return f
}

type canvas struct{ *gg.Context }

func newCanvas(width, height int, background string) canvas {
	c := canvas{gg.NewContext(width, height)}
	c.SetHexColor(background)
	c.Clear()
	return c
}

// The ways to align text.
const left, centre, right = 0, 0.5, 1

// text writes a line whose middle is at y, and returns its width.
func (c canvas) text(s string, size float64, colour string, x, y, align float64) float64 {
	c.SetFontFace(face(size))
	c.SetHexColor(colour)
	c.DrawStringAnchored(s, x, y+0.36*size, align, 0)
	width, _ := c.MeasureString(s)
	return width
}

func (c canvas) encode() ([]byte, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, c.Image())
	return out.Bytes(), err
}

// label fits a name into a width. If the font cannot write most of it, the fallback stands in.
func label(name, fallback string, size, width float64) string {
	all := []rune(name)
	kept := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		if glyph, err := typeface().GlyphIndex(nil, r); err != nil || glyph == 0 {
			return -1
		}
		return r
	}, name)))
	if 2*len(kept) <= len(all) {
		return fallback
	}
	name = string(kept)
	for f := face(size); float64(font.MeasureString(f, name).Ceil()) > width; {
		kept = kept[:len(kept)-1]
		name = string(kept) + "…"
	}
	return name
}
