package daily_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func winningTakes(day daily.Day) []int { return day.Chips().BestRace().Yours() }

// losingTakes always take 1, which wins on no day.
func losingTakes(day daily.Day) (takes []int) {
	for !day.Chips().Race(takes).Over() {
		takes = append(takes, 1)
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

func (p parlor) loseChips(on playtest.Seen) playtest.Seen {
	return p.takes(on, losingTakes(dayOf(on))...).Says("HAL wins").Lacks("Solved", "You win", "take 1 to")
}

func TestALostRaceCostsATryAndStartsAgainFromTheSameRow(t *testing.T) {
	p := newParlor(t)
	start := p.open("ann", "Chips").Says("3 tries")
	lost := p.loseChips(start).Says("2 tries").Lacks("Missed", "A way to win")
	p.Restart()
	again := p.Press("ann", lost, "Try again").Says("2 tries", "take 1 to 4").Lacks("HAL wins", "You took")
	if again.Picture.Description != start.Picture.Description {
		t.Errorf("the second try begins at:\n%s", again.FullText())
	}
	p.takes(again, winningTakes(p.today())...).Says("🟨 Solved", "2 points", "You win").Lacks("HAL wins", "A way to win")
}

func TestTheThirdLostRaceShowsAWinningLine(t *testing.T) {
	p := newParlor(t)
	seen := p.loseChips(p.practiseChips(355))
	for range 2 {
		seen = p.loseChips(p.Press("ann", seen, "Try again"))
	}
	again := p.practiseChips(355)
	for _, move := range regexp.MustCompile(`\*\*you.(\d+)\*\*`).FindAllStringSubmatch(seen.Says("Missed").Text, -1) {
		again = p.Press("ann", again, move[1])
	}
	again.Says("🟩 Solved")
}

func TestEveryEarlierButtonOnlyShowsThePuzzle(t *testing.T) {
	p := newParlor(t)
	now := p.open("ann", "Chips")
	oldRelease := p.open("ann", "Chips")
	oldRelease.Buttons[0][0].ID = chat.ButtonID("daily:move", "", int(p.today()), 0, 9)
	earlier := []playtest.Seen{oldRelease}
	pressFirst := func(on playtest.Seen) playtest.Seen { return p.Press("ann", on, on.Buttons[0][0].Label) }
	for !now.Has("Missed") {
		for _, old := range earlier {
			if got := pressFirst(old); got.FullText() != now.FullText() {
				t.Fatalf("%s turns:\n%s\ninto:\n%s", old.Buttons[0][0].ID, now.FullText(), got.FullText())
			}
		}
		earlier = append(earlier, now)
		now = pressFirst(now)
	}
}

func TestATakeThatHasNoButtonIsRefused(t *testing.T) {
	p := newParlor(t)
	const firstStep = 101
	for _, count := range []int{0, 5} {
		forged := p.open("ann", "Chips")
		forged.Buttons[0][0].ID = chat.ButtonID("daily:move", "", int(p.today()), firstStep, count)
		p.takes(forged, 1).Refused()
	}
	p.open("ann", "Chips").Says("3 tries").Lacks("You took")
}

func TestEveryTurnShowsItsPositionAndAButtonForEachTake(t *testing.T) {
	p := newParlor(t)
	emoji := strings.NewReplacer("*", "⭐", ".", "⚪")
	for day := daily.Day(1); day <= 28; day++ {
		seen := p.practiseChips(day)
		takes := winningTakes(day)
		for turn, take := range takes {
			race := day.Chips().Race(takes[:turn])
			seen.Says("Row: "+emoji.Replace(race.Row)+"\n", fmt.Sprintf("You have %d star", race.Stars[daily.You]),
				fmt.Sprintf("HAL has %d star", race.Stars[daily.HAL])).Lacks("HAL wins", "Solved", "Missed", "💡")
			if race.Most > 1 {
				seen.Says(fmt.Sprint("take 1 to ", race.Most))
			}
			if turn > 0 {
				seen.Says(fmt.Sprintf("You took %d, and HAL took %d.", takes[turn-1], race.Takes[2*turn-1]))
			}
			buttons := len(slices.Concat(seen.Buttons...))
			if buttons != race.Most+1 || strings.Contains(seen.Text, "Row:") {
				t.Fatalf("day %d has %d buttons under:\n%s", day, buttons, seen.Text)
			}
			seen = p.takes(seen, take)
		}
		seen.Says("🟩 Solved")
	}
}
