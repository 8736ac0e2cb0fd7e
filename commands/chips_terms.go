package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/games/chips"
)

const (
	defaultPile         = 99
	defaultPileForThree = 97
	defaultClock        = 600
)

// terms is the game that a command's options ask for, with nobody seated.
func terms(r Request, players int) Game {
	pile := defaultPile
	if players == 3 {
		pile = defaultPileForThree
	}
	return Game{
		Setup: chips.Setup{Rule: chips.Rule(r.text("rule", string(chips.Even))), Players: players, Pile: r.number("chips", pile)},
		Clock: r.number("clock", defaultClock),
		Level: chips.Level(r.text("level", string(chips.Normal))),
	}
}

func checkSeats(r Request, seats []Person) error {
	for i, player := range seats {
		switch hal := player == r.hal(); {
		case slices.ContainsFunc(seats[:i], func(p Person) bool { return p.ID == player.ID }):
			return refuse("You named %s twice. Name different players.", player.called())
		case hal && len(seats) > 2:
			return refusal("HAL plays only two-player games. Leave out `player3`, or name three people.")
		case hal:
		case player.Bot:
			return refuse("%s is a bot and cannot play. Name a person, or name me to play HAL.", player.called())
		case r.Place.Guild == "" && player.ID != r.From.ID:
			return refuse("%s cannot see this direct message. Play in a server, or name me to play HAL.", player.called())
		}
	}
	if _, given := r.Options["level"]; given && !slices.Contains(seats, r.hal()) {
		return refusal("`level` is how well HAL plays, and HAL is not in this game. Leave it out, or name me as one of two players.")
	}
	return nil
}

func checkSetup(setup chips.Setup) error {
	_, err := chips.New(setup)
	if errors.Is(err, chips.ErrRule) {
		return refusal("Three can play only under `rule:even`. Use that, or leave out `player3`.")
	}
	bad, isPile := errors.AsType[chips.PileError](err)
	if !isPile {
		return err
	}
	var needs []string
	if setup.Pile > chips.MaxPile {
		needs = append(needs, "hold at most 1,000,000 chips")
	}
	if setup.Pile%2 == 0 && bad.Step%2 == 0 {
		needs = append(needs, "be **odd**")
	}
	switch small := setup.Pile < bad.Least; {
	case small && setup.Players == 3:
		needs = append(needs, "hold at least 7 chips for **3** players")
	case small:
		needs = append(needs, "hold at least **3** chips")
	case setup.Players == 3:
		needs = append(needs, "be one more than a multiple of 6 (7, 13, 19, …) for three players")
	}
	var nearest []string
	for _, pile := range bad.Nearest {
		nearest = append(nearest, fmt.Sprintf("`chips:%d`", pile))
	}
	return refuse("The pile must %s. Try %s.", strings.Join(needs, " and "), strings.Join(nearest, " or "))
}
