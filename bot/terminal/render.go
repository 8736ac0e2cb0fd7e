package terminal

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"parlor/commands"
)

// markup matches all that a Reply's text may hold: an escape, a mention, a time, a link, small print or emphasis.
var markup = regexp.MustCompile(`\\(.)|<@([^>]+)>|<t:(\d+):R>|\[([^]]+)]\(http[^)]+\)|(?m:^-# )|[*` + "`]")

var namedMention = regexp.MustCompile(`(\S+) (<@([^>]+)>)`)

func render(reply commands.Reply, asker commands.Person, now time.Time) string {
	if reply.Dialog != nil {
		return reply.Dialog.Label + ":"
	}
	var out strings.Builder
	if reply.Private {
		out.WriteString("(only " + asker.Name + " sees this) ")
	}
	out.WriteString(plain(reply.Text, now) + "\n")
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

func plain(text string, now time.Time) string {
	for _, m := range namedMention.FindAllStringSubmatch(text, -1) {
		if strings.ReplaceAll(m[1], `\`, "") == m[3] { // the name would print twice
			text = strings.Replace(text, m[0], m[2], 1)
		}
	}
	return markup.ReplaceAllStringFunc(text, func(mark string) string {
		m := markup.FindStringSubmatch(mark)
		if unix, err := strconv.ParseInt(m[3], 10, 64); err == nil {
			return humanize.RelTime(time.Unix(unix, 0), now.Truncate(time.Second), "ago", "from now")
		}
		return m[1] + m[2] + m[4]
	})
}
