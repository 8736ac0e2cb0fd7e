package scramble

import (
	"slices"
	"strconv"
	"strings"

	"parlor/commands/view"
	words "parlor/games/scramble"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// board is the open round's message.
func board(r *race) chat.Reply {
	l := r.Language
	var howTo, warning string
	if len(r.Rounds) == 1 {
		howTo = l.Say("scramble.how_to")
	}
	if !r.CanPost {
		warning = l.Say("scramble.cannot_post")
	}
	return chat.Reply{
		Text:    chat.Lines(recap(r), puzzle(l, r, r.latest().Letters), howTo, standings(l, r), timeLeft(l, r), warning),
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
	return chat.Lines(l.Say("scramble.heading", progress(r)), foreign, view.Tiles(letters), hint)
}

func timeLeft(l locale.Language, r *race) string {
	return l.Say("scramble.deadline", locale.With{"When": chat.Relative(r.deadline())})
}

func standings(l locale.Language, r *race) string {
	var entries []string
	for _, s := range r.scores() {
		entries = append(entries, l.Count("scramble.standing", s.rounds, naming(s.player)))
	}
	if len(entries) == 0 {
		return ""
	}
	return l.Say("scramble.standings", locale.With{"Scores": strings.Join(entries, " · ")})
}

// ending is a finished race's message.
func ending(r *race) chat.Reply {
	return chat.Reply{Text: chat.Lines(recap(r), finalScores(r.Language, r)), Buttons: finalButtons(r.Language, r)}
}

func finalScores(l locale.Language, r *race) string {
	lines, scores := []string{l.Say("scramble.ended")}, r.scores()
	if r.deserted() && len(r.Rounds) < r.Length && !r.Ended.Before(r.deadline()) {
		lines = append(lines, l.Say("scramble.deserted"))
	}
	for _, s := range scores {
		var line locale.Message = "scramble.scored"
		if s.rounds == scores[0].rounds {
			line = "scramble.wins"
		}
		lines = append(lines, l.Count(line, s.rounds, naming(s.player)))
	}
	if len(scores) == 0 {
		lines = append(lines, l.Say("scramble.no_scores"))
	}
	return chat.Lines(lines...)
}

// recap reveals the words of the rounds that closed since the message before.
func recap(r *race) string {
	var lines []string
	for _, past := range r.Rounds[r.Shown.Recap:r.Shown.Revealed] {
		var outcome locale.Message = "scramble.got_it"
		if past.Taker.ID == "" {
			outcome = "scramble.word_was"
		}
		lines = append(lines, r.Language.Say(outcome, naming(past.Taker), locale.With{"Word": past.solution()}), alsoRight(r, past))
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

func naming(p chat.Person) locale.With {
	return locale.With{"Name": p.Called(), "Mention": p.Mention()}
}

func roundButtons(l locale.Language, r *race) [][]chat.Button {
	return [][]chat.Button{{
		{ID: chat.ButtonID("scramble:guess", r.ID, len(r.Rounds)), Label: l.Say("scramble.button_guess"), Style: chat.Primary},
		{ID: chat.ButtonID("scramble:shuffle", r.ID, len(r.Rounds)), Label: l.Say("scramble.button_shuffle")},
		{ID: chat.ButtonID("scramble:stop", r.ID), Label: l.Say("scramble.button_stop"), Style: chat.Danger},
	}}
}

func finalButtons(l locale.Language, r *race) [][]chat.Button {
	again := chat.ButtonID("scramble:again", string(r.Words), r.Length)
	return [][]chat.Button{{{ID: again, Label: l.Say("scramble.button_again"), Style: chat.Primary}}}
}
