package daily

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlor/commands/picture"
	"parlor/commands/view"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

const (
	// stepsPerTry keeps the steps of different tries apart. It also sets them above the steps of the old Chips
	// puzzle, so that the buttons of that puzzle make no move.
	stepsPerTry = 100
	// tryAgain is the count that the Try again button carries in place of a take.
	tryAgain = 0
)

type chipsAttempt struct {
	tries
	// Takes are the player's in the latest try, and HAL's replies follow from them. A lost try stays until the next begins.
	Takes []int `json:"takes,omitempty"`
}

func (a chipsAttempt) validate() error {
	outOfRange := func(take int) bool { return take < 1 || take > daily.LongestRow }
	if len(a.Takes) > daily.LongestRow/2 || slices.ContainsFunc(a.Takes, outOfRange) {
		return errors.New("the takes are out of range")
	}
	return nil
}

// step numbers the present turn. No two turns of an attempt have the same number, so a button works only once.
func (a chipsAttempt) step(race daily.Race) int {
	try := a.Lost + 1
	if race.WonBy(daily.HAL) {
		try = a.Lost // this try has already been counted as lost
	}
	return try*stepsPerTry + len(race.Takes) + 1
}

func (v visit) race() daily.Race { return v.Day.Chips().Race(v.Chips.Takes) }

// take answers the button of a take, and Try again.
func (v visit) take() error {
	attempt := &v.Chips
	race := v.race()
	step, count := v.Press.Numbers[1], v.Press.Numbers[2]
	switch {
	case step != attempt.step(race): // a double click, or a button of an earlier turn or try
	case race.Over() && count == tryAgain:
		attempt.Takes = nil
	case !race.Allows(count):
		return v.Unknown()
	default:
		attempt.Takes = append(race.Yours(), count)
		race = v.race()
		attempt.Solved = race.WonBy(daily.You)
		if race.WonBy(daily.HAL) {
			attempt.Lost++
		}
	}
	return nil
}

func (v visit) chipsScreen() screen {
	l := v.Reader
	start := v.Day.Chips()
	race := v.race()
	if v.Chips.ended() && !race.Over() {
		// The result is from a release that set another kind of puzzle.
		return screen{position: l.Say("daily.chips_earlier")}
	}

	stars := picture.Stars{Row: start.Row, Race: race, Language: l}
	s := screen{picture: &chat.Picture{Name: "chips.png", Description: stars.Description(), Draw: stars.PNG}}
	step := v.Chips.step(race)
	switch {
	case race.WonBy(daily.You):
		s.position = chat.Lines(lastMoves(l, race), l.Say("daily.chips_won"))
	case race.WonBy(daily.HAL):
		s.position = chat.Lines(lastMoves(l, race), l.Say("daily.chips_lost"))
		s.buttons = []chat.Button{primary(v.button(takeButton, view.AgainEmoji, "daily.chips_button_again", step, tryAgain))}
		s.answer = winningLine(l, start)
	default:
		goal := l.Say("daily.chips_goal", locale.With{"Goal": strconv.Itoa(race.Goal()), "Stars": strconv.Itoa(race.AllStars())})
		rules := chat.Lines(goal, l.Say("daily.chips_rules"))
		s.position = chat.Paragraphs(rules, chat.Lines(lastMoves(l, race), l.Count("daily.chips_turn", race.Most)))
		s.takes = v.takeButtons(step, race.Most)
	}
	return s
}

// takeButtons are in rows of about equal length.
func (v visit) takeButtons(step, most int) [][]chat.Button {
	var takes []chat.Button
	for take := 1; take <= most; take++ {
		takes = append(takes, primary(chat.Button{ID: v.id(takeButton, step, take), Label: strconv.Itoa(take)}))
	}
	rows := (most + 4) / 5
	return slices.Collect(slices.Chunk(takes, (most+rows-1)/rows))
}

// lastMoves gives the player's last take, and HAL's reply if it made one.
func lastMoves(l locale.Language, race daily.Race) string {
	n := len(race.Takes)
	if n == 0 {
		return ""
	}
	last := strconv.Itoa(race.Takes[n-1])
	if race.Mover == daily.HAL {
		return l.Say("daily.chips_you_took", locale.With{"Take": last})
	}
	return l.Say("daily.chips_both_took", locale.With{"Take": strconv.Itoa(race.Takes[n-2]), "Reply": last})
}

// winningLine lists the moves of a game that beats HAL.
func winningLine(l locale.Language, start daily.Chips) string {
	var moves []string
	for i, take := range start.BestRace().Takes {
		if i%2 == 0 {
			moves = append(moves, l.Say("daily.chips_your_move", locale.With{"Take": strconv.Itoa(take)}))
		} else {
			moves = append(moves, l.Say("daily.chips_hals_move", locale.With{"Take": strconv.Itoa(take)}))
		}
	}
	return l.Say("daily.chips_answer", locale.With{"Moves": strings.Join(moves, ", ")})
}
