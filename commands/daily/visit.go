package daily

import (
	"cmp"
	"slices"
	"strconv"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// visit is a call, with the sender's sheet for the day that the call is about.
type visit struct {
	*play.Call
	*sheet
	server *server
	today  daily.Day // there

	// One of these holds the sheet.
	diary    *diary
	practice *practice
}

func arrive(c *play.Call) (visit, error) {
	s, err := serverOf(c, c.Place.Guild)
	if err != nil {
		return visit{}, err
	}
	return visit{Call: c, server: s, today: s.today(c.Now)}, nil
}

// turnTo begins today if need be, which lasts only if the diary is saved. Any other day has a sheet only if it was begun.
func (v *visit) turnTo(day daily.Day) (err error) {
	if v.diary, err = diaryOf(v.Call, v.From.ID); err != nil || day < v.today-1 {
		return err
	}
	if v.sheet = v.diary.sheet(day); v.sheet == nil && day == v.today {
		v.sheet = v.diary.begin(day)
	}
	return nil
}

// practise is turnTo for a day that counts for nothing. It refuses one that anybody, anywhere, can still begin.
func (v *visit) practise(day daily.Day) (err error) {
	first, _ := daily.Open(v.Now)
	if last := min(v.today-2, first); day < 1 || day > last {
		return v.Refuse("daily.no_such_practice", locale.With{"Last": strconv.Itoa(int(last)), "Today": strconv.Itoa(int(v.today))})
	}
	if v.practice, err = play.LoadOrNew[practice](v.Call, v.From.ID); err != nil {
		return err
	}
	if v.practice.Sheet.Day != day || v.Button == "" {
		v.practice.Sheet = sheet{Day: day}
	}
	v.practice.Owner, v.practice.Expires, v.sheet = v.From.ID, v.Now.Add(practiceLifetime), &v.practice.Sheet
	if day == first {
		return v.abandon(day)
	}
	return nil
}

// abandon ends the sender's go at a day if they could still finish it further west, since practice shows the answers.
func (v *visit) abandon(day daily.Day) error {
	d, err := diaryOf(v.Call, v.From.ID)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(d.Sheets, func(s *sheet) bool { return s.Day == day && !s.finished() }); i >= 0 {
		d.Sheets = slices.Delete(d.Sheets, i, i+1)
		v.Save(d)
	}
	return nil
}

// begin opens today's menu, or that of the day to practise.
func begin(c *play.Call) (chat.Reply, error) {
	v, err := arrive(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if day := daily.Day(c.Number("number", int(v.today))); day == v.today {
		err = v.turnTo(day)
	} else if err = v.practise(day); err == nil {
		c.Save(v.practice)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := v.menu()
	reply.Private, reply.Personal = true, true
	return reply, err
}

// pressedDay has no sheet if the button's day is over.
func pressedDay(c *play.Call) (visit, error) {
	v, err := arrive(c)
	switch day := daily.Day(c.Press.Numbers[0]); {
	case err != nil:
	case c.Press.Key == practiceKey:
		err = v.practise(day)
	default:
		err = v.turnTo(day)
	}
	if v.sheet != nil {
		v.dropStaleGuesses()
	}
	return v, err
}

// pressed answers a button in place. One from a day that is over leads to today.
func pressed(answer func(visit) (chat.Reply, error)) play.Action {
	return func(c *play.Call) (reply chat.Reply, err error) {
		v, err := pressedDay(c)
		switch {
		case err != nil:
			return chat.Reply{}, err
		case v.sheet == nil:
			reply, err = begin(c)
			reply.Text = chat.Lines(c.Reader.Say("daily.day_over"), reply.Text)
		default:
			reply, err = answer(v)
		}
		if reply.Dialog == nil {
			reply.Private, reply.Personal, reply.Edit = true, true, true
		}
		return reply, err
	}
}

// move answers a button that changes a puzzle. Once that has ended, it only shows how.
func move(p puzzle, change func(visit) error) play.Action {
	return pressed(func(v visit) (chat.Reply, error) { return v.play(p, change) })
}

// ask is move for a button that opens a dialog.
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
	return v.play(p, look)
}

// look changes nothing, though it begins the day.
func look(visit) error { return nil }

func (v visit) play(p puzzle, change func(visit) error) (chat.Reply, error) {
	if v.ended(p) {
		return v.show(p)
	}
	if p == wordPuzzle {
		v.Language = cmp.Or(v.Language, v.Reader, locale.English)
	}
	if err := change(v); err != nil {
		return chat.Reply{}, err
	}
	if v.practice != nil {
		v.Save(v.practice)
		return v.show(p)
	}
	v.Save(v.diary)
	if err := v.record(v.ended(p)); err != nil {
		return chat.Reply{}, err
	}
	return v.show(p)
}

func share(c *play.Call) (chat.Reply, error) {
	v, err := pressedDay(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if v.sheet == nil || v.practice != nil || !v.finished() {
		return chat.Reply{}, c.Refuse("daily.nothing_to_share")
	}
	if err := c.NeedAudience(); err != nil {
		return chat.Reply{}, err
	}
	var why string
	if private := c.CountLookUp(); private {
		why = c.Reader.Say("daily.shared_privately")
	}
	l := c.PublicLanguage()
	heading := l.Say("daily.shared", number(v.Day), locale.With{"Name": c.From.SafeName(), "Mention": c.From.Mention()})
	return chat.Reply{
		Text:    chat.Lines(heading, v.scores(l), v.result(l), why),
		Buttons: [][]chat.Button{{{ID: v.id(playButton), Label: l.Say("daily.button_play")}}},
	}, nil
}
