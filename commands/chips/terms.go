package chips

import (
	"errors"
	"slices"
	"strconv"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// terms are the settings of a game. A rematch keeps them.
type terms struct {
	Setup rules.Setup `json:"setup"`
	Clock int         `json:"clock"` // seconds a move
	Level rules.Level `json:"level"` // HAL's, if it plays
}

const (
	defaultPile         = 99
	defaultPileForThree = 97
	defaultClock        = 600
)

// levels are HAL's, from the weakest to the strongest.
func levels() []rules.Level { return []rules.Level{rules.Easy, rules.Normal, rules.Perfect} }

// askedTerms reads a command's options.
func askedTerms(c *play.Call, players int) terms {
	pile := defaultPile
	if players == 3 {
		pile = defaultPileForThree
	}
	return terms{
		Setup: rules.Setup{Rule: rules.Rule(c.Text("rule", string(rules.Even))), Players: players, Pile: c.Number("chips", pile)},
		Clock: c.Number("clock", defaultClock),
		Level: rules.Level(c.Text("level", string(rules.Normal))),
	}
}

// namedPlayers reads a command's players, if they can all play. Naming the bot seats HAL.
func namedPlayers(c *play.Call) (seats []chat.Person, err error) {
	for _, option := range []string{"player1", "player2", "player3"} {
		if !c.Given(option) {
			continue
		}
		player := c.Options[option].Person
		if player.ID == c.BotID {
			player = c.HAL()
		}
		name := locale.With{"Name": player.SafeName()}
		hal := player == c.HAL()
		switch {
		case slices.ContainsFunc(seats, func(p chat.Person) bool { return p.ID == player.ID }):
			return nil, c.Refuse("chips.named_twice", name)
		case hal && c.Given("player3"):
			return nil, c.Refuse("chips.hal_among_three")
		case hal:
		case player.Bot:
			return nil, c.Refuse("chips.named_bot", name)
		case c.Place.Community() == "" && player.ID != c.From.ID:
			return nil, c.Refuse("chips.named_outsider", name)
		}
		seats = append(seats, player)
	}
	if c.Given("level") && !slices.Contains(seats, c.HAL()) {
		return nil, c.Refuse("chips.level_without_hal")
	}
	return seats, nil
}

// refuseSetup explains why the rules refuse a setup, and suggests one that they accept.
func refuseSetup(c *play.Call, setup rules.Setup, objection error) error {
	if errors.Is(objection, rules.ErrRule) {
		return c.Refuse("chips.rule_for_three")
	}
	bad, isPile := errors.AsType[rules.PileError](objection)
	if !isPile {
		return objection
	}
	var nearest []string
	for _, pile := range bad.Nearest {
		nearest = append(nearest, "`chips:"+strconv.Itoa(pile)+"`")
	}
	return c.Refuse(pileNeeds(setup, bad), locale.With{"Piles": c.Reader.Or(nearest...)})
}

// pileNeeds picks the sentence that names all that is wrong with a pile.
func pileNeeds(setup rules.Setup, bad rules.PileError) locale.Message {
	byParity := func(plain, andOdd locale.Message) locale.Message {
		if setup.Pile%2 == 0 && bad.Step%2 == 0 {
			return andOdd
		}
		return plain
	}
	three := setup.Players == 3
	small := setup.Pile < bad.Least
	large := setup.Pile > rules.MaxPile
	switch {
	case three && small:
		return byParity("chips.pile_three_small", "chips.pile_three_small_even")
	case three && large:
		return byParity("chips.pile_three_large", "chips.pile_three_large_even")
	case three:
		return byParity("chips.pile_three", "chips.pile_three_even")
	case small:
		return byParity("chips.pile_small", "chips.pile_small_even")
	case large:
		return byParity("chips.pile_large", "chips.pile_large_even")
	}
	return "chips.pile_even"
}
