package daily

import (
	"errors"
	"math"
	"strconv"

	"parlor/commands/view"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	yesterdayRows = 10
	// phoneRows is how many lines of results fit on a phone's screen. Today's finishers get those that are left.
	phoneRows = 19
	monthRows = 2
)

// Render implements play.Live. It reads the names only when the post is sent, so a post that is waiting
// never names someone who has used /forget.
func (s *server) Render(c *play.Call) (chat.Reply, error) {
	isEdit := c.Message.ID != ""
	if isEdit && c.Message.ID == s.Outdated {
		return chat.Reply{}, nil
	}
	if !isEdit && (s.today(c.Now) > s.Posted || !s.Posting) {
		return chat.Reply{}, nil
	}
	l := s.language(c)
	yesterday, yesterdayErr := standingsOf(c, s.Posted-1)
	today, todayErr := standingsOf(c, s.Posted)
	month, monthErr := s.monthsChampions(c, l)
	if err := errors.Join(yesterdayErr, todayErr, monthErr); err != nil {
		return chat.Reply{}, err
	}
	playNow := chat.Button{ID: chat.ButtonID(playButton, "", int(s.Posted)), Label: l.Say("daily.button_post"), Emoji: view.DailyEmoji, Style: chat.Primary}
	reply := chat.Reply{Buttons: [][]chat.Button{{playNow, remindButtonIn(l)}}}
	if s.CanEmbed {
		reply.Colour = view.DailyColour
	}
	if !isEdit {
		if err := addPings(c, l, &reply); err != nil {
			return chat.Reply{}, err
		}
	}
	// Long names can make the text too long for a message. Rows are then left out, today's first.
	for rows := phoneRows; rows >= 0; rows-- {
		earlier := yesterday.lines(l, "daily.yesterday", min(yesterdayRows, rows), true)
		left := rows - len(month) - len(earlier)
		later := today.lines(l, "daily.today", max(left, min(3, rows)), false)
		reply.Text = chat.Paragraphs(s.greeting(l), chat.Lines(earlier...), chat.Lines(month...), chat.Lines(later...))
		if chat.Fits(chat.Lines(reply.Preface, reply.Text)) {
			break
		}
	}
	return reply, nil
}

// language is the language of the server's posts.
func (s *server) language(c *play.Call) locale.Language {
	c.ServerLanguage = s.Language
	return c.PublicLanguage()
}

func (s *server) greeting(l locale.Language) string {
	var streak string
	days := s.Finished.On(s.Posted)
	if days > 0 {
		streak = l.Count("daily.server_streak", days)
	}
	lines := l.Lines("daily.hal_mornings")
	return chat.Lines(dayHeading(l, s.Posted), view.HAL(lines[int(s.Posted)%len(lines)]), streak)
}

func (s *server) monthsChampions(c *play.Call, l locale.Language) ([]string, error) {
	if !s.CrownsMonth {
		return nil, nil
	}
	best, err := c.Champions(monthContest(s.Posted.Month()-1), math.MaxInt)
	if len(best) == 0 {
		return nil, err
	}
	lines := []string{l.Say("daily.last_month")}
	for _, r := range best[:min(monthRows, len(best))] {
		lines = append(lines, row(l, "👑", r.Player, l.Count("daily.points", r.Rating)))
	}
	return append(lines, view.More(l, len(best)-monthRows)), nil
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
	best, err := c.Leaders(dayContest(day), min(count, phoneRows))
	return standings{best: best, count: count}, err
}

func (s standings) lines(l locale.Language, title locale.Message, rows int, crowned bool) []string {
	if s.count == 0 {
		return nil
	}
	lines := []string{l.Say(title)}
	shown := s.best[:min(rows, len(s.best))]
	for i, r := range shown {
		result := scoreOfRating(r.Rating)
		mark := "**" + strconv.Itoa(i+1) + ".**"
		if crowned && i == 0 && result.points > 0 {
			mark = "👑"
		}
		lines = append(lines, row(l, mark, r.Player, result.String()))
	}
	return append(lines, view.More(l, s.count-len(shown)))
}

func row(l locale.Language, mark string, player chat.Person, points string) string {
	return l.Say("daily.post_row", locale.With{"Mark": mark, "Name": player.SafeName(), "Points": points})
}
