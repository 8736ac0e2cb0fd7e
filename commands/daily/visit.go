package daily

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"parlor/commands/view"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// visit is a call, with the sender's progress for the day that the call is about.
type visit struct {
	*play.Call
	*progress
	server *server
	today  daily.Day // in the server's time zone

	// The progress is stored in one of these two.
	history  *history
	practice *practice
}

func newVisit(c *play.Call) (visit, error) {
	s, err := serverOf(c, c.Place.Guild)
	if err != nil {
		return visit{}, err
	}
	return visit{Call: c, server: s, today: s.today(c.Now)}, nil
}

// loadDay loads the sender's history and their progress on a day. The progress stays nil if the day is before yesterday,
// or was never begun. Only today can be begun here, and it is stored only if the caller saves the history.
func (v *visit) loadDay(day daily.Day) error {
	h, err := historyOf(v.Call, v.From.ID)
	if err != nil {
		return err
	}
	v.history = h
	if day < v.today-1 {
		return nil
	}
	v.progress = h.progressOn(day)
	if v.progress == nil && day == v.today {
		v.progress = h.begin(day)
	}
	return nil
}

// loadPractice is like loadDay, for a past day that earns no points. It refuses a day that can still be begun in any time zone.
func (v *visit) loadPractice(day daily.Day) (err error) {
	first, _ := daily.Open(v.Now)
	last := min(v.today-2, first)
	if day < 1 || day > last {
		return v.Refuse("daily.no_such_practice", locale.With{"Last": strconv.Itoa(int(last)), "Today": strconv.Itoa(int(v.today))})
	}
	if v.practice, err = play.LoadOrNew[practice](v.Call, v.From.ID); err != nil {
		return err
	}
	if v.practice.Progress.Day != day || v.Button == "" {
		v.practice.Progress = progress{Day: day, Timed: true}
	}
	v.practice.Owner = v.From.ID
	v.practice.Expires = v.Now.Add(practiceLifetime)
	v.progress = &v.practice.Progress
	if day == first {
		return v.abandon(day)
	}
	return nil
}

// abandon deletes the sender's unfinished progress on a day. Practice shows the answers, and the sender could
// otherwise use them in a server further west, where the day is still open.
func (v *visit) abandon(day daily.Day) error {
	h, err := historyOf(v.Call, v.From.ID)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(h.Days, func(p *progress) bool { return p.Day == day && !p.finished() })
	if i >= 0 {
		h.Days = slices.Delete(h.Days, i, i+1)
		v.Save(h)
	}
	return nil
}

// begin opens today's menu, or that of the day to practise.
func begin(c *play.Call) (chat.Reply, error) {
	v, err := newVisit(c)
	if err != nil {
		return chat.Reply{}, err
	}
	day := daily.Day(c.Number("number", int(v.today)))
	if day == v.today {
		err = v.loadDay(day)
	} else {
		err = v.loadPractice(day)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := v.openMenu()
	reply.Private = true
	reply.Personal = true
	return reply, err
}

// visitOfButton loads the day that a button names. The visit's progress is nil if that day is over.
func visitOfButton(c *play.Call) (visit, error) {
	v, err := newVisit(c)
	if err != nil {
		return visit{}, err
	}
	day := daily.Day(c.Press.Numbers[0])
	if c.Press.Key == practiceKey {
		err = v.loadPractice(day)
	} else {
		err = v.loadDay(day)
	}
	if v.progress != nil {
		v.dropStaleGuesses()
	}
	return v, err
}

// pressed answers a button by editing its message. A button of a day that is over opens today's menu.
func pressed(answer func(visit) (chat.Reply, error)) play.Action {
	return func(c *play.Call) (reply chat.Reply, err error) {
		v, err := visitOfButton(c)
		switch {
		case err != nil:
			return chat.Reply{}, err
		case v.progress == nil:
			reply, err = begin(c)
			reply.Text = chat.Lines(c.Reader.Say("daily.day_over"), reply.Text)
		default:
			reply, err = answer(v)
		}
		if reply.Dialog == nil {
			reply.Private = true
			reply.Personal = true
			reply.Edit = true
		}
		return reply, err
	}
}

// move answers a button that changes a puzzle. If the puzzle has ended, the button only shows the result.
func move(p puzzle, change func(visit) error) play.Action {
	return pressed(func(v visit) (chat.Reply, error) { return v.play(p, change) })
}

// ask answers a button that opens a dialog. If the puzzle has ended, the button only shows the result.
func ask(p puzzle, dialog func(visit) *chat.Dialog) play.Action {
	return pressed(func(v visit) (chat.Reply, error) {
		if v.ended(p) {
			return v.show(p)
		}
		return chat.Reply{Dialog: dialog(v)}, nil
	})
}

func (v visit) open() (chat.Reply, error) {
	p := puzzle(v.Press.Numbers[1])
	if p < 0 || p >= puzzles {
		return chat.Reply{}, v.Unknown()
	}
	return v.play(p, noChange)
}

// noChange is the move of someone who only opens a puzzle. Playing it still saves the day as begun.
func noChange(visit) error { return nil }

func (v visit) play(p puzzle, change func(visit) error) (chat.Reply, error) {
	if v.ended(p) {
		return v.show(p)
	}
	if p == wordPuzzle {
		v.Language = cmp.Or(v.Language, v.Reader, locale.English)
	}
	if v.Opened[p] == 0 {
		v.Opened[p] = v.Now.UnixMilli()
	}
	if err := change(v); err != nil {
		return chat.Reply{}, err
	}
	if v.ended(p) {
		v.Took += max(0, v.Now.Sub(time.UnixMilli(v.Opened[p]))).Truncate(time.Millisecond)
	}
	if err := v.save(v.ended(p)); err != nil {
		return chat.Reply{}, err
	}
	return v.show(p)
}

// openMenu shows the day's menu. That is enough to make the day's points count in this community.
func (v visit) openMenu() (chat.Reply, error) {
	if err := v.save(false); err != nil {
		return chat.Reply{}, err
	}
	return v.menu()
}

// save stages the sender's progress and, unless it is practice, their records.
func (v visit) save(puzzleEnded bool) error {
	if v.practice != nil {
		v.Save(v.practice)
		return nil
	}
	v.Save(v.history)
	return v.record(puzzleEnded)
}

func share(c *play.Call) (chat.Reply, error) {
	v, err := visitOfButton(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if v.progress == nil || v.practice != nil || !v.finished() {
		return chat.Reply{}, c.Refuse("daily.nothing_to_share")
	}
	if err := c.RequireAudience(); err != nil {
		return chat.Reply{}, err
	}
	var why string
	private := c.CountLookUp()
	if private {
		why = c.Reader.Say("daily.shared_privately")
	}
	l := c.PublicLanguage()
	heading := view.Heading(view.DailyEmoji, l.Say("daily.shared", number(v.Day), locale.With{"Name": c.From.SafeName()}))
	reply := v.embed(chat.Lines(heading, v.squares(), v.result(l), why))
	reply.Buttons = [][]chat.Button{{{ID: v.id(playButton), Label: l.Say("daily.button_play"), Emoji: view.DailyEmoji}}}
	return reply, nil
}
