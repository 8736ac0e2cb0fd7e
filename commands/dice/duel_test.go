package dice_test

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"parlor/commands/dice"
	"parlor/commands/records"
	"parlor/commands/settings"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

var hands = regexp.MustCompile("`[1-6]( [1-6]){4}`")

// ring is where ann challenges bob. Its dice are not seeded, so any number may press at once.
type ring struct {
	*playtest.Parlor
	t *testing.T
}

func newRing(t *testing.T) ring {
	return ring{playtest.New(t, dice.Feature(), records.Feature(dice.Feature()), settings.Feature()), t}
}

func (r ring) challenge(mode string, rounds int) playtest.Seen {
	return r.Slash("ann", "dice", playtest.Options{"mode": mode, "rounds": rounds, "opponent": playtest.Person("bob")})
}

func (r ring) dealt(rounds int) playtest.Seen {
	return r.Press("bob", r.challenge("draw", rounds), "Accept")
}

// underway has played one round of three. It is bob's turn.
func (r ring) underway() playtest.Seen {
	return r.Press("bob", r.Press("ann", r.dealt(3), "Stand"), "Stand")
}

func (r ring) stats(who string) playtest.Seen { return r.Slash(who, "stats", nil) }

// posts lets time pass, and requires so many notices.
func (r ring) posts(d time.Duration, want int) []playtest.Seen {
	r.t.Helper()
	posts := r.Pass(d)
	if len(posts) != want {
		r.t.Fatalf("want %d notices, got %v", want, posts)
	}
	return posts
}

func TestWhoCanBeChallenged(t *testing.T) {
	r := newRing(t)
	against := func(whom chat.Person) playtest.Seen {
		return r.Slash("ann", "dice", playtest.Options{"opponent": whom})
	}
	against(playtest.Person("ann")).Refused("yourself")
	against(chat.Person{ID: "7", Bot: true}).Refused("bots")
	r.challenge("draw", 16).Refused("1 to 15")
	r.Place.Guild = ""
	against(playtest.Person("bob")).Refused("BOB can't see this direct message")
	against(playtest.HAL()).Says("HAL first", "Round 5")
}

func TestNothingIsThrownWithoutConsent(t *testing.T) {
	r := newRing(t)
	offer := r.challenge("draw", 3).Says("ANN challenges you to 3 rounds").Pings("bob")
	if hands.MatchString(offer.FullText()) || offer.Picture != nil || offer.Awaits.ID != "bob" {
		t.Errorf("the challenge is %+v", offer.Reply)
	}
	r.Press("ann", offer, "Accept").Refused("Only BOB")
	r.Press("cy", offer, "Accept").Refused("between ANN and BOB")
	r.Press("cy", offer, "Decline").Refused("between ANN and BOB")
	pressID(r.Parlor, "bob", strings.Replace(offer.Button("Accept").ID, "accept", "stand", 1)).Refused("don't know")
	r.Wait(time.Minute)
	r.Press("bob", offer, "Decline").Says("BOB declined").Pings("ann")
	r.Press("bob", offer, "Accept").Refused("BOB declined")

	offer = r.challenge("classic", 3)
	r.Wait(time.Minute)
	r.Press("ann", offer, "Decline").Says("ANN withdrew").Pings()

	early, late := r.challenge("draw", 3), r.challenge("classic", 3)
	r.posts(10*time.Minute-time.Second, 0)
	r.Press("bob", early, "Accept").Says("<@ann> to move").Pings("ann")
	r.posts(time.Second, 0)
	r.Press("bob", late, "Accept").Refused("expired")
	r.stats("bob").Lacks("duels")
}

func TestClassicDuelFollowsTheStarsAndIsNotRated(t *testing.T) {
	r := ring{seeded(t, 1), t}
	want := play.NewRecord(playtest.Person("ann"))
	for range 30 {
		game := r.Press("bob", r.challenge("classic", 3), "Accept").Lacks("Elo")
		switch lead := starLead(game); {
		case lead > 0:
			game.Says("<@ann> wins the game")
			want.Wins++
		case lead < 0:
			game.Says("<@bob> wins the game")
			want.Losses++
		default:
			game.Says("game is tied")
			want.Ties++
		}
	}
	got, err := r.Options.Store.Records(t.Context(), "1", "ann")
	if want.Stored = true; err != nil || len(got.Records) != 1 || got.Records["dice-classic-duel"] != want || min(want.Wins, want.Losses, want.Ties) == 0 {
		t.Errorf("recorded %+v, %v; want %+v with every outcome", got, err, want)
	}
}

