// Package dice is /dice: poker with five dice, all at once on luck or round by round with rerolls, at a table against
// HAL or in a duel between two people. It owns the buttons, what is stored, the duel's clock and the wording.
// Hands, rounds and strategy are in games/dicepoker.
package dice

import (
	"strconv"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

const (
	defaultRounds = 5
	maxRounds     = 15
)

type mode string

const (
	classicMode mode = "classic"
	drawMode    mode = "draw"
)

// The buttons' actions, and the numbers that each carries. The key is a table or, to play again, the last game.
const (
	classicAgainButton = "dice:classic" // rounds
	drawAgainButton    = "dice:draw"    // rounds
	markButton         = "dice:mark"    // round, die, 1 to mark or 0 to clear
	rerollButton       = "dice:reroll"  // round
	standButton        = "dice:stand"   // round
	nextButton         = "dice:next"    // round
	menuButton         = "dice:door"
)

// spare is the first number in the IDs of a duel's buttons. Nothing reads it, but released IDs must keep their form.
const spare = 1

// These are the buttons of a duel. Their key is the duel's ID.
const (
	acceptButton     = "duel:accept"  // spare, step
	declineButton    = "duel:decline" // spare, step
	duelMarkButton   = "duel:mark"    // spare, step, die, 1 to mark or 0 to clear
	duelRerollButton = "duel:reroll"  // spare, step
	duelStandButton  = "duel:stand"   // spare, step
	resignButton     = "duel:resign"  // spare
	rematchButton    = "duel:again"
)

// Feature is dice poker.
func Feature() play.Feature {
	return play.Feature{
		Commands: commands,
		Actions:  map[string]play.Action{"dice": start},
		Buttons: map[string]play.Button{
			classicAgainButton: {Numbers: 1, Run: play.OncePerPerson(again(playClassic))},
			drawAgainButton:    {Numbers: 1, Run: play.OncePerPerson(again(openTable))},
			menuButton:         {Run: enter},
			markButton:         {Numbers: 3, Run: markDie},
			rerollButton:       {Numbers: 1, Run: reroll},
			standButton:        {Numbers: 1, Run: stand},
			nextButton:         {Numbers: 1, Run: nextRound},
			acceptButton:       {Numbers: 2, Run: accept},
			declineButton:      {Numbers: 2, Run: decline},
			duelMarkButton:     {Numbers: 4, Run: markInDuel},
			duelRerollButton:   {Numbers: 2, Run: rerollInDuel},
			duelStandButton:    {Numbers: 2, Run: standInDuel},
			resignButton:       {Numbers: 1, Run: resign},
			rematchButton:      {Run: rematch},
		},
		Help:    play.Help{Topic: "dice", Name: "dice.help_name", Emoji: view.DiceEmoji, Page: "dice.help_page"},
		Menu:    []play.MenuItem{{Order: 3, Emoji: view.DiceEmoji, Label: "dice.door", Description: "dice.door_pitch", Button: chat.ButtonID(menuButton, "")}},
		Stats:   stats,
		Clocks:  []play.Clock{play.NewClock(turns.OnDue[*duel], forget)},
		Ladders: ladders(),
		Colour:  view.DiceColour,
	}
}

func commands(l locale.Language) []chat.Command {
	return []chat.Command{{
		Name: "dice", Description: l.Say("dice.command"),
		Options: []chat.Option{
			{Name: "mode", Description: l.Say("dice.option_mode"), Choices: []chat.Choice{
				chat.TextChoice(classicMode, l.Say("dice.choice_classic")),
				chat.TextChoice(drawMode, l.Say("dice.choice_draw")),
			}},
			{Name: "rounds", Description: l.Say("dice.option_rounds"), Kind: chat.NumberOption, Min: 1, Max: maxRounds},
			{Name: "opponent", Description: l.Say("dice.option_opponent"), Kind: chat.PersonOption},
			{Name: "open", Description: l.Say("dice.option_open"), Kind: chat.FlagOption},
		},
	}}
}

func askedMode(c *play.Call) mode {
	if mode(c.Text("mode", "")) == drawMode {
		return drawMode
	}
	return classicMode
}

func askedRounds(c *play.Call) int { return c.Number("rounds", defaultRounds) }

func start(c *play.Call) (chat.Reply, error) {
	switch {
	case c.Flag("open") && c.Given("opponent"):
		return chat.Reply{}, c.Refuse("dice.open_or_opponent")
	case c.Flag("open"):
		return offerDuel(c)
	case c.Given("opponent") && c.Options["opponent"].Person.ID != c.BotID:
		return startDuel(c)
	}
	return startAgainstHAL(c)
}

// opening begins a game against HAL in one of the modes.
type opening func(c *play.Call, rounds int) (chat.Reply, error)

func startAgainstHAL(c *play.Call) (chat.Reply, error) {
	open := playClassic
	if askedMode(c) == drawMode {
		open = openTable
	}
	return begin(c, open, askedRounds(c))
}

func again(open opening) play.Action {
	return func(c *play.Call) (chat.Reply, error) {
		return begin(c, open, c.Press.Numbers[0])
	}
}

func begin(c *play.Call, open opening, rounds int) (chat.Reply, error) {
	if err := checkRoundsAndCountStart(c, rounds); err != nil {
		return chat.Reply{}, err
	}
	return open(c, rounds)
}

func checkRoundsAndCountStart(c *play.Call, rounds int) error {
	if rounds < 1 || rounds > maxRounds {
		return c.Refuse("dice.rounds_out_of_range", locale.With{"Most": strconv.Itoa(maxRounds)})
	}
	c.CountStart()
	return nil
}
