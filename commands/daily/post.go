package daily

import (
	"errors"
	"math"
	"strconv"
	"time"

	"parlor/commands/view"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	// editDelay lets those who finish together share an edit.
	editDelay = 8 * time.Second
	listed    = 10 // the most rows for yesterday's results
	mostRows  = 25 // the most rows for today's results; long names leave room for fewer
)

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
	s.schedulePost(c.Now)
	c.PostLive(s)
	if s.CrownsMonth {
		if err := crown(c, monthContest(today.Month()-1), monthCrowns); err != nil {
			return err
		}
	}
	return crown(c, dayContest(today-1), dayCrowns)
}

func stopPosting(_ *play.Call, s *server) error {
	s.Gone = s.Posting
	s.Posting = false
	s.Next = time.Time{}
	return nil
}

func crown(c *play.Call, contest, crowns play.Contest) error {
	all, err := c.Champions(contest, math.MaxInt)
	for _, leader := range all {
		if _, err := c.ConfirmRecord(contest, leader); err != nil {
			return err
		}
		won, err := c.Record(c.Place.Community(), crowns, leader.Player)
		if err != nil {
			return err
		}
		won.Wins++
	}
	return err
}

// Render implements play.Live. It reads the names only when the post is sent, so a post that is waiting
// never names someone who has used /forget.
func (s *server) Render(c *play.Call) (chat.Reply, error) {
	dayIsOver := s.today(c.Now) > s.Posted
	editsOlderPost := c.Message.ID != "" && c.Message.ID == s.Outdated
	if !s.Posting || dayIsOver || editsOlderPost {
		return chat.Reply{}, nil
	}
	c.ServerLanguage = s.Language
	l := c.PublicLanguage()
	yesterday, yesterdayErr := standingsOf(c, s.Posted-1)
	today, todayErr := standingsOf(c, s.Posted)
	month, err := s.monthsCrown(c, l)
	if err := errors.Join(yesterdayErr, todayErr, err); err != nil {
		return chat.Reply{}, err
	}
	var streak string
	days := s.Finished.On(s.Posted)
	if days > 0 {
		streak = l.Count("daily.server_streak", days)
	}
	lines := l.Lines("daily.hal_mornings")
	top := chat.Lines(dayHeading(l, s.Posted), l.Say("daily.hal_says", locale.With{"Line": lines[int(s.Posted)%len(lines)]}), streak)
	reply := chat.Reply{Buttons: [][]chat.Button{{{ID: chat.ButtonID(playButton, "", int(s.Posted)), Label: l.Say("daily.button_post"), Emoji: view.DailyEmoji, Style: chat.Primary}}}}
	if s.CanEmbed {
		reply.Colour = view.DailyColour
	}
	// Rows are left out until the text fits in one message.
	for rows := mostRows; rows >= 0; rows-- {
		yesterdayList := yesterday.list(l, "daily.yesterday", min(listed, 3+rows), true)
		todayList := today.list(l, "daily.today", rows, false)
		reply.Text = chat.Paragraphs(top, month, yesterdayList, todayList)
		if chat.Fits(reply.Text) {
			break
		}
	}
	return reply, nil
}

func (s *server) monthsCrown(c *play.Call, l locale.Language) (string, error) {
	if !s.CrownsMonth {
		return "", nil
	}
	best, err := c.Champions(monthContest(s.Posted.Month()-1), math.MaxInt)
	if len(best) == 0 {
		return "", err
	}
	const named = 3
	lines := []string{l.Say("daily.last_month")}
	for _, r := range best[:min(named, len(best))] {
		lines = append(lines, row(l, "👑", r.Player, l.Count("daily.points", r.Rating)))
	}
	return chat.Lines(append(lines, view.More(l, len(best)-named))...), nil
}

// standings are the best of those who have finished a day, and how many have.
type standings struct {
	best  []play.Record
	count int
}

func standingsOf(c *play.Call, day daily.Day) (standings, error) {
	count, err := c.RatedAbove(dayContest(day), unlisted, c.Now)
	if err != nil || count == 0 {
		return standings{}, err
	}
	best, err := c.Leaders(dayContest(day), min(count, mostRows))
	return standings{best: best, count: count}, err
}

func (s standings) list(l locale.Language, title locale.Message, rows int, crowned bool) string {
	if s.count == 0 {
		return ""
	}
	lines := []string{l.Say(title)}
	place := 0
	for i, r := range s.best[:min(rows, len(s.best))] {
		if i == 0 || r.Rating < s.best[i-1].Rating { // equals share a place
			place = i + 1
		}
		mark := "**" + strconv.Itoa(place) + ".**"
		if crowned && place == 1 && r.Rating > 0 {
			mark = "👑"
		}
		lines = append(lines, row(l, mark, r.Player, outOfNine(r.Rating)))
	}
	return chat.Lines(append(lines, view.More(l, s.count-(len(lines)-1)))...)
}

func row(l locale.Language, mark string, player chat.Person, points string) string {
	return l.Say("daily.post_row", locale.With{"Mark": mark, "Name": player.SafeName(), "Points": points})
}
