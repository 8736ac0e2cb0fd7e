package elo

import "testing"

func TestGain(t *testing.T) {
	for name, c := range map[string]struct{ rating, opponent, lead, players, want int }{
		"equals":        {1000, 1000, 1, 2, 16},
		"the favourite": {1400, 1000, 1, 2, 3},
		"an upset":      {1400, 1000, -1, 2, -29},
		"one of three":  {1000, 1000, 1, 3, 8},
		"a tie":         {1000, 1000, 0, 3, 0},
	} {
		got, theirs := Gain(c.rating, c.opponent, c.lead, c.players), Gain(c.opponent, c.rating, -c.lead, c.players)
		if got != c.want || theirs != -c.want {
			t.Errorf("%s: %d and %d, want %d and its opposite", name, got, theirs, c.want)
		}
	}
}
