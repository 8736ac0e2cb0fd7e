package chips

import (
	"slices"
	"strconv"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// The piles of a lesson. Whoever moves first can win both.
const (
	firstLesson  = 11
	secondLesson = 15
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

// teach shows a lesson after the learner's take, which is the last of those played, and HAL's answer.
func (f *feature) teach(c *play.Call, pile int, played takes) (chat.Reply, error) {
	setup := rules.Setup{Rule: rules.Even, Players: 2, Pile: pile}
	state, err := rules.Replay(setup, played.all())
	if err != nil || pile != firstLesson && pile != secondLesson || state.Turn > 0 && state.Mover() != teacher {
		return chat.Reply{}, c.Unknown()
	}
	solution, err := f.solve(c, setup)
	if err != nil {
		return chat.Reply{}, err
	}
	s := lesson{c.Reader, solution, played, state}
	var exchange string
	if state.Turn > 0 {
		exchange = s.answer(c)
	}
	buttons := s.takeButtons()
	if s.state.Over() {
		buttons = s.finalButtons()
	}
	text := chat.Lines(s.l.Say("chips.lesson_heading"), chat.Paragraphs(exchange, s.board(), s.rule()))
	return chat.Reply{Private: true, Personal: true, Text: text, Buttons: buttons}, nil
}

// answer plays HAL's take, and says why the learner's won or lost.
func (s *lesson) answer(c *play.Call) string {
	before, _ := rules.New(s.state.Setup)
	if s.state.Turn > 1 {
		before = s.state.Undo(s.takes.beforeLast())
	}
	why := s.solution.Why(before, s.state.Last)
	best, couldWin := s.solution.Best(before)
	judgement := locale.Message("chips.lesson_too_late")
	if why.Wins {
		judgement = "chips.lesson_right"
	} else if couldWin {
		judgement = "chips.lesson_wrong"
	}
	judged := s.l.Say(judgement, locale.With{"Take": strconv.Itoa(s.state.Last), "Best": strconv.Itoa(best)})
	if s.state.Over() {
		return chat.Lines(judged, reason(s.l, why))
	}

	take := s.solution.Choose(s.state, rules.Perfect, c.Random)
	reply := s.solution.Why(s.state, take)
	answered := s.l.Count("chips.lesson_answer", s.state.Most(), locale.With{"Take": strconv.Itoa(take)})
	s.takes.add(take)
	s.state = reply.After
	if why.Effect == rules.Allows { // what is wrong with it is what is right with the answer
		return chat.Lines(judged, answered, reason(s.l, reply))
	}
	return chat.Lines(judged, reason(s.l, why), answered)
}

func (s *lesson) board() string {
	held := chat.Lines(
		s.l.Count("chips.lesson_holding", s.state.Held[learner]),
		s.l.Count("chips.holding", s.state.Held[teacher], locale.With{"Player": "HAL"}),
	)
	switch {
	case !s.state.Over():
		left := s.l.Count("chips.left", s.state.Left, locale.With{"Bar": pileBar(s.state)})
		return chat.Lines(held, left, s.l.Count("chips.lesson_to_move", s.state.Most()))
	case s.won():
		return chat.Lines(held, s.l.Say("chips.lesson_won"))
	}
	return chat.Lines(held, s.l.Say("chips.win", locale.With{"Winner": "HAL"}))
}

func (s *lesson) won() bool { return s.solution.Winner(s.state) == learner }

// rule is the one thing that the referee has to say at this point: the goal, the limit, the count, and at the end why.
func (s *lesson) rule() string {
	state := s.state
	switch {
	case state.Over():
		return "🙂 " + s.l.Say("chips.lesson_moral", locale.With{"Pile": strconv.Itoa(state.Setup.Pile)})
	case state.Turn == 0:
		return chat.Lines("🙂 "+s.l.Say("chips.lesson_goal"), "-# "+s.l.Say("chips.limit_half"))
	case state.Turn == 2:
		return "🙂 " + s.l.Say("chips.lesson_limit", locale.With{"Last": strconv.Itoa(state.Last), "Twice": strconv.Itoa(2 * state.Last)})
	}
	return "🙂 " + stillToTake(s.l, s.state.Held[learner])
}

func (s *lesson) takeButtons() [][]chat.Button {
	var buttons []chat.Button
	for _, count := range offeredTakes(s.state.Most()) {
		next := slices.Clone(s.takes)
		next.add(count)
		buttons = append(buttons, chat.Button{
			ID: chat.ButtonID("chips:lesson", string(next), s.state.Setup.Pile), Label: strconv.Itoa(count), Style: chat.Primary,
		})
	}
	return slices.Collect(slices.Chunk(buttons, rowLength))
}

// finalButtons offer the same pile until it is won, and then the other.
func (s *lesson) finalButtons() [][]chat.Button {
	pile := s.state.Setup.Pile
	if s.won() {
		pile = firstLesson + secondLesson - pile
	}
	return [][]chat.Button{{
		{ID: chat.ButtonID("chips:lesson", "", pile), Label: s.l.Say("chips.button_again")},
		{ID: chat.ButtonID("chips:table", ""), Label: s.l.Say("chips.button_real_game"), Style: chat.Primary},
	}}
}
