package daily

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/wallclock"
)

func settingCommand(l locale.Language) chat.Command {
	const longest = 64
	return chat.Command{Name: "daily", Description: l.Say("daily.command_setting"), Options: []chat.Option{
		{Name: "time", Description: l.Say("daily.option_time"), Max: longest},
		{Name: "timezone", Description: l.Say("daily.option_timezone"), Max: longest, Suggests: true},
		{Name: "post", Description: l.Say("daily.option_post"), Kind: chat.FlagOption},
		{Name: "crown", Description: l.Say("daily.option_crown"), Kind: chat.FlagOption},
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
	postHere := wantsPostHere(c, s)
	if err := s.setClock(c); err != nil {
		return chat.Reply{}, err
	}
	if s.Place.Channel == "" {
		s.Place = c.Place
	}
	if postHere {
		if err := s.startPosting(c); err != nil {
			return chat.Reply{}, err
		}
	} else if c.Given("post") {
		s.stopPosting("")
	}
	if c.Given("crown") {
		if err := s.setCrown(c); err != nil {
			return chat.Reply{}, err
		}
	}
	if postHere || !s.Next.IsZero() && (c.Given("time") || c.Given("timezone")) {
		s.scheduleFirstPost(c.Now)
	}
	c.Save(s)
	text := s.setting(c.Reader)
	if c.Flag("crown") {
		text = chat.Lines(text, c.Reader.Say("daily.role_on"))
	} else if c.Given("crown") {
		text = chat.Lines(text, c.Reader.Say("daily.role_taken_back"))
	}
	return chat.Reply{Text: text}, nil
}

// wantsPostHere reports whether the command asks for the posts in its own channel.
// Once the daily is set up, changing only the zone or the crown neither moves nor restarts them.
func wantsPostHere(c *play.Call, s *server) bool {
	isSetUp := s.Place.Channel != "" || s.Zone != ""
	switch {
	case c.Given("post"):
		return c.Flag("post")
	case c.Given("time"), len(c.Options) == 0:
		return true
	}
	return !isSetUp
}

func (s *server) setClock(c *play.Call) error {
	var ok bool
	if c.Given("time") {
		if s.Time, ok = wallclock.ParseTime(c.Text("time", "")); !ok {
			return c.Refuse("daily.bad_time")
		}
	}
	if c.Given("timezone") {
		if s.Zone, ok = wallclock.ParseZone(c.Text("timezone", "")); !ok {
			return c.Refuse("daily.bad_zone")
		}
	}
	return nil
}

func (s *server) startPosting(c *play.Call) error {
	if !c.CanPost {
		return cannotPost(c)
	}
	s.Posting = true
	s.Gone = false
	s.Refused = ""
	s.NextChannel = c.Place.Channel
	s.CanEmbed = c.CanEmbed
	s.Language = c.ServerLanguage
	s.Played = s.today(c.Now)
	return nil
}

func (s *server) setCrown(c *play.Call) error {
	if c.Flag("crown") && !c.CanManageRoles {
		return c.Refuse("daily.role_needs_permission")
	}
	s.Crown = c.Flag("crown")
	c.QueueJob(s, "")
	return nil
}

// scheduleFirstPost is schedulePost, but waits for tomorrow if today's time passed more than a minute ago.
func (s *server) scheduleFirstPost(now time.Time) {
	s.schedulePost(now)
	if !s.Next.Add(time.Minute).After(now) {
		s.Next = s.at(s.today(now)+1, s.Time)
	}
}

func cannotPost(c *play.Call) error {
	permission, ok := map[chat.Permission]locale.Message{
		chat.ViewChannel: "daily.permission_view", chat.SendMessages: "daily.permission_send", chat.SendInThreads: "daily.permission_threads",
	}[c.MissingPermission]
	if !ok {
		return c.Refuse("daily.cannot_post_here")
	}
	return c.Refuse("daily.lacks_permission", locale.With{"Permission": c.Reader.Say(permission)})
}

// showSetting is the daily's part of /settings show.
func showSetting(c *play.Call) (string, error) {
	s, err := serverOf(c, c.Place.Guild)
	if err != nil {
		return "", err
	}
	role, err := s.roleStatus(c)
	return chat.Lines(s.setting(c.Reader), role), err
}

func (s *server) setting(l locale.Language) string {
	with := locale.With{"Zone": s.Zone.String(), "Time": s.Time.String(), "Channel": s.nextPlace().Link(), "When": chat.Relative(s.Next)}
	var fixedOffset string
	if s.Zone.IsFixedOffset() {
		fixedOffset = l.Say("daily.setting_fixed_offset")
	}
	state := locale.Message("daily.setting_on")
	switch {
	case s.Gone:
		state = "daily.setting_gone"
	case !s.Posting:
		state = "daily.setting_off"
	case s.Next.IsZero():
		state = "daily.setting_resting"
	}
	return chat.Lines(l.Say("daily.setting_zone", with), fixedOffset, l.Say(state, with), s.whyRefused(l))
}

func (s *server) whyRefused(l locale.Language) string {
	switch s.Refused {
	case "":
		return ""
	case chat.ErrNoPermission:
		return l.Say("daily.refused_permission")
	case chat.ErrThreadLocked:
		return l.Say("daily.refused_locked")
	case chat.ErrContentBlocked:
		return l.Say("daily.refused_blocked")
	}
	return l.Say("daily.refused_other")
}
