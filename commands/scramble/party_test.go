package scramble_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands/scramble"
	"parlor/internal/chat"
	"parlor/internal/playtest"
)

const (
	halfARound = 15 * time.Second // at a party
	countDelay = 3 * time.Second  // at most
)

// party has ann start one.
func (p parlor) party(rounds int) playtest.Seen {
	return p.Slash("ann", "scramble", playtest.Options{"rounds": rounds, "mode": "party"})
}

// solve has people answer a party's open round, in order.
func (p parlor) solve(people ...string) {
	p.t.Helper()
	for _, who := range people {
		p.guess(who, p.word()).Says("You got it")
	}
}

// reveal lets a party's round run out, and returns the message that follows it.
func (p parlor) reveal() playtest.Seen {
	p.t.Helper()
	return p.posts(2 * halfARound).Says("The word was")
}

func (p parlor) wantWon(rounds int, people ...string) {
	p.t.Helper()
	for _, who := range people {
		want := fmt.Sprintf(": %d round", rounds)
		if rounds == 0 {
			want = "never played"
		}
		p.Slash(who, "stats", nil).Says(want)
	}
}

func TestAPartyScoresEveryoneOnceARound(t *testing.T) {
	p := newParlor(t)
	first, word := p.party(2), p.word()
	for i, points := range []string{"+3 points", "+2 points", "+1 point", "+1 point"} {
		who := []string{"bob", "cy", "di", "ann"}[i]
		if reply := p.Answer(who, p.Press(who, first, "Guess"), word).Says("You got it", points); !reply.Private {
			t.Fatal("a right answer is public")
		}
		p.guess(who, word).Refused("already")
		p.Restart()
	}
	for _, edit := range []playtest.Seen{p.posts(countDelay), p.posts(halfARound - countDelay).Says(hintFor(word)), p.posts(countDelay).Says(hintFor(word))} {
		if edit.Says("4 solved").Lacks(word).Message.ID != first.Message.ID {
			t.Fatalf("want an edit of the round:\n%s", edit.Text)
		}
	}
	p.silence(halfARound - countDelay - time.Second)
	p.posts(time.Second).Says("The word was "+word, "<@bob> was first of 4", "round 2 of 2", "🥇 BOB · 3 points\n🥈 CY · 2 points\n🥉 DI · 1 point\n🥉 ANN").Lacks("solved")
	p.guess("ed", word).Refused("Too late")
	p.solve("cy", "bob")
	end := p.reveal().Says("<@bob> wins the race", "<@cy> wins the race", "🥇 <@cy> · 5 points", "<@di> · 1 point").Pings()
	p.wantWon(2, "bob", "cy")
	p.wantWon(1, "di", "ann")
	p.wantWon(0, "ed")
	p.Press("di", end, "Play again").Says("party · round 1 of 2")
}

func TestACrowdAllCountsInOneEdit(t *testing.T) {
	p := newParlor(t)
	p.party(1)
	word := p.word()
	if counted := p.Together(120, func(i int) playtest.Seen { return p.guess(fmt.Sprint("guest", i/2), word) }); len(counted) != 60 {
		t.Fatalf("%d answers of 60 people counted", len(counted))
	}
	p.posts(countDelay).Says("60 solved")
	if end := p.reveal(); strings.Count(end.Text, " point") != 10 || strings.Count(end.Text, "wins the race") != 1 {
		t.Errorf("want the best ten and one winner in:\n%s", end.Text)
	}
}

// The Parlor checks every reply against Discord's limits, and that each mention has its name.
func TestAnyNumberCanShareTheWin(t *testing.T) {
	for _, c := range []struct {
		name         string
		crowd, named int
	}{{"Ann", 12, 12}, {strings.Repeat("_", 32), 40, 5}} {
		p := newParlor(t)
		p.Adjust = func(r *chat.Request) { r.From.Name = c.name }
		p.party(4)
		for round := range 4 {
			if round > 0 {
				p.reveal()
			}
			p.solve(fmt.Sprint("first", round), fmt.Sprint("second", round))
			for i := range c.crowd {
				p.solve(fmt.Sprintf("%020d", i))
			}
		}
		p.CanPost = false // so that the end shares a message with the next start
		p.guess("bob", "zzzzz")
		p.silence(2 * halfARound)
		end := p.party(10).Says("round 1 of 10")
		named := strings.Count(end.Text, "wins the race")
		if named < c.named || named < c.crowd && !end.Has(fmt.Sprint(c.crowd-named, " more share the win")) {
			t.Errorf("%d share the win, but:\n%s", c.crowd, end.Text)
		}
	}
}

