package commands_test

import (
	"slices"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/playtest"
)

func group(channel string) chat.Place { return chat.Place{Channel: channel, Group: true} }

// asUserInstall runs a test in each kind of place that only a person's own install reaches.
func asUserInstall(t *testing.T, test func(*testing.T, parlor)) {
	for name, place := range map[string]chat.Place{"group": group("70"), "server": {Guild: "7", Channel: "70"}} {
		t.Run(name, func(t *testing.T) {
			p := newParlor(t)
			p.Place, p.CanPost = place, false
			test(t, p)
		})
	}
}

// passInSilence sweeps twice a minute, and requires that the bot posts nothing.
func (p parlor) passInSilence(t *testing.T, minutes int) {
	t.Helper()
	for range 2 * minutes {
		if posts := p.Pass(30 * time.Second); len(posts) > 0 {
			t.Fatalf("the bot posted:\n%s", posts[0].Text)
		}
	}
}

// duel has ann challenge bob to draw poker, and bob accept.
func (p parlor) duel() playtest.Seen {
	return p.Press("bob", p.Slash("ann", "dice", options{"opponent": playtest.Person("bob"), "mode": "draw"}), "Accept")
}

func (p parlor) hush(who string) {
	p.Adjust = func(r *chat.Request) { r.PrivateOnly = r.From.ID == who }
}

func (p parlor) readInFrench(who string) {
	p.Adjust = func(r *chat.Request) {
		if r.From.ID == who {
			r.Reader = locale.Of("fr")
		}
	}
}

func TestAUserInstallPlaysEveryKindOfChips(t *testing.T) {
	asUserInstall(t, func(t *testing.T, p parlor) {
		p.Press("bob", p.Slash("ann", "chips open", options{"chips": 3}), "Join")
		end := p.play(1, 2).Says("<@bob> wins", "1016 (+16)")
		p.Press("ann", end, "Review").Says("threw a win away")
		p.Press("bob", p.Press("ann", end, "Rematch").Says("<@bob> to move"), "Decline")

		p.start(7, options{"player3": playtest.Person("cat")})
		p.play(1, 2)
		p.take("cat", 4).Says("<@ann> wins")

		p.Press("ann", p.Slash("ann", "chips open", options{"chips": 57}), "Play HAL")
		p.Slash("ann", "chips hint", nil).Says("take 8")
		p.Slash("ann", "stats", options{"player": playtest.Person("bob")}).Says("1 win")
		p.Slash("ann", "leaderboard", nil).Says("ANN", "BOB", "CAT")
		p.passInSilence(t, 11)
	})
}

func TestAUserInstallsClocksEndGamesWithoutAPost(t *testing.T) {
	asUserInstall(t, func(t *testing.T, p parlor) {
		p.start(23, nil)
		board := p.play(1, 1).Says("no reminder")
		duel := p.Press("bob", p.Press("ann", p.duel(), "Stand"), "Stand").Says("no reminder")
		race := p.Slash("ann", "scramble", nil)
		p.Restart()
		p.passInSilence(t, 11)
		p.Slash("cat", "chips status", nil).Says("<@bob> wins")
		p.Press("ann", board, "1").Says("<@bob> wins")
		p.Press("bob", duel, "Stand").Says("<@ann> wins the game")
		p.Press("cat", race, "Guess").Says("The word was")
		p.Slash("bob", "stats", nil).Says("1 win")
	})
}

func TestAUserInstallPostsNothingForAReplacedGameOrAForgottenPlayer(t *testing.T) {
	asUserInstall(t, func(t *testing.T, p parlor) {
		p.start(21, nil)
		p.passInSilence(t, 3)
		p.start(23, nil).Says("23 chips left")
		p.play(1, 1)
		p.duel()
		there := p.Place
		p.Place, p.CanPost = chat.Place{Channel: "5"}, true // from where the bot can post
		p.Press("ann", p.Slash("ann", "forget", nil), "Delete")
		p.passInSilence(t, 1)
		p.Place, p.CanPost = there, false
		p.Slash("bob", "stats", nil).Says("1 win")
	})
}

func TestNobodyIsPesteredThroughAUserInstall(t *testing.T) {
	asUserInstall(t, func(_ *testing.T, p parlor) {
		for range 2 {
			p.Press("bob", p.start(23, nil).Pings("ann", "bob"), "Decline")
		}
		p.Press("bob", p.start(23, nil).Pings("ann"), "Decline")
		p.Slash("bob", "challenges", options{"allow": false})
		p.start(23, nil).Refused("turned challenges off")
	})
}

func TestEachGroupHasItsOwnRecords(t *testing.T) {
	p := newParlor(t)
	p.Place, p.CanPost = group("70"), false
	p.beat("bob", "ann")
	for _, elsewhere := range []chat.Place{group("71"), {Channel: "72"}, {Guild: "70", Channel: "73"}} {
		p.Place = elsewhere
		p.Slash("bob", "stats", nil).Says("0 wins").Lacks("1 win")
	}
	p.Place = group("70")
	p.Slash("bob", "stats", nil).Says("1 win")
}

func TestABusyGroupLinksToItsGame(t *testing.T) {
	p := newParlor(t)
	p.Place, p.CanPost = group("70"), false
	board := p.start(23, nil)
	p.start(23, nil).Refused("/channels/@me/70/"+board.Message.ID, "Finish it first").Lacks("thread")
}

func TestAGroupsGameKeepsItsStartersLanguage(t *testing.T) {
	p := newParlor(t)
	p.Place, p.CanPost = group("70"), false
	p.readInFrench("ann")
	p.start(23, nil)
	p.play(1, 1)
	if g, err := p.Options.Store.RunningIn(t.Context(), "chips", "70"); err != nil || g.Language != locale.Of("fr") {
		t.Errorf("the game is in %q, %v", g.Language, err)
	}
}

