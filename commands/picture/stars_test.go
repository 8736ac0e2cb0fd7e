package picture

import (
	"testing"

	"parlor/games/daily"
)

// sampleStars is a game in which you took 3 and HAL took 3, so your reach runs on to the second line.
func sampleStars() Stars {
	const row = ".*.*.*..*..*.*.*"
	position := daily.Chips{Row: row, Most: 4}.After(3).After(3)
	return Stars{Row: row, Race: daily.Race{Chips: position, Takes: []int{3, 3}}}
}

func TestEachChipShowsItsStarAndWhoHasOrCanReachIt(t *testing.T) {
	s := sampleStars()
	drawn := decode(t, s)
	grounds := map[rune]rgb{'Y': yourTray, 'H': halsTray, 'r': recapFelt, '-': felt}
	for place, ground := range "YYYHHHrrrrrr----" {
		centreX, centreY := chipCentre(place)
		x, y := int(centreX), int(centreY)
		if shows(drawn, x, y, gold) != (s.Row[place] == daily.Star) || !shows(drawn, x, y-37, grounds[ground]) {
			t.Errorf("chip %d has the wrong face or ground", place)
		}
		if framed := shows(drawn, x, y-42, white); framed != (ground == 'r') {
			t.Errorf("chip %d: framed is %t", place, framed)
		}
	}
}

func TestStarsAreDescribed(t *testing.T) {
	const want = "Row: ⚪⚪⭐⚪⚪⭐⚪⭐⚪⭐\nYou have 1 star\nHAL has 2 stars"
	if got := sampleStars().Description(); got != want {
		t.Errorf("got %q", got)
	}
}
