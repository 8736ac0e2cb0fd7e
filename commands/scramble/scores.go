package scramble

import (
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// These limits keep a message within a phone's screen.
const (
	mostStanding  = 5  // scores below an open round
	mostListed    = 10 // scores at the end
	mostHeadlined = 2  // winners who each get a heading
	mostWinners   = 12 // winners who are named
	// longestEnding is in characters, and leaves room in a message for the next race's first round.
	longestEnding = 1400
)

// standings lists the best so far by name, and anyone else whom the text before it mentions.
func standings(l locale.Language, r *race, before string) string {
	scores := r.scores()
	var lines []string
	for i, s := range scores {
		if i < mostStanding || strings.Contains(before, s.Player.Mention()) {
			lines = append(lines, scoreLine(l, r, medal(scores, s), s.Player.SafeName(), s.Points))
		}
	}
	return chat.Lines(lines...)
}

// medal marks a score's place among scores that are sorted. Equal scores share a place.
func medal(scores []score, s score) string {
	return view.Medal(1 + slices.IndexFunc(scores, func(other score) bool { return other.Points == s.Points }))
}

func scoreLine(l locale.Language, r *race, medal, player string, points int) string {
	return medal + " " + player + " · " + pointsText(l, r, points)
}

// pointsText words a score, which counts points at a party and rounds in a race.
func pointsText(l locale.Language, r *race, points int) string {
	if r.Party {
		return l.Count("scramble.points", points)
	}
	return l.Count("scramble.rounds", points)
}

// ending is a finished race's message.
func ending(r *race) chat.Reply {
	return chat.Reply{Text: finalScores(r.Language, r, recap(r)), Buttons: finalButtons(r.Language, r), Colour: r.colour()}
}

// finalScores gives the winners and the best scores, and then the last words. It lists as many scores as fit.
func finalScores(l locale.Language, r *race, lastWords string) string {
	var deserted, alone string
	if r.deserted() && len(r.Rounds) < r.Length && !r.Ended.Before(r.deadline()) {
		deserted = l.Say("scramble.deserted")
	}
	scores := r.scores()
	if len(scores) == 0 {
		return chat.Lines(view.Heading(view.ScrambleEmoji, l.Say("scramble.no_scores")), lastWords, deserted)
	}
	if r.Alone {
		alone = l.Say("scramble.alone")
	}
	listed := min(len(scores), max(mostListed, countWinners(scores)), mostWinners)
	for {
		text := chat.Paragraphs(podium(l, r, scores, listed), lastWords)
		text = chat.Lines(text, deserted, credits(l, scores, text), alone)
		if listed == 1 || utf8.RuneCountInString(text) <= longestEnding {
			return text
		}
		listed--
	}
}

// countWinners counts the top scorers among scores that are sorted.
func countWinners(scores []score) int {
	winners := 0
	for winners < len(scores) && scores[winners].Points == scores[0].Points {
		winners++
	}
	return winners
}

// podium says who wins, and lists the first few scores. Winners who are not listed are only counted.
func podium(l locale.Language, r *race, scores []score, listed int) string {
	winners := countWinners(scores)
	crowded := winners > mostHeadlined
	var headings, lines []string
	if crowded {
		shared := l.Count("scramble.shared_win", winners, locale.With{"Score": pointsText(l, r, scores[0].Points)})
		headings = append(headings, view.Heading(view.WinnerEmoji, shared))
	}
	for i, s := range scores[:listed] {
		wins := l.Say("scramble.wins", locale.With{"Mention": s.Player.Mention()})
		line := scoreLine(l, r, medal(scores, s), s.Player.Mention(), s.Points)
		switch {
		case i < winners && crowded:
			line = view.Medal(1) + " " + wins
		case i < winners:
			headings = append(headings, view.Heading(view.WinnerEmoji, wins))
		}
		lines = append(lines, line)
	}
	if winners > listed {
		lines = append(lines, l.Count("scramble.more_win", winners-listed))
	}
	return chat.Lines(append(headings, lines...)...)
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

func finalButtons(l locale.Language, r *race) [][]chat.Button {
	again := plan{r.Words, r.Length, r.Party}.button("scramble:again")
	return [][]chat.Button{{{ID: again, Emoji: view.AgainEmoji, Label: l.Say("scramble.button_again"), Style: chat.Primary}}}
}
