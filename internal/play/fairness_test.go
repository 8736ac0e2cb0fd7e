package play_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// newArena has one command for each thing that the core counts. Each is about the people named in its option "who".
func newArena(t *testing.T) (p *playtest.Parlor, send func(from, command, who string) playtest.Seen) {
	named := func(c *play.Call) (people []chat.Person) {
		for id := range strings.FieldsSeq(c.Text("who", "")) {
			people = append(people, playtest.Person(id))
		}
		return people
	}
	p = playtest.New(t, play.Feature{Actions: map[string]play.Action{
		"beat": func(c *play.Call) (chat.Reply, error) {
			ratings, err := c.Rate(c.Place.Community(), "chips", append([]chat.Person{c.From}, named(c)...), []play.Score{play.Win, play.Loss, play.Loss})
			return chat.Reply{Text: fmt.Sprint("ratings ", ratings)}, err
		},
		"look": func(c *play.Call) (chat.Reply, error) {
			c.CountLookUp()
			leaders, err := c.Leaders("chips", 1)
			return chat.Reply{Text: fmt.Sprint(c.PublicLanguage(), leaders)}, err
		},
	}})
	return p, func(from, command, who string) playtest.Seen {
		return p.Slash(from, command, playtest.Options{"who": who})
	}
}

func TestAPairHasThreeRatedGamesADay(t *testing.T) {
	p, send := newArena(t)
	send("ann", "beat", "bob").Says("[{1000 1016} {1000 984}]")
	send("ann", "beat", "bob")
	send("bob", "beat", "ann").Says("{1031 1012}")
	send("ann", "beat", "bob").Says("ratings []")
	send("ann", "beat", "bob cy").Says("[{1012 1020} {988 988} {1000 992}]")
	p.Wait(12*time.Hour - time.Second)
	send("ann", "beat", "bob").Says("ratings []")
	p.Wait(time.Second)
	send("ann", "beat", "bob").Says("{1020 1035}")
}

func TestLookUpsPastTheLimitArePrivateAndInTheReadersLanguage(t *testing.T) {
	p, send := newArena(t)
	looks := 0
	p.Options.LookUpLimit = func(string) (time.Time, bool) { looks++; return p.Now, looks == 1 }
	p.Adjust = func(r *chat.Request) { r.Reader, r.ServerLanguage = locale.Language("fr"), locale.Language("de") }
	p.Restart()
	if first, second := send("ann", "look", "").Says("de"), send("ann", "look", "").Says("fr"); first.Private || !second.Private {
		t.Errorf("private: %v, then %v", first.Private, second.Private)
	}
}

func TestRecordsFollowANewName(t *testing.T) {
	p, send := newArena(t)
	send("ann", "beat", "bob")
	for _, name := range []string{"Annabel", "ANN"} {
		r := p.Request("ann", "no such command", nil)
		r.From.Name = name
		p.Send(r)
		send("bob", "look", "").Says("{ann "+name+" ", "1016")
	}
}
