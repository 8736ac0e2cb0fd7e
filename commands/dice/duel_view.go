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

func (*duel) Messages() turns.Messages {
	return turns.Messages{Reminder: "dice.duel_reminder", Gone: "dice.duel_gone", Over: "dice.duel_is_over", MovedOn: "dice.duel_moved_on", JoinRefusal: chat.Lines}
}

// Board shows a duel at any stage. It is never an embed, because it may ping.
func (d *duel) Board(l locale.Language) chat.Reply {
	if d.open() {
		return offer(l, d)
	}
	reply := chat.Reply{Buttons: duelButtons(l, d)}
	switch {
	case !d.accepted() && d.Over():
		reply.Text = chat.Lines(heading(l, "dice.duel_heading", bothNames(d)), cause(l, d))
	case !d.accepted():
		reply.Text = chat.Lines(heading(l, "dice.duel_heading", bothNames(d)), invitation(l, d))
	case d.Mode == classicMode:
		reply.Text = chat.Lines(victory(l, d), view.SmallPrint(l.Say("dice.duel_heading", bothNames(d))))
		reply.Picture = classicPicture(l, pictureNames(d), d.Game)
	case d.Over():
		reply.Text = chat.Lines(duelVerdict(l, d), view.SmallPrint(duelStanding(l, d)))
		reply.Picture = duelPicture(l, d)
	default:
		reply.Text = turn(l, d)
		reply.Picture = duelPicture(l, d)
	}
	return reply
}

func offer(l locale.Language, d *duel) chat.Reply {
	title := heading(l, "dice.open_heading", named(d.Seats[challenger]))
	if d.Over() {
		return chat.Reply{Text: chat.Lines(title, l.Say("dice.open_closed"))}
	}
	terms := locale.Message("dice.open_classic")
	if d.Mode == drawMode {
		terms = "dice.open_draw"
	}
	buttons := duelButtons(l, d)
	buttons[0][1].Label = l.Say("dice.button_withdraw")
	return chat.Reply{
		Text:    chat.Lines(title, l.Count(terms, d.Game.Length), l.Say("dice.open_lapses", locale.With{"When": chat.Relative(turns.Deadline(d))})),
		Buttons: buttons,
	}
}

func pictureNames(d *duel) [2]string {
	return [2]string{d.Seats[challenger].Name, d.Seats[opponent].Name}
}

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

// lastChoices says what both chose in the last round of a duel that was played out.
func lastChoices(l locale.Language, d *duel) string {
	round := d.Game.Current()
	return l.Say("dice.duel_choices", locale.With{
		"Round": strconv.Itoa(len(d.Game.Rounds)), "First": choiceOf(l, d, round, challenger), "Second": choiceOf(l, d, round, opponent),
	})
}

func choiceOf(l locale.Language, d *duel, round dicepoker.DuelRound, seat int) string {
	return chose(l, round[seat], "dice.duel_stood", "dice.duel_rerolled", named(d.Seats[seat]))
}

func duelStanding(l locale.Language, d *duel) string {
	return standing(l, d.Seats[challenger].SafeName(), d.Seats[opponent].SafeName(), d.Game.Score())
}

func turn(l locale.Language, d *duel) string {
	mover := d.Turn().Seat
	other := 1 - mover
	order := l.Say("dice.duel_choose_first", named(d.Seats[other]))
	if !d.Game.ChoosesFirst() {
		order = l.Say("dice.duel_choose_last", locale.With{"Choice": choiceOf(l, d, d.Game.Current(), other)})
	}
	var instructions string
	if !d.underway() { // Later the picture is taller, and both players know what to do.
		instructions = l.Say("dice.how_to_mark")
	}
	clock := locale.Message("dice.duel_deadline")
	if !d.CanPost {
		clock = "dice.duel_deadline_unannounced"
	}
	return chat.Lines(
		heading(l, "dice.duel_to_move", locale.With{"Mention": d.Seats[mover].Mention()}),
		l.Say("dice.duel_round", locale.With{"Round": strconv.Itoa(len(d.Game.Rounds)), "Rounds": strconv.Itoa(d.Game.Length), "Score": duelStanding(l, d)}),
		order,
		instructions,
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
			{ID: id(acceptButton), Emoji: "✅", Label: l.Say("dice.button_accept"), Style: chat.Primary},
			{ID: id(declineButton), Emoji: "❌", Label: l.Say("dice.button_decline")},
		}}
	}
	giveUp := chat.Button{ID: chat.ButtonID(resignButton, d.ID, spare), Emoji: "🏳️", Label: l.Say("dice.button_resign")}
	return [][]chat.Button{
		dieButtons(d.Game.Current()[d.Turn().Seat].Hand, d.Marked, func(die, mark int) string { return id(duelMarkButton, die, mark) }),
		append(choiceButtons(l, id(duelRerollButton), id(duelStandButton)), giveUp),
	}
}

// duelPicture shows the round in play over the one before it or, at the end, the last that was finished.
func duelPicture(l locale.Language, d *duel) *chat.Picture {
	felt := picture.Duel{Names: pictureNames(d), Language: l}
	for seat, side := range d.Game.Current() {
		felt.Rows[seat] = pictureRow(l, side.Hand, false)
	}
	finished := d.Game.Finished()
	switch {
	case d.underway() && d.Over():
		felt.Rows = finishedRows(l, finished[len(finished)-1])
	case d.underway():
		title := l.Say("dice.picture_round", locale.With{"Round": strconv.Itoa(len(finished))})
		felt.Last = &picture.Recap{Title: title, Rows: finishedRows(l, finished[len(finished)-1])}
	}
	mover := d.Turn().Seat
	if !d.Over() {
		felt.Lettered[mover] = true
		felt.Rows[mover].Marked = pictureMarks(d.Game.Current()[mover].Hand, d.Marked)
	}
	return &chat.Picture{Name: "table.png", Description: felt.Description(), Draw: felt.PNG}
}

// duelVerdict closes a duel of draw poker that was accepted: who won, why it ended, and the new ratings.
func duelVerdict(l locale.Language, d *duel) string {
	switch {
	case d.End.Reason == turns.NeverShown:
		return chat.Lines(heading(l, "dice.duel_no_winner"), cause(l, d))
	case !d.counts():
		return chat.Lines(heading(l, "dice.duel_no_winner"), cause(l, d), l.Say("dice.duel_too_early"))
	case d.End.Reason == turns.PlayedOut:
		return chat.Lines(victory(l, d), ratings(l, d), lastChoices(l, d), skippedRounds(l, len(d.Game.Rounds), d.Game.Length))
	}
	return chat.Lines(victory(l, d), cause(l, d), ratings(l, d))
}

// victory is the heading that says who won a duel that counts.
func victory(l locale.Language, d *duel) string {
	winner := challenger
	if d.lead() < 0 {
		winner = opponent
	}
	mention := locale.With{"Mention": d.Seats[winner].Mention()}
	if d.End.Reason != turns.PlayedOut { // The winner may have been behind, so the score would mislead.
		return heading(l, "dice.duel_won_early", mention)
	}
	return heading(l, byLead(d.lead(), "dice.game_won", "dice.game_tied", "dice.game_won"), mention, highAndLow(d.Game.Score()))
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

func ratings(l locale.Language, d *duel) string {
	if len(d.End.Ratings) == 0 {
		return l.Say("dice.duel_unrated")
	}
	moved := func(seat int) string {
		return d.Seats[seat].SafeName() + " **" + view.Rating(d.End.Ratings[seat]) + "**"
	}
	return l.Say("dice.duel_ratings", locale.With{"First": moved(challenger), "Second": moved(opponent)})
}
