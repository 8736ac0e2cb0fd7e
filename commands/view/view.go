// Package view is what more than one feature shows: dice, a rule of Chips, a row of letters, a line of HAL's, an embed.
package view

import (
	"fmt"
	"strings"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Tiles shows letters in bold capitals, one space apart.
func Tiles(letters string) string { return "**" + PlainTiles(letters) + "**" }

// LargeTiles is Tiles as a heading, which needs a line of its own.
func LargeTiles(letters string) string { return "## " + PlainTiles(letters) }

// PlainTiles is Tiles for a dialog, which knows no Markdown.
func PlainTiles(letters string) string {
	return strings.Join(strings.Split(strings.ToUpper(letters), ""), " ")
}

// HAL sets a line in HAL's voice.
func HAL(line string) string { return "🔴 *" + line + "*" }

// Rating gives a new rating and its change, as in "1016 (+16)".
func Rating(r play.Rating) string { return fmt.Sprintf("%d (%+d)", r.After, r.After-r.Before) }

// Colour is Parlor's own, for what belongs to no one game.
const Colour chat.Colour = 0x2E9E6B

// Embed shows a text in a colour, where the bot may.
func Embed(r chat.Request, colour chat.Colour, text string) chat.Reply {
	if !r.CanEmbed {
		colour = 0
	}
	return chat.Reply{Text: text, Colour: colour}
}

// More ends a list of people that leaves some out, and is empty if it leaves out none.
func More(l locale.Language, others int) string {
	if others < 1 {
		return ""
	}
	return l.Count("view.more", others)
}
