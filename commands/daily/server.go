package daily

import (
	"cmp"
	"errors"
	"time"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/wallclock"
)

const (
	defaultPostTime = wallclock.Time(9 * 60)
	maxIdleDays     = 7
)

// server is a server's calendar and its post, under its ID. The header's Place is where the latest post is.
type server struct {
	play.Header
	Zone     wallclock.Zone `json:"zone,omitempty"`
	Time     wallclock.Time `json:"time"`
	Posting  bool           `json:"posting,omitempty"`
	Gone     bool           `json:"gone,omitempty"` // posting stopped because the channel was deleted
	CanEmbed bool           `json:"can_embed,omitempty"`
	Next     time.Time      `json:"next,omitzero"` // when the next post is due; zero while posting is off or paused

	// NextChannel is where the next post goes. If it is empty, that is the header's Place.
	NextChannel string        `json:"next_channel,omitempty"`
	Crown       bool          `json:"crown,omitempty"`   // The champion gets a role.
	Refused     chat.Obstacle `json:"refused,omitempty"` // why Discord refused the latest post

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

func (s *server) nextPlace() chat.Place {
	place := s.Place
	place.Channel = cmp.Or(s.NextChannel, place.Channel)
	return place
}

func (s *server) stopPosting(why chat.Obstacle) {
	s.Posting = false
	s.Gone = why == chat.ErrChannelGone
	s.Refused = ""
	s.Next = time.Time{}
}

// hasCrowned reports whether a post has closed a day's ranking. After the server's zone has moved west, the latest post
// can be for a day that has not begun there. The day before it is then still open.
func (s *server) hasCrowned(day daily.Day, now time.Time) bool {
	return min(s.Posted, s.today(now)) > day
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
	if s.Posted == day || s.Posted == day+1 {
		c.Refresh(s, editDelay)
	}
	canStillWin := s.Posted == day+1 && !s.hasCrowned(day, c.Now)
	if s.Crown && canStillWin {
		c.QueueJob(s, "")
	}
}
