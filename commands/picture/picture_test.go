package picture

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
)

func decode(t *testing.T, p interface{ PNG() ([]byte, error) }) image.Image {
	t.Helper()
	raw, err := p.PNG()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(raw))
	if err != nil {
		t.Fatal(err)
	}
	if !decoded.(interface{ Opaque() bool }).Opaque() {
		t.Error("a theme's background would show through")
	}
	return decoded
}

// shows compares a pixel with a colour, as closely as the palette keeps them.
func shows(picture image.Image, x, y int, want rgb) bool {
	r, g, b, _ := picture.At(x, y).RGBA()
	return (rgb(r>>8<<16|g>>8<<8|b>>8)^want)&0xf0f0f0 == 0
}

func TestLabels(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë": "Zoë", "Борис": "Борис", "bob 🎲": "bob", "鮑勃": "fallback", "": "fallback", strings.Repeat("W", 32): "WWWWWW…",
	} {
		if got := label(name, "fallback", 28, 200); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func sampleTable() Table {
	return Table{
		HAL:    Row{Faces: [5]int{6, 6, 6, 1, 4}, Caption: "Three of a kind"},
		Player: Row{Faces: [5]int{1, 2, 3, 5, 6}, Marked: [5]bool{true, false, true}, Caption: "Nothing"},
	}
}

func TestDiceShowTheirPipsAndMarks(t *testing.T) {
	table := sampleTable()
	drawn := decode(t, table)
	for top, row := range map[int]Row{halTop: table.HAL, playerTop: table.Player} {
		for i, face := range row.Faces {
			x, y, pips := tableMargin+i*dieSpacing+dieSize/2, top+dieSize/2, 0
			for spot := range 9 {
				if shows(drawn, x+22*(spot%3-1), y+22*(spot/3-1), ink) {
					pips++
				}
			}
			if marked := shows(drawn, x, y+36, orange); pips != face || marked != row.Marked[i] {
				t.Errorf("die %d of %+v has %d pips, marked %v", i, row, pips, marked)
			}
		}
	}
}

func BenchmarkTable(b *testing.B) {
	for b.Loop() {
		if _, err := sampleTable().PNG(); err != nil {
			b.Fatal(err)
		}
	}
}
