package chips_test

import (
	"maps"
	"testing"
	"time"

	"parlor/commands/chips"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
	"parlor/internal/turns"
)

type options = playtest.Options

// parlor plays Chips, mostly between ann and bob.
type parlor struct {
	*playtest.Parlor
	t testing.TB
}

// noRecord is what "stats" says of someone who has not played.
const noRecord = "Chips: 0 wins, 0 losses"

// newParlor adds bare commands for what other features ask of Chips: "stats", "challenges" and "forget".
func newParlor(t testing.TB) parlor {
	feature := chips.Feature()
	return parlor{playtest.New(t, feature, play.Feature{Actions: map[string]play.Action{
		"stats": func(c *play.Call) (chat.Reply, error) {
			records, err := c.Records(c.From.ID)
			if err != nil {
				return chat.Reply{}, err
			}
			text, err := feature.Stats(c, c.From, records)
			return chat.Reply{Text: text}, err
		},
		"challenges": func(c *play.Call) (chat.Reply, error) {
			return chat.Reply{Text: "Noted."}, turns.AllowChallenges(c, c.Flag("allow"))
		},
		"forget": func(c *play.Call) (chat.Reply, error) { return chat.Reply{Text: "Forgotten."}, c.Forget() },
	}}), t}
}

// start has ann challenge bob.
func (p parlor) start(pile int, more options) playtest.Seen {
	p.t.Helper()
	all := options{"player1": playtest.Person("ann"), "player2": playtest.Person("bob"), "chips": pile}
	maps.Copy(all, more)
	return p.Slash("ann", "chips start", all)
}

func (p parlor) take(who string, count int) playtest.Seen {
	p.t.Helper()
	return p.Slash(who, "chips take", options{"count": count})
}

// play has ann and bob take in turn.
func (p parlor) play(takes ...int) (last playtest.Seen) {
	p.t.Helper()
	for i, count := range takes {
		last = p.take([]string{"ann", "bob"}[i%2], count)
	}
	return last
}

// plant stores a document as the game that holds the channel.
func (p parlor) plant(document string) {
	p.t.Helper()
	if err := p.Options.Store.Commit(p.t.Context(), play.Change{At: p.Now, Rows: []play.Row{{
		Kind: "chips", Header: play.Header{ID: play.NewID(), Place: p.Place, TurnBegan: p.Now}, JSONVersion: play.JSONVersion, JSON: []byte(document),
		Metadata: play.Metadata{OnePerChannel: true, Due: p.Now.Add(time.Minute)},
	}}}); err != nil {
		p.t.Fatal(err)
	}
}

// held is the stored game that holds the channel.
func (p parlor) held() play.Row {
	p.t.Helper()
	match, err := p.Options.Store.RunningIn(p.t.Context(), "chips", p.Place.Channel)
	if err != nil {
		p.t.Fatal(err)
	}
	return match
}

func (p parlor) only(posts []playtest.Seen) playtest.Seen {
	p.t.Helper()
	if len(posts) != 1 {
		p.t.Fatalf("want one message, got %d", len(posts))
	}
	return posts[0]
}
