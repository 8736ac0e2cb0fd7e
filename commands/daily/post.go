package daily

import (
	"errors"
	"math"
	"time"

	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/play"
)

// editDelay lets those who finish together share an edit.
const editDelay = 8 * time.Second

// post makes the morning post when it is due. After downtime it makes today's post late, and skips the earlier days.
func post(c *play.Call, s *server) error {
	today := s.today(c.Now)
	if today-s.Played > maxIdleDays {
		s.Next = time.Time{}
		return nil
	}
	s.schedulePost(c.Now)
	if s.Next.After(c.Now) {
		return nil
	}
	s.CrownsMonth = s.Posted.Month() < today.Month()
	s.Posted = today
	s.Outdated = s.Message
	s.Place = s.nextPlace()
	s.CanPost = true
	s.Refused = ""
	s.schedulePost(c.Now)
	c.PostLive(s)
	if err := s.updateRole(c); err != nil {
		return err
	}
	if s.CrownsMonth {
		if err := crownMonth(c, today.Month()-1); err != nil {
			return err
		}
	}
	return crownDay(c, today-1)
}

// postRefused notes why Discord refused the post, for /settings show. If the channel is gone, the posts stop.
func postRefused(_ *play.Call, s *server, why chat.Obstacle) error {
	switch {
	case !s.Posting || s.nextPlace() != s.Place: // The posts no longer go to that channel.
	case errors.Is(why, chat.ErrChannelGone):
		s.stopPosting(why)
	default:
		s.Refused = why
	}
	return nil
}

// championOf finds the one player with the best score on a day. The record is empty if nobody earned a point.
func championOf(c *play.Call, day daily.Day) (play.Record, error) {
	best, err := c.Leaders(dayContest(day), 1)
	if len(best) == 0 || scoreOfRating(best[0].Rating).points < 1 {
		return play.Record{}, err
	}
	return best[0], nil
}

func crownDay(c *play.Call, day daily.Day) error {
	champion, err := championOf(c, day)
	if !champion.Stored {
		return err
	}
	return crown(c, dayContest(day), champion, dayCrowns)
}

func crownMonth(c *play.Call, day daily.Day) error {
	champions, err := c.Champions(monthContest(day), math.MaxInt)
	if err != nil {
		return err
	}
	for _, champion := range champions {
		if err := crown(c, monthContest(day), champion, monthCrowns); err != nil {
			return err
		}
	}
	return nil
}

// crown adds one to the crowns of a contest's champion.
func crown(c *play.Call, contest play.Contest, champion play.Record, crowns play.Contest) error {
	if _, err := c.ConfirmRecord(contest, champion); err != nil {
		return err
	}
	won, err := c.Record(c.Place.Community(), crowns, champion.Player)
	if err != nil {
		return err
	}
	won.Wins++
	return nil
}

// onErase takes a person off the latest post, and takes the role from them, wherever their records are being erased.
func onErase(c *play.Call, erased play.Erasure) error {
	communities := []string{erased.Community}
	if erased.Community == "" {
		h, err := historyOf(c, erased.Person)
		if err != nil {
			return err
		}
		communities = h.Communities
		if err := releaseRoles(c, erased.Person); err != nil {
			return err
		}
	}
	for _, community := range communities {
		s, err := serverOf(c, community)
		if err != nil {
			return err
		}
		if s.Posted > 0 {
			c.Refresh(s, 0)
		}
		if s.Crown {
			c.QueueJob(s, "")
		}
	}
	return nil
}
