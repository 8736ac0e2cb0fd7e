package scramble

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/commands/view"
	words "parlor/games/scramble"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// board is the open round's message.
func board(r *race) chat.Reply {
	l := r.Language
	before := recap(r)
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
	return chat.Reply{
		Text:    chat.Paragraphs(before, chat.Lines(puzzle(l, r, r.latest().Letters), status, standings(l, r, before), timeLeft(l, r))),
		Buttons: roundButtons(l, r),
	}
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
	var heading locale.Message = "scramble.heading"
	if r.Party {
		heading = "scramble.heading_party"
	}
	return chat.Lines(l.Say(heading, progress(r)), foreign, view.LargeTiles(letters), hint)
}

func timeLeft(l locale.Language, r *race) string {
	var warning string
	if !r.CanPost {
		warning = l.Say("scramble.cannot_post")
	}
	return chat.Lines(l.Say("scramble.deadline", locale.With{"When": chat.Relative(r.deadline())}), warning)
}

// mostListed is how many scores a message lists, unless more share the win.
const mostListed = 10

// standings lists the best, and gives the name of anyone else whom the text before it mentions.
func standings(l locale.Language, r *race, before string) string {
	var entries []string
	for i, s := range r.scores() {
		if i < mostListed || strings.Contains(before, s.Player.Mention()) {
			entries = append(entries, l.Count("scramble.standing", s.Points, locale.With{"Name": s.Player.SafeName()}))
		}
	}
	if len(entries) == 0 {
		return ""
	}
	return l.Say("scramble.standings", locale.With{"Scores": strings.Join(entries, " · ")})
}

// ending is a finished race's message.
func ending(r *race) chat.Reply {
	return chat.Reply{Text: withFinalScores(r.Language, r, recap(r)), Buttons: finalButtons(r.Language, r)}
}

// longestEnding is in characters, and leaves room in a message for the next race's first round.
const longestEnding = 1500

// withFinalScores follows a text with the best scores. Winners who do not fit are only counted.
func withFinalScores(l locale.Language, r *race, before string) string {
	var why, note string
	if r.deserted() && len(r.Rounds) < r.Length && !r.Ended.Before(r.deadline()) {
		why = l.Say("scramble.deserted")
	}
	text := chat.Paragraphs(before, chat.Lines(l.Say("scramble.ended"), why))
	scores := r.scores()
	if len(scores) == 0 {
		return chat.Lines(text, l.Say("scramble.no_scores"))
	}
	if r.Alone {
		note = l.Say("scramble.alone")
	}
	for i, s := range scores {
		wins := s.Points == scores[0].Points
		longer := chat.Lines(text, scoreLine(l, r, s, wins))
		if (wins || i < mostListed) && utf8.RuneCountInString(longer+credits(l, scores, longer)) <= longestEnding {
			text = longer
			continue
		}
		left := slices.DeleteFunc(slices.Clone(scores[i:]), func(other score) bool { return other.Points < scores[0].Points })
		if wins {
			text = chat.Lines(text, l.Count("scramble.more_win", len(left)))
		}
		break
	}
	return chat.Lines(text, credits(l, scores, text), note)
}

func scoreLine(l locale.Language, r *race, s score, wins bool) string {
	var line locale.Message = "scramble.scored"
	switch {
	case r.Party && wins:
		line = "scramble.party_wins"
	case r.Party:
		line = "scramble.party_scored"
	case wins:
		line = "scramble.wins"
	}
	return l.Count(line, s.Points, locale.With{"Mention": s.Player.Mention()})
}

// credits names those whom a text mentions, since a phone may show a mention as a number.
func credits(l locale.Language, scores []score, text string) string {
	var names []string
	for _, s := range scores {
		if strings.Contains(text, s.Player.Mention()) {
			names = append(names, s.Player.SafeName())
		}
	}
	return l.Say("scramble.credits", locale.With{"Names": l.And(names...)})
}

// recap reveals the words of the rounds that closed since the message before.
func recap(r *race) string {
	var lines []string
	for _, past := range r.Rounds[r.Shown.Recap:r.Shown.Revealed] {
		l := r.Language
		with := locale.With{"Mention": past.Taker.Mention(), "Word": past.solution()}
		switch {
		case past.Taker.ID == "":
			lines = append(lines, l.Say("scramble.word_was", with), alsoRight(r, past))
		case r.Party:
			lines = append(lines, l.Say("scramble.word_was", with), alsoRight(r, past), l.Count("scramble.first", past.Solved, with))
		default:
			lines = append(lines, l.Say("scramble.got_it", with), alsoRight(r, past))
		}
	}
	return chat.Lines(lines...)
}

func alsoRight(r *race, past round) string {
	others := slices.DeleteFunc(slices.Clone(r.lexicon().Answers(past.Word)), func(word string) bool { return word == past.solution() })
	if len(others) == 0 {
		return ""
	}
	return r.Language.Count("scramble.also_right", len(others), locale.With{"Words": r.Language.And(others...)})
}

func progress(r *race) locale.With {
	return locale.With{"Round": strconv.Itoa(len(r.Rounds)), "Rounds": strconv.Itoa(r.Length)}
}

func roundButtons(l locale.Language, r *race) [][]chat.Button {
	return [][]chat.Button{{
		{ID: chat.ButtonID("scramble:guess", r.ID, len(r.Rounds)), Label: l.Say("scramble.button_guess"), Style: chat.Primary},
		{ID: chat.ButtonID("scramble:shuffle", r.ID, len(r.Rounds)), Label: l.Say("scramble.button_shuffle")},
		{ID: chat.ButtonID("scramble:stop", r.ID), Label: l.Say("scramble.button_stop"), Style: chat.Danger},
	}}
}

func finalButtons(l locale.Language, r *race) [][]chat.Button {
	again := plan{r.Words, r.Length, r.Party}.button("scramble:again")
	return [][]chat.Button{{{ID: again, Label: l.Say("scramble.button_again"), Style: chat.Primary}}}
}
