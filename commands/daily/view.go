package daily

import (
	"slices"
	"strconv"
	"strings"

	"parlor/commands/view"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// screen is a puzzle's part of a reply.
type screen struct {
	position   string
	picture    *chat.Picture
	tried      []string        // what came of each wrong try
	task       string          // shown while the puzzle is open
	takes      [][]chat.Button // rows of numbers, shown while the puzzle is open
	buttons    []chat.Button   // shown while the puzzle is open
	answer     string          // shown once the puzzle has ended
	endButtons []chat.Button   // shown once the puzzle has ended
}

func (p puzzle) emoji() string {
	return [puzzles]string{view.ChipsEmoji, view.DiceEmoji, view.ScrambleEmoji}[p]
}

func (p puzzle) name() locale.Message {
	return [puzzles]locale.Message{"daily.chips", "daily.dice", "daily.word"}[p]
}

func number(day daily.Day) locale.With { return locale.With{"Number": strconv.Itoa(int(day))} }

func dayHeading(l locale.Language, day daily.Day) string {
	return view.Heading(view.DailyEmoji, l.Say("daily.heading", number(day)))
}

func (v visit) heading(p puzzle) string {
	return view.Heading(p.emoji(), v.Reader.Say("daily.puzzle_heading", number(v.Day), locale.With{"Puzzle": v.Reader.Say(p.name())}))
}

func (v visit) embed(text string) chat.Reply { return view.Embed(v.Request, view.DailyColour, text) }

func (v visit) menu() (chat.Reply, error) {
	l := v.Reader
	status, err := v.status()
	reply := v.embed("")
	reply.Buttons = [][]chat.Button{{v.openButton(chipsPuzzle), v.openButton(dicePuzzle), v.openButton(wordPuzzle)}}
	var note string
	if v.practice == nil {
		var others []chat.Button
		note, others = v.otherDays()
		if others != nil {
			reply.Buttons = append(reply.Buttons, others)
		}
	}
	reply.Text = chat.Paragraphs(chat.Lines(dayHeading(l, v.Day), v.scores(l)), chat.Lines(status, note))
	return reply, err
}

// otherDays says when the next day comes, and returns the buttons to share the result and to go to the other open day.
func (v visit) otherDays() (note string, buttons []chat.Button) {
	l := v.Reader
	midnight := locale.With{"When": chat.Relative(v.server.start(max(v.today, v.Day) + 1))}
	if v.finished() {
		buttons = v.summaryButtons()
	}
	if v.Day < v.today {
		today := chat.Button{ID: chat.ButtonID(menuButton, "", int(v.today)), Label: l.Say("daily.button_today"), Emoji: view.DailyEmoji}
		return l.Say("daily.yesterdays", midnight), append(buttons, today)
	}
	earlier := v.history.progressOn(v.Day - 1)
	if earlier != nil && !earlier.finished() {
		buttons = append(buttons, chat.Button{ID: chat.ButtonID(menuButton, "", int(earlier.Day)), Label: l.Say("daily.button_yesterday", number(earlier.Day)), Emoji: "⏪"})
	}
	if v.server.Posting {
		note = l.Say("daily.results_are_posted", locale.With{"Channel": v.server.nextPlace().Link()})
	}
	return chat.Lines(l.Say("daily.next", midnight), note), buttons
}

// scores has a line for each puzzle, with its points once it has ended.
func (v visit) scores(l locale.Language) string {
	var lines []string
	for p, t := range v.tries() {
		line := t.square() + " " + l.Say(puzzle(p).name())
		if t.ended() {
			line += " · " + l.Count("daily.points", t.points())
		}
		lines = append(lines, line)
	}
	return chat.Lines(lines...)
}

// squares has the squares and points of a finished day on one line, with an emoji for each puzzle.
func (v visit) squares() string {
	var parts []string
	for p, t := range v.tries() {
		parts = append(parts, puzzle(p).emoji()+t.square()+" "+strconv.Itoa(t.points()))
	}
	return strings.Join(parts, " · ")
}

// status is the result of a finished day, or else what there is to play for.
func (v visit) status() (string, error) {
	l := v.Reader
	switch {
	case v.practice != nil && v.finished():
		return chat.Lines("**"+v.score().String()+"**", l.Say("daily.practice")), nil
	case v.practice != nil:
		return l.Say("daily.practice"), nil
	case v.finished():
		finishers, err := v.finishers()
		return chat.Lines(v.result(l), finishers), err
	}
	days := v.history.tallyUpTo(v.Day).On(v.Day)
	if days > 0 {
		return l.Count("daily.keep_streak", days), nil
	}
	return l.Say("daily.start_streak"), nil
}

func (v visit) result(l locale.Language) string {
	return l.Count("daily.result", v.history.tallyUpTo(v.Day).Days, locale.With{"Points": v.score().String()})
}

func (v visit) show(p puzzle) (chat.Reply, error) {
	switch p {
	case chipsPuzzle:
		return v.frame(p, v.chipsScreen())
	case dicePuzzle:
		return v.frame(p, v.diceScreen())
	default:
		return v.frame(p, v.wordScreen())
	}
}

// frame puts a screen under its heading.
func (v visit) frame(p puzzle, s screen) (chat.Reply, error) {
	t := v.tries()[p]
	if t.ended() {
		return v.frameEnded(p, s)
	}
	triesLeft := v.Reader.Count("daily.tries", maxTries-t.Lost)
	reply := v.embed(chat.Lines(v.heading(p), s.position, chat.Lines(s.tried...), s.task, triesLeft))
	reply.Picture = s.picture
	lastRow := append(slices.Clone(s.buttons), v.backButton())
	reply.Buttons = append(slices.Clone(s.takes), lastRow)
	return reply, nil
}

// frameEnded leads with the result, and adds buttons for the puzzles that are left.
func (v visit) frameEnded(p puzzle, s screen) (chat.Reply, error) {
	l := v.Reader
	t := v.tries()[p]
	verdict := l.Say("daily.missed", locale.With{"Square": t.square()})
	if t.Solved {
		verdict = l.Say("daily.solved", locale.With{"Square": t.square(), "Points": l.Count("daily.points", t.points())})
	}
	var onward []chat.Button
	for other := range puzzles {
		if !v.ended(other) {
			onward = append(onward, v.openButton(other))
		}
	}
	var summary string
	if v.finished() {
		status, err := v.status()
		if err != nil {
			return chat.Reply{}, err
		}
		summary = chat.Lines(v.squares(), status)
		if v.practice == nil {
			onward = v.summaryButtons()
		}
	}
	result := chat.Lines(v.heading(p), verdict, s.position, chat.Lines(s.tried...), s.answer)
	reply := v.embed(chat.Paragraphs(result, summary))
	reply.Picture = s.picture
	reply.Buttons = [][]chat.Button{slices.Concat(onward, s.endButtons, []chat.Button{v.backButton()})}
	return reply, nil
}

// id returns the ID of a button or dialog for the visit's day.
func (v visit) id(action string, numbers ...int) string {
	var key string
	if v.practice != nil {
		key = practiceKey
	}
	return chat.ButtonID(action, key, append([]int{int(v.Day)}, numbers...)...)
}

func (v visit) button(action, emoji string, label locale.Message, numbers ...int) chat.Button {
	return chat.Button{ID: v.id(action, numbers...), Label: v.Reader.Say(label), Emoji: emoji}
}

func primary(button chat.Button) chat.Button {
	button.Style = chat.Primary
	return button
}

func (v visit) openButton(p puzzle) chat.Button {
	button := v.button(openButton, p.emoji(), p.name(), int(p))
	if v.ended(p) {
		return button
	}
	return primary(button)
}

func (v visit) backButton() chat.Button {
	return v.button(menuButton, view.BackEmoji, "daily.button_back")
}

// summaryButtons are those of a finished day.
func (v visit) summaryButtons() []chat.Button {
	buttons := []chat.Button{primary(v.button(shareButton, view.ShareEmoji, "daily.button_share"))}
	couldPost := v.Place.Guild != "" && (v.server.Posting || v.CanPost)
	if couldPost {
		buttons = append(buttons, remindButtonIn(v.Reader))
	}
	return buttons
}
