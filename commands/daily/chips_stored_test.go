package daily

import (
	"strings"
	"testing"

	"parlor/internal/play"
)

func TestAResultWithoutTakesShowsNoRace(t *testing.T) {
	for _, result := range []tries{{Solved: true}, {Lost: 1, Solved: true}, {Lost: maxTries}} {
		v := visit{Call: &play.Call{}, progress: &progress{Day: 1, Chips: chipsAttempt{tries: result}}}
		s := v.chipsScreen()
		if s.picture != nil || s.answer != "" || !strings.Contains(s.position, "Your result stands") {
			t.Errorf("%+v is shown as %+v", result, s)
		}
	}
}

func TestStoredTakesMustFitARow(t *testing.T) {
	for _, takes := range [][]int{{0}, {2, -1}, {17}, {1, 1, 1, 1, 1, 1, 1, 1, 1}} {
		if (chipsAttempt{Takes: takes}).validate() == nil {
			t.Errorf("%v is accepted", takes)
		}
	}
}
