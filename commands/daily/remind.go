package daily

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	// reminders has a record for each person who wants the post to ping them. Its Rating is when they last played, in
	// Unix minutes, so its leaders are those who played most recently.
	reminders = play.Lasting + "daily-reminders"

	reminderLifetime = 7 * 24 * time.Hour
	mostPings        = 50
)

func remindButtonIn(l locale.Language) chat.Button {
	return chat.Button{ID: chat.ButtonID(remindButton, ""), Label: l.Say("daily.button_remind"), Emoji: "🔔"}
}

// toggleReminder turns the sender's reminder in this server on or off.
func toggleReminder(c *play.Call) (chat.Reply, error) {
	if c.Place.Guild == "" {
		return chat.Reply{}, c.Unknown()
	}
	s, err := serverOf(c, c.Place.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	reminder, err := c.Record(s.ID, reminders, c.From)
	if err != nil {
		return chat.Reply{}, err
	}
	h, err := historyOf(c, c.From.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	h.noteCommunity(s.ID) // This lets /forget find the post that mentions them.
	c.Save(h)
	var done locale.Message
	switch {
	case reminder.OnLadder(c.Now):
		reminder.Expires = c.Now
		done = "daily.remind_off"
	case s.Posting:
		renew(reminder, c.Now)
		done = "daily.remind_on"
	default:
		renew(reminder, c.Now)
		done = "daily.remind_on_no_post"
	}
	return chat.Reply{Text: c.Reader.Say(done), Private: true}, nil
}

func renew(reminder *play.Record, now time.Time) {
	minute := now.Truncate(time.Minute)
	reminder.Rating = int(minute.Unix() / 60)
	reminder.Expires = minute.Add(reminderLifetime).UTC()
}

// addPings makes a post notify the people who asked for that.
func addPings(c *play.Call, l locale.Language, post *chat.Reply) error {
	wanted, err := c.Leaders(reminders, mostPings)
	if len(wanted) == 0 {
		return err
	}
	var mentions string
	for _, r := range wanted {
		post.Ping = append(post.Ping, r.Player.ID)
		mentions += " " + r.Player.Mention()
	}
	post.Preface = l.Say("daily.remind_ping") + mentions
	return nil
}
