package play_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"parlor/bot/sqlstore"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// bell rings in its channel every day at the time when it was hung.
type bell struct {
	play.Header
	Next time.Time
}

func (*bell) Kind() play.Kind           { return "bell" }
func (*bell) Validate() error           { return nil }
func (b *bell) Metadata() play.Metadata { return play.Metadata{Scheduled: b.Next} }

func bells() play.Feature {
	ring := func(c *play.Call, b *bell) error {
		b.Next = b.Next.Add(24 * time.Hour)
		c.Post(b, chat.Reply{Text: "ding", Picture: &chat.Picture{Name: "bell.png", Description: "A picture", Draw: func() ([]byte, error) { return []byte{0, 0xff}, nil }}})
		return nil
	}
	silence := func(_ *play.Call, b *bell, why chat.Obstacle) error {
		if why == chat.ErrChannelGone {
			b.Next = time.Time{}
		}
		return nil
	}
	return play.Feature{
		Clocks: []play.Clock{play.NewSchedule(ring, silence)},
		Actions: map[string]play.Action{
			"hang": func(c *play.Call) (chat.Reply, error) {
				b := &bell{play.NewHeader(c), c.Now.Add(24 * time.Hour)}
				b.ID = c.Place.Channel
				c.Save(b)
				return chat.Reply{Text: "hung"}, nil
			},
			"move": func(c *play.Call) (chat.Reply, error) {
				b, err := play.Load[bell](c, c.Place.Channel)
				b.Place.Channel = c.Text("channel", "")
				c.Save(b)
				return chat.Reply{Text: "moved"}, err
			},
			"amend": func(c *play.Call) (chat.Reply, error) {
				b, err := play.Load[bell](c, c.Place.Channel)
				c.Amend(b, chat.Reply{Text: c.Text("text", "")})
				return chat.Reply{Text: "amended"}, err
			},
		},
	}
}

func TestAScheduleIsNoGameAndKeepsItsTime(t *testing.T) {
	p := newTally(t, bells())
	p.Slash("ann", "hang", nil)
	if games, err := p.Options.Store.(*sqlstore.Store).CountRunning(t.Context()); games != 0 || err != nil {
		t.Errorf("%d games run, %v", games, err)
	}
	p.Slash("ann", "add", nil) // so that there is downtime to give back
	p.Wait(24*time.Hour - time.Second)
	if err := p.CompensateDowntime(t.Context(), playtest.Shard()); err != nil {
		t.Fatal(err)
	}
	wantPosts(t, p.Pass(0))
	posts := p.Pass(time.Second)
	if wantPosts(t, posts, "ding"); !slices.Equal(posts[0].Picture.PNG, []byte{0, 0xff}) {
		t.Errorf("the picture is %+v", posts[0].Picture)
	}
	wantPosts(t, p.Pass(time.Second))
}

func TestTheNewestAmendmentReplacesThoseThatWait(t *testing.T) {
	p := newTally(t, bells())
	p.Slash("ann", "hang", nil)
	post := p.Pass(24 * time.Hour)[0]
	for i := range 5 {
		p.Slash("ann", "amend", playtest.Options{"text": strconv.Itoa(i)})
	}
	edits := p.Posts()
	if wantPosts(t, edits, "4"); edits[0].Message.ID != post.Message.ID {
		t.Errorf("it edited %q, and the post is %q", edits[0].Message.ID, post.Message.ID)
	}
}

func TestAClocksNoticeGoesBeforeAScheduledOne(t *testing.T) {
	p := newTally(t, bells())
	p.Slash("ann", "hang", nil)
	sweep(t, p, 24*time.Hour)
	p.Slash("ann", "add", nil)
	sweep(t, p, time.Minute)
	wantPosts(t, p.Posts(), "reminder", "ding")
}

func TestAScheduleHearsThatItsChannelIsGone(t *testing.T) {
	for failure, want := range map[error][]string{chat.ErrChannelGone: nil, chat.ErrUndeliverable: {"ding"}} {
		p := newTally(t, bells())
		p.Slash("ann", "hang", nil)
		sweep(t, p, 24*time.Hour)
		failPosts(t, p, failure)
		wantPosts(t, p.Pass(24*time.Hour), want...)
	}
}

func TestAScheduleThatHasMovedIgnoresItsOldChannel(t *testing.T) {
	p := newTally(t, bells())
	p.Slash("ann", "hang", nil)
	sweep(t, p, 24*time.Hour)
	p.Slash("ann", "move", playtest.Options{"channel": "11"})
	failPosts(t, p, chat.ErrChannelGone)
	if posts := p.Pass(24 * time.Hour); len(posts) != 1 || posts[0].Channel != "11" {
		t.Errorf("posted %v", posts)
	}
}
