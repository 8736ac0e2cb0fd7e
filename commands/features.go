// Package commands lists the features, each of which is a folder under it. It alone knows them all.
package commands

import (
	"parlor/commands/anagram"
	"parlor/commands/chips"
	"parlor/commands/daily"
	"parlor/commands/dice"
	"parlor/commands/help"
	"parlor/commands/records"
	"parlor/commands/scramble"
	"parlor/commands/settings"
	"parlor/internal/play"
)

// Links are those that /help shows.
type Links = help.Links

// Features is the list of all that Parlor does, in the order of /help and /stats.
func Features(links Links) []play.Feature {
	features := []play.Feature{
		chips.Feature(),
		dice.Feature(),
		anagram.Feature(),
		scramble.Feature(),
		daily.Feature(),
	}
	features = append(features, records.Feature(features...), settings.Feature(features...))
	return append(features, help.Feature(links, features...))
}
