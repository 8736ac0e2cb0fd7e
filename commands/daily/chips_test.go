package daily_test

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func winningTakes(day daily.Day) (takes []int) {
	for p := day.Chips(); !p.Over(); p = p.Play(p.Answer()) {
		takes = append(takes, p.Answer())
	}
	return takes
}

func (p parlor) practiseChips(day daily.Day) playtest.Seen {
	return p.Press("ann", p.Slash("ann", "daily", playtest.Options{"number": int(day)}), "Chips")
}

func (p parlor) takes(on playtest.Seen, counts ...int) playtest.Seen {
	for _, count := range counts {
		on = p.Press("ann", on, strconv.Itoa(count))
	}
	return on
}

func TestChipsIsPlayedOutToTheWin(t *testing.T) {
	p := newParlor(t)
	seen := p.practiseChips(355).Says("Rule: even", "You have 9 chips", "HAL has 10 chips", "16 chips left", "take 1 to 8", "1, 5, 6, 9, 13", "3, 4, 7, 11")
	seen = p.takes(seen, 3).Says("3 was right. HAL took 3.", "You have 12 chips", "HAL has 13 chips", "10 chips left", "take 1 to 6").Lacks("Solved")
	p.Restart()
	p.takes(seen, winningTakes(355)[1:]...).Lacks("You have", "chips left", "💡").
		Says("🟩 Solved", "You start with 9, HAL with 10.", "Take 3, leaving 13. HAL needs 12 to finish, but its limit is 6.", "You end with")
}

func TestALosingTakeCostsATryOnceAtEachPosition(t *testing.T) {
	p := newParlor(t)
	seen := p.takes(p.practiseChips(355), 1, 1).
		Says("If you take 1, HAL takes 2 and traps you at 13. You would need 12, with a limit of 4.", "16 chips left", "2 tries")
	if seen.Button("1").Style == seen.Button("2").Style {
		t.Error("a take that was tried looks like the others")
	}
	seen = p.takes(seen, 3).Lacks("✗")
	seen = p.takes(seen, 1).Says("10 chips left", "Last try")
	p.takes(seen, 6).Says("Missed", "If you take 6, HAL takes 3 and leaves you the last chip. You would end with 19, HAL with 16.", "Take 3, leaving 7.")
}

func TestAButtonOfAnEarlierTurnOnlyShowsTheGame(t *testing.T) {
	p := newParlor(t)
	first := p.practiseChips(355)
	now := p.takes(first, 3)
	for _, take := range []int{3, 1, 8} {
		if again := p.takes(first, take); again.Text != now.Text {
			t.Errorf("an old %d gives:\n%s", take, again.Text)
		}
	}
}

func TestATakeThatHasNoButtonIsRefused(t *testing.T) {
	p := newParlor(t)
	for _, count := range []int{0, 11} {
		forged := p.open("ann", "Chips")
		forged.Buttons[0][0].ID = chat.ButtonID("daily:move", "", int(p.today()), 0, count)
		p.takes(forged, 1).Refused()
	}
	p.open("ann", "Chips").Says("3 tries")
}

func TestEachRuleOfChipsIsExplained(t *testing.T) {
	p := newParlor(t)
	p.takes(p.practiseChips(356).Says("Rule: last-wins", "3, 5, 8, 13"), 1, 3, 4).
		Says("Take 2, leaving 18. HAL needs 5 to trap you at 13, but its limit is 4.").Lacks("end with")
	p.takes(p.practiseChips(358).Says("Rule: most", "gets to 22"), 6, 1, 2).
		Says("If you take 6, HAL takes 12 and is sure of 22 of the 43.", "Take 5, leaving 20. HAL lacks 12, but its limit is 10. You are sure of 22.")
	p.practiseChips(360).Says("Rule: even", "6 escapes 24")
	p.takes(p.practiseChips(368).Says("Rule: last-loses", "1, 4, 6, 9, 14, 22"), 2, 3, 4).Says("HAL must take the last chip")
}

// Twenty-seven weeks show every ending. Every reply is held to Discord's limits.
func TestEveryEndingShowsItsPositionAndAButtonForEachTake(t *testing.T) {
	p, phrases := newParlor(t), regexp.MustCompile(`You have \d+ chip|HAL has \d+ chip|\d+ chips? left|(?i:take 1 to \d+)|Solved|Missed`)
	for day := daily.Day(1); day <= 27*7; day++ {
		seen := p.practiseChips(day)
		for position := day.Chips(); !position.Over(); position = position.Play(position.Answer()) {
			want := fmt.Sprintf("[You have %d chip HAL has %d chip %d chips left take 1 to %d]",
				position.Held[daily.You], position.Held[daily.HAL], position.Left, position.Most())
			buttons := 0
			for _, row := range seen.Buttons {
				buttons += len(row)
			}
			if got := fmt.Sprint(phrases.FindAllString(seen.Text, -1)); got != want || buttons != position.Most()+1 {
				t.Fatalf("day %d: want %s, and got %d buttons under:\n%s", day, want, buttons, seen.Text)
			}
			seen = p.takes(seen, position.Answer())
		}
		seen.Says("🟩 Solved")
	}
}
