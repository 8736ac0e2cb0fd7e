package daily_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/internal/playtest"
)

// nextPost lets a day pass, and returns the post that it brings.
func (p parlor) nextPost(t *testing.T) playtest.Seen {
	t.Helper()
	p.Pass(time.Minute) // This sends any edit of the last post.
	posts := p.Pass(aDay - time.Minute)
	if len(posts) != 1 {
		t.Fatalf("got %d posts", len(posts))
	}
	return posts[0]
}

func TestThePostPingsOnlyThoseWhoAsk(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	post := p.nextPost(t).Pings()
	for _, who := range []string{"ann", "bob", "bob", "cy"} {
		p.Press(who, post, "Remind me")
	}
	p.forget("cy")
	p.finish("dee")
	p.nextPost(t).Pings("ann").Says("<@ann>")
	p.finish("dee")
	p.Pass(time.Minute)[0].Pings()
}

func TestAReminderLapsesAfterAWeekWithoutPlay(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	post := p.nextPost(t)
	p.Press("ann", post, "Remind me")
	p.Press("bob", post, "Remind me")
	for range 6 {
		p.menu("bob")
		p.nextPost(t).Says("<@ann>", "<@bob>")
	}
	p.nextPost(t).Pings("bob")
}

func TestOnlyTheFiftyWhoPlayedLastArePinged(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	post := p.nextPost(t)
	for i := range 52 {
		p.Wait(time.Minute)
		p.Press(fmt.Sprint(i), post, "Remind me")
	}
	p.menu("0")
	pinged := p.nextPost(t).Ping
	if len(pinged) != 50 || !slices.Contains(pinged, "0") || slices.Contains(pinged, "1") {
		t.Errorf("pinged %v", pinged)
	}
}

func TestAForgottenPersonsMentionLeavesEvenAnOldPost(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	p.Press("ann", p.nextPost(t), "Remind me")
	p.nextPost(t).Says("<@ann>")
	p.configure(playtest.Options{"post": false})
	p.Pass(3 * aDay)
	p.forget("ann")
	p.until(t, "2030-01-06 12:01:00", 1).Lacks("<@ann>")
}
