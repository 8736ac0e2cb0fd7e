package scramble_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func TestARaceIsPlayedToItsEndAcrossRestarts(t *testing.T) {
	p := newParlor(t)
	first := p.public(p.Slash("ann", "scramble", nil)).Says("round 1 of 5", "/guess").Pings()
	word := p.word()
	p.public(p.Answer("bob", p.Press("bob", first, "Guess"), "  "+strings.ToUpper(word)+" ")).
		Says("<@bob> got it: "+word, "round 2 of 5", "🥇 BOB · 1 round").Pings()
	p.Slash("bob", "stats", nil).Says("1 round won")
	var last playtest.Seen
	for _, who := range []string{"cy", "di", "bob", "di"} {
		p.Restart()
		last = p.take(who)
	}
	last.Says("<@bob> wins the race", "🥇 <@di> · 2 rounds", "<@di> wins the race", "🥉 <@cy> · 1 round", "BOB, DI and CY").Lacks("· <@", "<@cy> wins").Pings()
	leaders, err := p.Options.Store.Leaders(t.Context(), p.Place.Community(), "scramble", p.Now, 10)
	if err != nil || len(leaders) != 3 || leaders[0].Rating != 2 || leaders[2].Rating != 1 {
		t.Errorf("the ladder is %v, %v", leaders, err)
	}
	p.silence(time.Hour)
}

func TestAChannelHoldsOneRace(t *testing.T) {
	p := newParlor(t)
	started := p.Together(8, func(int) playtest.Seen { return p.start(2) })
	if len(started) != 1 {
		t.Fatalf("%d races started", len(started))
	}
	refusal := p.Slash("bob", "scramble", nil).Refused("already running")
	if p.tiles(refusal) != p.tiles(started[0]) {
		t.Errorf("the refusal shows other letters:\n%s", refusal.Text)
	}
	p.public(p.Answer("bob", p.Press("bob", refusal, "Guess"), p.word())).Says("<@bob> got it")
	p.Place.Channel = "11"
	p.start(0).Refused("1 to 10")
	p.start(11).Refused("1 to 10")
	p.public(p.start(10))
}

func TestPlayAgainCountsOnceAndAgainstTheLimit(t *testing.T) {
	p := newParlor(t)
	starts := map[string]int{}
	p.Options.StartLimit = func(person string) (time.Time, bool) {
		starts[person]++
		return p.Now, person != "cy"
	}
	p.Restart()
	end := p.Press("ann", p.start(3), "Stop")
	p.Press("cy", end, "Play again").Refused("too many")
	p.Wait(2 * afterlife)
	again := p.Together(4, func(int) playtest.Seen { return p.Press("bob", end, "Play again") })
	if len(again) != 1 || starts["bob"] != 1 {
		t.Fatalf("%d races, counted %d times", len(again), starts["bob"])
	}
	p.Press("bob", again[0].Says("round 1 of 3"), "Stop").Says("BOB stopped")
}

func TestStopIsForTheStarterAndModerators(t *testing.T) {
	p := newParlor(t)
	first := p.start(3)
	p.Press("bob", first, "Stop").Refused("Manage Messages")
	p.take("bob")
	word := p.word()
	p.Adjust = func(r *chat.Request) { r.Moderator = true }
	p.public(p.Press("mod", first, "Stop")).Says("MOD stopped", "The word was "+word, "<@bob> wins the race").Lacks("got it")
	p.Press("ann", first, "Stop").Refused("over")
}

func TestShuffleIsPrivateAndAnotherOrder(t *testing.T) {
	p := newParlor(t)
	first := p.start(1)
	for range 30 {
		again := p.Press("bob", first, "Shuffle")
		if !again.Private || p.tiles(again) == p.tiles(first) || len(p.tiles(again)) != 5 {
			t.Fatalf("%s was shuffled as:\n%s", p.tiles(first), again.Text)
		}
	}
}

func TestARaceGoesOnWithoutThoseWhoAreForgotten(t *testing.T) {
	p := newParlor(t)
	first := p.start(3)
	p.take("bob")
	p.Slash("bob", "forget", nil).Says("done")
	p.Slash("ann", "forget", nil).Says("done")
	p.Slash("bob", "stats", nil).Says("never played")
	p.Press("ann", first, "Stop").Refused("Manage Messages")
	p.Press("cy", first, "Guess").Refused("round 1 is over").Lacks("bob")
	p.posts(untilHint).Lacks("bob", "BOB")
	p.posts(untilHint).Says("round 3 of 3") // the forgotten round was not unanswered
	p.take("cy").Says("<@cy> wins the race").Lacks("bob")
}

func TestAFinishedRaceIsKeptForADay(t *testing.T) {
	p := newParlor(t)
	p.start(1)
	p.take("bob")
	p.guess("cy", "zzzzz").Refused("BOB took round 1")
	p.Wait(afterlife + time.Second)
	if err := p.DeleteExpired(t.Context()); err != nil {
		t.Fatal(err)
	}
	p.guess("cy", "zzzzz").Refused("No race")
}

// The Parlor checks every reply against Discord's limits.
func TestTheLongestMessagesFit(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	p.Adjust = func(r *chat.Request) { r.From.Name = strings.Repeat("_", 32) }
	for _, scorers := range []int{10, 9} {
		p.start(10)
		for i := range scorers {
			p.take(fmt.Sprintf("%020d", i))
		}
		p.silence(untilReveal)
	}
	p.start(10).Says("wins the race", "round 1 of 10")
}

func TestAnOutdatedButtonShowsTheRaceAsItStands(t *testing.T) {
	p := newParlor(t)
	first := p.start(2)
	p.take("bob")
	current := p.Press("cy", first, "Shuffle").Refused("round 2 of 2", "🥇 BOB · 1 round", "Time runs out")
	p.Answer("bob", p.Press("bob", current, "Guess"), p.word()).Says("wins the race")
	p.Press("cy", first, "Guess").Refused("<@bob> wins the race")
	p.public(p.Press("cy", p.Press("ann", first, "Stop").Refused("<@bob> wins the race"), "Play again")).Says("round 1 of 2")
}

func TestAScorerTakesTheirNewName(t *testing.T) {
	p := newParlor(t)
	p.start(2)
	board := p.take("ann")
	p.Adjust = func(r *chat.Request) { r.From.Name = "Annie" }
	p.Press("ann", board, "Stop").Says("<@ann> wins the race", "Well played, Annie").Lacks("ANN")
}

func TestAButtonWorksOnlyInTheChannelOfItsRace(t *testing.T) {
	p := newParlor(t)
	board := p.start(2)
	word := p.word()
	dialog := p.Press("bob", board, "Guess")
	home := p.Place

	p.Place.Channel = "elsewhere"
	for _, label := range []string{"Guess", "Shuffle", "Stop"} {
		p.Press("ann", board, label).Refused("That race is over")
	}
	p.Answer("bob", dialog, word).Refused("That race is over")

	p.Place = home
	p.Answer("bob", dialog, word).Says("<@bob> got it")
}
