package daily

import (
	"testing"

	"parlor/games/daily"
	"parlor/internal/wallclock"
)

func TestStoredDaysMustBeInOrderWithNoRepeat(t *testing.T) {
	for second, valid := range map[daily.Day]bool{4: false, 5: false, 6: true} {
		h := history{Days: []*progress{{Day: 5}, {Day: second}}}
		if err := h.Validate(); (err == nil) != valid {
			t.Errorf("day 5 and then day %d: got %v, want valid = %t", second, err, valid)
		}
	}
}

func TestAStoredPostTimeMustBeWithinADay(t *testing.T) {
	for minute, valid := range map[wallclock.Time]bool{-1: false, 0: true, 24*60 - 1: true, 24 * 60: false} {
		s := server{Time: minute}
		if err := s.Validate(); (err == nil) != valid {
			t.Errorf("minute %d: got %v, want valid = %t", minute, err, valid)
		}
	}
}