func TestLongestDuelLeavesAThirdMoreForTranslations(t *testing.T) {
	r := ring{seeded(t, 1), t}
	long := func(digit string) chat.Person {
		return chat.Person{ID: strings.Repeat(digit, 20), Name: strings.Repeat("_", 32)}
	}
	r.Adjust = func(request *chat.Request) { request.From = long(request.From.ID) }
	longest := 0
	for range 50 {
		offer := r.Slash("1", "dice", playtest.Options{"rounds": 15, "opponent": long("2")})
		r.Press("2", offer, "Accept").Says("Round 15")
		again := r.Press("2", offer, "Accept").Refused("Round 15") // the same, under one more line
		longest = max(longest, len(utf16.Encode([]rune(again.FullText()))))
	}
	if t.Logf("the longest has %d characters", longest); longest*4/3 > 2000 {
		t.Error("that is too long")
	}
}

func TestDrawDuelAlternatesAndOutlastsRestarts(t *testing.T) {
	r := newRing(t)
	table := r.dealt(2)
	for turn, who := range []string{"ann", "bob", "bob", "ann"} {
		r.Restart()
		table.Says("<@"+who+"> to move", "ANN", "BOB").Pings()
		if !table.Edit || table.Picture == nil || table.Awaits.ID != who {
			t.Fatalf("turn %d is %+v", turn, table.Reply)
		}
		if turn == 2 {
			table.Says("Round 1", "Round 2 of 2", "You choose first")
		}
		if turn == 3 {
			table.Says("BOB rerolled 1 die. You choose last.")
		}
		r.Press(map[string]string{"ann": "bob", "bob": "ann"}[who], table, "A").Refused("turn")
		r.Press(who, table, "Reroll").Refused("No dice are marked")
		face := strings.TrimPrefix(table.Button("E").Label, "E·")
		marked := r.Press(who, table, "E").Says("Marked to reroll: E (" + face + ")")
		if bytes.Equal(marked.Picture.PNG, table.Picture.PNG) {
			t.Error("the picture lacks the mark")
		}
		table = r.Press(who, marked, "Reroll").Lacks("Marked")
	}
	switch table.Lacks("to move"); {
	case table.Has("<@ann> wins the game"):
		table.Says("ANN 1016 (+16)", "BOB 984 (-16)")
	case table.Has("<@bob> wins the game"):
		table.Says("BOB 1016 (+16)", "ANN 984 (-16)")
	default:
		table.Says("game is tied", "ANN 1000 (+0)")
	}
}

func TestOnlyAFreshNewestMessageIsEdited(t *testing.T) {
	r := newRing(t)
	posted := func(s playtest.Seen) playtest.Seen {
		t.Helper()
		if s.Edit || s.Private {
			t.Fatalf("want a new public message, got %+v", s.Reply)
		}
		return s
	}
	first := r.dealt(3)
	r.Wait(30 * time.Second)
	if marked := r.Press("ann", first, "A").Pings(); !marked.Edit {
		t.Error("a mark posted a message")
	}
	second := posted(r.Press("ann", first, "Stand")).Pings("bob")

	private := r.Press("bob", first, "Stand").Refused("out of date", "<@bob> to move").Pings()
	if private = r.Press("bob", private, "B"); !private.Edit || !private.Private {
		t.Errorf("a mark in private gave %+v", private.Reply)
	}
	posted(r.Press("bob", private, "Reroll")).Says("Round 2 of 3").Pings("bob")
	posted(r.Press("ann", second, "Resign")).Says("ANN resigned", "<@bob> wins the game").Pings("bob")
}

