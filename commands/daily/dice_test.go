package daily

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/games/daily"
	"parlor/games/dicepoker"
	"parlor/internal/locale"
	"parlor/internal/play"
)

func diceVisit(l locale.Language, day daily.Day, g diceAttempt) visit {
	v := visit{Call: &play.Call{}, progress: &progress{Day: day, Dice: g}}
	v.Reader = l
	return v
}

func TestARowIsReadAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{"31446", " 3 1 4 4 6\r\n", "3,1,4,4,6", "3, 1, 44 6,", "３１４４６", "３，１、４\u3000４\u00a0６", "`31446`", "\u200e31446"} {
		if row, read := readRow(text); !read || row != (dicepoker.Hand{3, 1, 4, 4, 6}) {
			t.Errorf("%q is read as %v", text, row)
		}
	}
	for _, text := range []string{"", " ,", "3144", "314466", "31447", "01446", "dice!", "3144x6", "-31446", "<@31446>", "3144\xff"} {
		if row, read := readRow(text); read {
			t.Errorf("%q is read as %v", text, row)
		}
	}
}

func TestOnlyANewWrongRowCostsATry(t *testing.T) {
	v := diceVisit(locale.English, 376, diceAttempt{})
	for _, c := range []struct {
		typed, refusal string
		want           tries
	}{
		{"2652", "five digits from 1 to 6", tries{}},
		{"2 1 3 2 1", "`2 1 3 2 1` is clue B", tries{}},
		{"26552", "", tries{Lost: 1}},
		{"2,6,5,5,2", "tried `2 6 5 5 2` already", tries{Lost: 1}},
		{"26525", "", tries{Lost: 1, Solved: true}},
	} {
		v.Answer = c.typed
		var said string
		if err := v.guessRow(); err != nil {
			said = err.Error()
		}
		if v.Dice.tries != c.want || !strings.Contains(said, c.refusal) || strings.Contains(said, "`31446`") != (c.refusal != "") {
			t.Errorf("%q leaves %+v, and is told %q", c.typed, v.Dice, said)
		}
	}
	if got := v.diceScreen().picture.Description; !strings.Contains(got, "✗ 2 6 5 5 2 · ✅ ✅ ✅ 🔄 🔄") {
		t.Errorf("the wrong row is shown as %q", got)
	}
}

func TestAnOpenRowIsNotGivenAway(t *testing.T) {
	got := diceVisit(locale.English, 376, diceAttempt{}).diceScreen().picture.Description
	if !strings.Contains(got, "HAL's hand: Two pairs") || !strings.Contains(got, "4 5 2 5 4 · ➖ 🔄 🔄 🔄 ➖") || strings.Contains(got, "was hiding") {
		t.Errorf("described as %q", got)
	}
}

func TestStoredRowsAreChecked(t *testing.T) {
	for _, c := range []struct {
		diceAttempt
		valid bool
	}{
		{diceAttempt{tries{Lost: 3}, nil}, true}, // ended before there were rows
		{diceAttempt{tries{Lost: 1}, []dicepoker.Hand{{1, 2, 3, 4, 6}}}, true},
		{diceAttempt{tries{Lost: 1}, []dicepoker.Hand{{1, 2, 3, 4, 7}}}, false},
		{diceAttempt{tries{}, []dicepoker.Hand{{1, 2, 3, 4, 6}}}, false},
	} {
		if err := c.validate(); (err == nil) != c.valid {
			t.Errorf("%+v: %v", c.diceAttempt, err)
		}
	}
}

// TestTheDiceFitAMessage leaves 500 of Discord's 2,000 characters to the frame.
func TestTheDiceFitAMessage(t *testing.T) {
	t.Parallel()
	clue, longest := regexp.MustCompile(`[1-6]( [1-6]){4} · [✅🔄➖]`), 0
	missed := diceAttempt{tries{Lost: 3}, []dicepoker.Hand{{1, 1, 1, 1, 1}, {2, 2, 2, 2, 2}, {3, 3, 3, 3, 3}}}
	for day := daily.Day(1); day <= 366; day++ {
		for _, l := range locale.Languages() {
			s := diceVisit(l, day, missed).diceScreen()
			longest = max(longest, utf8.RuneCountInString(s.position+strings.Join(s.tried, "\n")+s.answer))
			if longest > 1500 || clue.MatchString(s.answer+l.Say("daily.dice_task", locale.With{"Shape": ""})) {
				t.Fatalf("day %d in %s: %+v", day, l, s)
			}
		}
	}
	t.Logf("at most %d characters", longest)
}
