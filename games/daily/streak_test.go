package daily

import "testing"

func TestARunTakesDaysALittleOutOfOrder(t *testing.T) {
	for want, days := range map[int][]Day{1: {3, 4, 6}, 2: {2, 6, 5}, 3: {4, 5, 5, 6, 5}, 4: {3, 4, 6, 5}, 0: {3, 4}} {
		var run Run
		for _, day := range days {
			run = run.With(day)
		}
		if got := run.On(7); got != want {
			t.Errorf("%v run for %d days; want %d", days, got, want)
		}
	}
}
