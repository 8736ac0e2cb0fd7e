package records_test

import (
	"errors"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
)

func TestForgetAsksFirstAndErasesInEveryServer(t *testing.T) {
	p := newParlor(t, wrestling())
	places := []chat.Place{{Guild: "1", Channel: "10"}, {Guild: "2", Channel: "20"}}
	for _, p.Place = range places {
		beat(p, "zed", "ann")
	}
	offer := p.Slash("zed", "forget", nil).Says("cannot be undone")
	p.Slash("zed", "stats", nil).Says("1–0")
	if done := p.Press("zed", offer, "Delete").Says("Done"); !offer.Private || !done.Private || !done.Edit {
		t.Errorf("want one private message, got %+v and %+v", offer.Reply, done.Reply)
	}
	for _, p.Place = range places {
		p.Slash("zed", "stats", nil).Says("0–0")
		p.Slash("ann", "leaderboard", nil).Says("Your place: 1").Lacks("zed")
	}
}

// bout is a running match of one player, which holds its channel.
type bout struct {
	play.Header
	Player string
	Ended  time.Time
}

func (*bout) Kind() play.Kind { return "bout" }
func (*bout) Validate() error { return nil }

func (b *bout) Metadata() play.Metadata {
	metadata := play.Metadata{OnePerChannel: true, Players: []string{b.Player}, Ended: b.Ended}
	if b.Ended.IsZero() {
		metadata.Due = b.TurnBegan.Add(time.Hour)
	}
	return metadata
}

func TestForgetEndsAndErasesRunningMatches(t *testing.T) {
	var ended []string
	end := func(c *play.Call, b *bout) error {
		b.Ended, ended = c.Now, append(ended, b.ID)
		return nil
	}
	p := newParlor(t, play.Feature{
		Clocks: []play.Clock{play.NewClock(end, end)},
		Actions: map[string]play.Action{"begin": func(c *play.Call) (chat.Reply, error) {
			c.Save(&bout{Header: play.Header{ID: c.From.ID, TurnBegan: c.Now, Place: c.Place}, Player: c.From.ID})
			return chat.Reply{Text: "Begun."}, nil
		}},
	})
	for _, who := range []string{"ann", "zed"} {
		p.Place.Channel = who
		p.Slash(who, "begin", nil).Says("Begun")
	}
	p.Press("zed", p.Slash("zed", "forget", nil), "Delete").Says("Done")
	if len(ended) != 1 || ended[0] != "zed" {
		t.Errorf("ended the bouts %v", ended)
	}
	for id, want := range map[string]error{"ann": nil, "zed": play.ErrNotFound} {
		if _, err := p.Options.Store.Document(t.Context(), "bout", id); !errors.Is(err, want) {
			t.Errorf("looking up the bout of %s: got %v, want %v", id, err, want)
		}
	}
}
