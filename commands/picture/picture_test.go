package picture

import (
	"bytes"
	"fmt"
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

func colourAt(picture image.Image, x, y int) string {
	r, g, b, _ := picture.At(x, y).RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

func TestBarsHaveTheLeadersColour(t *testing.T) {
	for _, moves := range []int{2, 30, 50_000} {
		chart := Chart{Names: [2]string{"ann", "bob"}, Blunders: []int{moves}}
		for move := range moves + 1 {
			chart.Positions = append(chart.Positions, Position{Pile: moves - move, Leader: move / moves})
		}
		drawn, half := decode(t, chart), int(plotWidth)/min(moves+1, maxBars)/2
		first, last := colourAt(drawn, plotLeft+half, plotBottom-5), colourAt(drawn, plotLeft+plotWidth-half, plotBottom-5)
		if first != blue || last != orange {
			t.Errorf("%d moves: the bars run from %s to %s", moves, first, last)
		}
	}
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
