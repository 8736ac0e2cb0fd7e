package chips_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"unicode/utf8"

	"parlor/commands/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/playtest"
)

// pressMenuItem presses a button of the card that /play posts, which must stay as it is.
func (p parlor) pressMenuItem(who, label string) playtest.Seen {
	p.t.Helper()
	r := p.Request(who, "", nil)
	r.Button, r.Message = chips.Feature().Menu[slices.Index([]string{"Chips", "Learn"}, label)].Button, chat.Message{ID: "1"}
	seen := p.Send(r)
	if seen.Edit || len(seen.Replaces) > 0 {
		p.t.Fatalf("the card was changed by:\n%s", seen.Text)
	}
	return seen
}

// position is a game under even, seen by its mover and solved by plain search.
type position struct{ mine, theirs, left, limit int }

func (p position) most() int { return min(p.left, p.limit) }

func (p position) after(take int) position {
	return position{p.theirs, p.mine + take, p.left - take, 2 * take}
}

// smallestWin is 0 if no take up to the limit wins.
func (p position) smallestWin() int {
	for take := 1; take <= p.most(); take++ {
		if !p.after(take).wins() {
			return take
		}
	}
	return 0
}

func (p position) wins() bool { return p.left == 0 && p.mine%2 == 0 || p.smallestWin() > 0 }

// why is the reason for the take that led to a position, or nothing if that lies in the reply.
func (p position) why() string {
	parity := []string{"even", "odd"}[p.theirs%2]
	switch {
	case p.left <= 1:
		return fmt.Sprintf("makes %d, an %s number", p.theirs, parity)
	case p.wins():
		return ""
	}
	needed := position{p.mine, p.theirs, p.left, p.left}.smallestWin()
	if needed >= p.left-1 && (p.mine+needed)%2 == 0 {
		return fmt.Sprintf("leaves %d: a reply needs %d to end even, but the limit is %d", p.left, needed, p.most())
	}
	return fmt.Sprintf("leaves %d: a winning reply needs %d, but the limit is %d", p.left, needed, p.most())
}

var halTook = regexp.MustCompile(`(?:and took|had to take) (\d+)`)

// walk checks every screen that can follow one, and returns the most takes that the learner can need.
func (p parlor) walk(screen playtest.Seen, at position) (longest int) {
	screen.Says(fmt.Sprintf("You have %d chip", at.mine), fmt.Sprintf("HAL has %d chip", at.theirs))
	if length := utf8.RuneCountInString(screen.Text); length > 420 || !screen.Private {
		p.t.Fatalf("private is %v, for %d characters:\n%s", screen.Private, length, screen.Text)
	}
	if at.left == 0 {
		screen.Says([]string{"You win", "HAL wins"}[at.mine%2], "just one of you could end even", "twice the last")
		wantLabels(p.t.(*testing.T), screen, "Another go, Real game")
		return 0
	}
	if buttons := slices.Concat(screen.Buttons...); len(buttons) != at.most() {
		p.t.Fatalf("want %d takes, got %v", at.most(), buttons)
	}
	for take := 1; take <= at.most(); take++ {
		next, then := p.Press("ann", screen, strconv.Itoa(take)), at.after(take)
		switch next.Says(then.why()); {
		case !next.Edit:
			p.t.Fatalf("a new message:\n%s", next.Text)
		case !then.wins():
			next.Says(fmt.Sprintf("✓ You took %d,", take))
		case !at.wins():
			next.Says("No take could win")
		default:
			if better := numbers(regexp.MustCompile(`✗.* Taking \*\*(\d+)`), next.Text)[0]; better > at.most() || at.after(better).wins() {
				p.t.Fatalf("%d does not win:\n%s", better, next.Text)
			}
		}
		if then.left == 0 {
			then.mine, then.theirs = then.theirs, then.mine
		} else {
			reply, refutes := numbers(halTook, next.Text)[0], then.why() == ""
			if reply > then.most() || then.wins() && then.after(reply).wins() {
				p.t.Fatalf("HAL may not, or should not:\n%s", next.Text)
			}
			if then = then.after(reply); refutes {
				next.Says(then.why())
			}
			if then.left > 0 && at.mine == 0 {
				next.Says(fmt.Sprintf("HAL took %d, so you may take up to %d", reply, 2*reply))
			} else if then.left > 0 {
				next.Says(fmt.Sprintf("Holding %d, an %s", then.mine, []string{"even", "odd"}[then.mine%2]))
			}
		}
		longest = max(longest, 1+p.walk(next, then))
	}
	return longest
}

// follow takes 1 until a lesson ends, and goes back for any take that it is told would win.
func (p parlor) follow(screen playtest.Seen) playtest.Seen {
	const mostTurns = 99
	for turn := 0; screen.Has("Your move"); turn++ {
		if turn == mostTurns {
			p.t.Fatalf("the lesson does not end:\n%s", screen.Text)
		}
		next := p.Press("ann", screen, "1")
		if better := regexp.MustCompile(`Taking \*\*(\d+)`).FindStringSubmatch(next.Text); better != nil {
			next = p.Press("ann", screen, better[1])
		}
		screen = next
	}
	return screen
}

func TestEveryPathThroughTheLessonIsTrueAndShort(t *testing.T) {
	p := newParlor(t)
	screen := p.pressMenuItem("ann", "Learn")
	for _, pile := range []int{11, 15} {
		screen.Says(fmt.Sprint(pile, " chips left"), "Hold an even number", "half the pile").Lacks("twice")
		longest := p.walk(screen, position{left: pile, limit: pile / 2})
		if longest > pile/2 {
			t.Errorf("%d chips can need %d takes", pile, longest)
		}
		screen = p.Press("ann", p.follow(screen).Says("You win"), "Another go")
	}
}

func TestLessonLeavesNoTraceAndLeadsOn(t *testing.T) {
	p := newParlor(t)
	lesson := p.pressMenuItem("ann", "Learn")
	p.Restart()
	lost := p.Press("ann", lesson, "5").Says("HAL wins")
	p.Press("ann", lost, "Another go").Says("11 chips left")
	p.Slash("ann", "stats", nil).Says("against HAL: 0 wins, 0 losses")
	if table := p.Press("ann", lost, "Real game").Says("99 chips"); table.Private || table.Edit {
		t.Error("the table is not a new public message")
	}
	p.pressMenuItem("ann", "Learn").Says("11 chips left")
}

func TestLessonIsInItsReadersLanguage(t *testing.T) {
	p := newParlor(t)
	p.Adjust = func(r *chat.Request) { r.Reader, r.ServerLanguage = locale.Of("de"), locale.Of("fr") }
	p.Press("ann", p.pressMenuItem("ann", "Learn"), "1").Says("Du nahmst 1")
}

func TestLessonRefusesWhatNoButtonHolds(t *testing.T) {
	p := newParlor(t)
	for _, id := range []string{":999999", "6:11", "x:11", "1 1:11", "5 6 1:11"} {
		r := p.Request("ann", "", nil)
		r.Button = "chips:lesson:" + id
		p.Send(r).Refused("don't know")
	}
}