func TestDoubleClicksCountOnce(t *testing.T) {
	r := newRing(t)
	once := func(on playtest.Seen, label string, who ...string) playtest.Seen {
		t.Helper()
		answers := r.Together(6, func(i int) playtest.Seen { return r.Press(who[i%len(who)], on, label) })
		if len(answers) != 1 {
			t.Fatalf("%s counted %d times", label, len(answers))
		}
		return answers[0]
	}
	table := once(r.challenge("draw", 2), "Accept", "bob")
	table = once(once(table, "Stand", "ann"), "Stand", "bob").Says("<@bob> to move")
	end := once(table, "Resign", "bob")
	r.stats("ann").Says("Draw poker duels · Elo 1016\n1 win, 0 losses, 0 ties")
	r.Slash("bob", "leaderboard", nil).Says("🥇 ANN · 1016", "Your place: 2")
	once(end, "Play again", "ann", "bob").Says("2 rounds of draw poker")
}

func TestPlayAgainChallengesTheOther(t *testing.T) {
	r := newRing(t)
	end := r.Press("bob", r.challenge("classic", 2), "Accept")
	r.Press("cy", end, "Play again").Refused("between")
	r.Press("bob", end, "Play again").Says("BOB challenges you to 2 rounds").Pings("ann")
	r.Restart()
	offer := r.Press("ann", end, "Play again").Refused("already been offered")
	if next := r.Press("ann", offer, "Accept").Says("Round 2").Pings("bob"); next.Private || next.Edit {
		t.Errorf("the rematch is %+v", next.Reply)
	}
	r.Press("ann", end, "Play again").Refused("already had its rematch")
}

func TestClockRemindsOnceAndThenForfeits(t *testing.T) {
	r := newRing(t)
	table := r.underway()
	r.posts(59*time.Second, 0)
	r.Press("bob", table, "A") // a mark buys no time
	reminder := r.posts(time.Second, 1)[0].Says("waiting, BOB", "<@bob> to move", "Marked").Pings("bob")
	if next := r.Press("bob", reminder, "Reroll").Says("<@ann> to move"); !next.Edit {
		t.Error("the reminder is not the newest message")
	}
	r.posts(time.Minute, 1)[0].Pings("ann")
	r.Restart()
	r.posts(9*time.Minute-time.Second, 0)
	r.posts(time.Second, 1)[0].Says("ANN ran out of time", "<@bob> wins the game", "BOB 1016 (+16)").Pings("ann", "bob")
	r.posts(time.Hour, 0)
}

func TestResigningAtABadFirstThrowIsALoss(t *testing.T) {
	r := newRing(t)
	end := r.Press("bob", r.dealt(3), "Resign").Says("BOB resigned", "<@ann> wins the game", "1016 (+16)")
	r.stats("bob").Says("0 wins, 1 loss")
	r.Press("ann", end, "Play again").Pings("bob")
}

func TestATimeoutHasAWinnerOnlyOnceBothHaveChosen(t *testing.T) {
	r := newRing(t)
	r.dealt(3)
	r.PassTurn(10 * time.Minute)[0].Says("ANN ran out of time", "no winner")
	r.stats("ann").Lacks("duels")
}

func TestWhereTheBotCannotPostTheNextPressTells(t *testing.T) {
	r := newRing(t)
	r.CanPost = false
	table := r.underway().Says("no reminder")
	r.posts(time.Minute, 0)
	r.posts(9*time.Minute, 0)
	r.Press("bob", table, "Stand").Refused("BOB ran out of time", "<@ann> wins the game")
	r.stats("ann").Says("1 win")
}

func TestForgettingResignsAndBringsNobodyBack(t *testing.T) {
	r := newRing(t)
	end := r.Press("bob", r.challenge("classic", 1), "Accept")
	offer, table := r.challenge("draw", 1), r.underway()
	r.Press("bob", r.Slash("bob", "forget", nil), "Delete").Says("erased")
	if notice := r.posts(0, 1)[0].Says("has resigned", "<@ann> wins the game").Pings("ann"); notice.Buttons != nil {
		t.Errorf("the notice has %v", notice.Buttons)
	}
	r.Press("ann", end, "Play again").Refused("no longer")
	r.Press("ann", offer, "Decline").Refused("no longer")
	r.Press("ann", table, "Resign").Refused("no longer")
	r.stats("ann").Says("Elo 1016")
	r.stats("bob").Lacks("duels")
}

