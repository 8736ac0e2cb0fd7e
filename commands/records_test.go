package commands_test

import (
	"database/sql"
	"fmt"
	"strings"
	"testing"
)

// dump reads every row of every table, as text.
func (p *parlor) dump() map[string][]string {
	db, err := sql.Open("sqlite", p.database)
	if err != nil {
		p.t.Fatal(err)
	}
	defer db.Close()
	column := func(query string) (values []string) {
		rows, err := db.Query(query)
		if err != nil {
			p.t.Fatal(err)
		}
		defer rows.Close()
		for err == nil && rows.Next() {
			values = append(values, "")
			err = rows.Scan(&values[len(values)-1])
		}
		if err != nil || rows.Err() != nil {
			p.t.Fatal(err, rows.Err())
		}
		return values
	}
	tables := map[string][]string{}
	for _, table := range column(`SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		columns := column(`SELECT name FROM pragma_table_info('` + table + `')`)
		tables[table] = column(`SELECT concat_ws(' ', ` + strings.Join(columns, ", ") + `) FROM ` + table)
	}
	return tables
}

// beat has one person win a game against another.
func (p *parlor) beat(winner, loser string) {
	p.start(3, options{"player1": person(loser), "player2": person(winner)})
	p.take(loser, 1)
	p.take(winner, 2).says("<@" + winner + "> wins")
}

func TestRecordsAreKeptForEachServer(t *testing.T) {
	p := newParlor(t)
	p.beat("bob", "ann")
	p.slash("ann", "stats", options{"player": person("bob")}).says("Chips: 1 win, 0 losses · Elo 1016").pings()
	p.place.Guild, p.place.Channel = "2", "20"
	p.slash("bob", "stats", nil).says("Chips: 0 wins, 0 losses · Elo 1000")
	p.place.Guild = ""
	p.slash("ann", "stats", options{"player": person("bob")}).refused("only your own")
	p.slash("ann", "leaderboard", nil).refused("servers")
}

func TestTwoOfThreeShareAWin(t *testing.T) {
	p := newParlor(t)
	p.start(13, options{"player3": person("cy")})
	p.play(1, 1)
	p.take("cy", 1)
	p.slash("bob", "chips resign", nil).says("<@ann> wins", "<@cy> wins").pings("ann", "cy")
	p.slash("bob", "leaderboard", nil).says("1. ANN <@ann> · 1008", "1. CY <@cy> · 1008", "3. BOB <@bob> · 984", "Your place: 3")
}

func TestLeaderboardHasTenAndTheCallersPlace(t *testing.T) {
	p := newParlor(t)
	for i := range 12 {
		p.beat(fmt.Sprint("winner", i), "ann")
	}
	board := p.slash("ann", "leaderboard", nil).pings().says("Your place: 13").lacks("<@ann>")
	if strings.Count(board.Text, "<@") != 10 {
		t.Errorf("got:\n%s", board.Text)
	}
	p.press("winner0", p.slash("winner0", "forget", nil), "Delete")
	p.slash("ann", "leaderboard", nil).says("Your place: 12")
}

func TestForgetLeavesNoTrace(t *testing.T) {
	const zed = "zed-the-forgotten"
	p := newParlor(t)
	p.beat(zed, "ann")
	between := options{"player1": person("ann"), "player2": person("bob"), "chips": 3}
	p.slash(zed, "chips start", between) // a finished game that zed only started
	p.play(1, 2)
	p.slash(zed, "chips start", between) // and a running one
	p.place.Guild, p.place.Channel = "2", "20"
	p.slash(zed, "dice", nil)
	p.draw(zed, 3)
	p.slash(zed, "anagram", options{"text": "astronomers"})
	p.start(23, options{"player2": person(zed)})
	p.take("ann", 1)
	p.take(zed, 1)
	p.place.Guild, p.place.Channel = "", "30"
	p.slash(zed, "chips open", nil)
	traces := func() int { return strings.Count(strings.ToLower(fmt.Sprint(p.dump())), zed) }
	if traces() == 0 {
		t.Fatal("the dump cannot see people")
	}

	done := p.press(zed, p.slash(zed, "forget", nil), "Delete")
	if traces() > 0 {
		t.Errorf("still stored: %v", p.dump())
	}
	posted := map[string]seen{}
	for _, notice := range done.Notices {
		posted[notice.Channel] = seen{Reply: notice.Reply, t: t}
	}
	posted["20"].says("resigned", "<@ann> wins").pings("ann")
	p.place.Guild, p.place.Channel = "2", "20"
	p.slash("ann", "stats", nil).says("Chips: 1 win")
	p.place.Guild, p.place.Channel = "1", "10"
	p.play(1, 2).says("<@bob> wins")
}
