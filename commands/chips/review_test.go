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
	p.pressReview(first).Says("🟦 Move 1: ANN took 28 of 57, so a reply of 28 wins", "take 8")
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
		if review := p.Slash("cy", "chips review", nil).Says("BOB took all 5 and lost at once"); review.Private != private {
			t.Errorf("private is %v", review.Private)
		}
	}
}

func TestReviewGivesOnlyAReasonThatCanBeCounted(t *testing.T) {
	p := newParlor(t)
	p.start(57, nil)
	p.play(28, 29)
	p.Slash("cy", "chips review", nil).Says("take 8.\n🟧", "take 28.\n-# That makes 28, an even number")
}

// Send holds each reply to the length of a message.
func TestReviewFitsWithTheLongestNamesAndNumbers(t *testing.T) {
	var solver rules.Solver
	for _, setup := range []rules.Setup{{Rule: rules.Even, Pile: 999_999}, {Rule: rules.LastLoses, Pile: 999_999}, {Rule: rules.Most, Pile: 1001}} {
		setup.Players = 2
		solution, _ := solver.Solve(setup)
		state, _ := rules.New(setup)
		var takes []int
		for blunders := 0; blunders < 4; {
			take := min(state.Most(), state.Left/20)
			after, _ := state.Take(take)
			for take > 1 && solution.Winner(after) == state.Mover() {
				take--
				after, _ = state.Take(take)
			}
			if solution.Winner(state) != solution.Winner(after) {
				blunders++
			}
			state, takes = after, append(takes, take)
		}
		for _, l := range locale.Languages() {
			p := newParlor(t)
			p.Adjust = func(r *chat.Request) { r.ServerLanguage, r.From.Name = l, "א"+strings.Repeat("_", 31) }
			p.start(setup.Pile, options{"rule": string(setup.Rule)})
			p.play(takes...)
			p.Slash("ann", "chips resign", nil)
			review := p.Slash("cy", "chips review", nil)
			if strings.Count(review.Text, "🟦")+strings.Count(review.Text, "🟧") != 3 {
				t.Errorf("want three moves in:\n%s", review.Text)
			}
		}
	}
}
