package terminal

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"

	"github.com/charmbracelet/x/ansi"
)

// markup matches what Discord would draw within a line. At most one of its groups matches.
var markup = regexp.MustCompile(strings.Join([]string{
	`\\(?P<escaped>.)`,
	`<@(?P<name>[^>]+)>`,
	`<t:(?P<time>\d+):R>`,
	`\[(?P<link>[^]]+)]\(<?http[^)]+\)`,
	`<(?P<channel>#[^>]+)>`,
	`<(?P<command>/[^:>]+):\d+>`,
	"\\*\\*|\\*|`",
}, "|"))

// markdown turns a message's text into what a terminal shows. Headings are in the message's colour.
func (r renderer) markdown(text string, colour chat.Colour) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		mark, rest, _ := strings.Cut(line, " ")
		switch mark {
		case "#", "##", "###":
			lines[i] = r.inline(rest, coloured(colour).Bold())
		case "-#":
			lines[i] = r.inline(rest, ansi.NewStyle().Faint())
		case ">":
			lines[i] = "  " + r.inline(rest, nil)
		default:
			lines[i] = r.inline(line, nil)
		}
	}
	return strings.Join(lines, "\n")
}

// inline draws one line, adding its bold and code to the style of the whole line.
func (r renderer) inline(line string, base ansi.Style) string {
	var out, span strings.Builder
	var bold, code bool
	endSpan := func() {
		style := append(ansi.Style{}, base...)
		if bold {
			style = style.Bold()
		}
		if code {
			style = style.ForegroundColor(ansi.Cyan)
		}
		out.WriteString(r.styled(style, span.String()))
		span.Reset()
	}
	done := 0
	for _, at := range markup.FindAllStringIndex(line, -1) {
		span.WriteString(line[done:at[0]])
		done = at[1]
		switch mark := line[at[0]:at[1]]; mark {
		case "**":
			endSpan()
			bold = !bold
		case "`":
			endSpan()
			code = !code
		default:
			span.WriteString(r.words(mark))
		}
	}
	span.WriteString(line[done:])
	endSpan()
	return out.String()
}

// words is what a reader sees in place of one piece of markup.
func (r renderer) words(mark string) string {
	match := markup.FindStringSubmatch(mark)
	group := func(name string) string { return match[markup.SubexpIndex(name)] }
	if unix, err := strconv.ParseInt(group("time"), 10, 64); err == nil {
		return relative(r.language, time.Unix(unix, 0).Sub(r.now.Truncate(time.Second)))
	}
	return group("escaped") + chat.Unformatted(group("name")) + group("link") + group("channel") + group("command")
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
