package terminal

import (
	"strings"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"

	"github.com/charmbracelet/x/ansi"
)

// renderer lays messages out for one screen at one moment.
type renderer struct {
	language locale.Language
	now      time.Time
	width    int // 0 for a pipe, whose lines are not wrapped
	colour   bool
}

// message draws a reply's text, the description of its picture, and its buttons.
func (r renderer) message(reply chat.Reply, asker chat.Person) string {
	if reply.Dialog != nil {
		return r.wrap(reply.Dialog.Label + ":")
	}
	var private string
	if reply.Private {
		private = r.smallPrint(r.language.Say("terminal.private", locale.With{"Name": asker.Name}))
	}
	text := r.markdown(reply.WithoutPicture().Text, reply.Colour)
	parts := []string{private, r.embed(text, reply.Colour)}
	for _, row := range reply.Buttons {
		parts = append(parts, r.buttons(row, reply.Colour))
	}
	return chat.Lines(parts...) + "\n"
}

// embed wraps a text. If the text has a colour, it gets a bar of that colour down its side, as in Discord.
func (r renderer) embed(text string, colour chat.Colour) string {
	if !r.colour || colour == 0 {
		return r.wrap(text)
	}
	// The bar resets only the colour, so that bold text and small print carry on over a line break.
	bar := coloured(colour).String() + "▌" + ansi.NewStyle().ForegroundColor(nil).String() + " "
	r.width -= ansi.StringWidth(bar)
	return bar + strings.ReplaceAll(r.wrap(text), "\n", "\n"+bar)
}

// buttons draws the buttons of a row that can be pressed. A line breaks only between buttons.
func (r renderer) buttons(row []chat.Button, colour chat.Colour) string {
	const noBreakSpace = "\u00a0"
	var drawn []string
	for _, button := range row {
		if button.Disabled {
			continue
		}
		var style ansi.Style
		switch button.Style {
		case chat.Primary:
			style = coloured(colour).Bold()
		case chat.Danger:
			style = style.ForegroundColor(ansi.Red)
		}
		label := strings.TrimSpace(button.Emoji + " " + button.Label)
		drawn = append(drawn, r.styled(style, "["+strings.ReplaceAll(label, " ", noBreakSpace)+"]"))
	}
	return strings.ReplaceAll(r.wrap(strings.Join(drawn, " ")), noBreakSpace, " ")
}

// smallPrint wraps and dims a text that has no Markdown.
func (r renderer) smallPrint(text string) string {
	return r.styled(ansi.NewStyle().Faint(), r.wrap(text))
}

func (r renderer) wrap(text string) string { return ansi.Wrap(text, r.width, "") }

func (r renderer) styled(style ansi.Style, text string) string {
	if !r.colour || text == "" {
		return text
	}
	return style.Styled(text)
}

// coloured is the style of a message's colour, or of the terminal's blue if it has none.
// It uses the nearest of 256 colours, because not every terminal can show more.
func coloured(colour chat.Colour) ansi.Style {
	if colour == 0 {
		return ansi.NewStyle().ForegroundColor(ansi.BrightBlue)
	}
	exact := ansi.RGBColor{R: uint8(colour >> 16), G: uint8(colour >> 8), B: uint8(colour)}
	return ansi.NewStyle().ForegroundColor(ansi.Convert256(exact))
}
