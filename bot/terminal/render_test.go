package terminal

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

func sample() chat.Reply {
	return chat.Reply{
		Text:    "### 🪙 **7** left\n## A B\n<@a_b> may use </chips take:12> or `/help`.\n-# It ends <t:120:R>.\n\\*\\*x\\*\\* \\# y",
		Picture: &chat.Picture{Description: "A **pair**"},
		Colour:  0xFF0000,
		Buttons: [][]chat.Button{{{Emoji: "🔁", Label: "Play again", Style: chat.Primary}, {Label: "Off", Disabled: true}, {Label: "Give it up"}}},
	}
}

func TestAPipeGetsPlainText(t *testing.T) {
	got := renderer{language: locale.English, now: time.Unix(0, 0)}.message(sample(), chat.Person{})
	want := "🪙 7 left\nA B\na_b may use /chips take or /help.\nIt ends 2 minutes from now.\n**x** # y\nA pair\n[🔁 Play again] [Give it up]\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestATerminalGetsColourAndWholeWords(t *testing.T) {
	for width := 16; width < 40; width++ {
		got := renderer{locale.English, time.Unix(0, 0), width, true}.message(sample(), chat.Person{})
		for line := range strings.SplitSeq(got, "\n") {
			if ansi.StringWidth(line) > width {
				t.Errorf("%q is wider than %d", line, width)
			}
		}
		for _, want := range []string{"\x1b[38;5;196;1m[🔁 Play again]", "[Give it up]", "\x1b[1mpair", "\x1b[2mIt ends", "minutes", "\x1b[38;5;196m▌"} {
			if !strings.Contains(got, want) {
				t.Errorf("at width %d, %q lacks %q", width, got, want)
			}
		}
	}
}
