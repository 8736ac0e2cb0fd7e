// Package picture draws dice and charts: plain numbers in, PNG bytes out.
// Every picture has an opaque background of its own, so it reads alike in Discord's light and dark themes.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// rgb is an opaque colour, written as in CSS.
type rgb uint32

func (c rgb) RGBA() (r, g, b, a uint32) {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}.RGBA()
}

const (
	white  rgb = 0xf5f5f5
	grey   rgb = 0xaab2bd
	blue   rgb = 0x56b4e9 // blue and orange stay apart for the colour-blind
	orange rgb = 0xf5a623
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

func newCanvas(width, height int, background rgb) canvas {
	c := canvas{gg.NewContext(width, height)}
	c.SetColor(background)
	c.Clear()
	return c
}

// The ways to align text.
const left, centre, right = 0, 0.5, 1

// text writes a line whose middle is at y, and returns its width.
func (c canvas) text(s string, size float64, colour rgb, x, y, align float64) float64 {
	// Not gg's DrawString, which resamples every glyph and takes several times as long.
	pen := font.Drawer{Dst: c.Image().(draw.Image), Src: image.NewUniform(colour), Face: face(size)}
	width := float64(pen.MeasureString(s).Round())
	pen.Dot = fixed.P(int(x-align*width), int(y+0.36*size))
	pen.DrawString(s)
	return width
}

func (c canvas) encode() ([]byte, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, paletted(c.Image().(*image.RGBA)))
	return out.Bytes(), err
}

// paletted reduces a picture of a few flat colours with soft edges to a palette, which encodes three times as fast.
// The standard library's conversion searches the palette for every pixel, and costs more than it saves.
func paletted(from *image.RGBA) *image.Paletted {
	to := image.NewPaletted(from.Rect, nil)
	var indexes [1 << 12]int // by the top four bits of red, green and blue; 0 until seen
	for i := range to.Pix {
		pixel := color.RGBA{R: from.Pix[4*i], G: from.Pix[4*i+1], B: from.Pix[4*i+2], A: 255}
		index := &indexes[int(pixel.R>>4)<<8|int(pixel.G>>4)<<4|int(pixel.B>>4)]
		switch {
		case *index == 0 && len(to.Palette) < 256:
			to.Palette = append(to.Palette, pixel)
			*index = len(to.Palette)
		case *index == 0:
			*index = 1 + to.Palette.Index(pixel)
		}
		to.Pix[i] = uint8(*index - 1)
	}
	return to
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
