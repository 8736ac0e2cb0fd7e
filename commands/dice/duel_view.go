package dice

import (
	"strconv"

	"parlor/commands/picture"
	"parlor/commands/view"
	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/turns"
)

// badges stand for the seats, because a long game has no room to repeat the names. The heading shows whose badge is whose.
var badges = [2]string{"🔵", "🔶"}

func (*duel) Messages() turns.Messages {
	return turns.Messages{Reminder: "dice.duel_reminder", Gone: "dice.duel_gone", Over: "dice.duel_is_over", MovedOn: "dice.duel_moved_on", JoinRefusal: chat.Lines}
}

// Board words a duel at any stage. Its text alone is enough to play by.
func (d *duel) Board(l locale.Language) chat.Reply {
	if d.open() {
		return offer(l, d)
	}
	heading := l.Say("dice.duel_heading", locale.With{"First": badged(d, challenger), "Second": badged(d, opponent)})
	reply := chat.Reply{Buttons: duelButtons(l, d)}
	if d.accepted() && d.Mode == drawMode {
		reply.Picture = duelPicture(l, d)
	}
	switch {
	case !d.accepted() && d.Over():
		reply.Text = chat.Lines(heading, cause(l, d))
	case !d.accepted():
		reply.Text = chat.Lines(heading, invitation(l, d))
	case d.Mode == classicMode:
		reply.Text = chat.Paragraphs(chat.Lines(heading, allRounds(l, d)), duelVerdict(l, d))
	case d.Over():
		reply.Text = chat.Paragraphs(chat.Lines(heading, lastRound(l, d)), duelVerdict(l, d))
	default:
		reply.Text = chat.Paragraphs(chat.Lines(heading, lastRound(l, d)), turn(l, d))
	}
	return reply
}

func offer(l locale.Language, d *duel) chat.Reply {
	heading := l.Say("dice.open_heading", named(d.Seats[challenger]))
	if d.Over() {
		return chat.Reply{Text: chat.Lines(heading, l.Say("dice.open_closed"))}
	}
	terms := locale.Message("dice.open_classic")
	if d.Mode == drawMode {
		terms = "dice.open_draw"
	}
	buttons := duelButtons(l, d)
	buttons[0][1].Label = l.Say("dice.button_withdraw")
	return chat.Reply{
		Text:    chat.Lines(heading, l.Count(terms, d.Game.Length), l.Say("dice.open_lapses", locale.With{"When": chat.Relative(turns.Deadline(d))})),
		Buttons: buttons,
	}
}

func badged(d *duel, seat int) string { return badges[seat] + " " + d.Seats[seat].SafeName() }

func named(person chat.Person) locale.With { return locale.With{"Name": person.SafeName()} }

func bothNames(d *duel) locale.With {
	return locale.With{"First": d.Seats[challenger].SafeName(), "Second": d.Seats[opponent].SafeName()}
}

func invitation(l locale.Language, d *duel) string {
	terms := locale.Message("dice.duel_challenge_classic")
	if d.Mode == drawMode {
		terms = "dice.duel_challenge_draw"
	}
	var quietly string
	if d.Silenced {
		quietly = l.Say("dice.duel_challenge_unpinged", bothNames(d))
	}
	return chat.Lines(
		l.Count(terms, d.Game.Length, named(d.Seats[challenger]), locale.With{"Mention": d.Seats[opponent].Mention()}),
		l.Say("dice.duel_challenge_lapses", locale.With{"When": chat.Relative(turns.Deadline(d))}),
		quietly,
	)
}

func allRounds(l locale.Language, d *duel) string {
	var lines []string
	for i, round := range d.Game.Finished() {
		lines = append(lines, roundTitle(l, i+1, round[challenger].Hand, round[opponent].Hand))
		for seat, side := range round {
			lines = append(lines, badges[seat]+" "+finalHand(l, side.Hand, round[1-seat].Hand))
		}
	}
	return chat.Lines(lines...)
}

// lastRound tells how the latest finished round went, if there is one.
func lastRound(l locale.Language, d *duel) string {
	finished := d.Game.Finished()
	if len(finished) == 0 {
		return ""
	}
	round := finished[len(finished)-1]
	return chat.Lines(
		roundTitle(l, len(finished), round[challenger].Hand, round[opponent].Hand),
		chosenHand(l, d, challenger, round, finalHand(l, round[challenger].Hand, round[opponent].Hand)),
		chosenHand(l, d, opponent, round, finalHand(l, round[opponent].Hand, round[challenger].Hand)),
	)
}

// chosenHand gives a hand with the choice that led to it.
func chosenHand(l locale.Language, d *duel, seat int, round dicepoker.DuelRound, hand string) string {
	return chose(l, round[seat], "dice.duel_stood", "dice.duel_rerolled", locale.With{"Name": badged(d, seat), "Hand": hand})
}

