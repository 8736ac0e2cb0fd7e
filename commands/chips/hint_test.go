package chips_test

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"
	"time"

	"parlor/internal/playtest"
)

// numbers are what a pattern's groups find in a text.
func numbers(pattern *regexp.Regexp, text string) (all []int) {
	for _, digits := range pattern.FindStringSubmatch(text)[1:] {
		n, _ := strconv.Atoi(digits)
		all = append(all, n)
	}
	return all
}

func TestHintSaysWhy(t *testing.T) {
	for _, c := range []struct {
		rule  string
		pile  int
		takes string
		want  []string
	}{
		{"even", 57, "", []string{"take 8\n🔴"}}, // no short count shows why, so no reason comes before HAL's line
		{"even", 7, "2 2", []string{"take 2", "makes 4, an even number, and leaves the other side the last chip"}},
		{"even", 7, "1 1 1 2", []string{"take 2", "empties the pile, and makes 4"}},
		{"even", 7, "1 1", []string{"take 1", "leaves 4, and the reply is at most 2", "ends even"}},
		{"even", 13, "", []string{"no winning move"}},
		{"last-wins", 4, "", []string{"take 1", "leaves 3, and the reply is at most 2", "taking the rest wins"}},
		{"last-wins", 10, "3 3", []string{"take 4", "includes the last chip"}},
		{"last-loses", 5, "", []string{"take 1", "leaves 4, and the reply is at most 2", "all but one wins"}},
		{"last-loses", 10, "3 3", []string{"take 3", "leaves the other side the last chip"}},
		{"most", 5, "", []string{"take 1", "at most 2", "over half of the 5"}},
		{"most", 11, "3 4", []string{"take 4", "makes 7 of the 11"}},
	} {
		p := newParlor(t)
		p.plant(soundBut(t, fmt.Sprintf(`"seats":[%s,%s],"setup":{"rule":%q,"players":2,"pile":%d},"takes":%q`, ann, hal, c.rule, c.pile, c.takes)))
		if !p.Slash("ann", "chips hint", nil).Says(c.want...).Says("will not be recorded").Private {
			t.Errorf("%+v: the hint is public", c)
		}
	}
}

func TestHintIsStoredAndBuysNoTime(t *testing.T) {
	p := newParlor(t)
	p.start(57, options{"player2": playtest.HAL()})
	began := p.held().TurnBegan
	p.Wait(20 * time.Second)
	p.Slash("ann", "chips hint", nil)
	if held := p.held(); !regexp.MustCompile(`"hinted":true`).Match(held.JSON) || !held.TurnBegan.Equal(began) {
		t.Errorf("the turn began at %v, in %s", held.TurnBegan, held.JSON)
	}
}
