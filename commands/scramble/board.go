package scramble

import (
	"strconv"
	"strings"

	"parlor/commands/view"
	words "parlor/games/scramble"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// board is the open round's message. Its letters come first, and then how the round before it went.
func board(r *race) chat.Reply {
	l := r.Language
	var status string
	switch {
	case r.latest().Solved > 0:
		status = l.Count("scramble.solved", r.latest().Solved)
	case len(r.Rounds) > 1:
	case r.Party:
		status = l.Say("scramble.how_to_party")
	default:
		status = l.Say("scramble.how_to")
	}
	open := chat.Lines(puzzle(l, r, r.latest().Letters), status, timeLeft(l, r))
	before := recap(r)
	return chat.Reply{
		Text:    chat.Paragraphs(open, before, standings(l, r, before)),
		Buttons: roundButtons(l, r),
		Colour:  r.colour(),
	}
}

// colour is that of the race's public messages. The clock words some of them, and has no request to ask.
func (r *race) colour() chat.Colour {
	if !r.CanEmbed {
		return 0
	}
	return view.ScrambleColour
}

// puzzle is the open round, with its letters in the given order.
func puzzle(l locale.Language, r *race, letters string) string {
	var hint, foreign string
	if locale.Of(string(r.Words)) != locale.Of(string(l)) {
		foreign = l.Say("scramble.words_language", locale.With{"Language": r.Words.Name()})
	}
	if r.Hinted {
		hint = l.Say("scramble.hint", locale.With{"Letter": strings.ToUpper(words.Opening(r.latest().Word, 1))})
	}
	var caption locale.Message = "scramble.caption"
	if r.Party {
		caption = "scramble.caption_party"
	}
	return chat.Lines(view.LargeTiles(letters), view.ScrambleEmoji+" "+l.Say(caption, progress(r)), foreign, hint)
}

func timeLeft(l locale.Language, r *race) string {
	var warning string
	if !r.CanPost {
		warning = l.Say("scramble.cannot_post")
	}
	return chat.Lines(l.Say("scramble.deadline", locale.With{"When": chat.Relative(r.deadline())}), warning)
}

// recap reveals the words of the rounds that closed since the message before.
func recap(r *race) string {
	l := r.Language
	var lines []string
	for i := r.Shown.Recap; i < r.Shown.Revealed; i++ {
		past := r.Rounds[i]
		with := locale.With{"Mention": past.Taker.Mention(), "Word": past.solution(), "Round": strconv.Itoa(i + 1)}
		if r.Length > 1 {
			lines = append(lines, l.Say("scramble.past_round", with))
		}
		switch {
		case past.Taker.ID == "":
			lines = append(lines, l.Say("scramble.word_was", with))
		case r.Party:
			lines = append(lines, l.Say("scramble.word_was", with), l.Count("scramble.first", past.Solved, with))
		default:
			lines = append(lines, l.Say("scramble.got_it", with))
		}
		lines = append(lines, alsoRight(r, past))
	}
	return chat.Lines(lines...)
}

func alsoRight(r *race, past round) string {
	others := r.lexicon().AlsoRight(past.Word, past.solution())
	if len(others) == 0 {
		return ""
	}
	return r.Language.Count("scramble.also_right", len(others), locale.With{"Words": r.Language.And(others...)})
}

func progress(r *race) locale.With {
	return locale.With{"Round": strconv.Itoa(len(r.Rounds)), "Rounds": strconv.Itoa(r.Length)}
}

func guessButton(l locale.Language, r *race) chat.Button {
	id := chat.ButtonID("scramble:guess", r.ID, len(r.Rounds))
	return chat.Button{ID: id, Emoji: view.GuessEmoji, Label: l.Say("scramble.button_guess"), Style: chat.Primary}
}

func roundButtons(l locale.Language, r *race) [][]chat.Button {
	return [][]chat.Button{{
		guessButton(l, r),
		{ID: chat.ButtonID("scramble:shuffle", r.ID, len(r.Rounds)), Emoji: view.ShuffleEmoji, Label: l.Say("scramble.button_shuffle")},
		{ID: chat.ButtonID("scramble:stop", r.ID), Emoji: "🛑", Label: l.Say("scramble.button_stop")},
	}}
}
