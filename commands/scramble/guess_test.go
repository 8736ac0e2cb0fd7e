package scramble_test

import (
	"strconv"
	"strings"
	"testing"

	"parlor/internal/playtest"
)

func TestAnyWordOfTheLettersIsRight(t *testing.T) {
	p := newParlor(t)
	p.set("listen", "netsil")
	p.public(p.guess("bob", " SÍLENT\n")).Says("<@bob> got it: silent", "Also right: listen and enlist").Lacks("inlets")
}

func TestAGuessIsReadAsPeopleSeeIt(t *testing.T) {
	for _, text := range []string{"𝐬𝐢𝐥𝐞𝐧𝐭", "ꜱɪʟᴇɴᴛ", "SİLENT", "enliﬆ", "silent 1️⃣", "silent <a:a_long_name_for_a_party:123456789012345678>"} {
		p := newParlor(t)
		p.set("listen", "netsil")
		p.guess("bob", text).Says("<@bob> got it")
	}
}

func TestAWrongGuessSaysWhyAndCostsNothing(t *testing.T) {
	p := newParlor(t)
	p.set("listen", "netsil")
	dialog := p.Press("bob", p.start(1), "Guess")
	for text, reason := range map[string]string{
		"netsil":                  "not a word",
		"listens":                 "adds S.",
		"list":                    "leaves out E and N",
		"lister":                  "adds R, and leaves out N",
		"":                        "no letters",
		"?!":                      "no letters",
		"🎲":                       "no letters",
		"<@123>":                  "mention",
		"listen <@&123>":          "mention",
		"<:listen:123>":           "no letters",
		"<a:listen:123>":          "no letters",
		"listen <t:123:R>":        "time",
		"</listen:123>":           "mention",
		"@everyone":               "mention",
		"**shit**":                "adds H",
		strings.Repeat("a", 4000): "too long",
	} {
		for _, reply := range []playtest.Seen{p.guess("bob", text), p.Answer("bob", dialog, text)} {
			reply.Refused(reason).Lacks("@", "123", "shit", "SHIT", "listen").Pings().Button("Guess")
		}
	}
	p.take("bob")
}

func TestALateAnswerSaysWhoTookTheRound(t *testing.T) {
	p := newParlor(t)
	p.guess("cy", "listen").Refused("/scramble")
	first := p.start(2)
	word, dialog := p.word(), p.Press("cy", first, "Guess")
	second := p.take("bob")
	for _, late := range []playtest.Seen{
		p.guess("cy", word), p.Answer("cy", dialog, word), p.Press("cy", first, "Guess"), p.Press("cy", first, "Shuffle"),
	} {
		if late.Refused("BOB took round 1 with " + word); p.tiles(late) != p.tiles(second) {
			t.Errorf("want the open round in:\n%s", late.Text)
		}
	}
	p.guess("bob", word).Refused("You have already taken round 1")

	last := p.word()
	end := p.take("di")
	p.guess("cy", word).Refused("BOB took round 1", "race is over")
	p.Press("cy", second, "Guess").Refused("DI took round 2", "race is over")
	p.Press("di", end, "Play again")
	p.guess("cy", last).Refused("DI took round 2", "round 1 of 2")
}

func TestOfManyAtOnceOneTakesTheRound(t *testing.T) {
	for name, who := range map[string]func(int) string{"thirty people": strconv.Itoa, "one person": func(int) string { return "bob" }} {
		t.Run(name, func(t *testing.T) {
			p := newParlor(t)
			p.start(3)
			for range 3 {
				word := p.word()
				if taken := p.Together(30, func(i int) playtest.Seen { return p.guess(who(i), word) }); len(taken) != 1 {
					t.Fatalf("%d took the round", len(taken))
				}
			}
			leaders, err := p.Options.Store.Leaders(t.Context(), p.Place.Community(), "scramble", p.Now, 30)
			recorded := 0
			for _, leader := range leaders {
				recorded += leader.Wins
			}
			if err != nil || recorded != 3 {
				t.Errorf("%d rounds are recorded, %v", recorded, err)
			}
		})
	}
}
