package daily

import (
	"errors"
	"time"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/wallclock"
)

const (
	usualTime = wallclock.Time(9 * 60)
	quietWeek = 7
)

// server is a server's calendar and its post, under its ID. The header's Place is where it posts.
type server struct {
	play.Header
	Zone     wallclock.Zone `json:"zone,omitempty"`
	Time     wallclock.Time `json:"time"`
	Posting  bool           `json:"posting,omitempty"`
	Gone     bool           `json:"gone,omitempty"` // it stopped posting because its channel is
	CanEmbed bool           `json:"can_embed,omitempty"`
	Next     time.Time      `json:"next,omitzero"` // none while it rests

	Posted      daily.Day `json:"posted,omitempty"`       // the latest post's day
	CrownsMonth bool      `json:"crowns_month,omitempty"` // that was its month's first
	Outdated    string    `json:"outdated,omitempty"`     // the Message before that one

	Played   daily.Day `json:"played,omitempty"` // the latest day on which anyone did, or on which the post was set up
	Finished daily.Run `json:"finished,omitzero"`
}

func (*server) Kind() play.Kind { return "daily-server" }

func (s *server) Metadata() play.Metadata {
	return play.Metadata{Scheduled: s.Next, Step: int(s.Posted)}
}

func (s *server) Validate() error {
	if s.Time < 0 || s.Time >= 24*60 {
		return errors.New("the time is out of range")
	}
	return nil
}

// serverOf gives the defaults for a community that has nothing stored, as only a server ever has.
func serverOf(c *play.Call, community string) (s *server, err error) {
	if s = new(server); community != "" {
		if s, err = play.LoadOrNew[server](c, community); err != nil {
			return nil, err
		}
	}
	if s.Revision == 0 {
		s.Time = usualTime
	}
	return s, nil
}

func (s *server) today(now time.Time) daily.Day { return daily.On(now.In(s.Zone.Location())) }

func (s *server) start(day daily.Day) time.Time { return s.at(day, 0) }

func (s *server) at(day daily.Day, clock wallclock.Time) time.Time {
	year, month, date := day.Date().Date()
	return clock.On(year, month, date, s.Zone.Location()).UTC()
}

// plan sets the post for the first day from today that has had none. Its time may have passed.
func (s *server) plan(now time.Time) { s.Next = s.at(max(s.today(now), s.Posted+1), s.Time) }

// notePlay wakes a post that rests. Like noteFinish, it writes only once a day, so that players do not race for the row.
func (s *server) notePlay(c *play.Call) {
	if today := s.today(c.Now); s.ID != "" && today > s.Played {
		if s.Played, s.Language = today, c.ServerLanguage; s.Posting && s.Next.IsZero() {
			s.plan(c.Now)
		}
		c.Save(s)
	}
}

func (s *server) noteFinish(c *play.Call, day daily.Day) {
	if run := s.Finished.With(day); s.Played > 0 && run != s.Finished {
		s.Finished = run
		c.Save(s)
	}
	if s.Posting && s.Posted == day {
		c.Refresh(s, editDelay)
	}
}

func settingCommand(l locale.Language) chat.Command {
	const longest = 64
	return chat.Command{Name: "daily", Description: l.Say("daily.command_setting"), Options: []chat.Option{
		{Name: "time", Description: l.Say("daily.option_time"), Max: longest},
		{Name: "timezone", Description: l.Say("daily.option_timezone"), Max: longest, Suggests: true},
		{Name: "post", Description: l.Say("daily.option_post"), Kind: chat.FlagOption},
	}}
}

func suggestZones(c *play.Call) (choices []chat.Choice) {
	for _, zone := range wallclock.SuggestZones(c.Text("timezone", "")) {
		choices = append(choices, chat.TextChoice(zone.String(), zone.String()))
	}
	return choices
}

// configure is /settings daily.
func configure(c *play.Call) (chat.Reply, error) {
	s, err := serverOf(c, c.Place.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	var known bool
	if s.Time, known = wallclock.ParseTime(c.Text("time", s.Time.String())); !known {
		return chat.Reply{}, c.Refuse("daily.bad_time")
	}
	if s.Zone, known = wallclock.ParseZone(c.Text("timezone", s.Zone.String())); !known {
		return chat.Reply{}, c.Refuse("daily.bad_zone")
	}
	s.Posting, s.Gone, s.Next = !c.Given("post") || c.Flag("post"), false, time.Time{}
	if s.Posting {
		if !c.CanPost {
			return chat.Reply{}, cannotPost(c)
		}
		s.Place, s.CanPost, s.CanEmbed, s.Language, s.Played = c.Place, true, c.CanEmbed, c.ServerLanguage, s.today(c.Now)
		if s.plan(c.Now); !s.Next.Add(time.Minute).After(c.Now) {
			s.Next = s.at(s.today(c.Now)+1, s.Time)
		}
	}
	c.Save(s)
	return chat.Reply{Text: s.setting(c.Reader)}, nil
}

func cannotPost(c *play.Call) error {
	permission, named := map[chat.Permission]locale.Message{
		chat.ViewChannel: "daily.permission_view", chat.SendMessages: "daily.permission_send", chat.SendInThreads: "daily.permission_threads",
	}[c.MissingPermission]
	if !named {
		return c.Refuse("daily.cannot_post_here")
	}
	return c.Refuse("daily.lacks_permission", locale.With{"Permission": c.Reader.Say(permission)})
}

func showSetting(c *play.Call) (string, error) {
	s, err := serverOf(c, c.Place.Guild)
	if err != nil {
		return "", err
	}
	return s.setting(c.Reader), nil
}

func (s *server) setting(l locale.Language) string {
	with := locale.With{"Zone": s.Zone.String(), "Time": s.Time.String(), "Channel": s.Place.Link(), "When": chat.Relative(s.Next)}
	state := locale.Message("daily.setting_on")
	switch {
	case s.Gone:
		state = "daily.setting_gone"
	case !s.Posting:
		state = "daily.setting_off"
	case s.Next.IsZero():
		state = "daily.setting_resting"
	}
	return chat.Lines(l.Say("daily.setting_zone", with), l.Say(state, with))
}
