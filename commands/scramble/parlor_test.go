package scramble_test

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"time"

	"parlor/commands/scramble"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

const (
	untilHint   = 30 * time.Second
	untilReveal = time.Minute
	afterlife   = 24 * time.Hour
)

// parlor plays Scramble, with the means to forget someone and to see their record.
type parlor struct {
	*playtest.Parlor
	t *testing.T
}

func newParlor(t *testing.T) parlor {
	aids := play.Feature{Actions: map[string]play.Action{
		"forget": func(c *play.Call) (chat.Reply, error) { return chat.Reply{Text: "done"}, c.Forget() },
		"stats": func(c *play.Call) (chat.Reply, error) {
			records, err := c.Records(c.From.ID)
			if err != nil {
				return chat.Reply{}, err
			}
			text, err := scramble.Feature().Stats(c, c.From, records)
			return chat.Reply{Text: cmp.Or(text, "never played")}, err
		},
	}}
	return parlor{playtest.New(t, scramble.Feature(), aids), t}
}

// start has ann start a race.
func (p parlor) start(rounds int) playtest.Seen {
	return p.Slash("ann", "scramble", playtest.Options{"rounds": rounds})
}

func (p parlor) guess(who, word string) playtest.Seen {
	return p.Slash(who, "guess", playtest.Options{"word": word})
}

// stored is the channel's running race.
func (p parlor) stored() play.Row {
	p.t.Helper()
	match, err := p.Options.Store.RunningIn(p.t.Context(), "scramble", p.Place.Channel)
	if err != nil {
		p.t.Fatal(err)
	}
	return match
}

// word peeks at the word of the open round.
func (p parlor) word() string {
	p.t.Helper()
	var race struct{ Rounds []struct{ Word string } }
	if err := json.Unmarshal(p.stored().JSON, &race); err != nil {
		p.t.Fatal(err)
	}
	return race.Rounds[len(race.Rounds)-1].Word
}

// set starts a race of two rounds, and swaps its first word for the given one.
func (p parlor) set(word, letters string) {
	p.t.Helper()
	dealt := strings.ToLower(p.tiles(p.start(2)))
	match := p.stored()
	swap := strings.NewReplacer(`"word":"`+p.word(), `"word":"`+word, `"letters":"`+dealt, `"letters":"`+letters)
	match.JSON = []byte(swap.Replace(string(match.JSON)))
	match.Place, match.Metadata = p.Place, play.Metadata{OnePerChannel: true, Due: p.Now}
	if err := p.Options.Store.Commit(p.t.Context(), play.Change{At: p.Now, Rows: []play.Row{match}}); err != nil {
		p.t.Fatal(err)
	}
}

// take has someone answer the open round.
func (p parlor) take(who string) playtest.Seen {
	p.t.Helper()
	return p.guess(who, p.word()).Says("<@" + who + "> got it")
}

// posts lets time pass, and requires one notice.
func (p parlor) posts(d time.Duration) playtest.Seen {
	p.t.Helper()
	posts := p.Pass(d)
	if len(posts) != 1 {
		p.t.Fatalf("want one notice, got %d\n%s", len(posts), &p.Log)
	}
	return posts[0]
}

// silence lets time pass, and requires no notice.
func (p parlor) silence(d time.Duration) {
	p.t.Helper()
	if posts := p.Pass(d); len(posts) > 0 {
		p.t.Fatalf("want no notice, got:\n%s", posts[0].Text)
	}
}

var tileRow = regexp.MustCompile(`(?m)^## (\p{Lu}(?: \p{Lu}){4,7})$`)

// tiles are the letters that a message shows.
func (p parlor) tiles(s playtest.Seen) string {
	p.t.Helper()
	row := tileRow.FindStringSubmatch(s.Text)
	if row == nil {
		p.t.Fatalf("no letters in:\n%s", s.Text)
	}
	return strings.ReplaceAll(row[1], " ", "")
}

func (p parlor) public(s playtest.Seen) playtest.Seen {
	p.t.Helper()
	if s.Private || s.Dialog != nil {
		p.t.Fatalf("want a public reply, got:\n%s\n%s", s.Text, &p.Log)
	}
	return s
}
