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

var (
	halTook   = regexp.MustCompile(`HAL took (\d+)`)
	halCan    = regexp.MustCompile(`HAL can now take (\d+)`)
	betterTry = regexp.MustCompile(`and try \*\*(\d+)`)
)

// walk checks every screen that can follow one at which the learner is to move, or the game is over.
func (p parlor) walk(screen playtest.Seen, at position) {
	screen.Says(fmt.Sprintf("You have %d chip", at.mine), fmt.Sprintf("HAL has %d chip", at.theirs))
	if length := utf8.RuneCountInString(screen.Text); length > 420 || !screen.Private {
		p.t.Fatalf("private is %v, for %d characters:\n%s", screen.Private, length, screen.Text)
	}
	if !at.wins() {
		p.Press("ann", screen, "Take it back").Says("Your move")
	}
	if at.left == 0 {
		screen.Says([]string{"You win", "HAL wins"}[at.mine%2]).Button("Play HAL")
		return
	}
	for take := 1; take <= at.most(); take++ {
		next := p.Press("ann", screen, strconv.Itoa(take))
		then := at.after(take)
		if !next.Edit || next.Has("a winning take") == then.wins() {
			p.t.Fatalf("edit is %v, and HAL can win is %v:\n%s", next.Edit, then.wins(), next.Text)
		}
		if then.left == 0 {
			p.walk(next, position{mine: then.theirs, theirs: then.mine})
			continue
		}
		if at.wins() && then.wins() {
			p.checkWarning(next, at, take)
			next = p.Press("ann", next, "Play on")
		}
		reply := numbers(halTook, next.Text)[0]
		if reply > then.most() || then.wins() && then.after(reply).wins() {
			p.t.Fatalf("HAL may not, or should not:\n%s", next.Text)
		}
		p.walk(next, then.after(reply))
	}
}

// checkWarning checks the screen after a take that throws the win away.
func (p parlor) checkWarning(warning playtest.Seen, at position, take int) {
	then := at.after(take)
	answer := numbers(halCan, warning.Text)[0]
	better := numbers(betterTry, warning.Text)[0]
	if answer > then.most() || then.after(answer).wins() || better > at.most() || at.after(better).wins() {
		p.t.Fatalf("a take that is named does not win:\n%s", warning.Text)
	}
	p.Press("ann", warning, "Take it back").Says(fmt.Sprintf("%d chips left", at.left), fmt.Sprintf("take 1 to %d", at.most()))
}

// follow takes 1 until a lesson ends, and goes back for any take that the referee suggests.
func (p parlor) follow(screen playtest.Seen) playtest.Seen {
	const mostTurns = 8
	for turn := 0; screen.Has("Your move"); turn++ {
		if turn == mostTurns {
			p.t.Fatalf("the lesson does not end:\n%s", screen.Text)
		}
		screen = p.Press("ann", screen, "1")
		better := betterTry.FindStringSubmatch(screen.Text)
		if better != nil {
			screen = p.Press("ann", p.Press("ann", screen, "Take it back"), better[1])
		}
	}
	return screen
}

func TestEveryPathThroughTheLessonIsTrueAndShort(t *testing.T) {
	p := newParlor(t)
	screen := p.pressMenuItem("ann", "Learn")
	for _, pile := range []int{11, 15} {
		screen.Says(fmt.Sprint(pile, " chips left"), "Hold an even number", "half the pile", "twice the last")
		p.walk(screen, position{left: pile, limit: pile / 2})
		screen = p.Press("ann", p.follow(screen).Says("You win"), "Practise again")
	}
}

func TestLessonLeavesNoTraceAndLeadsOn(t *testing.T) {
	p := newParlor(t)
	lesson := p.pressMenuItem("ann", "Learn")
	p.Restart()
	warning := p.Press("ann", lesson, "5").Says("HAL can now take 6", "makes 6, an even number")
	lost := p.Press("ann", warning, "Play on").Says("HAL wins")
	p.Press("ann", lost, "Take it back").Says("11 chips left")
	p.Slash("ann", "stats", nil).Says(noRecord).Lacks("HAL")
	game := p.Press("ann", lost, "Play HAL").Says("23 chips left", "HAL (easy)", "<@ann> to move")
	if game.Private || game.Edit {
		t.Error("the game is not a new public message")
	}
	p.pressMenuItem("ann", "Learn").Says("11 chips left")
}

func TestLessonIsInItsReadersLanguage(t *testing.T) {
	p := newParlor(t)
	p.Adjust = func(r *chat.Request) { r.Reader, r.ServerLanguage = locale.Of("de"), locale.Of("fr") }
	p.Press("ann", p.pressMenuItem("ann", "Learn"), "1").Says("Du hast 1 genommen")
}

func TestLessonRefusesWhatNoButtonHolds(t *testing.T) {
	p := newParlor(t)
	for _, id := range []string{":999999", "6:11", "x:11", "5 6 1:11"} {
		r := p.Request("ann", "", nil)
		r.Button = "chips:lesson:" + id
		p.Send(r).Refused("don't know")
	}
}
