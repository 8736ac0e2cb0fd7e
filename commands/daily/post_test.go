package daily_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

func (p parlor) manage(command string, given playtest.Options) playtest.Seen {
	r := p.Request("owner", command, given)
	r.Manager = true
	r.CanEmbed = true
	return p.Send(r)
}

func (p parlor) configure(given playtest.Options) playtest.Seen {
	return p.manage("settings daily", given)
}

// until lets time pass up to a moment in UTC, and returns what was posted or edited then.
func (p parlor) until(t *testing.T, moment string, want int) (last playtest.Seen) {
	t.Helper()
	at, err := time.Parse(time.DateTime, moment)
	posts := p.Pass(at.Sub(p.Now))
	if err != nil || len(posts) != want {
		t.Fatalf("at %s: %v, %v; want %d", moment, posts, err, want)
	}
	for _, last = range posts {
		last.Pings()
	}
	return last
}

func TestThePostCrownsYesterdayAndGainsToday(t *testing.T) {
	p := newParlor(t)
	p.configure(nil).Says("09:00", "UTC", chat.Relative(p.Now.Add(21*time.Hour)))
	p.menu("ann").Says("posts your result")
	p.finish("ann")
	p.finish("bob")
	p.finishWithoutWord("cy")
	word := p.allButTheWord("dee", p.menu("dee"))
	p.until(t, "2030-01-02 08:59:59", 0)
	post := p.until(t, "2030-01-02 09:00:00", 1).
		Says("Daily #1463", "👑 ANN · 9/9", "2. BOB · 9/9", "3. CY · 6/9", "1-day server streak").Lacks("DEE", "Today")
	if post.Colour == 0 {
		t.Error("the post is no embed")
	}
	p.guess("dee", word, (p.today() - 1).Word("en").Answer) // too late for the crown
	p.solve("cy", p.Press("cy", post, "Play"))
	p.finishWithoutWord("ann")
	p.until(t, "2030-01-02 09:00:01", 0)
	edit := p.until(t, "2030-01-02 09:00:09", 1).Says("Today so far\n1. CY · 9/9 · 0:00\n2. ANN · 6/9", "2-day server streak").Lacks("DEE")
	if edit.Message.ID != post.Message.ID {
		t.Error("the finishers are in a new message")
	}
	p.Slash("bob", "stats", nil).Says("9.0 on average").Lacks("crown")
	p.Slash("ann", "stats", nil).Says("👑 1 crown", "7.5 on average")
	p.ladder("daily").Says("🥇 ANN · 15", "🥇 CY · 15", "🥉 BOB · 9", "🥉 DEE · 9")
}

func TestThePostKeepsItsHourAcrossDaylightSaving(t *testing.T) {
	for name, moments := range map[string][]string{
		"the hour that is skipped": {"2030-03-30 01:30:00", "2030-03-31 01:00:00", "2030-04-01 00:30:00"},
		"the hour that repeats":    {"2030-10-26 00:30:00", "2030-10-27 00:30:00", "2030-10-28 01:30:00"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParlor(t)
			p.until(t, moments[0][:11]+"00:00:00", 0)
			p.configure(playtest.Options{"timezone": "europe/berlin", "time": "2.30"})
			for _, moment := range moments {
				at, _ := time.Parse(time.DateTime, moment)
				p.until(t, at.Add(-time.Second).Format(time.DateTime), 0)
				p.until(t, at.Add(30*time.Minute).Format(time.DateTime), 1)
			}
		})
	}
}

func TestAMonthsFirstPostCrownsTheMonthBefore(t *testing.T) {
	p := newParlor(t)
	p.until(t, "2030-01-30 12:00:00", 0)
	p.configure(playtest.Options{"timezone": "America/Los_Angeles"})
	p.finishWithoutWord("bob")
	p.until(t, "2030-01-31 17:00:00", 1).Lacks("last month")
	p.finish("ann")
	p.until(t, "2030-02-01 07:00:00", 1) // the edit; it is still January there
	p.finishWithoutWord("bob")
	p.ladder("daily").Says("BOB · 12", "ANN · 9")
	p.until(t, "2030-02-01 08:00:00", 1) // the edit with Bob
	p.ladder("daily").Says("Nobody")
	p.until(t, "2030-02-01 17:00:00", 1).Says("last month\n👑 BOB · 12 points", "👑 ANN · 9/9")
	p.until(t, "2030-02-02 17:00:00", 1).Lacks("last month", "streak")
	p.Slash("bob", "stats", nil).Says("1 month won")
}

func TestAChangedZoneRepeatsNoDay(t *testing.T) {
	p := newParlor(t)
	p.configure(playtest.Options{"timezone": "UTC+12", "time": "1am"})
	p.until(t, "2030-01-01 13:00:00", 1).Says("Daily #1463")
	p.configure(playtest.Options{"timezone": "UTC-12"}).Says("01:00")
	p.until(t, "2030-01-02 13:00:00", 0)
	p.until(t, "2030-01-03 13:00:00", 1).Says("Daily #1464")
}

