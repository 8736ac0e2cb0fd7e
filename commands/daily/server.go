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
	defaultPostTime = wallclock.Time(9 * 60)
	maxIdleDays     = 7
)

// server is a server's calendar and its post, under its ID. The header's Place is where it posts.
type server struct {
	play.Header
	Zone     wallclock.Zone `json:"zone,omitempty"`
	Time     wallclock.Time `json:"time"`
	Posting  bool           `json:"posting,omitempty"`
	Gone     bool           `json:"gone,omitempty"` // posting stopped because the channel was deleted
	CanEmbed bool           `json:"can_embed,omitempty"`
	Next     time.Time      `json:"next,omitzero"` // when the next post is due; zero while posting is off or paused

	Posted      daily.Day `json:"posted,omitempty"`       // the latest post's day
	CrownsMonth bool      `json:"crowns_month,omitempty"` // the latest post was the first of its month
	Outdated    string    `json:"outdated,omitempty"`     // the ID of the post before the latest, which must not be edited

	Played   daily.Day `json:"played,omitempty"` // the latest day on which anyone played, or on which the post was set up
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

// serverOf loads a community's settings, or returns the defaults if none are stored. Only servers ever store any.
func serverOf(c *play.Call, community string) (*server, error) {
	if community == "" {
		return &server{Time: defaultPostTime}, nil
	}
	s, err := play.LoadOrNew[server](c, community)
	if err != nil {
		return nil, err
	}
	if s.Revision == 0 {
		s.Time = defaultPostTime
	}
	return s, nil
}

func (s *server) today(now time.Time) daily.Day { return daily.On(now.In(s.Zone.Location())) }

func (s *server) start(day daily.Day) time.Time { return s.at(day, 0) }

func (s *server) at(day daily.Day, clock wallclock.Time) time.Time {
	year, month, date := day.Date().Date()
	return clock.On(year, month, date, s.Zone.Location()).UTC()
}

// schedulePost sets Next to the first day, from today on, that has had no post. That time may already have passed.
func (s *server) schedulePost(now time.Time) { s.Next = s.at(max(s.today(now), s.Posted+1), s.Time) }

// notePlay records that someone played today, and resumes posts that were paused because nobody played.
// Like noteFinish, it writes only once a day, so that players do not compete to write the same row.
func (s *server) notePlay(c *play.Call) {
	today := s.today(c.Now)
	if s.ID != "" && today > s.Played {
		s.Played = today
		s.Language = c.ServerLanguage
		if s.Posting && s.Next.IsZero() {
			s.schedulePost(c.Now)
		}
		c.Save(s)
	}
}

func (s *server) noteFinish(c *play.Call, day daily.Day) {
	run := s.Finished.With(day)
	if s.Played > 0 && run != s.Finished {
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
	s.Time, known = wallclock.ParseTime(c.Text("time", s.Time.String()))
	if !known {
		return chat.Reply{}, c.Refuse("daily.bad_time")
	}
	s.Zone, known = wallclock.ParseZone(c.Text("timezone", s.Zone.String()))
	if !known {
		return chat.Reply{}, c.Refuse("daily.bad_zone")
	}
	s.Posting = !c.Given("post") || c.Flag("post")
	s.Gone = false
	s.Next = time.Time{}
	if s.Posting {
		if !c.CanPost {
			return chat.Reply{}, cannotPost(c)
		}
		s.Place = c.Place
		s.CanPost = true
		s.CanEmbed = c.CanEmbed
		s.Language = c.ServerLanguage
		s.Played = s.today(c.Now)
		s.schedulePost(c.Now)
		if !s.Next.Add(time.Minute).After(c.Now) {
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
