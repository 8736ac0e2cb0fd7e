package commands_test

import (
	"testing"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// newServer has everyone manage it.
func newServer(t *testing.T) parlor {
	p := newParlor(t)
	p.Adjust = func(r *chat.Request) { r.Manager = true }
	return p
}

func (p parlor) reset() playtest.Seen {
	return p.Press("owner", p.Slash("owner", "settings reset", nil), "Reset")
}

// tie has a number of people, with long names, share a rating in a contest.
func (p parlor) tie(t *testing.T, contest play.Contest, people int) {
	var change play.Change
	for n := range people {
		record := play.Record{Player: playtest.Person(snowflake(n)), Rating: 5}
		change.Records = append(change.Records, play.RecordChange{Community: "1", Contest: contest, After: record})
	}
	if err := p.Options.Store.Commit(t.Context(), change); err != nil {
		t.Fatal(err)
	}
}

func TestAResetNamesEachLaddersChampionsInPublic(t *testing.T) {
	p := newServer(t)
	p.CanPost = false
	p.beat("bob", "ann")
	p.beat("cy", "di")
	p.tie(t, "scramble", 1)
	end := p.reset().Pings().Lacks("<@ann>", "poker", "more").
		Says("Chips leaderboard\n🥇 BOB\n🥇 CY", "Scramble leaderboard\n🥇 "+snowflake(0), "new season")
	if end.Private || end.Edit {
		t.Errorf("got %+v", end.Reply)
	}
	if again := p.reset().Says("new season").Lacks("champion"); !again.Private || !again.Edit {
		t.Errorf("an empty season ended with %+v", again.Reply)
	}
}

func TestChampionsAreNamedInTheServersLanguageOrNotAtAll(t *testing.T) {
	p := newServer(t)
	p.beat("bob", "ann")
	p.Adjust = func(r *chat.Request) { r.Manager, r.PrivateOnly = true, true }
	p.reset().Refused("nothing was erased")
	p.Adjust = func(r *chat.Request) { r.Manager, r.ServerLanguage = true, locale.Of("de") }
	p.reset().Says("Saison", "BOB")
}

func TestTitlesOutliveResetsButNotErasure(t *testing.T) {
	for name, erase := range map[string]func(parlor){
		"remove": func(p parlor) {
			p.Slash("owner", "settings remove", options{"player": playtest.Person(forgotten)}).Says("erased")
		},
		"forget": func(p parlor) { p.Press(forgotten, p.Slash(forgotten, "forget", nil), "Delete") },
	} {
		t.Run(name, func(t *testing.T) {
			p := newServer(t)
			for _, winner := range []string{forgotten, "bob", forgotten} {
				p.beat(winner, "ann")
				p.reset()
			}
			if p.Wait(1000 * day); p.DeleteExpired(t.Context()) != nil {
				t.Fatal("the clean-up failed")
			}
			p.Slash(forgotten, "stats", nil).Says("0 wins", "2 season titles")
			p.Slash("ann", "stats", nil).Lacks("title")
			p.Place.Guild = "2"
			p.Slash(forgotten, "stats", nil).Lacks("title")
			p.Place.Guild = "1"
			erase(p)
			if rows := p.rows(`^records ` + forgotten); rows != "" {
				t.Errorf("left: %s", rows)
			}
			p.Slash("bob", "stats", nil).Says("1 season title")
		})
	}
}

func TestResetsAtOnceEndOneSeason(t *testing.T) {
	p := newServer(t)
	p.beat("bob", "ann")
	var offers []playtest.Seen
	for range 8 {
		offers = append(offers, p.Slash("owner", "settings reset", nil))
	}
	announced := 0
	for _, reply := range p.Together(2*len(offers), func(i int) playtest.Seen { return p.Press("owner", offers[i/2], "Reset") }) {
		if !reply.Private {
			announced++
		}
	}
	if p.Slash("bob", "stats", nil).Says("1 season title"); announced != 1 {
		t.Errorf("%d announcements", announced)
	}
}

func TestACrowdOfChampionsFitsOneMessageAndAllHaveTitles(t *testing.T) {
	p := newServer(t)
	p.beat("bob", "ann")
	p.tie(t, "scramble", 1000)
	p.tie(t, "daily", 1001)
	p.reset().Says("BOB", "and 995 more").Lacks("streaks")
	p.Slash(snowflake(999), "stats", nil).Says("1 season title")
}
