// Package view is what more than one feature shows: dice, a rule of Chips, a row of letters, a line of HAL's, an embed.
package view

import (
	"fmt"
	"strconv"
	"strings"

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

// Medal marks a place in a ranking. It is never a Markdown list, which Discord would renumber.
func Medal(place int) string {
	medals := []string{"🥇", "🥈", "🥉"}
	if place <= len(medals) {
		return medals[place-1]
	}
	return "**" + strconv.Itoa(place) + ".**"
}

// More ends a list of people that leaves some out, and is empty if it leaves out none.
func More(l locale.Language, others int) string {
	if others < 1 {
		return ""
	}
	return l.Count("view.more", others)
}
