package commands

import (
	"context"
	"fmt"

	"parlor/games/chips"
)

// scold records a strike and says so in public. The last strike ends the game.
func (h *Handler) scold(ctx context.Context, r Request, game Game, foul chips.RangeError) (Reply, error) {
	game.strike(h.now())
	opening := refereeLine(game) + "\n" + brokenLimit(game.state(), foul.Broken)
	if game.End != nil {
		reply, err := h.announce(ctx, r, game)
		reply.Text = opening + "\n\n" + reply.Text
		return reply, err
	}
	text := fmt.Sprintf("%s %s, you may **%s**.\nStrike %d of %d.", opening, r.From.mention(), takeRange(foul.Most), game.Strikes, maxStrikes)
	if game.Strikes == maxStrikes-1 {
		text += " **Last warning: one more and you forfeit the game.**"
	}
	return Reply{Text: text}, h.commit(ctx, r, changeOf(game))
}

func brokenLimit(state chips.State, broken chips.Limit) string {
	switch broken {
	case chips.AtLeastOne:
		return "A take is at least 1 chip."
	case chips.TwiceTheLast:
		return fmt.Sprintf("A take is at most twice the last one, which was %d.", state.Last)
	case chips.WhatIsLeft:
		return fmt.Sprintf("You cannot take more than is left in the pile, which is %d.", state.Left)
	}
	return "The opening take is at most " + openingLimit(state.Setup.Rule) + "."
}

// moods is how many ways the referee's lines can start.
const moods = 20

// refereeLine grows crosser with each strike. The joke is always on the referee, never on the player.
// The lines rotate with the turn, so that one turn's are not heard again on the next.
func refereeLine(game Game) string {
	line := func(choices ...string) string { return choices[(game.Mood+game.turn())%len(choices)] }
	switch game.Strikes {
	case 1:
		return "🙂 " + line(
			"A small slip. Happens at the best tables.",
			"Bold! Not legal, but bold.",
			"Ah, a chance to use my whistle. Just a little peep.",
			"I shall assume that was a warm-up.",
			"Lovely number. Do bring it to some other game.")
	case 2:
		return "🤨 " + line(
			"Again? I had only just put the rulebook away.",
			"I am putting on my reading glasses. I do not need them. It is a gesture.",
			"I checked whether the rules had changed since a moment ago. They have not.",
			"That noise was me sighing through the whistle.",
			"I have started a list. So far it is all about this.")
	case 3:
		return "😤 " + line(
			"I could have refereed chess. Nobody does this in chess.",
			"My tea has gone cold, and I want that in the match report.",
			"I have now bitten clean through my pencil.",
			"Four years at referee school. There was a whole term on counting.",
			"I am going to look at this wall until I feel better. There. It did not work.")
	case 4:
		return "😡 " + line(
			"THE WHISTLE HAS MELTED. I AM NOW SIMPLY SHOUTING.",
			"I HAVE EATEN THE RULEBOOK. LUCKILY I KNOW IT BY HEART.",
			"MY STRIPES ARE STANDING ON END.",
			"I AM PERFECTLY CALM. THIS IS MY CALM VOICE.",
			"I HAVE RUNG MY MOTHER, AND SHE SAYS TO COME HOME.")
	}
	return "🟥 " + line(
		"That does it. I am off to keep bees.",
		"Red card. I had to colour it in myself; it has never come to this.",
		"Game over. If anyone needs me, I shall be lying under the table.",
		"Enough. The chips and I are going for a long, quiet walk.")
}
