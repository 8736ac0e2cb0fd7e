package daily

import (
	"slices"
	"strconv"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// screen is a puzzle's part of a reply.
type screen struct {
	position string
	picture  *chat.Picture
	tried    []string // what came of each wrong try
	task     string   // shown while the puzzle is open
	buttons  [][]chat.Button
	answer   string // shown once the puzzle has ended
}

func (p puzzle) name() locale.Message {
	return [puzzles]locale.Message{"daily.chips", "daily.dice", "daily.word"}[p]
}

func number(day daily.Day) locale.With { return locale.With{"Number": strconv.Itoa(int(day))} }

// outOfNine formats a day's points, such as "6/9".
func outOfNine(points int) string { return strconv.Itoa(points) + "/" + strconv.Itoa(mostPoints) }

func (v visit) menu() (chat.Reply, error) {
	l := v.Reader
	status, err := v.status()
	reply := chat.Reply{Buttons: [][]chat.Button{{v.openButton(chipsPuzzle), v.openButton(dicePuzzle), v.openButton(wordPuzzle)}}}
	var note string
	if v.practice == nil {
		var others []chat.Button
		note, others = v.otherDays()
		if others != nil {
			reply.Buttons = append(reply.Buttons, others)
		}
	}
	reply.Text = chat.Paragraphs(chat.Lines(l.Say("daily.heading", number(v.Day)), v.scores(l)), chat.Lines(status, note))
	return reply, err
}

// otherDays says when the next day comes, and returns the buttons to share the result and to go to the other open day.
func (v visit) otherDays() (note string, buttons []chat.Button) {
	l := v.Reader
	midnight := locale.With{"When": chat.Relative(v.server.start(max(v.today, v.Day) + 1))}
	if v.finished() {
		buttons = append(buttons, v.shareButton())
	}
	if v.Day < v.today {
		today := chat.Button{ID: chat.ButtonID(menuButton, "", int(v.today)), Label: l.Say("daily.button_today")}
		return l.Say("daily.yesterdays", midnight), append(buttons, today)
	}
	earlier := v.history.progressOn(v.Day - 1)
	if earlier != nil && !earlier.finished() {
		buttons = append(buttons, chat.Button{ID: chat.ButtonID(menuButton, "", int(earlier.Day)), Label: l.Say("daily.button_yesterday", number(earlier.Day))})
	}
	if v.server.Posting {
		note = l.Say("daily.results_are_posted", locale.With{"Channel": v.server.Place.Link()})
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

// status is the result of a finished day, or else what there is to play for.
func (v visit) status() (string, error) {
	l := v.Reader
	switch {
	case v.practice != nil && v.finished():
		return chat.Lines("**"+outOfNine(v.points())+"**", l.Say("daily.practice")), nil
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
	return l.Count("daily.result", v.history.tallyUpTo(v.Day).Days, locale.With{"Points": outOfNine(v.points())})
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

// frame puts a screen under its heading and, once the puzzle has ended, adds buttons for the puzzles that are left.
func (v visit) frame(p puzzle, s screen) (reply chat.Reply, err error) {
	l := v.Reader
	t := v.tries()[p]
	back := v.button(menuButton, "daily.button_back")
	top := chat.Lines(l.Say("daily.puzzle_heading", number(v.Day), locale.With{"Puzzle": l.Say(p.name())}), s.position)
	reply.Picture = s.picture
	if !t.ended() {
		reply.Text = chat.Paragraphs(top, chat.Lines(s.tried...), chat.Lines(s.task, l.Count("daily.tries", maxTries-t.Lost)))
		reply.Buttons = slices.Concat(s.buttons, [][]chat.Button{{back}})
		return reply, nil
	}
	var onward []chat.Button
	for other := range puzzles {
		if !v.ended(other) {
			onward = append(onward, v.openButton(other))
		}
	}
	var status string
	if v.finished() {
		status, err = v.status()
		status = chat.Lines(v.scores(l), status)
		if v.practice == nil {
			onward = append(onward, v.shareButton())
		}
	}
	verdict := l.Say("daily.missed", locale.With{"Square": t.square()})
	if t.Solved {
		verdict = l.Say("daily.solved", locale.With{"Square": t.square(), "Points": l.Count("daily.points", t.points())})
	}
	reply.Text = chat.Paragraphs(top, chat.Lines(s.tried...), chat.Lines(verdict, s.answer), status)
	reply.Buttons = [][]chat.Button{append(onward, back)}
	return reply, err
}

// id returns the ID of a button or dialog for the visit's day.
func (v visit) id(action string, numbers ...int) string {
	var key string
	if v.practice != nil {
		key = practiceKey
	}
	return chat.ButtonID(action, key, append([]int{int(v.Day)}, numbers...)...)
}

func (v visit) button(action string, label locale.Message, numbers ...int) chat.Button {
	return chat.Button{ID: v.id(action, numbers...), Label: v.Reader.Say(label)}
}

func primary(button chat.Button) chat.Button {
	button.Style = chat.Primary
	return button
}

func (v visit) openButton(p puzzle) chat.Button {
	button := v.button(openButton, p.name(), int(p))
	if v.ended(p) {
		return button
	}
	return primary(button)
}

func (v visit) shareButton() chat.Button { return primary(v.button(shareButton, "daily.button_share")) }
