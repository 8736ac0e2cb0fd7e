package scramble_test

import (
	"strings"
	"testing"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/playtest"
)

func TestARoundLeadsWithItsLettersAndTheEndWithItsWinner(t *testing.T) {
	p := newParlor(t)
	for _, round := range []playtest.Seen{p.start(2), p.take("bob")} {
		first, _, _ := strings.Cut(round.Text, "\n")
		if !tileRow.MatchString(first) {
			t.Errorf("the letters do not lead:\n%s", round.Text)
		}
	}
	end := p.take("bob")
	if !strings.HasPrefix(end.Text, "### 🏆 <@bob> wins the race\n") {
		t.Errorf("the winner does not lead:\n%s", end.Text)
	}
}

func TestARaceHasItsColourWhereEmbedsAreAllowed(t *testing.T) {
	for canEmbed, want := range map[bool]chat.Colour{true: view.ScrambleColour, false: 0} {
		p := newParlor(t)
		p.Adjust = func(r *chat.Request) { r.CanEmbed = canEmbed }
		for _, message := range []playtest.Seen{p.start(1), p.guess("bob", "zzzzz"), p.posts(untilHint), p.posts(untilHint)} {
			if message.Colour != want {
				t.Errorf("the colour is %x, want %x, in:\n%s", message.Colour, want, message.Text)
			}
		}
	}
}
