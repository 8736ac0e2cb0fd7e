package daily_test

import (
	"context"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// finishIn scores 9, and spends the given time on the word.
func (p parlor) finishIn(who string, took time.Duration) playtest.Seen {
	word := p.allButTheWord(who, p.menu(who))
	p.Wait(took)
	return p.guess(who, word, dayOf(word).Word("en").Answer)
}

func (p parlor) forget(who string) { p.Press(who, p.Slash(who, "forget", nil), "Delete") }

func TestTimeBreaksTiesAndADayWithoutOneRanksLast(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	untimed := play.Row{
		Kind: "daily", Header: play.Header{ID: "abe", Owner: "abe"}, JSONVersion: play.JSONVersion,
		JSON: []byte(`{"sheets":[{"day":1462,"stars":{"solved":true},"row":{"solved":true}}]}`),
	}
	if err := p.Options.Store.Commit(t.Context(), play.Change{Rows: []play.Row{untimed}}); err != nil {
		t.Fatal(err)
	}
	p.guess("abe", p.open("abe", "Word"), p.today().Word("en").Answer)
	p.finishIn("ann", time.Hour+2*time.Second)
	p.finishIn("bob", 75*time.Second)
	p.finishWithoutWord("cy")
	p.until(t, "2030-01-02 09:00:00", 1).Says("👑 BOB · 9/9 · 1:15\n2. ANN · 9/9 · 1:00:02\n3. ABE · 9/9\n4. CY · 6/9 · 0:00")
}

func TestTheClockStopsBetweenPuzzles(t *testing.T) {
	p := newParlor(t)
	menu := p.menu("ann")
	p.Wait(time.Hour)
	word := p.Press("ann", menu, "Word")
	p.Wait(10 * time.Second)
	p.Press("ann", word, "Give up")
	p.Wait(time.Hour)
	dice := p.Press("ann", menu, "Dice")
	p.Wait(5 * time.Second)
	p.guess("ann", dice, hiddenRow(p.today()))
	p.Wait(time.Hour)
	p.winChips("ann", menu).Says("6/9 · 0:15")
}

func TestANewSeasonLeavesTheDailyAlone(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	p.finish("ann")
	p.until(t, "2030-01-02 09:00:00", 1)
	p.finish("ann")
	confirm := p.Request("owner", "", nil)
	confirm.Button = p.manage("settings reset", nil).Button("Reset").ID
	confirm.Manager = true
	p.Send(confirm).Says("new season")
	p.menu("ann") // This must not count her points a second time.
	p.until(t, "2030-01-02 09:01:00", 1).Says("👑 ANN", "1. ANN")
	p.ladder("daily").Says("ANN · 18")
	p.ladder("streak").Says("ANN · 2")
	p.Slash("ann", "stats", nil).Says("1 crown")
}

func TestAResultFromElsewhereCountsOnceTheServersPlayIsPressed(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	post := p.until(t, "2030-01-02 09:00:00", 1)
	server := p.Place
	p.Place = chat.Place{Channel: "77"}
	p.finish("ann")
	p.Place = server
	p.Press("ann", post, "Play").Says("posts your result")
	p.until(t, "2030-01-02 09:01:00", 1).Says("1. ANN · 9/9")
}

func TestAStreakKeptElsewhereStaysOnTheLadder(t *testing.T) {
	p := newParlor(t)
	p.finish("ann")
	for range 3 {
		p.Wait(aDay)
		p.moveTo("2")
		p.finish("ann")
	}
	p.moveTo("1")
	p.ladder("streak").Says("ANN · 4")
}

func TestMovingWestLosesNoPoints(t *testing.T) {
	p := newParlor(t)
	p.configure(playtest.Options{"timezone": "UTC+12", "time": "1am"})
	p.until(t, "2030-01-01 13:00:00", 1).Says("Daily #1463")
	p.configure(playtest.Options{"timezone": "UTC-8"})
	p.finish("ann").Says("Daily #1462")
	p.ladder("daily").Says("ANN · 9")
	p.until(t, "2030-01-01 13:01:00", 1).Says("ANN · 9/9")
}

func TestAnErasedPlayerLeavesThePost(t *testing.T) {
	for name, erase := range map[string]func(parlor){
		"removed":   func(p parlor) { p.manage("settings remove", playtest.Options{"player": playtest.Person("ann")}) },
		"forgotten": func(p parlor) { p.forget("ann") },
	} {
		t.Run(name, func(t *testing.T) {
			p := newParlor(t)
			p.configure(nil)
			p.finish("ann")
			p.until(t, "2030-01-02 09:00:00", 1)
			p.finish("ann")
			p.finish("bob")
			p.until(t, "2030-01-02 09:01:00", 1).Says("ANN")
			erase(p)
			p.until(t, "2030-01-02 09:02:00", 1).Says("1. BOB").Lacks("ANN")
		})
	}
}

func TestOnlyATimeOrPostMovesOrRestartsThePost(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	games := p.Place.Channel
	p.Place.Channel = "staff"
	p.configure(playtest.Options{"timezone": "Europe/Lisbon"}).Says("<#" + games + ">")
	p.configure(playtest.Options{"crown": false}).Says("<#" + games + ">")
	post := p.until(t, "2030-01-02 09:00:00", 1)

	p.configure(playtest.Options{"post": true}).Says("<#staff>")
	p.finish("ann")
	edit := p.until(t, "2030-01-02 09:01:00", 1)
	next := p.until(t, "2030-01-03 09:00:00", 1)
	if post.Channel != games || edit.Channel != games || next.Channel != "staff" {
		t.Errorf("the post went to %s, its edit to %s, and the next post to %s", post.Channel, edit.Channel, next.Channel)
	}

	p.configure(playtest.Options{"post": false})
	p.configure(playtest.Options{"timezone": "UTC-6"}).Says("not posted", "summer time")
	p.until(t, "2030-01-05 09:00:00", 0)
}

func TestARefusedPostIsShownUntilOneGetsThrough(t *testing.T) {
	for obstacle, cause := range map[chat.Obstacle]string{
		chat.ErrNoPermission: "Send Messages", chat.ErrThreadLocked: "locked", chat.ErrContentBlocked: "AutoMod",
	} {
		p := newParlor(t)
		p.configure(nil)
		p.Wait(aDay)
		if err := p.Sweep(t.Context(), playtest.Shard()); err != nil {
			t.Fatal(err)
		}
		refuse := func(context.Context, chat.Notice) (string, error) { return "", obstacle }
		if err := p.Deliver(t.Context(), playtest.Shard(), refuse); err != nil {
			t.Fatal(err)
		}
		p.manage("settings show", nil).Says(cause)
		p.until(t, "2030-01-03 09:00:00", 1)
		p.manage("settings show", nil).Lacks(cause)
	}
}
