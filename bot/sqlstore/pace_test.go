package sqlstore

import "testing"

func TestATimeIsReservedOnce(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		for _, c := range []struct {
			now, from, until int
			reserved         bool
			free             int
		}{
			{0, 0, 2, true, 2}, {0, 0, 1, false, 2}, {1, 2, 3, true, 3}, {9, 2, 4, false, 9},
			{-70, -70, -69, true, -69}, // the clock was set back
		} {
			reserved, err := store.Reserve(t.Context(), second(c.now), second(c.from), second(c.until))
			wantError(t, "reservation", err, nil)
			if free, err := store.ReservedUntil(t.Context(), second(c.now)); err != nil || reserved != c.reserved || !free.Equal(second(c.free)) {
				t.Errorf("%+v: reserved %v, free at %v, %v", c, reserved, free, err)
			}
		}
	})
}
