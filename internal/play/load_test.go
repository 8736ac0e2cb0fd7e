package play_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// gathering is a match that holds its channel until it ends.
type gathering struct {
	play.Header
	Guests []string
	Ended  time.Time
}

func (*gathering) Kind() play.Kind { return "gathering" }
func (*gathering) Validate() error { return nil }

func (g *gathering) Metadata() play.Metadata {
	facts := play.Metadata{OnePerChannel: true, Players: g.Guests, Ended: g.Ended}
	if g.Ended.IsZero() {
		facts.Due = g.TurnBegan.Add(time.Hour)
	}
	return facts
}

func TestALapsedMatchIsNotFound(t *testing.T) {
	for name, find := range map[string]func(*play.Call) (*gathering, error){
		"Holder": play.LoadRunning[gathering], "Last": play.LoadLast[gathering],
	} {
		t.Run(name, func(t *testing.T) {
			p := playtest.New(t, play.Feature{Actions: map[string]play.Action{
				"find or start": play.WithCache(func(c *play.Call) (chat.Reply, error) {
					g, err := find(c)
					found := !errors.Is(err, play.ErrNotFound)
					if !found {
						g, err = &gathering{Header: play.NewHeader(c)}, nil
						g.Expires = c.Now.Add(time.Minute)
						if name != "Holder" {
							g.Ended = c.Now
						}
					}
					c.Save(g)
					return chat.Reply{Text: fmt.Sprint("found ", found)}, err
				}),
			}})
			p.Slash("ann", "find or start", nil).Says("found false")
			p.Wait(time.Minute - time.Second)
			p.Slash("ann", "find or start", nil).Says("found true")
			p.Wait(time.Second)
			p.Slash("ann", "find or start", nil).Says("found false")
			p.Slash("ann", "find or start", nil).Says("found true")
		})
	}
}

func TestSealTellsThoseWhoJoinFromOtherChanges(t *testing.T) {
	stored, err := play.Encode(&gathering{Header: play.Header{Revision: 1}, Guests: []string{"b", "d"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []struct {
		guests, joined []string
		changed        bool
	}{
		{[]string{"d", "b"}, nil, false},
		{[]string{"b", "c", "d"}, []string{"c"}, false},
		{[]string{"b", "c"}, []string{"c"}, true},
	} {
		var g gathering
		if err := stored.Decode(&g); err != nil {
			t.Fatal(err)
		}
		g.Guests = want.guests
		got, err := play.Encode(&g)
		if err != nil || got.PeopleChanged != want.changed || !slices.Equal(got.Joined, want.joined) {
			t.Errorf("%v: changed %v, joined %v, %v", want.guests, got.PeopleChanged, got.Joined, err)
		}
	}
}
