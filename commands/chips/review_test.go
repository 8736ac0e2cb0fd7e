package chips_test

import (
	"strings"
	"testing"
	"time"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/playtest"
)

func (p parlor) pressReview(game string) playtest.Seen {
	p.t.Helper()
	r := p.Request("cy", "", nil)
	r.Button = chat.ButtonID("chips:review", game)
	return p.Send(r)
}

func TestReviewButtonIsForItsOwnGame(t *testing.T) {
	p := newParlor(t)
	p.start(57, nil)
	first := p.held().ID
	p.pressReview(first).Refused("is running")
	p.play(28, 28, 1)
	p.start(9, nil)
	p.play(4, 5)
	p.start(11, nil)
	unplayed := p.held().ID
	p.pressReview(first).Says("🟦 ANN vs 🟧 BOB", "From 57 chips", "🟦 ✕ Move 1: ANN took 28 of 57", "take 8")
	p.Slash("bob", "chips resign", nil)
	p.pressReview(unplayed).Refused("has no review")
	p.pressReview("gone").Refused("no longer have")
}

func TestReviewPastTheLimitIsPrivate(t *testing.T) {
	p, allowed := newParlor(t), 1
	p.Options.LookUpLimit = func(string) (time.Time, bool) {
		allowed--
		return p.Now, allowed >= 0
	}
	p.Restart()
	p.Slash("cy", "chips review", nil).Refused()
	p.start(9, nil)
	p.play(4, 5)
	for _, private := range []bool{false, true} {
		if review := p.Slash("cy", "chips review", nil).Says("From 9 chips"); review.Private != private {
			t.Errorf("private is %v", review.Private)
		}
	}
}

func TestReviewSaysWhyAsAHintWould(t *testing.T) {
	const why = "That leaves 49: a reply needs 48 to end even, but the limit is 16."
	p := newParlor(t)
	p.start(57, options{"player2": playtest.HAL()})
	p.Slash("ann", "chips hint", nil).Says(why)
	p.Slash("ann", "chips stop", nil)
	p.start(57, nil)
	p.play(28, 28, 1)
	p.Slash("cy", "chips review", nil).Says("take 8.\n-# " + why)
}

// Send holds each reply to the length of a message.
func TestTenBlundersFitWithTheLongestNamesAndNumbers(t *testing.T) {
	var solver rules.Solver
	for _, setup := range []rules.Setup{{Rule: rules.Even, Pile: 999_999}, {Rule: rules.LastLoses, Pile: 999_999}, {Rule: rules.Most, Pile: 1001}} {
		setup.Players = 2
		solution, _ := solver.Solve(setup)
		state, _ := rules.New(setup)
		var takes []int
		for blunders := 0; blunders < 12; {
			take := min(state.Most(), state.Left/20)
			for take > 1 && solution.Why(state, take).Wins {
				take--
			}
			why := solution.Why(state, take)
			if solution.Winner(state) != solution.Winner(why.After) {
				blunders++
			}
			state, takes = why.After, append(takes, take)
		}
		for _, l := range locale.Languages() {
			p := newParlor(t)
			p.Adjust = func(r *chat.Request) { r.ServerLanguage, r.From.Name = l, "א"+strings.Repeat("_", 31) }
			p.start(setup.Pile, options{"rule": string(setup.Rule)})
			p.play(takes...)
			p.Slash("ann", "chips resign", nil)
			if review := p.Slash("cy", "chips review", nil); strings.Count(review.Text, "✕") != 10 || strings.Count(review.Text, ".\n-# ") != 11 {
				t.Errorf("want ten moves, their reasons and a footnote in:\n%s", review.Text)
			}
		}
	}
}
