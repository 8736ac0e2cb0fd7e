package dice_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// pester has two of ann's challenges ping bob, and come to nothing.
func (r ring) pester() {
	for range 2 {
		r.Press("bob", r.challenge("draw", 3).Pings("bob"), "Decline")
	}
}

func TestTwoUnansweredChallengesSilenceTheNext(t *testing.T) {
	for name, end := range map[string]func(ring, playtest.Seen){
		"declined":  func(r ring, offer playtest.Seen) { r.Press("bob", offer, "Decline") },
		"withdrawn": func(r ring, offer playtest.Seen) { r.Press("ann", offer, "Decline").Pings() },
		"lapsed":    func(r ring, _ playtest.Seen) { r.posts(10*time.Minute, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRing(t)
			played := r.Press("bob", r.challenge("classic", 1), "Accept")
			for range 2 {
				end(r, r.challenge("draw", 3).Pings("bob").Lacks("not pinged"))
			}
			r.Restart()
			end(r, r.Press("ann", played, "Play again").Pings().Says("not pinged BOB"))
			r.Slash("cy", "dice", playtest.Options{"opponent": playtest.Person("bob")}).Pings("bob")
			r.Press("bob", r.challenge("classic", 1).Pings(), "Accept")
			r.challenge("classic", 1).Pings("bob")
		})
	}
}

func TestADrawDuelClearsTheSlateOnceTheOpponentHasChosen(t *testing.T) {
	r := newRing(t)
	r.pester()
	table := r.dealt(3)
	r.Wait(time.Minute)
	r.Press("ann", r.Press("ann", table, "Stand").Pings("bob"), "Resign")
	r.challenge("draw", 3).Pings()
	r.underway()
	r.pester()
}

func TestAnAcceptedDuelIsNeverUnanswered(t *testing.T) {
	r := newRing(t)
	for range 2 {
		r.Press("ann", r.dealt(3), "Resign")
	}
	r.challenge("draw", 3).Pings("bob")
}

func TestChallengesOffCoversPlayAgain(t *testing.T) {
	r := newRing(t)
	end := r.Press("bob", r.challenge("classic", 1), "Accept")
	r.Slash("bob", "challenges", playtest.Options{"allow": false})
	r.challenge("draw", 1).Refused("BOB has turned challenges off")
	r.Press("ann", end, "Play again").Refused("BOB has turned challenges off")
	r.Press("bob", end, "Play again").Pings("ann")
}

func TestOnlyThreeDuelsADayAreRated(t *testing.T) {
	r := newRing(t)
	duel := func() playtest.Seen { return r.Press("bob", r.underway(), "Resign") }
	for _, rating := range []string{"1016 (+16)", "1031 (+15)", "1044 (+13)"} {
		duel().Says(rating).Lacks("unrated")
	}
	r.Press("bob", r.challenge("classic", 1), "Accept").Lacks("unrated")
	duel().Says("<@ann> wins the game", "unrated", "first three").Lacks("1044")
	r.stats("ann").Says("Elo 1044", "4 wins, 0 losses, 0 ties")
	r.Wait(12 * time.Hour)
	duel().Says("1056 (+12)")
}

func TestASeatTakesItsPlayersNewName(t *testing.T) {
	r := newRing(t)
	table := r.underway()
	r.Adjust = func(request *chat.Request) { request.From.Name = "Robert" }
	table = r.Press("bob", table, "Stand").Says("Robert").Lacks("BOB")
	r.Adjust = nil
	r.Press("ann", table, "Resign").Says("Robert").Lacks("BOB")
}

func TestChallengesStoredInFormat2KeepTheirManners(t *testing.T) {
	const challenge = `{"place":{"guild":"1","channel":"10"},"mode":"draw","seats":[{"id":"ann","name":"ANN"},{"id":"bob","name":"BOB"}],` +
		`"game":{"length":3},"newest":1,"silenced":true`
	r := newRing(t)
	for id, rest := range map[string]string{"running": `}`, "lapsed": `,"end":{"reason":"lapsed","seat":1,"at":"2030-01-01T12:00:00Z"}}`} {
		match := play.Row{Kind: "duel", Header: play.Header{ID: id, TurnBegan: r.Now}, JSONVersion: 1, JSON: []byte(challenge + rest)}
		if err := r.Options.Store.Commit(t.Context(), play.Change{At: r.Now, Rows: []play.Row{match}}); err != nil {
			t.Fatal(err)
		}
	}
	pressID(r.Parlor, "bob", "duel:accept:lapsed:1:0").Refused("expired")
	pressID(r.Parlor, "bob", "duel:accept:running:0:7").Refused("not pinged BOB")
	pressID(r.Parlor, "ann", "duel:decline:running:1:0").Says("ANN withdrew").Pings()
}

// AutoMod may refuse the post that stands in for a reply as it refused the reply, for a name that the mover has chosen.
func TestOnlyATurnThatWasShownIsForfeited(t *testing.T) {
	move := func(r ring, table playtest.Seen) playtest.Seen { return r.Press("bob", table, "Stand") }
	mark := func(r ring, table playtest.Seen) playtest.Seen {
		return r.Press("bob", table, table.Buttons[0][0].Label)
	}
	for name, c := range map[string]struct {
		lost    func(ring, playtest.Seen) playtest.Seen
		canPost bool
		posting error
		want    string
	}{
		"a move whose reminder is posted":    {move, true, nil, "<@bob> wins"},
		"a move whose reminder is refused":   {move, true, chat.ErrUndeliverable, "This duel has no winner"},
		"a mark where nothing can be posted": {mark, false, nil, "<@ann> wins"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRing(t)
			r.CanPost = c.canPost
			table := r.underway()
			r.Wait(time.Second)
			r.LoseReplies = true
			c.lost(r, table)
			r.LoseReplies = false
			r.Wait(time.Minute)
			if err := errors.Join(r.Options.Store.Heartbeat(t.Context(), playtest.Shard(), r.Now, time.Hour), r.Sweep(t.Context(), playtest.Shard())); err != nil {
				t.Fatal(err)
			}
			if err := r.Deliver(t.Context(), playtest.Shard(), func(context.Context, chat.Notice) (string, error) { return "1", c.posting }); err != nil {
				t.Fatal(err)
			}
			r.Pass(10 * time.Minute)
			r.Press("bob", table, "Resign").Says(c.want)
		})
	}
}