func TestAnOpenDuelGoesToTheFirstWhoAccepts(t *testing.T) {
	p := playtest.New(t, dice.Feature())
	p.Slash("ann", "dice", playtest.Options{"open": true, "opponent": playtest.Person("bob")}).Refused("only one")
	offer := p.Slash("ann", "dice", playtest.Options{"open": true, "mode": "draw"}).Says("ANN", "5 rounds").Pings()
	p.Press("ann", offer, "Accept").Refused("your own")
	p.Press("bob", offer, "Withdraw").Refused("Only ANN")
	p.Restart()
	duels := p.Together(8, func(i int) playtest.Seen { return p.Press(strconv.Itoa(i/2), offer, "Accept") })
	if len(duels) != 1 {
		t.Fatalf("%d were seated", len(duels))
	}
	duels[0].Says("<@ann> to move")

	withdrawn, lapsed := p.Slash("cy", "dice", playtest.Options{"open": true}), p.Slash("dee", "dice", playtest.Options{"open": true})
	p.Press("cy", withdrawn, "Withdraw").Says("closed")
	p.Pass(10 * time.Minute)
	p.Press("bob", withdrawn, "Accept").Refused("closed")
	p.Press("bob", lapsed, "Accept").Refused("closed")
}

func TestTheMenuItemOpensOneTableForADoubleClick(t *testing.T) {
	p := playtest.New(t, dice.Feature())
	enter := func(int) playtest.Seen {
		r := p.Request("ann", "", nil)
		r.Button = dice.Feature().Menu[0].Button
		return p.Send(r)
	}
	p.Wait(2900 * time.Millisecond)
	tables := p.Together(4, enter)
	if len(tables) != 1 || tables[0].Edit || tables[0].Private {
		t.Fatalf("opened %+v", tables)
	}
	p.Wait(200 * time.Millisecond)
	enter(0).Refused("already")
	p.Press("ann", tables[0], "Stand")
	enter(0).Says("round 1 of 5")
}

// storedDuel is a duel of five rounds, in which ann has had the better hand in each that was dealt.
func storedDuel(rounds, choices int, ending string) string {
	const round = `[{"thrown":[6,6,6,6,6],"hand":[6,6,6,6,6]},{"thrown":[6,4,3,2,1],"hand":[6,4,3,2,1]}]`
	return `{"place":{"guild":"1","channel":"10"},"mode":"draw","seats":[{"id":"ann","name":"ANN"},{"id":"bob","name":"BOB"}],` +
		`"game":{"length":5,"rounds":[` + strings.Repeat(round+",", rounds-1) + round + `],"choices":` + strconv.Itoa(choices) + `}` + ending + `}`
}

func TestADuelEndsOnceItIsDecided(t *testing.T) {
	const ended = `,"end":{"reason":"played-out","seat":1,"at":"2030-01-01T12:00:00Z"}`
	for name, c := range map[string]struct{ document, press, who, want string }{
		"at the third win":           {storedDuel(3, 5, ""), "duel:stand:k7:1:6", "bob", "last 2 rounds"},
		"stored past that point":     {storedDuel(4, 7, ""), "duel:stand:k7:1:8", "ann", "last round"},
		"stored in its last round":   {storedDuel(5, 9, ""), "duel:stand:k7:1:10", "bob", "5–0"},
		"stored with all its rounds": {storedDuel(5, 10, ended), "duel:resign:k7:1", "bob", "5–0"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRing(t)
			row := play.Row{Kind: "duel", Header: play.Header{ID: "k7", TurnBegan: r.Now}, JSONVersion: 1, JSON: []byte(c.document)}
			if err := r.Options.Store.Commit(t.Context(), play.Change{At: r.Now, Rows: []play.Row{row}}); err != nil {
				t.Fatal(err)
			}
			end := pressID(r.Parlor, c.who, c.press).Says("<@ann> wins the game", c.want)
			r.Press("ann", end, "Play again").Says("5 rounds")
		})
	}
}
