package daily_test

import (
	"database/sql"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	command "parlor/commands/daily"
	"parlor/commands/records"
	"parlor/commands/settings"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

const aDay = 24 * time.Hour

type parlor struct{ *playtest.Parlor }

func features() []play.Feature {
	return []play.Feature{command.Feature(), records.Feature(command.Feature()), settings.Feature(command.Feature())}
}

// newParlor starts at noon on day 1462, which is the first of January.
func newParlor(t *testing.T) parlor { return parlor{playtest.New(t, features()...)} }

func (p parlor) today() daily.Day { return daily.On(p.Now) }

func (p parlor) menu(who string) playtest.Seen { return p.Slash(who, "daily", nil) }

func (p parlor) open(who, puzzle string) playtest.Seen { return p.Press(who, p.menu(who), puzzle) }

func (p parlor) moveTo(guild string) { p.Place = chat.Place{Guild: guild, Channel: "1" + guild} }

func (p parlor) ladder(game string) playtest.Seen {
	return p.Slash("zed", "leaderboard", playtest.Options{"game": game})
}

func (p parlor) guess(who string, on playtest.Seen, text string) playtest.Seen {
	return p.Answer(who, p.Press(who, on, "Guess"), text)
}

// dayOf reads a heading.
func dayOf(seen playtest.Seen) daily.Day {
	n, _ := strconv.Atoi(regexp.MustCompile(`Daily #(\d+)`).FindStringSubmatch(seen.Text)[1])
	return daily.Day(n)
}

func (p parlor) winChips(who string, menu playtest.Seen) playtest.Seen {
	seen := p.Press(who, menu, "Chips")
	for _, take := range winningTakes(dayOf(menu)) {
		seen = p.Press(who, seen, strconv.Itoa(take))
	}
	return seen
}

// allButTheWord solves Chips and Dice from a day's menu, and opens the word.
func (p parlor) allButTheWord(who string, menu playtest.Seen) playtest.Seen {
	seen := p.winChips(who, menu)
	seen = p.guess(who, p.Press(who, seen.Says("🟩 Solved"), "Dice"), hiddenRow(dayOf(menu))).Says("🟩 Solved")
	return p.Press(who, seen, "Word")
}

func (p parlor) solve(who string, menu playtest.Seen) playtest.Seen {
	return p.guess(who, p.allButTheWord(who, menu), dayOf(menu).Word("en").Answer).Says("🟩 Solved")
}

// finish scores 9, and finishWithoutWord 6.
func (p parlor) finish(who string) playtest.Seen { return p.solve(who, p.menu(who)) }

func (p parlor) finishWithoutWord(who string) playtest.Seen {
	return p.Press(who, p.allButTheWord(who, p.menu(who)), "Give up")
}

func (p parlor) database(t *testing.T) *sql.DB {
	db, err := sql.Open("sqlite", p.Database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func hiddenRow(day daily.Day) string { return strings.Trim(fmt.Sprint(day.Dice().Hidden), "[]") }
