package view

import (
	"parlor/games/chips"
	"parlor/internal/locale"
)

// Goal says how a game of Chips is won.
func Goal(l locale.Language, setup chips.Setup) string {
	switch {
	case setup.Players == 3:
		return l.Say("chips.goal_three")
	case setup.Rule == chips.LastWins:
		return l.Say("chips.goal_last_wins")
	case setup.Rule == chips.LastLoses:
		return l.Say("chips.goal_last_loses")
	case setup.Rule == chips.Most:
		return l.Say("chips.goal_most")
	}
	return l.Say("chips.goal_even")
}

// RuleName names a rule of Chips.
func RuleName(l locale.Language, rule chips.Rule) string {
	switch rule {
	case chips.LastWins:
		return l.Say("chips.rule_last_wins")
	case chips.LastLoses:
		return l.Say("chips.rule_last_loses")
	case chips.Most:
		return l.Say("chips.rule_most")
	}
	return l.Say("chips.rule_even")
}
