package terminal

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// markup matches all that a Reply's text may hold: an escape, a mention, a time, a link, a channel, small print, a heading or emphasis.
var markup = regexp.MustCompile(`\\(.)|<@([^>]+)>|<t:(\d+):R>|\[([^]]+)]\(http[^)]+\)|<(#[^>]+)>|(?m:^(?:-#|#{1,3}) )|[*` + "`]")

var namedMention = regexp.MustCompile(`(\S+) (?:· )?((?:\*\*)?<@([^>]+)>)`)

func render(language locale.Language, reply chat.Reply, asker chat.Person, now time.Time) string {
	if reply.Dialog != nil {
		return reply.Dialog.Label + ":"
	}
	var out strings.Builder
	text := plain(language, reply.Text, now)
	if reply.Private {
		text = language.Say("terminal.private", locale.With{"Name": asker.Name, "Text": text})
	}
	out.WriteString(text + "\n")
	for _, row := range reply.Buttons {
		var labels []string
		for _, button := range row {
			if !button.Disabled {
				labels = append(labels, "["+button.Label+"]")
			}
		}
		out.WriteString(strings.Join(labels, " ") + "\n")
	}
	return out.String()
}

func plain(language locale.Language, text string, now time.Time) string {
	for _, m := range namedMention.FindAllStringSubmatch(text, -1) {
		if m[1] == chat.Escape(m[3]) { // the name would print twice
			text = strings.Replace(text, m[0], m[2], 1)
		}
	}
	return markup.ReplaceAllStringFunc(text, func(mark string) string {
		m := markup.FindStringSubmatch(mark)
		if unix, err := strconv.ParseInt(m[3], 10, 64); err == nil {
			return relative(language, time.Unix(unix, 0).Sub(now.Truncate(time.Second)))
		}
		return m[1] + chat.Unformatted(m[2]) + m[4] + m[5]
	})
}

// relative words a time as Discord's client would, from how far ahead it is.
func relative(language locale.Language, ahead time.Duration) string {
	const day = 24 * time.Hour
	var span string
	d := ahead.Abs()
	switch {
	case d < time.Second:
		return language.Say("terminal.now")
	case d < time.Minute:
		span = language.Count("terminal.seconds", int(d/time.Second))
	case d < time.Hour:
		span = language.Count("terminal.minutes", int(d/time.Minute))
	case d < day:
		span = language.Count("terminal.hours", int(d/time.Hour))
	default:
		span = language.Count("terminal.days", int(d/day))
	}
	if ahead < 0 {
		return language.Say("terminal.past", locale.With{"Span": span})
	}
	return language.Say("terminal.future", locale.With{"Span": span})
}