func TestAfterDowntimeOnlyTodaysPostComesAndOnceOnReplicas(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	p.until(t, "2030-01-04 08:00:00", 0)
	other := playtest.Open(t, p.Database, features()...)
	p.Wait(2*aDay + 4*time.Hour)
	other.Now = p.Now
	posts := make(chan []playtest.Seen)
	go func() { posts <- other.Pass(0) }()
	if all := append(p.Pass(0), <-posts...); len(all) != 1 || !all[0].Has("Daily #1467") {
		t.Errorf("posted %v", all)
	}
}

func TestAfterAQuietWeekThePostRestsUntilSomebodyPlays(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	for date := 2; date <= 8; date++ {
		p.until(t, fmt.Sprintf("2030-01-%02d 09:00:00", date), 1)
	}
	p.until(t, "2030-01-09 09:00:00", 0)
	p.until(t, "2030-01-20 12:00:00", 0)
	p.manage("settings show", nil).Says("paused")
	p.open("ann", "Word")
	p.until(t, "2030-01-20 12:00:01", 1).Says("Daily #1481")
}

func TestADeletedPostStaysSoAndADeletedChannelStopsThePosts(t *testing.T) {
	p := newParlor(t)
	fail := func(with error) (notices []chat.Notice) {
		if err := errors.Join(p.Sweep(t.Context(), playtest.Shard()), p.Deliver(t.Context(), playtest.Shard(), func(_ context.Context, n chat.Notice) (string, error) {
			notices = append(notices, n)
			return "", with
		})); err != nil {
			t.Fatal(err)
		}
		return notices
	}
	p.configure(nil)
	p.until(t, "2030-01-02 09:00:00", 1)
	p.finish("ann")
	if p.Wait(time.Minute); !fail(chat.ErrUndeliverable)[0].OnlyEdit {
		t.Error("an edit may be posted anew")
	}
	p.Wait(aDay)
	fail(chat.ErrUndeliverable)
	p.finish("ann")
	p.until(t, "2030-01-03 10:00:00", 0) // yesterday's post is not written over
	p.Wait(aDay)
	fail(chat.ErrChannelGone)
	p.until(t, "2030-01-05 10:00:00", 0)
	p.manage("settings show", nil).Says("channel is gone")
}

func TestAWaitingPostComesWithoutSomeoneForgotten(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	p.finish("ann")
	p.finishWithoutWord("bob")
	p.Wait(aDay)
	if err := p.Sweep(t.Context(), playtest.Shard()); err != nil {
		t.Fatal(err)
	}
	p.Press("ann", p.Slash("ann", "forget", nil), "Delete")
	p.Pass(0)[0].Says("BOB").Lacks("ANN")
}

func TestOneAttemptAtEachNumberInTwoZones(t *testing.T) {
	p := newParlor(t)
	p.configure(playtest.Options{"timezone": "UTC+13", "post": false}).Says("not posted")
	p.finish("ann").Says("Daily #1463", "1-day streak")
	p.moveTo("2")
	p.finishWithoutWord("ann").Says("Daily #1462")
	p.Wait(aDay)
	p.menu("ann").Says("Daily #1463", "9/9", "2-day streak")
	p.ladder("daily").Says("ANN · 15")
}

func TestACrowdWithLongNamesCostsOneEditThatFits(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	p.Adjust = func(r *chat.Request) { r.From.Name = strings.Repeat("*", 32) }
	crowd := func() {
		p.Together(30, func(i int) playtest.Seen { return p.finish(fmt.Sprint(500000000000000000 + i)) })
	}
	crowd()
	p.until(t, "2030-01-02 09:00:00", 1).Says("and 20 more")
	crowd()
	p.until(t, "2030-01-02 09:00:10", 1).Says("Today so far")
	p.Slash("500000000000000000", "stats", nil).Says("1 crown")
}

func TestABadSettingChangesNothing(t *testing.T) {
	p := newParlor(t)
	p.configure(playtest.Options{"timezone": "Asia/Tokyo", "time": "9pm"})
	before := p.manage("settings show", nil).Says("Asia/Tokyo", "21:00").Text
	p.configure(playtest.Options{"timezone": "UTC+1", "time": "25:00"}).Refused("`09:00`")
	p.configure(playtest.Options{"timezone": "Mars/Olympus", "time": "7"}).Refused("`Europe/Berlin`").Lacks("Olympus")
	p.Slash("ann", "settings daily", nil).Refused("Manage Server")
	p.CanPost, p.Adjust = false, func(r *chat.Request) { r.MissingPermission = chat.SendMessages }
	p.configure(playtest.Options{"time": "7"}).Refused("Send Messages")
	if after := p.manage("settings show", nil).Text; after != before {
		t.Errorf("it became:\n%s", after)
	}
	typing := p.Request("owner", "settings daily", playtest.Options{"timezone": "berl"})
	if typing.Typing = "timezone"; p.Handle(t.Context(), typing).Choices[0].Value.Text != "Europe/Berlin" {
		t.Error("Berlin is not suggested")
	}
}

