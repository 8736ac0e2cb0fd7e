package daily_test

import (
	"errors"
	"fmt"
	"testing"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func TestAStreakSurvivesOneMissedDayAndNotTwo(t *testing.T) {
	p := newParlor(t)
	p.finish("ann").Says("9/9", "1-day streak")
	p.Wait(aDay)
	p.menu("ann").Says("streak of 1 day")
	p.finish("ann").Says("2-day streak")
	p.Wait(2 * aDay)
	p.ladder("streak").Says("ANN · 2")
	p.finish("ann").Says("3-day streak")
	p.Slash("ann", "stats", nil).Says("3-day streak · best 3 days")
	p.Wait(2*aDay + aDay/2)
	p.ladder("streak").Lacks("ANN")
	p.Slash("ann", "stats", nil).Says("no streak · best 3 days")
	p.finish("ann").Says("1-day streak")
}

func TestMidnightInMidPuzzle(t *testing.T) {
	p := newParlor(t)
	word := p.allButTheWord("ann", p.menu("ann"))
	opened := p.menu("bob")
	p.Wait(aDay / 2)
	p.Press("ann", word, "Give up").Says("Daily #1462", "1-day streak")
	p.finish("ann").Says("Daily #1463", "2-day streak")
	p.Press("bob", opened, "Chips").Says("Daily #1462")
	p.Press("cy", opened, "Chips").Says("is over", "Daily #1463")
	p.Wait(aDay)
	p.Press("ann", word, "Shuffle").Says("is over", "Daily #1464")
}

func TestYesterdayFinishedAfterTodayMendsAStreak(t *testing.T) {
	p := newParlor(t)
	p.finish("ann")
	p.Wait(2 * aDay)
	p.open("ann", "Chips")
	p.Wait(aDay)
	p.finish("ann").Says("1-day streak")
	p.solve("ann", p.Press("ann", p.menu("ann"), "Finish #1464").Says("yesterday's")).Says("2-day streak")
	p.menu("ann").Says("3-day streak")
	p.ladder("streak").Says("ANN · 3")
}

func TestALadderFollowsThoseWhoPlayedThere(t *testing.T) {
	p := newParlor(t)
	p.finish("ann").Says("1 player in this server")
	p.finish("bob").Says("2 players in this server")
	p.open("cat", "Dice")
	p.ladder("streak").Lacks("CAT")
	p.Wait(aDay)
	p.moveTo("")
	p.finish("ann").Lacks("server")
	p.moveTo("2")
	p.ladder("streak").Lacks("ANN")
	p.Slash("bob", "stats", playtest.Options{"player": playtest.Person("ann")}).Lacks("streak")
	p.menu("ann").Says("1 player")
	p.moveTo("1")
	p.ladder("streak").Says("🥇 ANN · 2", "🥈 BOB · 1")
	p.finish("cat").Says("1 player in this server")
}

func TestAnErasedRecordReturnsOnlyWithPlayThere(t *testing.T) {
	p := newParlor(t)
	p.finish("ann")
	p.Wait(aDay)
	p.open("ann", "Chips")
	if _, err := p.database(t).ExecContext(t.Context(), `DELETE FROM records`); err != nil {
		t.Fatal(err)
	}
	p.moveTo("2")
	p.finish("ann")
	p.moveTo("1")
	p.ladder("streak").Lacks("ANN")
	p.menu("ann")
	p.ladder("streak").Says("ANN · 2")
}

func TestForgetErasesItAll(t *testing.T) {
	p := newParlor(t)
	p.finish("ann")
	p.Press("ann", p.Slash("ann", "forget", nil), "Delete")
	p.ladder("streak").Lacks("ANN")
	p.Slash("ann", "stats", nil).Lacks("streak")
	p.menu("ann").Lacks("🟩")
}

func TestStorageDoesNotGrowWithDays(t *testing.T) {
	p, sizes := newParlor(t), map[int]int{}
	for day := 1; day <= 100; day++ {
		p.finish("ann").Says(fmt.Sprint(day, "-day streak")).Lacks("{{")
		p.Wait(aDay)
		var rows int
		if err := errors.Join(p.DeleteExpired(t.Context()), p.database(t).QueryRowContext(t.Context(),
			`SELECT (SELECT COUNT(*) FROM matches) + (SELECT COUNT(*) FROM records) + (SELECT COUNT(*) FROM rungs)`).Scan(&rows)); err != nil {
			t.Fatal(err)
		}
		sizes[day] = rows
	}
	if sizes[100] != sizes[40] {
		t.Errorf("rows by day: %v", sizes)
	}
}

func TestANicknameStaysInItsServer(t *testing.T) {
	p := newParlor(t)
	p.finish("ann")
	p.Wait(aDay)
	p.moveTo("2")
	p.Adjust = func(r *chat.Request) { r.From.Name = "Dragon Queen" }
	p.finish("ann")
	p.Adjust = nil
	p.ladder("streak").Says("Dragon Queen · 2")
	p.moveTo("1")
	p.ladder("streak").Says("ANN · 2")
}

func TestOnlyTheLatest25ServersFollowAPlayer(t *testing.T) {
	p := newParlor(t)
	for guild := 1; guild <= 26; guild++ {
		p.moveTo(fmt.Sprint(guild))
		p.open("ann", "Word")
	}
	p.Press("ann", p.allButTheWord("ann", p.menu("ann")), "Give up")
	p.moveTo("2")
	p.ladder("daily").Says("ANN · 6")
	p.moveTo("1")
	p.ladder("daily").Lacks("ANN")
}
