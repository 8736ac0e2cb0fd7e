package chips_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/playtest"
)

// wantLabels requires exactly these buttons, with " | " between rows.
func wantLabels(t *testing.T, on playtest.Seen, want string) {
	t.Helper()
	var rows []string
	for _, row := range on.Buttons {
		var labels []string
		for _, button := range row {
			labels = append(labels, button.Label)
		}
		rows = append(rows, strings.Join(labels, ", "))
	}
	if got := strings.Join(rows, " | "); got != want {
		t.Errorf("got the buttons %q, want %q, under:\n%s", got, want, on.Text)
	}
}

func TestTakeButtons(t *testing.T) {
	for pile, takes := range map[int]string{
		3:       "1",
		13:      "1, 2, 3, 4, 5 | 6",
		21:      "1, 2, 3, 4, 5 | 6, 7, 8, 9, 10",
		23:      "1, 2, 3, 4, 5 | 6, 7, 8, 10, 11",
		99:      "1, 2, 3, 4, 12 | 21, 30, 39, 48, 49",
		999_999: "1, 2, 3, 4, 100002 | 200001, 300000, 399999, 499998, 499999",
	} {
		wantLabels(t, newParlor(t).start(pile, nil), takes+" | Other…, How to play, Decline")
	}
}

func TestOnlyTheFirstBoardIntroducesTheGame(t *testing.T) {
	p := newParlor(t)
	p.Slash("cy", "chips start", options{"player1": playtest.Person("ann"), "player2": playtest.Person("bob")}).Says("CY set up", "twice the last")
	p.take("ann", 1).Lacks("CY", "twice the last")
}

func TestBoardLeadsWithThePileAndTheEndingWithTheWinner(t *testing.T) {
	p := newParlor(t)
	p.start(99, nil).Lacks("set up")
	board := p.play(21, 19).Says("<@ann> has 21 chips · odd", "<@bob> has 19 chips · odd")
	if !strings.HasPrefix(board.Text, "### 🪙 59 chips left\n") {
		t.Errorf("the pile is not first in:\n%s", board.Text)
	}
	p.take("ann", 30)
	end := p.take("bob", 29).Says("<@bob> has 48 chips · even")
	if !strings.HasPrefix(end.Text, "### 🏆 <@bob> wins!\n") {
		t.Errorf("the winner is not first in:\n%s", end.Text)
	}
	p.start(99, options{"rule": "most"}).Lacks("odd", "even")
}

func TestThereIsNoDeclineAgainstHAL(t *testing.T) {
	wantLabels(t, newParlor(t).start(3, options{"player2": playtest.HAL()}), "1 | Other…, How to play")
}

func TestHALIsNeverAMention(t *testing.T) {
	p := newParlor(t)
	p.start(3, options{"player2": playtest.HAL(), "level": "perfect"}).Says("HAL has 0 chips")
	p.take("ann", 1).Says("HAL has 2 chips", "HAL wins").Lacks("Elo", "unrated")
}

func TestTableInADirectMessageHasNoJoin(t *testing.T) {
	p := newParlor(t)
	p.Place.Guild = ""
	wantLabels(t, p.Slash("ann", "chips open", nil).Lacks("Who will play"), "Play HAL, How to play | Pile: 99, Level: normal")
	p.Slash("ann", "chips open", nil).Refused("already running").Lacks("thread")
}

func TestOnlyTheNewestMessageIsEdited(t *testing.T) {
	for name, bury := range map[string]func(parlor) playtest.Seen{
		"reminder": func(p parlor) playtest.Seen { return p.after(15) },
		"status":   func(p parlor) playtest.Seen { return p.Slash("cy", "chips status", nil) },
		"scolding": func(p parlor) playtest.Seen { return p.take("ann", 0) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newParlor(t)
			opening := p.start(23, options{"clock": 30})
			bury(p)
			second := p.Press("ann", opening, "1").Pings("bob")
			if third := p.Press("bob", second, "1"); second.Edit || !third.Edit {
				t.Errorf("edits: the buried board %v, the one after it %v", second.Edit, third.Edit)
			}
			if newest := bury(p); len(newest.Buttons) > 0 && !p.Press("ann", newest, "1").Edit {
				t.Error("the newest board was not edited")
			}
		})
	}
}

func TestOutdatedButtonShowsABoardWhoseMovesArePublic(t *testing.T) {
	p := newParlor(t)
	opening := p.start(23, nil)
	p.take("ann", 2)
	aside := p.Press("bob", opening, "1").Refused("earlier turn", "21 chips left", "<@bob> to move")
	pressed := p.Press("bob", aside, "4").Says("17 chips left").Pings("ann")
	typed := p.Answer("ann", p.Press("ann", p.Press("ann", opening, "Decline").Refused("too late"), "Other"), "5").Pings("bob")
	if slices.Contains([]bool{pressed.Edit, pressed.Private, typed.Edit, typed.Private}, true) {
		t.Error("a move from a private board was not posted to the channel")
	}
	p.Slash("bob", "chips resign", nil)
	p.Press("ann", p.Press("ann", opening, "1").Refused("is over", "<@ann> wins", "1016 (+16)"), "Rematch").Says("to move")
}

func TestLateJoinShowsTheGame(t *testing.T) {
	p := newParlor(t)
	table := p.Slash("ann", "chips open", nil)
	p.Press("bob", table, "Join")
	p.Press("cy", table, "Join").Refused("no longer open", "ANN vs BOB")
}

func TestStatusPastTheLimitIsPrivateAndBuriesNothing(t *testing.T) {
	p := newParlor(t)
	p.Options.LookUpLimit = func(string) (time.Time, bool) { return p.Now, false }
	p.Restart()
	opening := p.start(23, nil)
	if status := p.Slash("cy", "chips status", nil).Says("23 chips left"); !status.Private || !p.Press("ann", opening, "1").Edit {
		t.Errorf("private: %v; the board before it must still be edited", status.Private)
	}
}

func TestSeatTakesItsPlayersNewName(t *testing.T) {
	p := newParlor(t)
	p.start(23, nil)
	p.Adjust = func(r *chat.Request) { r.From.Name += " II" }
	p.Press("bob", p.take("ann", 1).Says("ANN II vs BOB\n"), "1")
	p.Adjust = nil
	p.Restart()
	p.Slash("cy", "chips status", nil).Says("ANN II vs BOB II")
}
