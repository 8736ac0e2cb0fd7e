package dice

import (
	"strconv"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/turns"
)

// duelVerdict closes a duel that was accepted: why it ended, who won, and the new ratings.
func duelVerdict(l locale.Language, d *duel) string {
	if !d.counts() {
		return chat.Lines(cause(l, d), l.Say("dice.duel_no_winner"))
	}
	winner := challenger
	if d.lead() < 0 {
		winner = opponent
	}
	mention, score := locale.With{"Mention": badges[winner] + " " + d.Seats[winner].Mention()}, d.Game.Score()
	if d.End.Reason == turns.PlayedOut {
		return chat.Lines(l.Say(byLead(d.lead(), "dice.game_won", "dice.game_tied", "dice.game_won"), mention, highAndLow(score)), ratings(l, d))
	}
	taken := [2]string{strconv.Itoa(score.Won), strconv.Itoa(score.Lost)}
	result := l.Say("dice.duel_won_early", mention, locale.With{"Won": taken[winner], "Lost": taken[1-winner]})
	return chat.Lines(cause(l, d), result, ratings(l, d))
}

// cause says why a duel was not played out.
func cause(l locale.Language, d *duel) string {
	who := named(d.Seats[d.End.Seat])
	switch why := d.End.Reason; {
	case why == turns.Resigned:
		return l.Say("dice.duel_resigned", who)
	case d.accepted():
		return l.Say("dice.duel_timed_out", who)
	case why != turns.Declined:
		return l.Say("dice.duel_lapsed", who)
	case d.End.Seat == challenger:
		return l.Say("dice.duel_withdrawn", who)
	}
	return l.Say("dice.duel_declined", who)
}

// ratings is empty for a classic duel, which has none.
func ratings(l locale.Language, d *duel) string {
	switch {
	case d.Mode == classicMode:
		return ""
	case len(d.End.Ratings) == 0:
		return l.Say("dice.duel_unrated")
	}
	moved := func(seat int) string { return badged(d, seat) + " **" + view.Rating(d.End.Ratings[seat]) + "**" }
	return l.Say("dice.duel_ratings", locale.With{"First": moved(challenger), "Second": moved(opponent)})
}
