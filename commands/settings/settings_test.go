package settings_test

import (
	"testing"
	"time"

	"parlor/commands/settings"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
	"parlor/internal/turns"
)

type options = playtest.Options

// newParlor has a game that is won by saying so. Its owner has Manage Server.
func newParlor(t *testing.T) *playtest.Parlor {
	p := playtest.New(t, settings.Feature(), play.Feature{Actions: map[string]play.Action{
		"beat": func(c *play.Call) (chat.Reply, error) {
			loser := c.Options["loser"].Person
			if _, err := turns.Challenge(c, loser); err != nil {
				return chat.Reply{}, err
			}
			_, err := c.Rate(c.Place.Community(), "wrestling", []chat.Person{c.From, loser}, []play.Score{play.Win, play.Loss})
			return chat.Reply{Text: "Beaten."}, err
		},
	}})
	p.Adjust = func(r *chat.Request) { r.Manager = r.From.ID == "owner" }
	return p
}

func beat(p *playtest.Parlor, winner, loser string) playtest.Seen {
	return p.Slash(winner, "beat", options{"loser": playtest.Person(loser)})
}

func wantPlayers(t *testing.T, p *playtest.Parlor, guild string, want int) {
	t.Helper()
	if leaders, err := p.Options.Store.Leaders(t.Context(), guild, "wrestling", p.Now, 10); err != nil || len(leaders) != want {
		t.Fatalf("server %s has %v, %v; want %d players", guild, leaders, err, want)
	}
}

func TestChallengesAreOffInEveryServerUntilAllowed(t *testing.T) {
	p := newParlor(t)
	p.Slash("bob", "challenges", options{"allow": false}).Says("Nobody can challenge")
	p.Restart()
	p.Place.Guild = "2"
	beat(p, "ann", "bob").Refused("BOB has turned challenges off")
	beat(p, "bob", "ann").Says("Beaten")
	p.Slash("bob", "challenges", options{"allow": true}).Says("Others can")
	beat(p, "ann", "bob").Says("Beaten")
}

func TestOnlyManagersHaveSettings(t *testing.T) {
	p := newParlor(t)
	beat(p, "ann", "bob")
	for _, command := range []string{"show", "language", "remove", "reset"} {
		p.Slash("ann", "settings "+command, options{"player": playtest.Person("bob"), "language": "en"}).Refused("Manage Server")
	}
	p.Press("ann", p.Slash("owner", "settings reset", nil), "Reset").Refused("Manage Server")
	wantPlayers(t, p, "1", 2)
}

func TestRemoveAndResetKeepToTheirServer(t *testing.T) {
	p := newParlor(t)
	for _, p.Place.Guild = range []string{"2", "1"} {
		beat(p, "ann", "bob")
	}
	bob := options{"player": playtest.Person("bob")}
	if done := p.Slash("owner", "settings remove", bob).Says("BOB", "erased"); !done.Private {
		t.Error("the reply is public")
	}
	p.Slash("owner", "settings remove", bob).Refused("no records")
	offer := p.Slash("owner", "settings reset", nil).Says("everyone's", "cannot be undone")
	wantPlayers(t, p, "1", 1)
	p.Press("owner", offer, "Reset").Says("new season")
	wantPlayers(t, p, "1", 0)
	wantPlayers(t, p, "2", 2)

	beat(p, "ann", "bob")
	p.Press("owner", offer, "Reset").Refused("already")
	p.Wait(time.Hour)
	if err := p.DeleteExpired(t.Context()); err != nil { // which deletes the idempotency key
		t.Fatal(err)
	}
	p.Press("owner", offer, "Reset").Refused("too old")
	wantPlayers(t, p, "1", 2)
}

func TestLanguageIsChosenAndGivenBack(t *testing.T) {
	p := newParlor(t)
	p.Slash("owner", "settings show", nil).Says("follow Discord's")
	p.Slash("owner", "settings language", options{"language": "en"})
	p.Restart()
	p.Slash("owner", "settings show", nil).Says("are in English")
	p.Slash("owner", "settings language", options{"language": "auto"})
	p.Slash("owner", "settings show", nil).Says("follow Discord's")
}
