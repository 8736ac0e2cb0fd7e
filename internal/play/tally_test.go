package play_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// tally is a game of a kind that no store has heard of. Anyone adds one to it; it reminds after a minute and ends after two.
type tally struct {
	play.Header
	People   []string
	Count    int
	Reminded bool
	Ended    time.Time
}

func (*tally) Kind() play.Kind { return "tally" }

func (t *tally) Validate() error {
	if t.Count < 0 {
		return errors.New("a negative count")
	}
	return nil
}

func (t *tally) Metadata() play.Metadata {
	facts := play.Metadata{OnePerChannel: true, Players: t.People, Ended: t.Ended, Step: t.Count}
	if t.Ended.IsZero() {
		if facts.Due = t.TurnBegan.Add(time.Minute); t.Reminded {
			facts.Due = facts.Due.Add(time.Minute)
		}
	}
	return facts
}

func add(c *play.Call) (chat.Reply, error) {
	t, err := play.LoadRunning[tally](c)
	if errors.Is(err, play.ErrNotFound) {
		c.CountStart()
		t, err = &tally{Header: play.NewHeader(c)}, nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if !slices.Contains(t.People, c.From.ID) {
		t.People = append(t.People, c.From.ID)
	}
	t.Count, t.TurnBegan, t.Reminded = t.Count+c.Number("amount", 1), c.Now, false
	c.Save(t)
	if c.Number("expect", t.Count) != t.Count {
		return chat.Reply{}, play.Refusal{Text: "not as expected"}
	}
	return chat.Reply{Text: "count " + strconv.Itoa(t.Count) + "."}, nil
}

func fallDue(c *play.Call, t *tally) error {
	if t.Reminded {
		return end(c, t)
	}
	t.Reminded = true
	c.Remind(t, chat.Reply{Text: "reminder"})
	return nil
}

func end(c *play.Call, t *tally) error {
	t.Ended = c.Now
	c.Post(t, chat.Reply{Text: "over"})
	return nil
}

func newTally(t *testing.T, others ...play.Feature) *playtest.Parlor {
	return playtest.New(t, append(others, play.Feature{
		Actions: map[string]play.Action{
			"add":    play.WithCache(add),
			"forget": func(c *play.Call) (chat.Reply, error) { return chat.Reply{Text: "forgotten"}, c.Forget() },
		},
		Clocks: []play.Clock{play.NewClock(fallDue, end)},
	})...)
}

func wantPosts(t *testing.T, posts []playtest.Seen, want ...string) {
	t.Helper()
	var got []string
	for _, post := range posts {
		got = append(got, post.Text)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("posted %q, want %q", got, want)
	}
}

// storeUnreadable writes a running tally that fails to validate straight to the store.
func storeUnreadable(t *testing.T, p *playtest.Parlor, channel string) {
	t.Helper()
	row, err := play.Encode(&tally{Header: play.Header{ID: channel, Place: chat.Place{Guild: "1", Channel: channel}, TurnBegan: p.Now}})
	row.JSON = []byte(`{"Count":-1}`)
	if err := errors.Join(err, p.Options.Store.Commit(t.Context(), play.Change{Rows: []play.Row{row}})); err != nil {
		t.Fatal(err)
	}
}
