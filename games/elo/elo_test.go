package elo

import (
	"slices"
	"testing"
)

func TestAfter(t *testing.T) {
	for name, c := range map[string]struct{ ratings, scores, want []int }{
		"equals":        {[]int{1000, 1000}, []int{1, 0}, []int{1016, 984}},
		"the favourite": {[]int{1400, 1000}, []int{1, 0}, []int{1403, 997}},
		"an upset":      {[]int{1400, 1000}, []int{0, 1}, []int{1371, 1029}},
		"one of three":  {[]int{1000, 1000, 1000}, []int{0, 1, 0}, []int{992, 1016, 992}},
		"a shared win":  {[]int{1000, 1000, 1000}, []int{1, 1, 0}, []int{1008, 1008, 984}},
	} {
		if got := After(c.ratings, c.scores); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
