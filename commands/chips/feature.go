// Package chips seats people at a game of Chips: its commands, buttons, boards, referee and clock.
// The rules and the solver are in games/chips, and the words in the catalogue's chips.toml.
package chips

import (
	rules "parlor/games/chips"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// feature holds the solver's tables, which all games share.
type feature struct{ solver rules.Solver }

// Feature is Chips, for the list of features.
func Feature() play.Feature {
	f := &feature{}
	return play.Feature{
		Commands: commands,
		Actions: map[string]play.Action{
			"chips start":  f.start,
			"chips open":   f.openTable,
			"chips take":   play.Quick(f.typedTake),
			"chips status": status,
			"chips resign": resign,
			"chips stop":   stop,
			"chips hint":   f.hint,
			"chips review": f.review,
		},
		Buttons: map[string]play.Button{
			"chips:join":    {Run: f.join},
			"chips:hal":     {Run: f.playHAL},
			"chips:take":    {Numbers: 2, Run: play.Quick(f.pressedTake)},  // turn, count
			"chips:other":   {Numbers: 1, Run: askForTake},                 // turn
			"chips:answer":  {Numbers: 1, Run: play.Quick(f.answeredTake)}, // turn
			"chips:decline": {Run: decline},
			"chips:rematch": {Run: f.rematch},
			"chips:thread":  {Run: play.OncePerPerson(f.playInThread)}, // the key is a proposal
			"chips:review":  {Run: f.review},
			"chips:rules":   {Numbers: 1, Run: howToPlay}, // the key is the rule; players
		},
		Clocks:  []play.Clock{play.NewClock(turns.FallDue[*game], forget)},
		Help:    play.Help{Topic: "chips", Choice: "chips.help_choice", Summary: "chips.help_summary", Page: "chips.help_page"},
		Stats:   stats,
		Ladder:  ladder(),
		Awaited: awaited,
	}
}
