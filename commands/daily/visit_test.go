package daily_test

import (
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

func TestEveryScreenIsPrivateAndInPlace(t *testing.T) {
	p := newParlor(t)
	menu := p.menu("ann").Says("Daily #1462", chat.Relative((p.today() + 1).Date()))
	if !menu.Private || menu.Edit {
		t.Errorf("the menu is %+v", menu.Reply)
	}
	for _, name := range []string{"Chips", "Dice", "Word"} {
		puzzle := p.Press("ann", menu, name).Lacks("Solved", "Missed")
		if back := p.Press("ann", puzzle, "Back"); !puzzle.Private || !puzzle.Edit || !back.Edit || back.Text != menu.Text {
			t.Errorf("%s is %+v, and leads back to %+v", name, puzzle.Reply, back.Reply)
		}
	}
}

func TestTwoDevicesScoreOnce(t *testing.T) {
	p := newParlor(t)
	word := p.allButTheWord("bob", p.menu("bob"))
	if answered := p.Together(6, func(int) playtest.Seen { return p.Press("bob", word, "Give up") }); len(answered) != 6 {
		t.Errorf("%d of 6 presses were answered", len(answered))
	}
	p.menu("bob").Says("🟥 Word · 0 points", "6/9", "1-day streak", "1 player")
	p.ladder("daily").Says("BOB · 6")
}

func TestShareIsPublicOnceAndGivesNothingAway(t *testing.T) {
	p := newParlor(t)
	word := p.allButTheWord("ann", p.menu("ann"))
	p.guess("ann", word, p.today().Word("en").Tiles())
	done := p.guess("ann", word, p.today().Word("en").Answer)
	shares := p.Together(4, func(int) playtest.Seen { return p.Press("ann", done, "Share") })
	const want = "### 🌞 Daily #1462 · ANN\n🪙🟩 3 · 🎲🟩 3 · 🔤🟨 2\n**8/9 · 0:00** · 🔥 **1-day streak**"
	if len(shares) != 1 || shares[0].Private || shares[0].Edit || shares[0].Pings().Text != want {
		t.Fatalf("shared %+v", shares)
	}
	p.Press("bob", done, "Share").Refused("finished")
	if own := p.Press("bob", shares[0], "Play").Says("⬜ Chips"); !own.Private || own.Edit {
		t.Errorf("the share's button gave %+v", own.Reply)
	}
}

func TestSharesPastTheLimitArePrivate(t *testing.T) {
	p, lookUps := newParlor(t), 0
	p.Options.LookUpLimit = func(string) (time.Time, bool) { lookUps++; return p.Now, lookUps <= 1 }
	p.Restart()
	p.finish("ann")
	for _, private := range []bool{false, true} {
		if shared := p.Press("ann", p.menu("ann"), "Share").Says("1-day streak"); shared.Private != private {
			t.Errorf("share %d is %+v", lookUps, shared.Reply)
		}
	}
}

func (p parlor) pressID(who, id string) playtest.Seen {
	r := p.Request(who, "", nil)
	r.Button = id
	return p.Send(r)
}

func TestNumbersThatNoButtonCarriesAreRefused(t *testing.T) {
	p := newParlor(t)
	for _, id := range []string{"daily:open::1462:3", "daily:open::1462:-1", "daily:share::9", "daily:open:practice:1462:0", "daily:share:practice:9"} {
		p.pressID("ann", id).Refused()
	}
}

func TestButtonsOfTheEarlierPuzzlesAreRefused(t *testing.T) {
	p := newParlor(t)
	for _, id := range []string{"daily:take::1462:2", "daily:mark::1462:0:1", "daily:reroll::1462:0", "daily:stand::1462"} {
		p.pressID("ann", id).Refused()
	}
}

func TestPracticeCountsForNothingAndLeavesTodayAlone(t *testing.T) {
	p := newParlor(t)
	practise := func(day int) playtest.Seen { return p.Slash("ann", "daily", playtest.Options{"number": day}) }
	word := p.allButTheWord("ann", p.menu("ann"))
	p.solve("ann", practise(1460).Says("Daily #1460", "Practice")).Says("9/9", "Practice").Lacks("streak")
	practise(1460).Lacks("🟩")
	p.solve("bob", p.Slash("bob", "daily", playtest.Options{"number": 1}))
	p.Press("ann", word, "Give up").Says("6/9", "1-day streak")
	p.ladder("daily").Says("ANN · 6").Lacks("BOB")
	practise(1462).Says("6/9")
	for _, day := range []int{-1, 0, 1461, 1463, 1 << 53} {
		practise(day).Refused("1 to 1460", "/daily number:1460")
	}
}

func TestADayThatCanStillBeBegunFarWestIsNoPractice(t *testing.T) {
	p := newParlor(t)
	p.configure(playtest.Options{"timezone": "Pacific/Kiritimati", "post": false})
	p.Wait(-time.Hour) // it is the 2nd there, and still the 31st at UTC-12
	p.Slash("ann", "daily", playtest.Options{"number": 1461}).Refused("1 to 1460", "Today is 1463")
}

func TestPracticeEndsAnAttemptThatIsStillOpenFurtherWest(t *testing.T) {
	p := newParlor(t)
	p.configure(playtest.Options{"timezone": "America/Los_Angeles", "post": false})
	word, untouched := p.allButTheWord("ann", p.menu("ann")), p.allButTheWord("bob", p.menu("bob"))
	p.Wait(37 * time.Hour) // it is the 3rd in UTC, and still the 2nd there
	p.moveTo("")
	answer := dayOf(word).Word("en").Answer
	p.Press("ann", p.Press("ann", p.Slash("ann", "daily", playtest.Options{"number": 1462}), "Word"), "Give up").Says(answer)
	p.moveTo("1")
	p.Press("ann", word, "Guess").Says("is over")
	p.guess("bob", untouched, answer)
	p.ladder("daily").Says("BOB · 9", "ANN · 6")
}

func TestTheDicesReasoningIsBehindAButtonAndOnlyForAnEndedPuzzle(t *testing.T) {
	p := newParlor(t)
	const firstStep = "-# 1 · "
	ended := p.guess("ann", p.open("ann", "Dice"), hiddenRow(p.today())).Lacks(firstStep)
	p.Press("ann", p.Press("ann", ended, "Why?").Says(firstStep), "Back").Says("Solved")
	p.Press("bob", ended, "Why?").Lacks(firstStep, "was hiding")
}

func TestAStoredPracticeKeepsItsProgress(t *testing.T) {
	p := newParlor(t)
	stored := play.Row{
		Kind: "daily-practice", Header: play.Header{ID: "ann", Owner: "ann"}, JSONVersion: play.JSONVersion,
		JSON: []byte(`{"sheet":{"day":200,"row":{"solved":true}}}`),
	}
	if err := p.Options.Store.Commit(t.Context(), play.Change{Rows: []play.Row{stored}}); err != nil {
		t.Fatal(err)
	}
	p.pressID("ann", "daily:menu:practice:200").Says("🟩 Dice")
}
