package scramble_test

import (
	"strings"
	"testing"
	"time"

	"parlor/internal/playtest"
)

func hintFor(word string) string { return "starts with " + strings.ToUpper(word[:1]) }

func TestTheHintAmendsTheRoundAndTheRevealFollowsIt(t *testing.T) {
	p := newParlor(t)
	p.start(5)
	message := p.take("bob").Lacks("starts with")
	for _, recap := range []string{"<@bob> got it", "The word was"} {
		word := p.word()
		p.silence(untilHint - time.Second)
		p.Restart()
		if hint := p.posts(time.Second).Says(recap, hintFor(word)); hint.Message.ID != message.Message.ID {
			t.Fatalf("the hint did not replace the round's message:\n%s", hint.Text)
		}
		p.Press("cy", message, "Shuffle").Says(hintFor(word))
		p.silence(untilHint - time.Second)
		p.Restart()
		if message = p.posts(time.Second).Says("The word was "+word).Lacks("starts with", "got it").Pings(); message.Edit {
			t.Fatalf("the reveal is an edit:\n%s", message.Text)
		}
	}
	message.Says("two words in a row", "<@bob> wins the race").Button("Play again")
	p.silence(time.Hour)
}

func TestARevealNamesTheOtherRightWords(t *testing.T) {
	p := newParlor(t)
	p.set("listen", "netsil")
	p.posts(untilReveal).Says("The word was listen", "Also right", "silent", "round 2 of 2")
	p.guess("bob", "silent").Refused("Too late", "listen")
	p.posts(untilReveal).Says("Nobody scored").Lacks("wins the race", "listen")
}

func TestOnlyUnansweredRoundsInARowEndARace(t *testing.T) {
	p := newParlor(t)
	p.start(5)
	p.posts(untilReveal)
	p.take("bob")
	p.posts(untilReveal).Says("round 4 of 5")
}

func TestAHintIsPostedIfTheRoundsMessageIsUnknown(t *testing.T) {
	p := newParlor(t)
	p.start(2)
	p.Handle(t.Context(), p.Request("bob", "guess", playtest.Options{"word": p.word()})) // as if it crashed after the reply
	if hint := p.posts(untilHint).Says("round 2", hintFor(p.word())).Lacks("got it"); hint.Edit {
		t.Error("the hint replaced an earlier round's message")
	}
}

func TestWhereTheBotCannotPostTheNextPressGivesTheHint(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	first := p.start(3).Says("cannot post")
	p.silence(untilHint)
	if hint := p.public(p.Press("bob", first, "Shuffle")).Says(hintFor(p.word())); !hint.Edit {
		t.Error("the hint did not replace the round's message")
	}
	p.Answer("bob", p.Press("bob", first, "Guess"), "zzzzz").Refused()
	p.take("bob")
	p.silence(untilHint)
	p.public(p.guess("cy", "zzzzz")).Says(hintFor(p.word()), "still open").Lacks("got it", "zzzzz", "cy")
	p.take("cy")
	p.silence(untilHint)
	p.take("di")
}

func TestWhereTheBotCannotPostNoWordIsLost(t *testing.T) {
	for name, next := range map[string]func(parlor, playtest.Seen) playtest.Seen{
		"a guess": func(p parlor, _ playtest.Seen) playtest.Seen { return p.guess("bob", "zzzzz") },
		"Guess":   func(p parlor, on playtest.Seen) playtest.Seen { return p.Press("bob", on, "Guess") },
		"Shuffle": func(p parlor, on playtest.Seen) playtest.Seen { return p.Press("bob", on, "Shuffle") },
		"Stop":    func(p parlor, on playtest.Seen) playtest.Seen { return p.Press("bob", on, "Stop") },
		"a race":  func(p parlor, _ playtest.Seen) playtest.Seen { return p.start(1) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newParlor(t)
			p.CanPost = false
			first, word := p.start(5), p.word()
			p.silence(untilReveal)
			unseen := p.word()
			p.silence(untilReveal)
			p.Restart()
			p.Wait(afterlife - time.Second)
			p.public(next(p, first)).Says("The word was "+word, "The word was "+unseen, "two words in a row")
			p.Press("cy", first, "Guess").Refused("Too late")
		})
	}
}

func TestARoundThatBeganUnseenHasItsWholeMinute(t *testing.T) {
	p := newParlor(t)
	p.CanPost = false
	p.start(5)
	word := p.word()
	p.silence(untilReveal)
	p.silence(50 * time.Second)
	p.public(p.guess("bob", word)).Says("The word was "+word, "round 2 of 5").Lacks("got it", "starts with")
	p.silence(untilReveal - time.Second)
	p.take("bob")
}
