package commands

import (
	"context"
	"fmt"
)

func statsCommand() Command {
	return Command{
		Name: "stats", Description: "Wins, losses and rating in this server",
		Options: []Option{{Name: "player", Description: "Whose record (default yours)", Kind: PersonOption}},
		run:     (*Handler).stats,
	}
}

func (h *Handler) stats(ctx context.Context, r Request) (Reply, error) {
	player := r.From
	if value, given := r.Options["player"]; given {
		player = value.Person
	}
	switch {
	case player.Bot:
		return Reply{}, refusal("Bots have no record. Name a person, or nobody to see your own.")
	case r.Place.Guild == "" && player.ID != r.From.ID:
		return Reply{}, refusal("A direct message has only your own record. Ask about others in a server.")
	}
	records, err := h.store.Records(ctx, r.Place.Guild, player.ID)
	if err != nil {
		return Reply{}, err
	}
	rated, played := records[ChipsContest]
	if !played {
		rated = NewRecord(player)
	}
	hal, dice := records[halContest], records[diceContest]
	return Reply{Text: lines(
		"**Record** · "+player.called()+" "+player.mention(),
		fmt.Sprintf("Chips: **%s**, **%s** · Elo %d", count(rated.Wins, "win"), count(rated.Losses, "loss"), rated.Rating),
		fmt.Sprintf("Chips against HAL: %s, %s", count(hal.Wins, "win"), count(hal.Losses, "loss")),
		fmt.Sprintf("Dice poker: %s, %s, %s", count(dice.Wins, "win"), count(dice.Losses, "loss"), count(dice.Ties, "tie")),
	)}, nil
}
