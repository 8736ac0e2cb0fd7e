package sqlstore

import "testing"

func TestATimeIsBookedOnce(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		for _, c := range []struct {
			now, from, until int
			booked           bool
			free             int
		}{
			{0, 0, 2, true, 2}, {0, 0, 1, false, 2}, {1, 2, 3, true, 3}, {9, 2, 4, false, 9},
			{-70, -70, -69, true, -69}, // the clock was set back
		} {
			booked, err := store.Reserve(t.Context(), second(c.now), second(c.from), second(c.until))
			wantError(t, "booking", err, nil)
			if free, err := store.ReservedUntil(t.Context(), second(c.now)); err != nil || booked != c.booked || !free.Equal(second(c.free)) {
				t.Errorf("%+v: booked %v, free at %v, %v", c, booked, free, err)
			}
		}
	})
}
