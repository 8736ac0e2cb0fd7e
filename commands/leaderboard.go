package commands

import (
	"context"
	"fmt"
)

const leaderboardSize = 10

func leaderboardCommand() Command {
	return Command{Name: "leaderboard", Description: "This server's best Chips players", run: (*Handler).leaderboard}
}

func (h *Handler) leaderboard(ctx context.Context, r Request) (Reply, error) {
	if r.Place.Guild == "" {
		return Reply{}, refusal("Leaderboards belong to servers. Ask in one, or see your record here with `/stats`.")
	}
	leaders, err := h.store.Leaders(ctx, r.Place.Guild, leaderboardSize)
	if err != nil {
		return Reply{}, err
	}
	if len(leaders) == 0 {
		return Reply{Text: "Nobody here has finished a game of Chips against a person yet. " + startOne}, nil
	}
	text, place := []string{"**Chips leaderboard**"}, 0
	for i, leader := range leaders {
		if i == 0 || leader.Rating < leaders[i-1].Rating {
			place = i + 1
		}
		text = append(text, fmt.Sprintf("**%d.** %s %s · **%d** · %d–%d",
			place, leader.Player.called(), leader.Player.mention(), leader.Rating, leader.Wins, leader.Losses))
	}
	own, err := h.ownPlace(ctx, r)
	return Reply{Text: lines(append(text, "-# Elo, then games won and lost.", own)...)}, err
}

func (h *Handler) ownPlace(ctx context.Context, r Request) (string, error) {
	records, err := h.store.Records(ctx, r.Place.Guild, r.From.ID)
	own, rated := records[ChipsContest]
	if err != nil || !rated {
		return "You have no place yet: finish a game against a person.", err
	}
	ahead, err := h.store.RatedAbove(ctx, r.Place.Guild, own.Rating)
	return fmt.Sprintf("Your place: **%d**, with Elo %d.", ahead+1, own.Rating), err
}