func TestAnyRequestShowsThatTheBotWasRemovedOrInstalled(t *testing.T) {
	for name, begin := range map[string]func(parlor) (request func()){
		"a strike":    func(p parlor) func() { p.start(23, nil); return func() { p.take("ann", 99) } },
		"out of turn": func(p parlor) func() { p.start(23, nil); return func() { p.take("bob", 1).Refused() } },
		"a duel's bystander": func(p parlor) func() {
			duel := p.duel()
			return func() { p.Press("cat", duel, "Stand").Refused() }
		},
		"a wrong guess": func(p parlor) func() {
			p.Slash("ann", "scramble", nil)
			return func() { p.Slash("bob", "guess", options{"word": "x"}).Refused() }
		},
	} {
		t.Run(name, func(t *testing.T) {
			removed, installed := newParlor(t), newParlor(t)
			installed.CanPost = false
			for _, p := range []parlor{removed, installed} {
				request := begin(p)
				p.CanPost = !p.CanPost
				request()
			}
			removed.passInSilence(t, 11)
			if len(installed.Pass(time.Minute)) == 0 {
				t.Error("the clock is still silent after the install")
			}
		})
	}
}

func TestNoGameBetweenPeopleStartsUnseen(t *testing.T) {
	const cause = "Use External Apps"
	p := newParlor(t)
	p.CanPost = false
	p.hush("ann")
	p.start(23, nil).Refused(cause)
	p.Slash("ann", "chips open", nil).Refused(cause)
	p.Slash("ann", "dice", options{"opponent": playtest.Person("bob")}).Refused(cause)
	p.Slash("ann", "scramble", nil).Refused(cause)
	table := p.Slash("bob", "chips open", nil)
	p.Press("ann", table, "Join").Refused(cause)
	p.Slash("bob", "chips stop", nil)

	p.draw("ann", 1).Button("Stand")
	p.start(23, options{"player2": playtest.HAL()}).Says("23 chips left")
}

func TestAPrivateOnlyPlayersMoveEditsWhatAllCanSee(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	p.hush("bob")
	p.start(23, nil)
	board, challenge := p.take("ann", 1), p.Slash("ann", "dice", options{"opponent": playtest.Person("bob")})
	p.passInSilence(t, 1)
	for _, move := range []playtest.Seen{p.Press("bob", board, "1"), p.Press("bob", challenge, "Accept")} {
		if !move.Edit || move.Private {
			t.Errorf("ann would not see:\n%s", move.Text)
		}
	}
}

func TestAGroupsTableKeepsItsOpenersLanguage(t *testing.T) {
	p := newParlor(t)
	p.Place, p.CanPost = group("70"), false
	p.readInFrench("bob")
	p.Press("bob", p.Slash("ann", "chips open", nil), "Join").Says("99 chips left")
}

func TestNoClockRunsOnAMoveThatOnlyItsPlayerSaw(t *testing.T) {
	const remedy = "message that everyone sees"
	p := newParlor(t)
	p.CanPost = false
	p.hush("bob")
	outdated := p.start(23, nil)
	board := p.take("ann", 1)
	p.take("bob", 1).Refused(remedy)
	p.Press("bob", p.Press("bob", outdated, "1").Refused(), "1").Refused(remedy)
	p.Answer("bob", p.Press("bob", board, "Other"), "2").Says("20 chips left")

	outdated = p.duel()
	table := p.Press("ann", outdated, "Stand")
	p.Press("bob", p.Press("bob", outdated, "Stand").Refused(), "Stand").Refused(remedy)
	p.Press("bob", table, "Stand").Says("Round 2")

	p.Place.Channel = "11"
	p.Slash("bob", "chips start", options{"player1": playtest.Person("bob"), "player2": playtest.HAL()})
	p.take("bob", 1).Says("<@bob> has 1 chip")
}

func TestAPrivateOnlyPlayerDoesNotTakeARaceOutOfSight(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	p.hush("bob")
	round := p.Slash("ann", "scramble", nil)
	p.Slash("bob", "guess", options{"word": "listen"}).Refused("message that everyone sees")
	for _, due := range []string{"starts with", "The word was"} {
		p.Pass(30 * time.Second)
		if reply := p.Press("bob", round, "Guess").Says(due); !reply.Edit || reply.Private {
			t.Errorf("ann would not see:\n%s", reply.Text)
		}
	}
	p.Press("bob", p.Press("bob", round, "Guess").Refused("round 2 of 5"), "Guess").Refused("message that everyone sees")
}

func TestABoardLosesItsButtonsOnceAPressOrAReminderHasReplacedIt(t *testing.T) {
	p := newParlor(t)
	want := func(boards ...playtest.Seen) {
		t.Helper()
		var ids []string
		for _, board := range boards {
			ids = append(ids, board.Message.ID)
		}
		if p.Posts(); !slices.Equal(slices.Sorted(slices.Values(p.Stripped)), ids) {
			t.Errorf("stripped %v; want %v", p.Stripped, ids)
		}
		p.Stripped = nil
	}
	first := p.Press("ann", p.start(23, nil), "1") // an edit
	want()
	reminder := p.Pass(time.Minute)[0]
	want(first)
	p.Wait(31 * time.Second)
	pressed := p.Press("bob", reminder, "1")
	want(reminder)
	typed := p.take("ann", 1)
	want()
	p.Wait(31 * time.Second)
	last := p.Press("bob", typed, "1")
	want(pressed, typed)
	p.Wait(31 * time.Second)
	p.CanPost = false
	p.Press("ann", last, "1")
	want()
}
