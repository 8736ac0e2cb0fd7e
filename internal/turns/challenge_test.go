package turns_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
	"parlor/internal/turns"
)

// newArena has one command for each step of a challenge. Each is about the people named in its option "who".
func newArena(t *testing.T) (p *playtest.Parlor, send func(from, command, who string) playtest.Seen) {
	named := func(c *play.Call) (people []chat.Person) {
		for id := range strings.FieldsSeq(c.Text("who", "")) {
			people = append(people, playtest.Person(id))
		}
		return people
	}
	done := chat.Reply{Text: "done"}
	p = playtest.New(t, play.Feature{Actions: map[string]play.Action{
		"challenge": func(c *play.Call) (chat.Reply, error) {
			unpinged, err := turns.Challenge(c, named(c)...)
			return chat.Reply{Text: fmt.Sprint("unpinged ", unpinged)}, err
		},
		"ignored by": func(c *play.Call) (chat.Reply, error) { return done, turns.Unanswered(c, c.From.ID, named(c)[0]) },
		"answer":     func(c *play.Call) (chat.Reply, error) { return done, turns.Answered(c, named(c)[0].ID) },
		"forget":     func(c *play.Call) (chat.Reply, error) { return done, c.Forget() },
	}})
	return p, func(from, command, who string) playtest.Seen {
		return p.Slash(from, command, playtest.Options{"who": who})
	}
}

func TestTwoIgnoredChallengesInAnHourSilenceTheNext(t *testing.T) {
	p, send := newArena(t)
	send("ann", "ignored by", "bob")
	p.Wait(time.Hour)
	send("ann", "ignored by", "bob")
	send("ann", "challenge", "bob cy").Says("unpinged []")
	p.Wait(59 * time.Minute)
	send("ann", "ignored by", "bob")
	p.Wait(48 * time.Hour)
	send("ann", "challenge", "ann bob cy").Says("unpinged [bob]")
	send("cy", "challenge", "bob").Says("unpinged []")
	send("bob", "challenge", "ann").Says("unpinged []")
	send("bob", "answer", "ann")
	send("ann", "ignored by", "bob")
	send("ann", "challenge", "bob").Says("unpinged []")
	send("ann", "ignored by", "bob")
	send("bob", "forget", "")
	send("ann", "challenge", "bob").Says("unpinged []")
}
