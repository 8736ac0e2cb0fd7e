package chips

import (
	"slices"
	"strconv"

	"parlor/commands/view"
	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const lessonEmoji = "🎓"

// The piles of a lesson, and of the game that it leads to. Whoever moves first can win them all.
const (
	firstLesson  = 11
	secondLesson = 15
	firstGame    = 23
)

// The seats in a lesson.
const (
	learner = iota
	teacher
)

// lesson is a private game against a perfect HAL. Nothing of it is stored: each button holds the pile and all the takes.
type lesson struct {
	l        locale.Language
	solution rules.Solution
	takes    takes
	state    rules.State // after takes
}

// learn opens a lesson in a message of its own.
func (f *feature) learn(c *play.Call) (chat.Reply, error) { return f.teach(c, firstLesson, nil) }

func (f *feature) continueLesson(c *play.Call) (chat.Reply, error) {
	reply, err := f.teach(c, c.Press.Numbers[0], takes(c.Press.Key))
	reply.Edit = true
	return reply, err
}

// startFirstGame starts the real game that a lesson leads to.
func (f *feature) startFirstGame(c *play.Call) (chat.Reply, error) {
	t := terms{Setup: rules.Setup{Rule: rules.Even, Players: 2, Pile: firstGame}, Clock: defaultClock, Level: rules.Easy}
	return f.begin(c, t, []chat.Person{c.From, c.HAL()})
}

// teach shows a lesson after some takes. HAL answers the learner's take at once, unless that take threw the win away.
func (f *feature) teach(c *play.Call, pile int, played takes) (chat.Reply, error) {
	setup := rules.Setup{Rule: rules.Even, Players: 2, Pile: pile}
	state, err := rules.Replay(setup, played.all())
	if err != nil || pile != firstLesson && pile != secondLesson {
		return chat.Reply{}, c.Unknown()
	}
	solution, err := f.solve(c, setup)
	if err != nil {
		return chat.Reply{}, err
	}
	s := lesson{c.Reader, solution, played, state}
	var praise string
	if state.Mover() == teacher && s.winning() {
		praise = chat.Lines(s.l.Say("chips.lesson_right", locale.With{"Take": strconv.Itoa(state.Last)}), reason(s.l, state))
	}
	if state.Mover() == teacher && !state.Over() && !s.justBlundered() {
		s = s.after(solution.Choose(state, rules.Perfect, c.Random))
	}

	var text string
	var buttons [][]chat.Button
	switch {
	case s.state.Over():
		text, buttons = s.ending(praise)
	case s.state.Mover() == teacher:
		text, buttons = s.warning()
	default:
		text, buttons = s.turn(praise)
	}
	reply := view.Embed(c.Request, view.ChipsColour, text)
	reply.Private = true
	reply.Personal = true
	reply.Buttons = buttons
	return reply, nil
}

// after is the lesson after a legal take.
func (s lesson) after(count int) lesson {
	s.takes = slices.Clone(s.takes)
	s.takes.add(count)
	s.state, _ = s.state.Take(count)
	return s
}

func (s lesson) winning() bool { return s.solution.Winner(s.state) == learner }

// beforeBlunder is the lesson just before the learner threw the win away. It is for a lesson that is lost.
func (s lesson) beforeBlunder() lesson {
	before := lesson{l: s.l, solution: s.solution}
	before.state, _ = rules.New(s.state.Setup)
	for count := range s.takes.all() {
		next := before.after(count)
		if !next.winning() {
			break
		}
		before = next
	}
	return before
}

func (s lesson) justBlundered() bool {
	return !s.winning() && s.beforeBlunder().state.Turn == s.state.Turn-1
}

// turn asks for the learner's take. The first turn gives all the rules, and the second shows the limit at work.
func (s lesson) turn(praise string) (string, [][]chat.Button) {
	var referee string
	rule := chat.Lines(view.SmallPrint(goal(s.l, s.state.Setup)), view.SmallPrint(s.l.Say("chips.how_in_a_line")))
	switch s.state.Turn {
	case 0:
		referee = "🙂 " + s.l.Say("chips.lesson_goal")
		rule = ""
	case 2:
		referee = "🙂 " + s.l.Say("chips.lesson_limit", locale.With{"Twice": strconv.Itoa(2 * s.state.Last)})
	}
	text := chat.Paragraphs(
		s.board(),
		chat.Lines(praise, s.halsTake(), referee),
		chat.Lines(moverEmoji+" "+s.l.Count("chips.lesson_to_move", s.state.Most()), rule),
	)

	var counts []chat.Button
	for _, count := range offeredTakes(s.state.Most()) {
		counts = append(counts, chat.Button{ID: s.after(count).buttonID(), Label: strconv.Itoa(count), Style: chat.Primary})
	}
	buttons := slices.Collect(slices.Chunk(counts, rowLength))
	if !s.winning() {
		buttons = append(buttons, []chat.Button{s.backButton(chat.Plain)})
	}
	return text, buttons
}

// warning shows how HAL can win after a take that threw the win away.
func (s lesson) warning() (string, [][]chat.Button) {
	answer, _ := s.solution.Best(s.state)
	better, _ := s.solution.Best(s.beforeBlunder().state)
	punished := s.after(answer)
	text := chat.Paragraphs(
		s.board(),
		chat.Lines(
			s.l.Say("chips.lesson_wrong", locale.With{"Take": strconv.Itoa(s.state.Last), "Answer": strconv.Itoa(answer)}),
			reason(s.l, punished.state),
		),
		"🙂 "+s.l.Say("chips.lesson_mercy", locale.With{"Best": strconv.Itoa(better)}),
	)
	playOn := chat.Button{ID: punished.buttonID(), Emoji: "▶️", Label: s.l.Say("chips.button_play_on")}
	return text, [][]chat.Button{{s.backButton(chat.Primary), playOn}}
}

// ending leads on to a real game. It also offers the other pile after a win, and the losing take back after a loss.
func (s lesson) ending(praise string) (string, [][]chat.Button) {
	pile := s.state.Setup.Pile
	verdict := s.l.Say("chips.lesson_won")
	onward := chat.Button{ID: chat.ButtonID("chips:first", ""), Emoji: halEmoji, Label: s.l.Say("chips.button_hal"), Style: chat.Primary}
	otherPile := firstLesson + secondLesson - pile
	again := chat.Button{ID: chat.ButtonID("chips:lesson", "", otherPile), Emoji: view.AgainEmoji, Label: s.l.Say("chips.button_again")}
	if !s.winning() {
		verdict = s.l.Say("chips.win", locale.With{"Winner": "HAL"})
		again = s.backButton(chat.Plain)
	}
	text := chat.Paragraphs(
		chat.Lines(view.Heading(view.WinnerEmoji, verdict), s.holdings()),
		chat.Lines(praise, s.halsTake()),
		chat.Lines(
			"🙂 "+s.l.Say("chips.lesson_moral", locale.With{"Pile": strconv.Itoa(pile)}),
			view.SmallPrint(s.l.Say("chips.lesson_next", locale.With{"Pile": strconv.Itoa(firstGame)})),
		),
	)
	return text, [][]chat.Button{{onward, again}}
}

func (s lesson) board() string {
	return chat.Lines(view.Heading(lessonEmoji, s.l.Count("chips.left", s.state.Left)), view.SmallPrint(pileBar(s.state)), s.holdings())
}

func (s lesson) holdings() string {
	yours := locale.Message("chips.lesson_holding_even")
	if s.state.Held[learner]%2 == 1 {
		yours = "chips.lesson_holding_odd"
	}
	return chat.Lines(s.l.Count(yours, s.state.Held[learner]), holding(s.l, s.state, teacher, "HAL"))
}

// halsTake tells the last take, if it was HAL's.
func (s lesson) halsTake() string {
	if s.state.Turn == 0 || s.state.Mover() == teacher {
		return ""
	}
	return halEmoji + " " + s.l.Say("chips.last_move", locale.With{"Name": "HAL", "Take": strconv.Itoa(s.state.Last)})
}

// buttonID names the button that leads to this point of the lesson.
func (s lesson) buttonID() string {
	return chat.ButtonID("chips:lesson", string(s.takes), s.state.Setup.Pile)
}

func (s lesson) backButton(style chat.Style) chat.Button {
	return chat.Button{ID: s.beforeBlunder().buttonID(), Emoji: view.BackEmoji, Label: s.l.Say("chips.button_back"), Style: style}
}
