package chips_test

import (
	"testing"
	"time"

	"parlor/internal/play"
	"parlor/internal/playtest"
)

func TestThreeGamesADayAreRated(t *testing.T) {
	p := newParlor(t)
	game := func() playtest.Seen {
		p.start(3, nil)
		return p.play(1, 2)
	}
	game().Says("ANN: Elo 984 (-16)", "BOB: Elo 1016 (+16)")
	game()
	game().Says("1044").Lacks("unrated")
	game().Says("unrated", "first three").Lacks("1044")
	p.Restart()
	p.Slash("cy", "chips status", nil).Refused("unrated")
	p.Slash("bob", "stats", nil).Says("4 wins, 0 losses · Elo 1044")
	p.Wait(12 * time.Hour)
	game().Says("1056 (+12)")
}

func TestTimeoutAnnouncesTheRatings(t *testing.T) {
	p := newParlor(t)
	p.start(23, nil)
	p.play(1, 1)
	p.only(p.PassTurn(10 * time.Minute)).Says("BOB: Elo 1016 (+16)")
}

func TestGameWithAHintIsNotRecorded(t *testing.T) {
	p := newParlor(t)
	p.plant(soundBut(t, `"seats":[`+ann+`,`+hal+`],"hinted":true`))
	p.take("ann", 5).Says("<@ann> wins", "not recorded")
	p.Slash("ann", "stats", nil).Says(noRecord).Lacks("HAL")
}

func TestRecordAgainstHALIsByLevelBesideTheOlderResults(t *testing.T) {
	p := newParlor(t)
	before := play.NewRecord(playtest.Person("ann"))
	older := before
	older.Wins = 2
	if err := p.Options.Store.Commit(t.Context(), play.Change{At: p.Now, Records: []play.RecordChange{
		{Community: p.Place.Guild, Contest: "chips-hal", Before: before, After: older},
	}}); err != nil {
		t.Fatal(err)
	}
	for _, level := range []string{"easy", "perfect", "perfect"} {
		p.start(23, options{"player2": playtest.HAL(), "level": level})
		p.take("ann", 1)
		p.Slash("ann", "chips resign", nil)
	}
	p.Slash("ann", "stats", nil).Lacks("normal").
		Says("against HAL: 2 wins, 3 losses", "easy: 0 wins, 1 loss", "perfect: 0 wins, 2 losses", "not recorded: 2 wins, 0 losses")
}

func TestAResultDoesNotBringBackAnOldName(t *testing.T) {
	p := newParlor(t)
	for _, name := range []string{"Annabel", "Anastasia"} { // without a record, and then with one
		p.start(3, nil)
		p.take("ann", 1)
		r := p.Request("ann", "stats", nil)
		r.From.Name = name
		p.Send(r)
		p.take("bob", 2).Says("wins")
		records, err := p.Options.Store.Records(t.Context(), p.Place.Community(), "ann")
		if got := records.Records["chips"].Player.Name; err != nil || got != name {
			t.Errorf("the record of %s is called %q: %v", name, got, err)
		}
	}
}

func TestATableInADirectMessageAsksForNoJoin(t *testing.T) {
	p := newParlor(t)
	p.Place.Guild = ""
	p.Slash("ann", "chips open", nil)
	p.take("ann", 1).Refused("Play HAL").Lacks("Join")
}