func TestACountIsNotWrittenOverAnEarlierRound(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	p.party(2)
	p.silence(2 * halfARound)
	p.CanPost = true
	p.Handle(t.Context(), p.Request("bob", "guess", playtest.Options{"word": "zzzzz"})) // as if it crashed after the reply
	p.solve("bob")
	p.silence(countDelay)
	hint := p.posts(halfARound).Says("round 2 of 2", "1 solved")
	p.solve("cy")
	if count := p.posts(countDelay).Says("2 solved"); hint.Edit || count.Message.ID != hint.Message.ID {
		t.Errorf("the hint is %+v, and the count %+v", hint, count)
	}
}

func TestAPartyMovesOnWhereTheBotCannotPost(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	first := p.party(2)
	p.silence(halfARound)
	p.solve("bob") // though the hint is owed
	p.Adjust = func(r *chat.Request) { r.PrivateOnly = r.From.ID == "cy" }
	p.guess("cy", "zzzzz").Refused()
	p.solve("cy")
	p.public(p.Press("di", first, "Shuffle")).Says(hintFor(p.word()), "2 solved")
	p.silence(halfARound)
	p.public(p.Press("di", first, "Guess")).Says("The word was", "<@bob> was first of 2", "round 2 of 2")
}

func TestAPartyGoesOnWithoutThoseWhoAreForgotten(t *testing.T) {
	p := newParlor(t)
	p.party(1)
	p.solve("bob", "cy", "di")
	p.Slash("bob", "forget", nil)
	p.Slash("di", "forget", nil)
	if stored := strings.ToLower(string(p.stored().JSON)); strings.Contains(stored, `"bob"`) || strings.Contains(stored, `"di"`) {
		t.Errorf("still stored: %s", stored)
	}
	p.reveal().Says("<@cy> wins the race").Lacks("<@bob>", "<@di>")
}

func TestAPartyGoesToAThreadAsAParty(t *testing.T) {
	p := newParlor(t)
	p.MayThread = true
	p.start(2)
	p.Press("ann", p.party(3).Refused(), "Play in a thread")
	p.posts(0).Says("party · round 1 of 3")
}

func TestTheMenuItemStartsOnePartyAtATime(t *testing.T) {
	p := newParlor(t)
	press := func(int) playtest.Seen {
		r := p.Request("bob", "", nil)
		r.Button, r.Message.ID = scramble.Feature().Menu[0].Button, "1"
		return p.Send(r)
	}
	for range 2 {
		started := p.Together(4, press)
		if len(started) != 1 || started[0].Edit || started[0].Replaces != nil {
			t.Fatalf("started %+v", started)
		}
		p.Press("bob", p.public(started[0]).Says("party · round 1 of 5"), "Stop")
	}
}

func TestRacingAloneEarnsNothing(t *testing.T) {
	p := newParlor(t)
	p.start(1)
	p.take("ann").Says("does not count in the records")
	p.guess("bob", "zzzzz").Refused()
	p.wantWon(0, "ann")

	p.start(3)
	second := p.take("ann")
	p.Press("bob", second, "Shuffle")
	p.guess("ann", "zzzzz").Refused()
	p.wantWon(0, "ann")
	p.Together(4, func(int) playtest.Seen { return p.Answer("bob", p.Press("bob", second, "Guess"), "zzzzz").Refused() })
	p.wantWon(1, "ann")
	p.take("ann")
	p.take("ann").Lacks("records")
	p.wantWon(3, "ann")

	p.party(1)
	p.solve("ann")
	p.wantWon(3, "ann")
	p.solve("bob")
	p.wantWon(4, "ann")
	p.wantWon(1, "bob")
}

func TestANewMessageReplacesTheRoundsLast(t *testing.T) {
	replaces := func(next playtest.Seen, old ...playtest.Seen) playtest.Seen {
		t.Helper()
		if !slices.EqualFunc(next.Replaces, old, func(id string, s playtest.Seen) bool { return id == s.Message.ID }) {
			t.Fatalf("%q are replaced by:\n%s", next.Replaces, next.Text)
		}
		return next
	}
	p := newParlor(t)
	last := replaces(p.start(4))
	last = replaces(p.take("bob"), last)
	replaces(p.posts(untilHint))
	last = replaces(p.posts(untilHint), last)
	last = replaces(p.Answer("bob", p.Press("bob", last, "Guess"), p.word()), last)
	p.CanPost = false
	p.guess("cy", "zzzzz")
	p.silence(untilHint)
	p.CanPost = true
	last = replaces(p.guess("cy", "zzzzz").Says("Hint"), last)
	last = replaces(p.take("cy"), last)
	replaces(p.Press("cy", last, "Play again"))
}

func TestAGroupChatIsNotToldOfModerators(t *testing.T) {
	p := newParlor(t)
	p.Place = chat.Place{Channel: "70", Group: true}
	p.Press("bob", p.start(1), "Stop").Refused("Only the person who started").Lacks("Manage Messages")
}