// BenchmarkFinishers has 5,000 people in one server finish within a minute, and counts what the channel gets.
func BenchmarkFinishers(b *testing.B) {
	p := parlor{playtest.New(b, features()...)}
	p.configure(nil)
	messages := p.Pass(21 * time.Hour)
	for second := range 50 {
		p.Together(100, func(i int) playtest.Seen {
			who := fmt.Sprint(second*100 + i)
			allButTheWord := play.Row{
				Kind: "daily", Header: play.Header{ID: who, Owner: who}, JSONVersion: play.JSONVersion,
				JSON: []byte(`{"sheets":[{"day":1463,"stars":{"solved":true},"row":{"solved":true}}]}`),
			}
			if err := p.Options.Store.Commit(b.Context(), play.Change{Rows: []play.Row{allButTheWord}}); err != nil {
				b.Error(err)
			}
			return p.pressID(who, "daily:giveup::1463")
		})
		messages = append(messages, p.Pass(time.Second)...)
	}
	messages = append(messages, p.Pass(time.Minute)...)
	began := time.Now()
	p.Pass(aDay)[0].Says("and 4990 more")
	b.ReportMetric(time.Since(began).Seconds(), "s-to-crown")
	b.ReportMetric(float64(len(messages)-1), "edits")
	b.ReportMetric(0, "ns/op")
}

// interrupted is a store on which something happens just before its next commit.
type interrupted struct {
	play.Store
	by func()
}

func (s *interrupted) Commit(ctx context.Context, change play.Change) error {
	if by := s.by; by != nil {
		s.by = nil
		by()
	}
	return s.Store.Commit(ctx, change)
}

func TestACrownBringsNobodyBackWhoWasJustForgotten(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	p.finish("ann")
	p.finishWithoutWord("bob")
	offer := p.Slash("ann", "forget", nil)
	p.Options.Store = &interrupted{p.Options.Store, func() { p.Press("ann", offer, "Delete") }}
	p.Restart()
	posts := append(p.Pass(21*time.Hour), p.Pass(time.Second)...)
	var left int
	err := p.database(t).QueryRowContext(t.Context(), `SELECT COUNT(*) FROM records WHERE player = 'ann'`).Scan(&left)
	if err != nil || left > 0 || len(posts) != 1 {
		t.Fatalf("%d of her records are left, and %d posts came: %v", left, len(posts), err)
	}
	posts[0].Says("👑 BOB")
	p.Slash("bob", "stats", nil).Says("1 crown")
}

func TestACrownedMonthStaysFixed(t *testing.T) {
	p := newParlor(t)
	p.until(t, "2030-01-31 12:00:00", 0)
	p.configure(nil)
	p.finishWithoutWord("ann")
	word := p.allButTheWord("bob", p.menu("bob"))
	const crowned = "last month\n👑 ANN · 6 points\n👑 BOB · 6 points"
	p.until(t, "2030-02-01 09:00:00", 1).Says(crowned)

	p.guess("bob", word, dayOf(word).Word("en").Answer).Says("9/9")
	p.finish("cy") // This has the post edited, which reads January's points again.
	p.until(t, "2030-02-01 09:01:00", 1).Says(crowned, "CY")
}

func TestNobodyIsCrownedForNoPoints(t *testing.T) {
	p := newParlor(t)
	p.configure(nil)
	twoPuzzlesLost := play.Row{
		Kind: "daily", Header: play.Header{ID: "ann", Owner: "ann"}, JSONVersion: play.JSONVersion,
		JSON: []byte(`{"sheets":[{"day":1462,"stars":{"lost":3},"row":{"lost":3}}]}`),
	}
	if err := p.Options.Store.Commit(t.Context(), play.Change{Rows: []play.Row{twoPuzzlesLost}}); err != nil {
		t.Fatal(err)
	}
	p.Press("ann", p.open("ann", "Word"), "Give up").Says("0/9")
	p.until(t, "2030-01-02 09:00:00", 1).Says("1. ANN · 0/9").Lacks("👑")
	p.Slash("ann", "stats", nil).Lacks("crown")
}

func TestAPostSetForTheCurrentMinuteComesToday(t *testing.T) {
	p := newParlor(t)
	p.until(t, "2030-01-01 12:00:30", 0)
	p.configure(playtest.Options{"time": "12:00"})
	p.until(t, "2030-01-01 12:00:31", 1).Says("Daily #1462")
}
