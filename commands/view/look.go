package view

import (
	"strings"

	"parlor/internal/chat"
)

// Each game has one emoji, which stands in its headings and on the buttons that lead to it.
const (
	ChipsEmoji    = "🪙"
	DiceEmoji     = "🎲"
	AnagramEmoji  = "🔀"
	ScrambleEmoji = "🔤"
	DailyEmoji    = "🌞"
)

// WinnerEmoji heads the end of a game that somebody won.
const WinnerEmoji = "🏆"

// Each game has one colour, for its embeds. Colour is Parlor's own, for what belongs to no one game.
const (
	Colour         chat.Colour = 0x2E9E6B
	ChipsColour    chat.Colour = 0xD9483B
	DiceColour     chat.Colour = 0x3B82D9
	AnagramColour  chat.Colour = 0x1FB5AD
	ScrambleColour chat.Colour = 0x9B59D0
	DailyColour    chat.Colour = 0xF2B632
)

// Buttons that do the same thing have the same emoji in every game.
const (
	AgainEmoji   = "🔁"
	BackEmoji    = "↩️"
	GuessEmoji   = "💬"
	ShuffleEmoji = "🔀"
	ShareEmoji   = "📣"
	ThreadEmoji  = "🧵"
	WhyEmoji     = "💡"
)

// Heading is the first line of a message: an emoji, and what matters most.
func Heading(emoji, text string) string { return "### " + emoji + " " + text }

// Embed shows a text in a colour, where the bot may.
func Embed(r chat.Request, colour chat.Colour, text string) chat.Reply {
	if !r.CanEmbed {
		colour = 0
	}
	return chat.Reply{Text: text, Colour: colour}
}

// SmallPrint sets some sentences as one line of small, grey text. It is empty if they are.
func SmallPrint(sentences ...string) string {
	line := strings.Join(sentences, " ")
	if line == "" {
		return ""
	}
	return "-# " + line
}