func turn(l locale.Language, d *duel) string {
	round := d.Game.Current()
	mover := d.Turn().Seat
	score := d.Game.Score()
	var hands [2]string
	for seat, side := range round {
		hand := showHand(l, side.Hand)
		if seat == mover || d.Game.ChoosesFirst() {
			hands[seat] = l.Say("dice.duel_hand", locale.With{"Name": badged(d, seat), "Hand": hand})
		} else {
			hands[seat] = chosenHand(l, d, seat, round, hand)
		}
	}
	order := locale.Message("dice.duel_to_move_last")
	clock := locale.Message("dice.duel_deadline")
	if d.Game.ChoosesFirst() {
		order = "dice.duel_to_move_first"
	}
	if !d.CanPost {
		clock = "dice.duel_deadline_unannounced"
	}
	return chat.Lines(
		l.Say("dice.duel_round", locale.With{
			"Round": strconv.Itoa(len(d.Game.Rounds)), "Rounds": strconv.Itoa(d.Game.Length),
			"First": badges[challenger] + " " + strconv.Itoa(score.Won), "Second": badges[opponent] + " " + strconv.Itoa(score.Lost),
		}),
		hands[challenger], hands[opponent],
		l.Say(order, locale.With{"Mention": badges[mover] + " " + d.Seats[mover].Mention()}),
		marks(l, round[mover].Hand, d.Marked),
		l.Say(clock, locale.With{"When": chat.Relative(turns.Deadline(d))}),
	)
}

func duelButtons(l locale.Language, d *duel) [][]chat.Button {
	id := func(action string, numbers ...int) string {
		return chat.ButtonID(action, d.ID, append([]int{spare, d.Turn().Step}, numbers...)...)
	}
	switch {
	case d.Over() && !d.accepted():
		return nil
	case d.Over():
		return playAgain(l, chat.ButtonID(rematchButton, d.ID))
	case !d.accepted():
		return [][]chat.Button{{
			{ID: id(acceptButton), Label: l.Say("dice.button_accept"), Style: chat.Primary},
			{ID: id(declineButton), Label: l.Say("dice.button_decline")},
		}}
	}
	giveUp := chat.Button{ID: chat.ButtonID(resignButton, d.ID, spare), Label: l.Say("dice.button_resign"), Style: chat.Danger}
	return [][]chat.Button{
		dieButtons(d.Game.Current()[d.Turn().Seat].Hand, d.Marked, func(die, mark int) string { return id(duelMarkButton, die, mark) }),
		append(choiceButtons(l, id(duelRerollButton), id(duelStandButton)), giveUp),
	}
}

// duelPicture shows the round in play over the one before it or, at the end, the last that was finished.
func duelPicture(l locale.Language, d *duel) *chat.Picture {
	rows := func(round dicepoker.DuelRound, finished bool) (rows [2]picture.Row) {
		for seat, side := range round {
			rows[seat] = pictureRow(l, side.Hand, finished && round.Won(seat))
		}
		return rows
	}
	felt := picture.Duel{
		Names: [2]string{d.Seats[challenger].Name, d.Seats[opponent].Name}, Rows: rows(d.Game.Current(), false), Language: l,
	}
	finished := d.Game.Finished()
	switch {
	case d.underway() && d.Over():
		felt.Rows = rows(finished[len(finished)-1], true)
	case d.underway():
		title := l.Say("dice.picture_round", locale.With{"Round": strconv.Itoa(len(finished))})
		felt.Last = &picture.Recap{Title: title, Rows: rows(finished[len(finished)-1], true)}
	}
	mover := d.Turn().Seat
	if !d.Over() {
		felt.Lettered[mover] = true
		felt.Rows[mover].Marked = pictureMarks(d.Game.Current()[mover].Hand, d.Marked)
	}
	return &chat.Picture{Name: "table.png", Description: felt.Description(), Draw: felt.PNG}
}

// duelVerdict closes a duel that was accepted: why it ended, who won, and the new ratings.
func duelVerdict(l locale.Language, d *duel) string {
	if d.End.Reason == turns.NeverShown {
		return chat.Lines(cause(l, d), l.Say("dice.duel_void"))
	}
	if !d.counts() {
		return chat.Lines(cause(l, d), l.Say("dice.duel_no_winner"))
	}
	if d.End.Reason == turns.PlayedOut {
		return chat.Lines(victory(l, d), ratings(l, d))
	}
	return chat.Lines(cause(l, d), victory(l, d), ratings(l, d))
}

// victory says who won a duel that counts.
func victory(l locale.Language, d *duel) string {
	winner := challenger
	if d.lead() < 0 {
		winner = opponent
	}
	mention := locale.With{"Mention": badges[winner] + " " + d.Seats[winner].Mention()}
	score := d.Game.Score()
	if d.End.Reason == turns.PlayedOut {
		return l.Say(byLead(d.lead(), "dice.game_won", "dice.game_tied", "dice.game_won"), mention, highAndLow(score))
	}
	taken := [2]string{strconv.Itoa(score.Won), strconv.Itoa(score.Lost)}
	return l.Say("dice.duel_won_early", mention, locale.With{"Won": taken[winner], "Lost": taken[1-winner]})
}

// cause says why a duel was not played out.
func cause(l locale.Language, d *duel) string {
	who := named(d.Seats[d.End.Seat])
	why := d.End.Reason
	switch {
	case why == turns.Resigned:
		return l.Say("dice.duel_resigned", who)
	case why == turns.NeverShown:
		return l.Say("core.never_shown")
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
